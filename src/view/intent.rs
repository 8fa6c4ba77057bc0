//! What a button or a menu's choice asks for.

use crate::app::Tap;
use crate::coach::{Day, Lesson};
use crate::game::{GameId, Ranking};
use crate::rules::Pit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Tap(Tap),
    Show(GameId),
    /// Resigning from outside the game's channel.
    Leave(GameId),
    ConfirmLeave(GameId),
    /// Claiming a win on time from outside the game's channel.
    Claim(GameId),
    Help(Topic),
    Settings(Setting),
    /// A page of it.
    Leaderboard(Ranking, u16),
    History(u16),
    /// Opens a game's review in a new message. The next three turn its pages.
    Review(GameId),
    ReviewSummary(GameId),
    /// By its index.
    ReviewMove(GameId, u16),
    /// The first from this index on.
    ReviewMistake(GameId, u16),
    Practise(GameId, u16),
    Puzzle(Day),
    /// A pit, at a step.
    PuzzleTry(Day, u8, Pit),
    SharePuzzle(Day),
    Lesson(Lesson),
    LessonTry(Lesson, u8, Pit),
    PlayRelaxed,
}

/// A page of the help. The names are part of button ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Topic {
    Rules,
    Variants,
    Tips,
    Commands,
    Privacy,
}

/// The names are part of button ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    Open,
    EmojiBoard,
    TextBoard,
    Mute,
    Unmute,
    Export,
    Reset,
    ConfirmReset,
    Delete,
    ConfirmDelete,
}
