//! The rules that might surprise a player, each said as it applies.

use crate::game::{Board, Move};
use crate::rules::oware::MAJORITY;
use crate::rules::{BySide, Lift, Side, SweepCause, Then};
use crate::view::terms::Detail;
use crate::view::{Text, say};

/// Why `made` captured nothing, or left a pit out, if it did.
pub fn remark(mv: &Move) -> Option<Text> {
    let pit = mv.sowing.pit;
    if mv.sowing.is_grand_slam {
        return Some(say!("note-grand-slam", pit));
    }
    let has_skipped = mv.sowing.lifts.iter().copied().any(skips_its_pit);
    has_skipped.then(|| say!("note-skipped", pit))
}

/// Why some of the mover's pits may not be sown, if any may not.
pub fn feeding(board: Board, detail: Detail) -> Option<Text> {
    let starving = Vec::from_iter(board.non_feeding_pits().iter().map(ToString::to_string));
    if starving.is_empty() {
        return None;
    }
    Some(match detail {
        Detail::Brief => say!("note-feed-brief"),
        Detail::Full => say!("note-feed", pits = starving.join(", ")),
    })
}

/// Why `made` ended the game and where the last stones went, unless there is nothing to tell.
pub fn ending(mv: &Move, names: &BySide<Text>) -> Option<Text> {
    if mv.sowing.then != Then::Over {
        return None;
    }
    let Some(sweep) = mv.sowing.sweep else {
        return Some(say!("end-majority", seeds = MAJORITY));
    };
    let swept = mv.swept()?;
    let side = Side::BOTH.into_iter().find(|&side| swept[side] > 0)?;
    let name = names[side].clone();
    Some(match sweep.cause {
        SweepCause::EmptyRow => say!("turn-sweep", name, stones = swept[side]),
        SweepCause::CannotFeed => say!("end-cannot-feed", name, seeds = swept[side]),
        SweepCause::Repetition => {
            let BySide { blue, red } = names.clone();
            say!("end-repetition", blue, blues = swept.blue, red, reds = swept.red)
        }
    })
}

fn skips_its_pit(lift: Lift) -> bool {
    lift.is_lap() && !lift.sown().any(|hollow| hollow == lift.from)
}
