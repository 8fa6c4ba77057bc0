//! A reason in words.

use super::narration::letters;
use crate::coach::{Gain, Reason};
use crate::game::Move;
use crate::rules::Side;
use crate::view::text::{joined, strong, text};
use crate::view::{Screen, Text, say};

/// One sentence about the reason's pit. `rival` is the other player.
pub fn sentence(reason: &Reason, rival: &Text) -> Text {
    let pit = reason.pit();
    let stones = reason.stones();
    let rival = rival.clone();
    let turn = reason.line.last_turn();
    let pits = letters(turn, ", ");
    match (reason.gain, reason.is_given_away(), reason.is_near()) {
        (Gain::Capture, false, true) if turn.len() == 1 => say!("reason-captures", pit, stones),
        (Gain::Capture, false, true) => say!("reason-chain-captures", pit, pits, stones),
        (Gain::Capture, false, false) => say!("reason-later-captures", pit, stones),
        (Gain::Capture, true, true) => say!("reason-lets-capture", pit, rival, pits, stones),
        (Gain::Capture, true, false) => say!("reason-lets-capture-later", pit, rival, stones),
        (Gain::Chain, false, true) => say!("reason-chain", pit, pits, stones),
        (Gain::Chain, false, false) => say!("reason-later-chain", pit, stones),
        (Gain::Chain, true, true) => say!("reason-gives-chain", pit, rival, pits, stones),
        (Gain::Chain, true, false) => say!("reason-gives-chain-later", pit, rival, stones),
        (Gain::Sweep, false, _) => say!("reason-sweeps", pit, stones),
        (Gain::Sweep, true, _) => say!("reason-lets-sweep", pit, rival, stones),
        (Gain::Gradual, ..) => say!(
            "reason-gradual",
            pit,
            own = stones,
            other = reason.line.board().score(!reason.line.setup().first)
        ),
    }
}

/// Adds the line that leads to the gain, unless the sentence has told it.
pub fn add_line(screen: &mut Screen, reason: &Reason) {
    let is_told = reason.is_near() && matches!(reason.gain, Gain::Capture | Gain::Chain);
    if !is_told && reason.line.moves().len() > 1 {
        screen
            .note(say!("reason-line", line = line(reason.line.moves(), reason.line.setup().first)));
    }
}

/// The pits of each turn, with those of `own` standing out.
pub fn line(moves: &[Move], own: Side) -> Text {
    let turn = |turn: &[Move]| match letters(turn, " ") {
        pits if turn[0].side() == own => text![strong(pits)],
        pits => pits.into(),
    };
    joined(moves.chunk_by(|a, b| a.side() == b.side()).map(turn), ", ")
}
