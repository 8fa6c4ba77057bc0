//! An [`Intent`] as the text that a button carries, such as `1:42:7:sow-C`.
//!
//! Posted buttons outlive every release, so a form that has been released must always decode.

mod field;
mod pages;

use std::fmt::Display;
use std::str::FromStr;

use field::{game_id, parse};

use crate::app::Tap;
use crate::app::coach::puzzle::{PuzzleId, PuzzleTry};
use crate::app::records::leaderboard;
use crate::chat::UserId;
use crate::coach::Day;
use crate::game::{Action, Revision, TournamentId};
use crate::rules::GameKind;
use crate::view::{Intent, Removal};

const VERSION: &str = "1";

/// The id of every menu. Each choice's value is its encoded intent.
pub const MENU: &str = "1:menu";

pub fn encode(intent: &Intent) -> String {
    let fields = match intent {
        Intent::Tap(tap) => tap_fields(tap),
        Intent::Show(game) => format!("show:{}", game.0),
        Intent::Settings(setting) => format!("settings:{setting}"),
        Intent::Leaderboard { query, began_in: None } => {
            format!("leaderboard:{}", query_fields(query))
        }
        Intent::Leaderboard { query, began_in: Some(language) } => {
            format!("leaders:{}:{}", language.code(), query_fields(query))
        }
        Intent::Language(None) => "language:auto".to_owned(),
        Intent::Language(Some(language)) => format!("language:{}", language.code()),
        Intent::SolveDaily(_, day) => format!("daily{}", last_field(day.map(|day| day.0))),
        Intent::Tournament(id, action) => format!("tournament:{}:{action}", id.0),
        Intent::OwnGame(id) => format!("tournament:{}:game", id.0),
        Intent::Standings { tournament, page } => {
            format!("tournament:{}:standings{}", tournament.0, last_field(*page))
        }
        Intent::Pairings { tournament, page } => {
            format!("tournament:{}:pairings{}", tournament.0, last_field(*page))
        }
        Intent::RemoveEntrant(id, step) => format!("tournament:{}:{}", id.0, removal_fields(*step)),
        Intent::CloseSeason { season } => format!("season:{season}:close"),
        Intent::RemoveFromSeason { season, user } => format!("season:{season}:remove:{}", user.0),
        Intent::History { page } => format!("history:{page}"),
        Intent::Review(game) => format!("review:{}", game.0),
        Intent::Page(request) => pages::fields(request),
        Intent::Replay(game) => format!("replay:{}", game.0),
        Intent::ShareReplay(game) => format!("replay:{}:share", game.0),
        Intent::Watch(game, moves) => format!("watch:{}:{}:{}", game.0, moves.start, moves.end),
        Intent::Practise { game, index } => format!("practise:{}:{index}", game.0),
        Intent::Puzzle(puzzle) => puzzle_fields(*puzzle),
        Intent::PuzzleTry(PuzzleTry { puzzle, step, pit }) => {
            format!("{}:{step}:{pit}", puzzle_fields(*puzzle))
        }
        Intent::AnotherPuzzle(_) => "extra".to_owned(),
        Intent::SharePuzzle(_, day) => format!("puzzle:{}:share", day.0),
        Intent::Lesson(lesson) => format!("learn:{lesson}"),
        Intent::LessonTry { lesson, step, pit } => format!("learn:{lesson}:{step}:{pit}"),
        Intent::PlayRelaxed(_) => "play:relaxed".to_owned(),
        Intent::OtherLevel(game) => format!("play:after:{}", game.0),
        Intent::Leave(game) => format!("leave:{}", game.0),
        Intent::ConfirmLeave(game) => format!("leave:{}:confirm", game.0),
        Intent::Claim(game) => format!("claim:{}", game.0),
        Intent::Help(topic) => format!("help:{topic}"),
    };
    match named_game(intent).filter(|&game| game != GameKind::default()) {
        Some(game) => format!("{VERSION}:{game}:{fields}"),
        None => format!("{VERSION}:{fields}"),
    }
}

/// The game that nothing else in the id would tell. It comes first, unless it is the default.
fn named_game(intent: &Intent) -> Option<GameKind> {
    match *intent {
        Intent::Leaderboard { query, .. } => Some(query.game),
        Intent::Puzzle(puzzle) | Intent::PuzzleTry(PuzzleTry { puzzle, .. }) => Some(puzzle.game()),
        Intent::SolveDaily(game, _)
        | Intent::AnotherPuzzle(game)
        | Intent::SharePuzzle(game, _)
        | Intent::PlayRelaxed(game) => Some(game),
        _ => None,
    }
}

pub fn decode(id: &str) -> Option<Intent> {
    let fields: Vec<&str> = id.split(':').collect();
    let [VERSION, fields @ ..] = &fields[..] else { return None };
    match parse(fields.first()?) {
        Some(kind) => intent(kind, &fields[1..]),
        None => intent(GameKind::default(), fields),
    }
}

fn intent(kind: GameKind, fields: &[&str]) -> Option<Intent> {
    let intent = match *fields {
        ["show", game] => Intent::Show(game_id(game)?),
        ["settings", setting] => Intent::Settings(parse(setting)?),
        ["leaderboard", ref query @ ..] => {
            Intent::Leaderboard { query: leaderboard_query(kind, query)?, began_in: None }
        }
        ["leaders", code, ref query @ ..] => Intent::Leaderboard {
            query: leaderboard_query(kind, query)?,
            began_in: Some(parse(code)?),
        },
        ["language", "auto"] => Intent::Language(None),
        ["language", code] => Intent::Language(Some(parse(code)?)),
        ["daily", ref day @ ..] => Intent::SolveDaily(kind, optional(day)?.map(Day)),
        ["tournament", id, "game"] => Intent::OwnGame(tournament_id(id)?),
        ["tournament", id, "standings", ref page @ ..] => {
            Intent::Standings { tournament: tournament_id(id)?, page: optional(page)? }
        }
        ["tournament", id, "pairings", ref page @ ..] => {
            Intent::Pairings { tournament: tournament_id(id)?, page: optional(page)? }
        }
        ["tournament", id, "remove", ref step @ ..] => {
            Intent::RemoveEntrant(tournament_id(id)?, removal(step)?)
        }
        ["tournament", id, action] => Intent::Tournament(tournament_id(id)?, parse(action)?),
        ["season", season, "close"] => Intent::CloseSeason { season: parse(season)? },
        ["season", season, "remove", user] => {
            Intent::RemoveFromSeason { season: parse(season)?, user: UserId(parse(user)?) }
        }
        ["history", page] => Intent::History { page: parse(page)? },
        ["review", game] => Intent::Review(game_id(game)?),
        ["review" | "analysis" | "try" | "aside" | "show-me" | "line", ..] => {
            Intent::Page(pages::request(fields)?)
        }
        ["practise", game, index] => {
            Intent::Practise { game: game_id(game)?, index: parse(index)? }
        }
        ["replay", game] => Intent::Replay(game_id(game)?),
        ["replay", game, "share"] => Intent::ShareReplay(game_id(game)?),
        ["watch", game, start, end] => Intent::Watch(game_id(game)?, parse(start)?..parse(end)?),
        ["extra"] => Intent::AnotherPuzzle(kind),
        [word @ ("puzzle" | "extra"), number] => Intent::Puzzle(puzzle_id(kind, word, number)?),
        ["puzzle", day, "share"] => Intent::SharePuzzle(kind, Day(parse(day)?)),
        [word @ ("puzzle" | "extra"), number, step, pit] => {
            let puzzle = puzzle_id(kind, word, number)?;
            Intent::PuzzleTry(PuzzleTry { puzzle, step: parse(step)?, pit: parse(pit)? })
        }
        ["learn", lesson] => Intent::Lesson(parse(lesson)?),
        ["learn", lesson, step, pit] => {
            Intent::LessonTry { lesson: parse(lesson)?, step: parse(step)?, pit: parse(pit)? }
        }
        ["play", "relaxed"] => Intent::PlayRelaxed(kind),
        ["play", "after", game] => Intent::OtherLevel(game_id(game)?),
        ["leave", game] => Intent::Leave(game_id(game)?),
        ["leave", game, "confirm"] => Intent::ConfirmLeave(game_id(game)?),
        ["claim", game] => Intent::Claim(game_id(game)?),
        ["help", topic] => Intent::Help(parse(topic)?),
        [game, revision, action] => Intent::Tap(tap(game, revision, action)?),
        _ => return None,
    };
    Some(intent)
}

fn tournament_id(field: &str) -> Option<TournamentId> {
    parse(field).map(TournamentId)
}

fn tap_fields(tap: &Tap) -> String {
    let game = tap.game.0;
    let revision = tap.revision.0;
    match tap.action {
        Action::Sow(pit) => format!("{game}:{revision}:sow-{pit}"),
        action => format!("{game}:{revision}:{action}"),
    }
}

fn tap(game: &str, revision: &str, action: &str) -> Option<Tap> {
    let action = match action.strip_prefix("sow-") {
        Some(pit) => Action::Sow(parse(pit)?),
        None => parse(action)?,
    };
    Some(Tap { game: game_id(game)?, revision: Revision(parse(revision)?), action })
}

fn removal_fields(step: Removal) -> String {
    match step {
        Removal::List { page } => format!("remove{}", last_field(page)),
        Removal::Ask(user) => format!("remove:ask:{}", user.0),
        Removal::Confirm(user) => format!("remove:confirm:{}", user.0),
    }
}

fn removal(fields: &[&str]) -> Option<Removal> {
    let step = match *fields {
        ["ask", user] => Removal::Ask(UserId(parse(user)?)),
        ["confirm", user] => Removal::Confirm(UserId(parse(user)?)),
        _ => Removal::List { page: optional(fields)? },
    };
    Some(step)
}

/// Writes a last field that may be left out.
fn last_field(value: Option<impl Display>) -> String {
    value.map(|value| format!(":{value}")).unwrap_or_default()
}

/// Reads a last field that may be left out.
fn optional<T: FromStr>(fields: &[&str]) -> Option<Option<T>> {
    match fields {
        [] => Some(None),
        [field] => parse(field).map(Some),
        _ => None,
    }
}

fn puzzle_fields(puzzle: PuzzleId) -> String {
    match puzzle {
        PuzzleId::Daily(_, day) => format!("puzzle:{}", day.0),
        PuzzleId::Extra(_, number) => format!("extra:{number}"),
    }
}

fn puzzle_id(kind: GameKind, word: &str, number: &str) -> Option<PuzzleId> {
    let number = parse(number)?;
    Some(if word == "extra" {
        PuzzleId::Extra(kind, number)
    } else {
        PuzzleId::Daily(kind, Day(number))
    })
}

fn query_fields(query: &leaderboard::Query) -> String {
    format!("{}:{}{}", query.by, query.page, last_field(query.season))
}

fn leaderboard_query(game: GameKind, fields: &[&str]) -> Option<leaderboard::Query> {
    let [by, page, season @ ..] = fields else { return None };
    Some(leaderboard::Query { game, by: parse(by)?, page: parse(page)?, season: optional(season)? })
}

#[cfg(test)]
mod tests;
