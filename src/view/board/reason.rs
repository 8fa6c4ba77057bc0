//! The coach's reason for or against a pit, in words.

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
    let is_near = reason.is_near();
    match reason.gain {
        Gain::Capture if reason.is_given_away() => {
            if is_near {
                say!("reason-lets-capture", pit, rival, pits, stones)
            } else {
                say!("reason-lets-capture-later", pit, rival, stones)
            }
        }
        Gain::Capture if is_near && turn.len() == 1 => say!("reason-captures", pit, stones),
        Gain::Capture if is_near => say!("reason-chain-captures", pit, pits, stones),
        Gain::Capture => say!("reason-later-captures", pit, stones),
        Gain::Chain if reason.is_given_away() => {
            if is_near {
                say!("reason-gives-chain", pit, rival, pits, stones)
            } else {
                say!("reason-gives-chain-later", pit, rival, stones)
            }
        }
        Gain::Chain if is_near => say!("reason-chain", pit, pits, stones),
        Gain::Chain => say!("reason-later-chain", pit, stones),
        Gain::Sweep if reason.is_given_away() => say!("reason-lets-sweep", pit, rival, stones),
        Gain::Sweep => say!("reason-sweeps", pit, stones),
        Gain::Gradual => {
            let rivals_side = !reason.line.setup().first;
            let other = reason.line.board().score(rivals_side);
            say!("reason-gradual", pit, own = stones, other)
        }
    }
}

pub fn add_line(screen: &mut Screen, reason: &Reason) {
    if let Some(line) = untold_line(reason) {
        screen.note(line);
    }
}

/// The line that leads to the gain, unless the sentence has told it.
pub fn untold_line(reason: &Reason) -> Option<Text> {
    let is_told = reason.is_near() && matches!(reason.gain, Gain::Capture | Gain::Chain);
    let moves = reason.line.moves();
    let own = reason.line.setup().first;
    (!is_told && moves.len() > 1).then(|| say!("reason-line", line = line(moves, own)))
}

/// The pits of each turn, with those of `own` standing out.
pub fn line(moves: &[Move], own: Side) -> Text {
    let turns = moves.chunk_by(|a, b| a.side() == b.side()).map(|turn| {
        let pits = letters(turn, " ");
        if turn[0].side() == own { text![strong(pits)] } else { text![pits] }
    });
    joined(turns, ", ")
}
