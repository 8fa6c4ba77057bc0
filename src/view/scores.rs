//! The engine's scores, in words and figures. A margin is in stones, and a chance in percent.

use super::{Text, say, terms};
use crate::engine::{Scale, Score};

/// The value on a pit's button, such as `+8`, `~-3`, `~62%` or, for a proved win, `100%`.
pub fn label(score: Score, scale: Scale) -> String {
    let estimate_mark = if score.is_proved() { "" } else { "~" };
    match (scale, score.value()) {
        (Scale::Margin, 0) => format!("{estimate_mark}0"),
        (Scale::Margin, margin) => format!("{estimate_mark}{margin:+}"),
        (Scale::Chance, _) => format!("{estimate_mark}{}%", percent(score)),
    }
}

/// How the game ends with best play, in a few words.
pub fn outlook(score: Score, scale: Scale) -> Text {
    let outcome = terms::outcome(score.value().into());
    match (scale, score) {
        (Scale::Margin, Score::Proved(margin)) => {
            say!("hint-proved-brief", outcome, stones = margin.unsigned_abs())
        }
        (Scale::Margin, Score::Estimated(_)) => say!("hint-estimated-brief"),
        (Scale::Chance, Score::Proved(_)) => say!("hint-result-brief", outcome),
        (Scale::Chance, Score::Estimated(_)) => say!("hint-chance-brief", percent = percent(score)),
    }
}

/// Like [`outlook`], as a whole sentence.
pub fn outlook_in_full(score: Score, scale: Scale) -> Text {
    let outcome = terms::outcome(score.value().into());
    match (scale, score) {
        (Scale::Margin, Score::Proved(margin)) => {
            say!("hint-proved", outcome, stones = margin.unsigned_abs())
        }
        (Scale::Margin, Score::Estimated(_)) => say!("hint-estimated"),
        (Scale::Chance, Score::Proved(_)) => say!("hint-result", outcome),
        (Scale::Chance, Score::Estimated(_)) => say!("hint-chance", percent = percent(score)),
    }
}

/// What the figures on the pits' buttons mean, in one line.
pub fn legend(scale: Scale) -> Text {
    match scale {
        Scale::Margin => say!("step-values-brief"),
        Scale::Chance => say!("step-chances-brief"),
    }
}

/// The chance of winning, for a score on [`Scale::Chance`].
pub fn percent(score: Score) -> u8 {
    Scale::SURE.abs_diff(-score.value())
}
