//! What levels, rule sets, clocks and languages are called.

use super::{Argument, Text, say};
use crate::chat::Language;
use crate::engine::{Level, Rung};
use crate::game::{Clock, Deal, Difficulty, Stones};
use crate::rules::{Rulebook, Rules};

/// Whether a variation is only named, or explained too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Brief,
    Full,
}

impl From<Detail> for Argument {
    fn from(detail: Detail) -> Self {
        Self::Case(match detail {
            Detail::Brief => "brief",
            Detail::Full => "full",
        })
    }
}

pub fn level(level: Level) -> Text {
    match level {
        Level::Relaxed => say!("level-relaxed"),
        Level::Classic => say!("level-classic"),
        Level::Sharp => say!("level-sharp"),
        Level::Perfect => say!("level-perfect"),
    }
}

pub fn rung(rung: Rung) -> Text {
    say!("level-rung", rung = rung.number())
}

pub fn difficulty(difficulty: Difficulty) -> Text {
    difficulty.level().map_or(say!("level-ladder"), level)
}

/// A language is always named in its own words. `None` leaves the choice to the bot.
pub fn language(language: Option<Language>) -> Text {
    match language {
        Some(language) => say!("language-name").plain(language).into(),
        None => say!("language-automatic"),
    }
}

pub fn clock(clock: Clock) -> Argument {
    Argument::Case(match clock {
        Clock::OneMinute => "minute",
        Clock::FiveMinutes => "minutes",
        Clock::OneDay => "day",
        Clock::ThreeDays => "days",
    })
}

/// For a player who ends `lead` ahead.
pub fn outcome(lead: i32) -> Argument {
    Argument::Case(match lead {
        0 => "draw",
        1.. => "win",
        ..0 => "loss",
    })
}

/// Whatever about a game is not standard.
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

/// `None` for the standard rules.
pub fn unusual_rules(rulebook: Rulebook, detail: Detail) -> Option<Text> {
    match rulebook.rules() {
        Rules::Standard => None,
        Rules::EmptyCapture => Some(say!("variation-empty-capture", detail)),
        Rules::EitherSide => Some(say!("variation-either-side", detail)),
        Rules::Avalanche => Some(say!("variation-avalanche", detail)),
    }
}
