//! Avalanche's move ordering, which is a heuristic. The network cannot see where a sowing will end,
//! and does no better when trained on these rules.

use crate::rules::{Pit, Position, Rules, Then};

/// With fewer stones in play, searching through a turn costs more than it saves.
const MIN_STONES_TO_SEARCH_TURN: u8 = 22;
/// The search of a turn is limited, because an early turn can be played in millions of ways.
const MAX_SOWINGS_TRIED: u32 = 3000;
/// This many sowings take as long as a node of the exact search.
const SOWINGS_PER_NODE: u32 = 6;

/// Keeps every priority above 0.
const BASE: i16 = 1000;
const EXTRA_TURN: i16 = 16;
const STONE_BANKED: i16 = 8;
const REPLY_DENIED: i16 = 3;
const STONE_BANKED_NEXT: i16 = 4;
const TARGET_REACHED: i16 = 100;

/// A move's priority: higher if it is likelier to reach `target` in few nodes.
///
/// `board` is the mover's view after the move. Its store holds only what the move banked. The
/// work is added to `nodes`, so that a node limit still bounds a search's time.
#[inline(always)]
pub fn priority(pit: Pit, board: Position, then: Then, target: u8, nodes: &mut u64) -> u16 {
    let banked = board.mover().store();
    let in_play = board.in_play() + banked;
    let mut priority = BASE + pit.index() as i16;
    priority += STONE_BANKED * i16::from(banked);
    priority += REPLY_DENIED * i16::from(board.opponent().empty_pits());
    if then == Then::Again {
        priority += EXTRA_TURN;
    }
    if in_play >= MIN_STONES_TO_SEARCH_TURN {
        let rest = board.without_stores();
        priority += match then {
            Then::Pass => -turn_priority(rest.flipped(), in_play - target + 1, nodes),
            Then::Again | Then::Over => turn_priority(rest, target - banked, nodes),
        };
    }
    priority.cast_unsigned()
}

/// What the rest of a turn is worth to a mover who has `needed` more stones to bank.
fn turn_priority(position: Position, needed: u8, nodes: &mut u64) -> i16 {
    let mut tries_left = MAX_SOWINGS_TRIED;
    let banked = most_banked(position, needed, &mut tries_left);
    *nodes += u64::from((MAX_SOWINGS_TRIED - tries_left) / SOWINGS_PER_NODE);
    let bonus = if banked >= needed { TARGET_REACHED } else { 0 };
    STONE_BANKED_NEXT * i16::from(banked) + bonus
}

/// The most stones that one turn is found to bank. The search stops once that reaches `needed`.
fn most_banked(position: Position, needed: u8, tries_left: &mut u32) -> u8 {
    let mut most = 0;
    for pit in position.moves() {
        *tries_left = tries_left.saturating_sub(1);
        let step = position.step(pit, Rules::Avalanche);
        let mut banked = step.board.mover().store();
        if step.then == Then::Again && banked < needed && *tries_left > 0 {
            banked += most_banked(step.board.without_stores(), needed - banked, tries_left);
        }
        most = most.max(banked);
        if most >= needed {
            break;
        }
    }
    most
}
