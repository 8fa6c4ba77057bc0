//! What games, levels, rule sets, clocks and languages are called.

use super::text::text;
use super::{PhraseArgument, Text, say};
use crate::chat::{Language, Weekday, Zone};
use crate::engine::{Level, Rung};
use crate::game::{Clock, Deal, Difficulty, GameOptions, Stones};
use crate::rules::{GameKind, Rulebook, Rules};
use crate::view::text::sentences;
use strum::VariantArray;

/// Whether a variation is only named, or explained too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Brief,
    Full,
}

impl From<Detail> for PhraseArgument {
    fn from(detail: Detail) -> Self {
        Self::Case(match detail {
            Detail::Brief => "brief",
            Detail::Full => "full",
        })
    }
}

pub fn game(game: GameKind) -> Text {
    say!("game-name", game)
}

/// Every game but this one.
pub fn other_games(game: GameKind) -> impl Iterator<Item = GameKind> {
    GameKind::VARIANTS.iter().copied().filter(move |&other| other != game)
}

/// Adds the game's name to a title, unless the game is Kalah.
pub fn titled(title: Text, game: GameKind) -> Text {
    if game == GameKind::default() { title } else { text![title, " · ", self::game(game)] }
}

/// The top level is Perfect only if its game `is_solved`, and otherwise Master.
pub fn level(level: Level, is_solved: bool) -> Text {
    match level {
        Level::Relaxed => say!("level-relaxed"),
        Level::Classic => say!("level-classic"),
        Level::Sharp => say!("level-sharp"),
        Level::Perfect if is_solved => say!("level-perfect"),
        Level::Perfect => say!("level-master"),
    }
}

pub fn rung(rung: Rung) -> Text {
    say!("level-rung", rung = rung.number())
}

pub fn difficulty(difficulty: Difficulty, options: GameOptions) -> Text {
    difficulty
        .level()
        .map_or(say!("level-ladder"), |strength| level(strength, options.are_solved()))
}

/// A language's name in that language. `None` is the choice "automatic".
pub fn language(language: Option<Language>) -> Text {
    match language {
        Some(language) => say!("language-name").plain(language).into(),
        None => say!("language-automatic"),
    }
}

/// The values of a language setting: "automatic", and then each language.
pub fn language_choices() -> impl Iterator<Item = Option<Language>> {
    [None].into_iter().chain(Language::VARIANTS.iter().copied().map(Some))
}

pub fn clock(clock: Clock) -> PhraseArgument {
    PhraseArgument::Case(match clock {
        Clock::OneMinute => "minute",
        Clock::FiveMinutes => "minutes",
        Clock::OneDay => "day",
        Clock::ThreeDays => "days",
    })
}

pub fn weekday(day: Weekday) -> Text {
    say!("weekday", day = PhraseArgument::Case(day.into()))
}

/// Such as `09:00 Europe/Berlin`.
pub fn hour(hour: u8, zone: &Zone) -> String {
    format!("{hour:02}:00 {}", zone.name())
}

/// Adds to an action's `effect` that it cannot be undone.
pub fn irreversible(effect: Text) -> Text {
    sentences([effect, say!("cannot-be-undone")])
}

/// Win, draw or loss, for a player who ends `lead` ahead.
pub fn outcome(lead: i32) -> PhraseArgument {
    PhraseArgument::Case(match lead {
        0 => "draw",
        1.. => "win",
        ..0 => "loss",
    })
}

/// Lists the ways in which a game is not standard.
pub fn variations(rulebook: Rulebook, stones: Stones, deal: Deal, detail: Detail) -> Vec<Text> {
    let mut variations = Vec::from_iter(unusual_rules(rulebook, detail));
    if stones != Stones::STANDARD {
        variations.push(say!("variation-stones", stones = stones.get()));
    }
    match deal {
        Deal::Even => {}
        Deal::Random => variations.push(say!("variation-random")),
        Deal::Fair => variations.push(say!("variation-fair", detail)),
    }
    variations
}

/// `None` for standard Kalah.
pub fn unusual_rules(rulebook: Rulebook, detail: Detail) -> Option<Text> {
    match rulebook {
        Rulebook::Kalah(Rules::Standard) => None,
        Rulebook::Kalah(Rules::EmptyCapture) => Some(say!("variation-empty-capture", detail)),
        Rulebook::Kalah(Rules::EitherSide) => Some(say!("variation-either-side", detail)),
        Rulebook::Kalah(Rules::Avalanche) => Some(say!("variation-avalanche", detail)),
        Rulebook::Oware => Some(say!("variation-oware", detail)),
    }
}
