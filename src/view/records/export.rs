//! A user's data as a JSON file, described in `docs/export.md`. Fields are only ever added.

#![expect(non_camel_case_types, reason = "`object!` names each type parameter after its field")]

use std::collections::BTreeMap;

use serde::Serialize;

use crate::app::records::privacy::{ExportedGame, GameProgress, UserData};
use crate::chat::{Timestamp, UserId};
use crate::coach::{Assessment, DailyProgress, ExtraPuzzle, Performance, SavedMistake};
use crate::engine::Rung;
use crate::game::{Computer, Game, Mode, Series};
use crate::records::{GameResult, Record, Tally};
use crate::rules::GameKind;
use crate::settings::PickerChoices;
use crate::store::games::PlayCounts;
use crate::store::standings::Competitor;
use crate::store::subscriptions::Subscription;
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

/// A value that serialises as a JSON object with these fields, in this order. Unlike `json!`, it
/// builds no tree of maps, which for a large export would take many times the file's size.
macro_rules! object {
    ($($(#[$option:meta])* $field:ident $(: $value:expr)?),* $(,)?) => {{
        #[derive(Serialize)]
        struct Object<$($field),*> { $($(#[$option])* $field: $field),* }
        Object { $($field $(: $value)?),* }
    }};
}

/// The name of an enum's variant.
fn name_of(variant: impl Into<&'static str>) -> &'static str {
    variant.into()
}

/// Discord's ids are strings, because many JSON readers would round them as numbers.
fn document(user_data: &UserData) -> impl Serialize {
    let user = user_data.user;
    let preferences = &user_data.preferences;
    let mut by_game = BTreeMap::new();
    for (&game, progress) in &user_data.progress {
        by_game.insert(name_of(game), own_progress(progress));
    }
    object! {
        user_id: user.0.to_string(),
        settings: object! {
            board: name_of(preferences.style),
            language: preferences.language,
            muted: preferences.mutes_challenges && preferences.mutes_turns,
            muted_challenges: preferences.mutes_challenges,
            muted_turns: preferences.mutes_turns,
        },
        lessons: Vec::from_iter(user_data.finished_lessons.iter().map(name_of)),
        mistakes: Vec::from_iter(user_data.saved_mistakes.iter().map(saved_mistake)),
        picker: user_data.picker_choices.map(picker),
        notifications: Vec::from_iter(user_data.subscriptions.iter().map(notification)),
        // Kalah's progress is at the top level, and each other game's is under that game's name.
        #[serde(flatten)]
        progress: by_game.remove(name_of(GameKind::Kalah)),
        #[serde(flatten)]
        other_games: by_game,
        ratings: Vec::from_iter(user_data.standings.iter().map(rating)),
        games: Vec::from_iter(user_data.games.iter().filter_map(|kept| game(kept, user))),
        puzzles: Vec::from_iter(user_data.puzzles.iter().map(puzzle)),
        tournaments: Vec::from_iter(user_data.tournaments.iter().map(|each| tournament(each, user_data))),
    }
}

fn picker(PickerChoices { options, difficulty }: PickerChoices) -> impl Serialize {
    object! {
        game: name_of(options.rulebook.kind()),
        rules: name_of(options.rulebook.rules()),
        stones: options.stones.get(),
        start: name_of(options.deal),
        first: name_of(options.first),
        level: name_of(difficulty),
        private: options.is_private,
    }
}

fn notification(subscription: &Subscription) -> impl Serialize {
    let if_ever = |time: Timestamp| (time.0 > 0).then_some(time);
    object! {
        server_id: subscription.guild_id.0.to_string(),
        channel_id: subscription.channel_id.0.to_string(),
        since: subscription.subscribed_at,
        active_at: subscription.active_at,
        challenge_pinged_at: if_ever(subscription.challenge_pinged_at),
        tournament_pinged_at: if_ever(subscription.tournament_pinged_at),
    }
}

fn own_progress(progress: &GameProgress) -> impl Serialize {
    object! {
        record: totals(&progress.record),
        extra_puzzle: progress.extra_puzzle.as_ref().map(latest_extra_puzzle),
        reviewed: Vec::from_iter(progress.reviewed.iter().map(performance)),
    }
}

fn performance(performance: &Performance) -> impl Serialize {
    object! {
        game_id: performance.game,
        accuracy: performance.accuracy,
        causes: Vec::from_iter(performance.causes.iter().map(name_of)),
    }
}

fn saved_mistake(mistake: &SavedMistake) -> impl Serialize {
    object! {
        game_id: mistake.game,
        move_number: mistake.index + 1,
        saved_at: mistake.saved_at,
        due_at: mistake.repetition.due.start(),
        streak: mistake.repetition.streak,
    }
}

fn puzzle(progress: &DailyProgress) -> impl Serialize {
    object! {
        game: name_of(progress.game),
        puzzle: progress.day.puzzle_number(),
        server_id: progress.server.map(|guild| guild.0.to_string()),
        tries: &progress.tries.0,
        begun_on_the_day: progress.was_begun_on_the_day,
        counted: progress.has_counted,
    }
}

fn latest_extra_puzzle(extra: &ExtraPuzzle) -> impl Serialize {
    object! {
        number: extra.number,
        grade: extra.grade.number(),
        start: extra.puzzle.solution.setup().start.to_string(),
        tries: &extra.tries.0,
    }
}

fn tournament(tournament: &Tournament, user_data: &UserData) -> impl Serialize {
    let user = user_data.user;
    let field = &tournament.field;
    let venue = tournament.venue;
    let seat = field.seat_of(user);
    let placing = field.standings().into_iter().find(|placing| Some(placing.seat) == seat);
    let entrant = placing.map(|placing| &field.entrants[placing.seat]);
    let member = entrant.and_then(|entrant| entrant.member.as_ref());
    let attendance = entrant.map(|entrant| entrant.attendance);
    let is_barred = field.barred.contains(&user);
    object! {
        id: tournament.id,
        game: name_of(tournament.plan.options.rulebook.kind()),
        server_id: venue.guild.0.to_string(),
        channel_id: venue.channel.0.to_string(),
        state: tournament.stage.name(),
        starts_at: tournament.plan.starts_at,
        organised: tournament.organiser == Some(user),
        name: member.map(|member| member.name.as_str()),
        attendance: if is_barred { Some(Attendance::Removed) } else { attendance },
        points: placing.map(|placing| f64::from(placing.points.0) / 2.0),
        rank: placing.map(|placing| placing.rank),
        won: user_data.tournaments_won.contains(&tournament.id),
        removed_rival: entrant.is_some_and(|entrant| entrant.has_removed_rival),
    }
}

fn totals(record: &Record) -> impl Serialize {
    let Tally { wins, losses, draws } = record.total();
    object! {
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

fn rating(competitor: &Competitor) -> impl Serialize {
    let Competitor { league, member, standing } = competitor;
    object! {
        game: name_of(league.game),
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
        rung: standing.rung.map(Rung::number),
        removed: standing.is_removed,
        removed_rival: standing.has_removed_rival,
    }
}

fn game(kept: &ExportedGame, user: UserId) -> Option<impl Serialize> {
    let ExportedGame { game, rating_change, review, hint } = kept;
    let Game { play, timing, placement, .. } = game;
    let side = play.side_of(user)?;
    let setup = play.history.setup();
    let assessments = review.as_ref().map(|verdicts| Assessment::all(&play.history, verdicts));
    let Series { wins, draws } = play.series();
    Some(object! {
        id: game.id,
        game: name_of(play.kind()),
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
        level: play.computer().map(|computer| name_of(computer.difficulty())),
        rung: play.computer().and_then(Computer::rung).map(Rung::number),
        clock: play.mode.is_between_members().then(|| name_of(setup.clock)),
        rated: game.ratable_in().is_some(),
        tournament_id: play.mode.round().map(|round| round.id),
        rules: name_of(setup.rulebook.rules()),
        start: setup.start.to_string(),
        moved_first: setup.first == side,
        sowings: play.history.letters(),
        assisted: play.assisted,
        hint: hint.as_ref().map(|hint| hint.pit.letter()),
        practice: play.mode == Mode::Practice,
        outcome: GameResult::of(play, side).map(|result| name_of(result.outcome)),
        rating: rating_change.map(|change| change.after.value),
        rating_change: rating_change.map(|change| change.by),
        series: object! { wins: wins[side], losses: wins[!side], draws },
        review: assessments.map(|moves| Vec::from_iter(moves.into_iter().map(reviewed_move))),
    })
}

fn reviewed_move(mv: Assessment) -> impl Serialize {
    object! { cost: mv.cost(), best: mv.best.letter(), proved: mv.is_proved() }
}
