//! The coach's reason for or against a pit, in words.

use super::narration::letters;
use crate::app::coach::pages::{LineOrigin, LineSpec, PageRequest};
use crate::coach::{Cause, MAX_DESCRIBED_SOWINGS, Reason};
use crate::game::Move;
use crate::rules::{BySide, Pit, Side};
use crate::settings::BoardStyle;
use crate::view::text::{icon, joined, strong, text};
use crate::view::{Button, ReviewButton, Text, names, say};

/// Says whose each pit is: by a colour beside a drawn board, and in words on the text board.
#[derive(Clone)]
pub struct PitOwners {
    pub names: BySide<Text>,
    /// The side whose pits are called "your".
    pub reader: Option<Side>,
    pub style: BoardStyle,
}

impl PitOwners {
    pub fn pit(&self, side: Side, pit: Pit) -> Text {
        self.owned(side, pit.to_string())
    }

    /// Lists each turn's pits with their owner.
    pub fn line(&self, moves: &[Move]) -> Text {
        let turns = moves.chunk_by(|a, b| a.side() == b.side());
        joined(turns.map(|turn| self.owned(turn[0].side(), letters(turn, " "))), ", ")
    }

    /// Lists one turn's pits, or names a long turn by its first.
    pub fn turn(&self, moves: &[Move]) -> Text {
        match moves {
            [] => Text::default(),
            [first, ..] if moves.len() > MAX_DESCRIBED_SOWINGS => {
                say!("pits-chain", pit = self.pit(first.side(), first.sowing.pit))
            }
            [first, later @ ..] => {
                let later = later.iter().map(|mv| strong(mv.sowing.pit).into());
                in_order([self.pit(first.side(), first.sowing.pit)].into_iter().chain(later))
            }
        }
    }

    fn owned(&self, side: Side, pits: String) -> Text {
        match self.style {
            BoardStyle::Emoji => text![icon(names::colour_emoji(side)), strong(pits)],
            BoardStyle::Text => {
                let name = self.names[side].clone();
                say!("pits-owned", is_reader = self.reader == Some(side), name, pits)
            }
        }
    }
}

/// A reason as one sentence, about the pit that shows its cause.
pub fn sentence(reason: &Reason, owners: &PitOwners) -> Text {
    let (evidence, _) = reason.featured_and_other();
    let moves = evidence.line.moves();
    let (first_turn, later) = moves.split_at(evidence.line.first_turns(1).moves().len());
    let pits = owners.turn(first_turn);
    let rival = owners.names[!evidence.line.setup().first].clone();
    let stones = evidence.amount;
    match reason.cause {
        Cause::AllowedCapture => {
            say!("reason-allowed-capture", pits, rival, stones, reply = owners.turn(later))
        }
        Cause::MissedCapture => say!("reason-missed-capture", pits, stones),
        Cause::MissedChain => say!("reason-missed-chain", pits, stones),
        Cause::AllowedChain => {
            say!("reason-allowed-chain", pits, rival, stones, reply = owners.turn(later))
        }
        Cause::Feeding => say!("reason-feeding", pits, rival, stones),
        Cause::MissedExtraTurn => extra_turns(first_turn, evidence.amount.into(), owners),
        Cause::AllowedSetUp => {
            say!("reason-allowed-set-up", pits, rival, stones, line = owners.line(later))
        }
        Cause::MissedSetUp => say!("reason-missed-set-up", pits, stones, line = owners.line(moves)),
        Cause::AllowedSweep => say!("reason-allowed-sweep", pits, rival, stones),
        Cause::MissedSweep => say!("reason-missed-sweep", pits, stones),
        Cause::SpentReserve => say!("reason-spent-reserve", pits, rival, stones),
    }
}

/// Such as "A, then B".
pub fn in_order(steps: impl IntoIterator<Item = Text>) -> Text {
    steps.into_iter().reduce(|first, second| say!("pits-then", first, second)).unwrap_or_default()
}

/// The button that steps through a line, which starts with `pits`.
pub fn show_me(origin: LineOrigin, pits: Vec<Pit>) -> Button {
    let page = PageRequest::ShowMe(LineSpec { origin, pits });
    Button::new(say!("button-show-me"), ReviewButton::Page(page))
}

/// Names the first sowings of `turn`, which earned this many extra `turns`.
fn extra_turns(turn: &[Move], turns: usize, owners: &PitOwners) -> Text {
    let pits = owners.turn(&turn[..turns]);
    if turns == 1 {
        say!("reason-extra-turn", pits)
    } else {
        say!("reason-extra-turns", pits, turns)
    }
}
