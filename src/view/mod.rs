//! All layout: plain data in, a [`Screen`] out, with no markdown. The wording is in `locales`.

pub mod art;
pub mod board;
pub mod coach;
pub mod grid;
pub mod help;
mod intent;
mod measure;
pub mod menu;
pub mod names;
pub mod notice;
pub mod picker;
pub mod records;
mod scores;
mod screen;
pub mod server;
pub mod terminal;
pub mod terms;
mod text;
mod translate;

pub use intent::{
    Contest, GameButton, Intent, LeaderboardPage, LearnButton, MenuButton, PickerButton, Picks,
    PuzzleButton, RecordButton, ReviewButton, SeasonButton, ServerButton, ServerPage,
    SettingsButton, Topic, TournamentButton, TournamentPicks,
};
#[cfg(test)]
pub use measure::width as text_width;
pub use screen::{Attachment, Block, Button, Choice, Colour, Screen, Select, SelectKind};
pub(crate) use text::say;
pub use text::{List, Phrase, PhraseArgument, Span, Text, isolated};
