//! What levels, rule sets, clocks and languages are called.

use super::{Argument, Text, say};
use crate::chat::Language;
use crate::engine::{Level, Rung};
use crate::game::{Clock, Deal, Difficulty, Stones};
use crate::rules::Rules;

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

/// A language has the same name in all of them. `None` leaves the choice to the bot.
pub fn language(language: Option<Language>) -> Text {
    language
        .map_or(say!("language-automatic"), |language| say!("language-name").plain(language).into())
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
pub fn variations(rules: Rules, stones: Stones, deal: Deal) -> Vec<Text> {
    let rule = match rules {
        Rules::Standard => None,
        Rules::EmptyCapture => Some(say!("variation-empty-capture")),
        Rules::EitherSide => Some(say!("variation-either-side")),
        Rules::Avalanche => Some(say!("variation-avalanche")),
    };
    let stones =
        (stones != Stones::STANDARD).then(|| say!("variation-stones", stones = stones.get()));
    let deal = match deal {
        Deal::Even => None,
        Deal::Random => Some(say!("variation-random")),
        Deal::Fair => Some(say!("variation-fair")),
    };
    [rule, stones, deal].into_iter().flatten().collect()
}
