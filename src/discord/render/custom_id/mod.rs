//! An [`Intent`] as the text that a button carries, such as `1:42:7:sow-C`.
//!
//! Posted buttons outlive every release, so a form that has been released must always decode.

use std::fmt::Display;
use std::str::FromStr;

use crate::app::Tap;
use crate::app::coach::puzzle::{PuzzleId, PuzzleTry};
use crate::app::records::leaderboard;
use crate::chat::{Language, UserId};
use crate::coach::Day;
use crate::game::{Action, GameId, Revision, TournamentId};
use crate::rules::Pit;
use crate::view::{Intent, ReviewPage};

const VERSION: &str = "1";

/// The id of every menu. Each choice's value is its encoded intent.
pub const MENU: &str = "1:menu";

pub fn encode(intent: &Intent) -> String {
    let fields = match intent {
        Intent::Tap(Tap { game, revision, action: Action::Sow(pit) }) => {
            format!("{}:{}:sow-{pit}", game.0, revision.0)
        }
        Intent::Tap(Tap { game, revision, action }) => {
            format!("{}:{}:{action}", game.0, revision.0)
        }
        Intent::Show(game) => format!("show:{}", game.0),
        Intent::Settings(setting) => format!("settings:{setting}"),
        Intent::Leaderboard { query: leaderboard::Query { by, page, season }, began_in } => {
            let name = began_in.map_or("leaderboard".to_owned(), |language| {
                format!("leaders:{}", language.code())
            });
            format!("{name}:{by}:{page}{}", last_field(*season))
        }
        Intent::Language(language) => {
            format!("language:{}", language.map_or("auto", Language::code))
        }
        Intent::SolveDaily => "daily".to_owned(),
        Intent::Tournament(id, action) => format!("tournament:{}:{action}", id.0),
        Intent::OwnGame(id) => format!("tournament:{}:game", id.0),
        Intent::Standings { tournament, page } => {
            format!("tournament:{}:standings{}", tournament.0, last_field(*page))
        }
        Intent::CloseSeason { season } => format!("season:{season}:close"),
        Intent::RemoveFromSeason { season, user } => format!("season:{season}:remove:{}", user.0),
        Intent::History { page } => format!("history:{page}"),
        Intent::Review(game) => format!("review:{}", game.0),
        Intent::TurnReview(game, ReviewPage::Summary) => format!("review:{}:summary", game.0),
        Intent::TurnReview(game, ReviewPage::Move { index }) => {
            format!("review:{}:move:{index}", game.0)
        }
        Intent::TurnReview(game, ReviewPage::Mistake { from }) => {
            format!("review:{}:mistake:{from}", game.0)
        }
        Intent::TurnReview(game, ReviewPage::Jump { index }) => {
            format!("review:{}:jump:{index}", game.0)
        }
        Intent::TurnReview(game, ReviewPage::Explore { index, pits }) => {
            format!("review:{}:try:{index}:{}", game.0, pack(pits))
        }
        Intent::Replay(game) => format!("replay:{}", game.0),
        Intent::ShareReplay(game) => format!("replay:{}:share", game.0),
        Intent::Practise { game, index } => format!("practise:{}:{index}", game.0),
        Intent::Puzzle(puzzle) => puzzle_fields(*puzzle),
        Intent::PuzzleTry(PuzzleTry { puzzle, step, pit }) => {
            format!("{}:{step}:{pit}", puzzle_fields(*puzzle))
        }
        Intent::AnotherPuzzle => "extra".to_owned(),
        Intent::SharePuzzle(day) => format!("puzzle:{}:share", day.0),
        Intent::Lesson(lesson) => format!("learn:{lesson}"),
        Intent::LessonTry { lesson, step, pit } => format!("learn:{lesson}:{step}:{pit}"),
        Intent::PlayRelaxed => "play:relaxed".to_owned(),
        Intent::NextLevel(game) => format!("play:after:{}", game.0),
        Intent::Leave(game) => format!("leave:{}", game.0),
        Intent::ConfirmLeave(game) => format!("leave:{}:confirm", game.0),
        Intent::Claim(game) => format!("claim:{}", game.0),
        Intent::Help(topic) => format!("help:{topic}"),
    };
    format!("{VERSION}:{fields}")
}

pub fn decode(id: &str) -> Option<Intent> {
    let fields: Vec<&str> = id.split(':').collect();
    let [VERSION, fields @ ..] = &fields[..] else { return None };
    Some(match *fields {
        ["show", game] => Intent::Show(GameId(game.parse().ok()?)),
        ["settings", setting] => Intent::Settings(setting.parse().ok()?),
        ["leaderboard", ref query @ ..] => {
            Intent::Leaderboard { query: leaderboard_query(query)?, began_in: None }
        }
        ["leaders", code, ref query @ ..] => Intent::Leaderboard {
            query: leaderboard_query(query)?,
            began_in: Some(code.parse().ok()?),
        },
        ["language", "auto"] => Intent::Language(None),
        ["language", code] => Intent::Language(Some(code.parse().ok()?)),
        ["daily"] => Intent::SolveDaily,
        ["tournament", id, "game"] => Intent::OwnGame(TournamentId(id.parse().ok()?)),
        ["tournament", id, "standings", ref page @ ..] => {
            Intent::Standings { tournament: TournamentId(id.parse().ok()?), page: optional(page)? }
        }
        ["tournament", id, action] => {
            Intent::Tournament(TournamentId(id.parse().ok()?), action.parse().ok()?)
        }
        ["season", season, "close"] => Intent::CloseSeason { season: season.parse().ok()? },
        ["season", season, "remove", user] => Intent::RemoveFromSeason {
            season: season.parse().ok()?,
            user: UserId(user.parse().ok()?),
        },
        ["history", page] => Intent::History { page: page.parse().ok()? },
        ["review", game] => Intent::Review(GameId(game.parse().ok()?)),
        ["review", game, "summary"] => {
            Intent::TurnReview(GameId(game.parse().ok()?), ReviewPage::Summary)
        }
        ["review", game, "move", index] => Intent::TurnReview(
            GameId(game.parse().ok()?),
            ReviewPage::Move { index: index.parse().ok()? },
        ),
        ["review", game, "mistake", from] => Intent::TurnReview(
            GameId(game.parse().ok()?),
            ReviewPage::Mistake { from: from.parse().ok()? },
        ),
        ["practise", game, index] => {
            Intent::Practise { game: GameId(game.parse().ok()?), index: index.parse().ok()? }
        }
        ["review", game, "jump", index] => Intent::TurnReview(
            GameId(game.parse().ok()?),
            ReviewPage::Jump { index: index.parse().ok()? },
        ),
        ["review", game, "try", index, pits] => Intent::TurnReview(
            GameId(game.parse().ok()?),
            ReviewPage::Explore { index: index.parse().ok()?, pits: unpack(pits)? },
        ),
        ["replay", game] => Intent::Replay(GameId(game.parse().ok()?)),
        ["replay", game, "share"] => Intent::ShareReplay(GameId(game.parse().ok()?)),
        ["extra"] => Intent::AnotherPuzzle,
        [kind @ ("puzzle" | "extra"), number] => Intent::Puzzle(puzzle_id(kind, number)?),
        ["puzzle", day, "share"] => Intent::SharePuzzle(Day(day.parse().ok()?)),
        [kind @ ("puzzle" | "extra"), number, step, pit] => Intent::PuzzleTry(PuzzleTry {
            puzzle: puzzle_id(kind, number)?,
            step: step.parse().ok()?,
            pit: pit.parse().ok()?,
        }),
        ["learn", lesson] => Intent::Lesson(lesson.parse().ok()?),
        ["learn", lesson, step, pit] => Intent::LessonTry {
            lesson: lesson.parse().ok()?,
            step: step.parse().ok()?,
            pit: pit.parse().ok()?,
        },
        ["play", "relaxed"] => Intent::PlayRelaxed,
        ["play", "after", game] => Intent::NextLevel(GameId(game.parse().ok()?)),
        ["leave", game] => Intent::Leave(GameId(game.parse().ok()?)),
        ["leave", game, "confirm"] => Intent::ConfirmLeave(GameId(game.parse().ok()?)),
        ["claim", game] => Intent::Claim(GameId(game.parse().ok()?)),
        ["help", topic] => Intent::Help(topic.parse().ok()?),
        [game, revision, action] => Intent::Tap(Tap {
            game: GameId(game.parse().ok()?),
            revision: Revision(revision.parse().ok()?),
            action: match action.strip_prefix("sow-") {
                Some(pit) => Action::Sow(pit.parse().ok()?),
                None => action.parse().ok()?,
            },
        }),
        _ => return None,
    })
}

fn last_field(value: Option<impl Display>) -> String {
    value.map(|value| format!(":{value}")).unwrap_or_default()
}

/// Reads a last field that may be left out.
fn optional<T: FromStr>(fields: &[&str]) -> Option<Option<T>> {
    match fields {
        [] => Some(None),
        [field] => field.parse().ok().map(Some),
        _ => None,
    }
}

fn puzzle_fields(puzzle: PuzzleId) -> String {
    match puzzle {
        PuzzleId::Daily(day) => format!("puzzle:{}", day.0),
        PuzzleId::Extra { number } => format!("extra:{number}"),
    }
}

fn puzzle_id(kind: &str, number: &str) -> Option<PuzzleId> {
    let number = number.parse().ok()?;
    Some(if kind == "extra" { PuzzleId::Extra { number } } else { PuzzleId::Daily(Day(number)) })
}

/// An id has 100 characters, so each pair of pits is one digit in base 36. An odd one is its letter.
fn pack(pits: &[Pit]) -> String {
    let character = |pair: &[Pit]| match *pair {
        [first, second] => char::from_digit((6 * first.index() + second.index()) as u32, 36),
        _ => pair.first().map(|pit| pit.letter()),
    };
    pits.chunks(2).filter_map(character).collect()
}

fn unpack(text: &str) -> Option<Vec<Pit>> {
    let pits = |character: char| {
        if character.is_ascii_uppercase() {
            return Some(vec![character.to_string().parse().ok()?]);
        }
        let pair = character.to_digit(36)? as usize;
        Some(vec![Pit::ALL[pair / 6], Pit::ALL[pair % 6]])
    };
    Some(text.chars().map(pits).collect::<Option<Vec<_>>>()?.concat())
}

fn leaderboard_query(fields: &[&str]) -> Option<leaderboard::Query> {
    let [by, page, season @ ..] = fields else { return None };
    Some(leaderboard::Query {
        by: by.parse().ok()?,
        page: page.parse().ok()?,
        season: optional(season)?,
    })
}

#[cfg(test)]
mod tests;
