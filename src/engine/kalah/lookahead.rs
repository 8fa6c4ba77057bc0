//! Alpha-beta to a fixed depth, for the lower levels and the rungs.

use super::search::MoveQueue;
use crate::engine::{Score, Verdict};
use crate::rules::{Pit, Position, Rules, Then};

/// A guess at the mover's final lead, in quarters of a stone.
type Evaluation = i16;

const STONE: Evaluation = 4;
const UNBOUNDED: Evaluation = Evaluation::MAX;

/// The pits that look best `depth` sowings ahead. An extra turn is a sowing of its own.
pub fn at_depth(position: Position, rules: Rules, depth: u8) -> Verdict {
    Lookahead { rules, nodes: 0 }.judge(&Pit::ALL, position, depth)
}

/// The pits that look best after about this many `nodes`.
pub fn estimate(position: Position, rules: Rules, nodes: u64) -> Verdict {
    deepening_among(&Pit::ALL, position, rules, |spent| spent < nodes)
}

/// Iterative deepening: searches deeper until `go_on` returns false for the nodes spent so far. Only
/// `candidates` are considered for the first move.
pub fn deepening_among(
    candidates: &[Pit],
    position: Position,
    rules: Rules,
    mut go_on: impl FnMut(u64) -> bool,
) -> Verdict {
    /// Depth is capped because near the end of a game the tree is too small to use up a node limit.
    const MAX_DEPTH: u8 = 40;

    let mut search = Lookahead { rules, nodes: 0 };
    let mut depth = 1;
    loop {
        let verdict = search.judge(candidates, position, depth);
        if depth == MAX_DEPTH || !go_on(search.nodes) {
            return verdict;
        }
        depth += 1;
    }
}

struct Lookahead {
    rules: Rules,
    nodes: u64,
}

impl Lookahead {
    fn judge(&mut self, candidates: &[Pit], position: Position, depth: u8) -> Verdict {
        let mut best = 1 - UNBOUNDED;
        let mut pits = Vec::new();
        for pit in self.ordered_moves(position).filter(|pit| candidates.contains(pit)) {
            // The window starts just under the best so far, so that ties are detected.
            let value = self.after(position, pit, depth, best - 1, UNBOUNDED);
            if value > best {
                best = value;
                pits = vec![pit];
            } else if value == best {
                pits.push(pit);
            }
        }
        pits.sort_unstable();
        Verdict { score: Score::Estimated((best / STONE) as i8), pits }
    }

    fn search(
        &mut self,
        position: Position,
        depth: u8,
        alpha: Evaluation,
        beta: Evaluation,
    ) -> Evaluation {
        if depth == 0 {
            return evaluate(position);
        }
        let mut best = -UNBOUNDED;
        for pit in self.ordered_moves(position) {
            let value = self.after(position, pit, depth, alpha.max(best), beta);
            best = best.max(value);
            if best >= beta {
                break;
            }
        }
        best
    }

    /// The value of sowing `pit`. An extra turn keeps both the sign and the window.
    fn after(
        &mut self,
        position: Position,
        pit: Pit,
        depth: u8,
        alpha: Evaluation,
        beta: Evaluation,
    ) -> Evaluation {
        self.nodes += 1;
        let step = position.step(pit, self.rules);
        match step.then {
            Then::Over => evaluate(step.board),
            Then::Again => self.search(step.board, depth - 1, alpha, beta),
            Then::Pass => -self.search(step.board.flipped(), depth - 1, -beta, -alpha),
        }
    }

    fn ordered_moves(&self, position: Position) -> MoveQueue {
        let mut queue = MoveQueue::default();
        for pit in position.moves() {
            let step = position.step(pit, self.rules);
            queue.add(pit, priority(pit, step.board, step.then));
        }
        queue
    }
}

/// The priority of a move in the search. Extra turns come first, nearest the store first. Other
/// moves are ranked by what they bank, threaten and deny the opponent.
fn priority(pit: Pit, board: Position, then: Then) -> u16 {
    const EXTRA_TURN: u16 = 10_000;

    let own = board.mover();
    let other = board.opponent();
    if then == Then::Again {
        return EXTRA_TURN + pit.index() as u16;
    }
    1 + 18 * u16::from(own.store())
        + 10 * u16::from(other.empty_pits())
        + 4 * u16::from(own.capture_threat(other))
        + 6 * u16::from(6 - other.extra_turn_pits())
        + 4 * u16::from(6 - own.empty_pits())
}

/// Banked stones count in full. Those in a row count a little, since the sweep may bring them in.
fn evaluate(position: Position) -> Evaluation {
    let own_row = Evaluation::from(position.mover().in_pits());
    let other_row = Evaluation::from(position.opponent().in_pits());
    STONE * Evaluation::from(position.lead()) + (own_row - other_row)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::testing::{any_position, any_rules, seeded};

    fn minimax(position: Position, pit: Pit, rules: Rules, depth: u8) -> Evaluation {
        let sowing = position.sow(pit, rules).unwrap();
        let next = sowing.next();
        let value = if depth == 1 || next.is_over() {
            evaluate(next)
        } else {
            next.moves().map(|reply| minimax(next, reply, rules, depth - 1)).max().unwrap()
        };
        if sowing.then == Then::Pass { -value } else { value }
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn finds_every_pit_that_minimax_ranks_first(position in any_position(48), rules in any_rules()) {
            let value = |pit| minimax(position, pit, rules, 5);
            let best = position.moves().map(value).max();
            let expected: Vec<Pit> = position.moves().filter(|&pit| Some(value(pit)) == best).collect();
            prop_assert_eq!(at_depth(position, rules, 5).pits, expected);
        }
    }
}
