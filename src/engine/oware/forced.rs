//! Finds forced wins within a few moves, for puzzles. The search is exhaustive.

use crate::rules::oware::{self, OwareState};
use crate::rules::{Pit, Position, Then};

/// The pits with which the mover wins, whatever the opponent does, in this many `moves` of their own.
pub fn winning_pits(state: &OwareState, moves: usize) -> Vec<Pit> {
    let earlier = &mut state.earlier.clone();
    let wins = |&pit: &Pit| attack_succeeds(state.position, pit, moves, earlier);
    oware::moves(state.position).filter(wins).collect()
}

/// The pit that delays a loss longest, against an opponent who must win within this many `moves`.
pub fn defence(state: &OwareState, moves: usize) -> Option<Pit> {
    let earlier = &mut state.earlier.clone();
    let moves_survived = |&pit: &Pit| {
        (0..=moves).take_while(|&left| !defence_fails(state.position, pit, left, earlier)).count()
    };
    oware::moves(state.position).max_by_key(moves_survived)
}

/// Whether `pit`, as the first of the attacker's `moves`, forces a win.
fn attack_succeeds(
    position: Position,
    pit: Pit,
    moves: usize,
    earlier: &mut Vec<Position>,
) -> bool {
    let step = oware::step(position, pit, earlier);
    if step.then == Then::Over {
        return step.board.lead() > 0;
    }
    let next = step.board.flipped();
    earlier.push(position);
    let succeeds = oware::moves(next).all(|reply| defence_fails(next, reply, moves - 1, earlier));
    earlier.pop();
    succeeds
}

/// Whether the attacker can still force a win in this many `moves` after the defender sows `pit`.
fn defence_fails(position: Position, pit: Pit, moves: usize, earlier: &mut Vec<Position>) -> bool {
    let step = oware::step(position, pit, earlier);
    if step.then == Then::Over {
        return step.board.lead() < 0;
    }
    if moves == 0 {
        return false;
    }
    let next = step.board.flipped();
    earlier.push(position);
    let fails = oware::moves(next).any(|attack| attack_succeeds(next, attack, moves, earlier));
    earlier.pop();
    fails
}
