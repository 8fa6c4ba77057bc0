//! What a pit would do, which a player is told beforehand against Relaxed.

use crate::engine::Level;
use crate::game::Game;
use crate::rules::{Pit, Then};
use crate::view::text::{icon, joined, strong, text};
use crate::view::{Text, say};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    ExtraTurn,
    Capture,
}

impl Cue {
    pub fn of(game: &Game, pit: Pit) -> Option<Self> {
        let play = &game.play;
        if play.level() != Some(Level::Relaxed) || play.computer_to_move().is_some() {
            return None;
        }
        let sowing = play.history.state().clone().sow(pit).ok()?;
        if sowing.then == Then::Again {
            return Some(Self::ExtraTurn);
        }
        sowing.capture.is_some().then_some(Self::Capture)
    }

    pub fn words(self) -> Text {
        match self {
            Self::ExtraTurn => say!("foretell-extra-turn"),
            Self::Capture => say!("foretell-capture"),
        }
    }

    fn symbol(self) -> &'static str {
        match self {
            Self::ExtraTurn => "🔁",
            Self::Capture => "💥",
        }
    }
}

/// Such as `🔁 C extra turn`. There is room for the words only while all the cues are of one kind.
pub fn cue_summary(game: &Game) -> Option<Text> {
    let mut kinds = Vec::new();
    for cue in [Cue::ExtraTurn, Cue::Capture] {
        let pits = Pit::ALL.into_iter().filter(|&pit| Cue::of(game, pit) == Some(cue));
        let letters: Vec<String> = pits.map(|pit| pit.to_string()).collect();
        if !letters.is_empty() {
            kinds.push((cue, text![icon(cue.symbol()), strong(letters.join(" "))]));
        }
    }
    match &kinds[..] {
        [] => None,
        [(cue, pits)] => Some(text![pits.clone(), " ", cue.words()]),
        _ => Some(joined(kinds.into_iter().map(|(_, pits)| pits), " ")),
    }
}
