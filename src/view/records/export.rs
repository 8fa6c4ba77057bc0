//! A user's data as a JSON file, described in `docs/export.md`. Fields are only ever added.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::app::records::privacy::{ExportedGame, GameProgress, UserData};
use crate::chat::{Language, Timestamp, UserId};
use crate::coach::{Assessment, DailyProgress, ExtraPuzzle};
use crate::engine::Rung;
use crate::game::{Computer, Game, GameId, Mode, Series, TournamentId};
use crate::records::{GameResult, Record, Tally};
use crate::rules::GameKind;
use crate::store::games::PlayCounts;
use crate::store::standings::Competitor;
use crate::tournament::{Attendance, Tournament};
use crate::view::{Attachment, Screen, say};

/// The largest file that Discord lets a bot attach.
const MAX_FILE_BYTES: usize = 10 << 20;
/// A lower bound on a game's size in the file, apart from its sowings and its review.
const MIN_GAME_BYTES: usize = 500;
const MIN_REVIEWED_MOVE_BYTES: usize = r#"{"cost":0,"best":"A","proved":true},"#.len();

/// Whether the export could fit, judged without loading it, since a huge one takes much memory.
pub fn may_fit(counts: PlayCounts) -> bool {
    min_bytes(counts) <= MAX_FILE_BYTES
}

pub fn min_bytes(counts: PlayCounts) -> usize {
    counts.games as usize * MIN_GAME_BYTES
        + counts.sowings as usize
        + counts.reviewed_sowings as usize * MIN_REVIEWED_MOVE_BYTES
}

pub fn too_large() -> Screen {
    Screen::with_line(say!("export-too-large"))
}

pub fn json(user_data: &UserData) -> Vec<u8> {
    serde_json::to_vec(&document(user_data)).expect("the document's maps have names for keys")
}

pub fn screen(user_data: &UserData) -> Screen {
    let bytes = json(user_data);
    if bytes.len() > MAX_FILE_BYTES {
        return too_large();
    }
    let file =
        Attachment { name: "mancala-data.json", description: say!("export-description"), bytes };
    Screen { file: Some(file), ..Screen::with_line(say!("export-here")) }
}

/// Discord's ids are strings, because many JSON readers would round them as numbers.
#[derive(Serialize)]
struct ExportJson<'a> {
    user_id: String,
    settings: SettingsJson,
    /// Kalah's progress is at the top level, and each other game's is under that game's name.
    #[serde(flatten)]
    progress: Option<ProgressJson<'a>>,
    #[serde(flatten)]
    other_games: BTreeMap<&'static str, ProgressJson<'a>>,
    ratings: Vec<RatingJson<'a>>,
    games: Vec<GameJson<'a>>,
    puzzles: Vec<PuzzleJson<'a>>,
    tournaments: Vec<TournamentJson<'a>>,
}

#[derive(Serialize)]
struct ProgressJson<'a> {
    record: RecordJson,
    extra_puzzle: Option<ExtraPuzzleJson<'a>>,
}

#[derive(Serialize)]
struct SettingsJson {
    board: &'static str,
    language: Option<Language>,
    /// True if both kinds of ping are muted.
    muted: bool,
    muted_challenges: bool,
    muted_turns: bool,
}

#[derive(Serialize)]
struct RecordJson {
    wins: u32,
    losses: u32,
    draws: u32,
    current_streak: u32,
    longest_streak: u32,
    best_margin: u8,
    held_perfect: u32,
    rung: Option<u8>,
    highest_rung: Option<u8>,
}

#[derive(Serialize)]
struct RatingJson<'a> {
    game: &'static str,
    server_id: String,
    season: u32,
    name: &'a str,
    rating: f64,
    deviation: f64,
    volatility: f64,
    provisional: bool,
    wins: u32,
    current_streak: u32,
    longest_streak: u32,
    played_at: Option<Timestamp>,
    puzzles: u32,
    removed: bool,
    removed_rival: bool,
}

#[derive(Serialize)]
struct GameJson<'a> {
    id: GameId,
    game: &'static str,
    state: &'static str,
    changed_at: Timestamp,
    touched_at: Timestamp,
    nudged_at: Option<Timestamp>,
    server_id: Option<String>,
    channel_id: Option<String>,
    message_id: Option<String>,
    private: bool,
    language: Language,
    name: &'a str,
    opponent: Option<&'a str>,
    level: Option<&'static str>,
    rung: Option<u8>,
    clock: Option<&'static str>,
    rated: bool,
    tournament_id: Option<TournamentId>,
    rules: &'static str,
    start: String,
    moved_first: bool,
    sowings: String,
    assisted: bool,
    hint: Option<char>,
    practice: bool,
    outcome: Option<&'static str>,
    rating: Option<i32>,
    rating_change: Option<i32>,
    series: SeriesJson,
    review: Option<Vec<ReviewedMoveJson>>,
}

#[derive(Serialize)]
struct SeriesJson {
    wins: u32,
    losses: u32,
    draws: u32,
}

#[derive(Serialize)]
struct ReviewedMoveJson {
    cost: u8,
    best: char,
    proved: bool,
}

#[derive(Serialize)]
struct PuzzleJson<'a> {
    game: &'static str,
    puzzle: u32,
    server_id: Option<String>,
    tries: &'a [bool],
    begun_on_the_day: bool,
    counted: bool,
}

#[derive(Serialize)]
struct ExtraPuzzleJson<'a> {
    number: u32,
    grade: u8,
    start: String,
    tries: &'a [bool],
}

#[derive(Serialize)]
struct TournamentJson<'a> {
    id: TournamentId,
    game: &'static str,
    server_id: String,
    channel_id: String,
    state: &'static str,
    starts_at: Timestamp,
    organised: bool,
    name: Option<&'a str>,
    attendance: Option<Attendance>,
    points: Option<f64>,
    rank: Option<usize>,
    won: bool,
    removed_rival: bool,
}

fn document(user_data: &UserData) -> ExportJson<'_> {
    let user = user_data.user;
    let preferences = &user_data.preferences;
    let mut by_game = BTreeMap::new();
    for (&game, progress) in &user_data.progress {
        by_game.insert(game.into(), own_progress(progress));
    }
    ExportJson {
        user_id: user.0.to_string(),
        settings: SettingsJson {
            board: preferences.style.into(),
            language: preferences.language,
            muted: preferences.mutes_challenges && preferences.mutes_turns,
            muted_challenges: preferences.mutes_challenges,
            muted_turns: preferences.mutes_turns,
        },
        progress: by_game.remove(<&str>::from(GameKind::Kalah)),
        other_games: by_game,
        ratings: user_data.standings.iter().map(rating).collect(),
        games: user_data.games.iter().filter_map(|kept| game(kept, user)).collect(),
        puzzles: user_data.puzzles.iter().map(puzzle).collect(),
        tournaments: user_data.tournaments.iter().map(|each| tournament(each, user_data)).collect(),
    }
}

fn own_progress(progress: &GameProgress) -> ProgressJson<'_> {
    ProgressJson {
        record: totals(&progress.record),
        extra_puzzle: progress.extra_puzzle.as_ref().map(latest_extra_puzzle),
    }
}

fn puzzle(progress: &DailyProgress) -> PuzzleJson<'_> {
    PuzzleJson {
        game: progress.game.into(),
        puzzle: progress.day.puzzle_number(),
        server_id: progress.server.map(|guild| guild.0.to_string()),
        tries: &progress.tries.0,
        begun_on_the_day: progress.was_begun_on_the_day,
        counted: progress.has_counted,
    }
}

fn latest_extra_puzzle(extra: &ExtraPuzzle) -> ExtraPuzzleJson<'_> {
    ExtraPuzzleJson {
        number: extra.number,
        grade: extra.grade.number(),
        start: extra.puzzle.solution.setup().start.to_string(),
        tries: &extra.tries.0,
    }
}

fn tournament<'a>(tournament: &'a Tournament, user_data: &UserData) -> TournamentJson<'a> {
    let user = user_data.user;
    let field = &tournament.field;
    let venue = tournament.venue;
    let seat = field.seat_of(user);
    let placing = field.standings().into_iter().find(|placing| Some(placing.seat) == seat);
    let entrant = placing.map(|placing| &field.entrants[placing.seat]);
    let member = entrant.and_then(|entrant| entrant.member.as_ref());
    let is_barred = field.barred.contains(&user);
    TournamentJson {
        id: tournament.id,
        game: tournament.plan.options.rulebook.kind().into(),
        server_id: venue.guild.0.to_string(),
        channel_id: venue.channel.0.to_string(),
        state: tournament.stage.name(),
        starts_at: tournament.plan.starts_at,
        organised: tournament.organiser == Some(user),
        name: member.map(|member| member.name.as_str()),
        attendance: if is_barred {
            Some(Attendance::Removed)
        } else {
            entrant.map(|entrant| entrant.attendance)
        },
        points: placing.map(|placing| f64::from(placing.points.0) / 2.0),
        rank: placing.map(|placing| placing.rank),
        won: user_data.tournaments_won.contains(&tournament.id),
        removed_rival: entrant.is_some_and(|entrant| entrant.has_removed_rival),
    }
}

fn totals(record: &Record) -> RecordJson {
    let Tally { wins, losses, draws } = record.total();
    RecordJson {
        wins,
        losses,
        draws,
        current_streak: record.current_streak,
        longest_streak: record.longest_streak,
        best_margin: record.best_margin,
        held_perfect: record.held_perfect,
        rung: record.ladder.map(|ladder| ladder.current.number()),
        highest_rung: record.ladder.map(|ladder| ladder.highest.number()),
    }
}

fn rating(competitor: &Competitor) -> RatingJson<'_> {
    let Competitor { league, member, standing } = competitor;
    RatingJson {
        game: league.game.into(),
        server_id: league.season.guild.0.to_string(),
        season: league.season.number,
        name: &member.name,
        rating: standing.rating.0.rating,
        deviation: standing.rating.0.deviation,
        volatility: standing.rating.0.volatility,
        provisional: !standing.is_established,
        wins: standing.wins,
        current_streak: standing.streak,
        longest_streak: standing.longest_streak,
        played_at: standing.played_at,
        puzzles: standing.puzzles,
        removed: standing.is_removed,
        removed_rival: standing.has_removed_rival,
    }
}

fn game(kept: &ExportedGame, user: UserId) -> Option<GameJson<'_>> {
    let ExportedGame { game, rating_change, review, hint } = kept;
    let Game { play, timing, placement, .. } = game;
    let side = play.side_of(user)?;
    let setup = play.history.setup();
    let assessments = review.as_ref().map(|review| review.assessments(&play.history));
    let Series { wins, draws } = play.series();
    Some(GameJson {
        id: game.id,
        game: play.kind().into(),
        state: play.phase.name(),
        changed_at: timing.changed_at,
        touched_at: timing.touched_at[side],
        nudged_at: timing.nudged_at[side],
        server_id: placement.place.and_then(|place| place.guild).map(|guild| guild.0.to_string()),
        channel_id: placement.place.map(|place| place.channel.0.to_string()),
        message_id: placement.message.map(|message| message.0.to_string()),
        private: placement.is_private,
        language: placement.language,
        name: &play.players[side].member()?.name,
        opponent: play.players[!side].member().map(|opponent| opponent.name.as_str()),
        level: play.computer().map(|computer| computer.difficulty().into()),
        rung: play.computer().and_then(Computer::rung).map(Rung::number),
        clock: play.mode.is_between_members().then(|| setup.clock.into()),
        rated: game.ratable_in().is_some(),
        tournament_id: play.mode.round().map(|round| round.id),
        rules: setup.rulebook.rules().into(),
        start: setup.start.to_string(),
        moved_first: setup.first == side,
        sowings: play.history.letters(),
        assisted: play.assisted,
        hint: hint.as_ref().map(|hint| hint.pit.letter()),
        practice: play.mode == Mode::Practice,
        outcome: GameResult::of(play, side).map(|result| result.outcome.into()),
        rating: rating_change.map(|change| change.after.value),
        rating_change: rating_change.map(|change| change.by),
        series: SeriesJson { wins: wins[side], losses: wins[!side], draws },
        review: assessments.map(|moves| moves.into_iter().map(reviewed_move).collect()),
    })
}

fn reviewed_move(mv: Assessment) -> ReviewedMoveJson {
    ReviewedMoveJson { cost: mv.cost(), best: mv.best.letter(), proved: mv.is_proved() }
}
