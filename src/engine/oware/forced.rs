//! Finds forced wins within a few moves. The search is exhaustive, so it misses none.

use crate::engine::heuristic::{ScoredMove, WIN};
use crate::engine::{Stopped, Watcher};
use crate::rules::oware::{self, OwareState};
use crate::rules::{Pit, Position, Then};

/// A win within this many of the winner's moves is short. Ruling one out takes under a millisecond.
const SHORT_WIN_MOVES: usize = 4;

/// The pits with which the mover wins, whatever the opponent does, in this many `moves` of their own.
pub fn winning_pits(state: &OwareState, moves: usize) -> Vec<Pit> {
    let mut search = ForcedSearch::new(state);
    oware::moves(state.position)
        .filter(|&pit| search.attack_succeeds(state.position, pit, moves))
        .collect()
}

/// The pit that delays a loss longest, against an opponent who must win within this many `moves`.
pub fn defence(state: &OwareState, moves: usize) -> Option<Pit> {
    let mut search = ForcedSearch::new(state);
    let moves_survived = |&pit: &Pit| {
        (0..=moves).take_while(|&left| !search.defence_fails(state.position, pit, left)).count()
    };
    oware::moves(state.position).max_by_key(moves_survived)
}

/// The quickest win or the slowest loss, if either player has a short win.
pub fn short_result(state: &OwareState) -> Option<ScoredMove> {
    let mut search = ForcedSearch::new(state);
    let position = state.position;
    if let Some(pit) = (1..=SHORT_WIN_MOVES).find_map(|moves| search.winning_pit(position, moves)) {
        return Some(ScoredMove { pit, value: WIN });
    }
    let is_lost =
        oware::moves(position).all(|pit| search.defence_fails(position, pit, SHORT_WIN_MOVES));
    if !is_lost {
        return None;
    }
    Some(ScoredMove { pit: defence(state, SHORT_WIN_MOVES)?, value: -WIN })
}

/// The pit that wins soonest, where a win is proved but is not short.
pub fn quickest_win(state: &OwareState, watcher: &mut Watcher<'_>) -> Result<Pit, Stopped> {
    let mut search = ForcedSearch { watcher: Some(watcher), ..ForcedSearch::new(state) };
    let mut moves = SHORT_WIN_MOVES;
    while !search.is_stopped {
        moves += 1;
        if let Some(pit) = search.winning_pit(state.position, moves) {
            return Ok(pit);
        }
    }
    Err(Stopped)
}

struct ForcedSearch<'a, 'w> {
    /// The positions that could be repeated, down to the current one.
    earlier: Vec<Position>,
    watcher: Option<&'a mut Watcher<'w>>,
    nodes: u64,
    /// Once the search is stopped every attack fails, so a win that it has found is still sound.
    is_stopped: bool,
}

impl ForcedSearch<'_, '_> {
    const NODES_PER_WATCH: u64 = 1 << 10;

    fn new(state: &OwareState) -> Self {
        Self { earlier: state.earlier.clone(), watcher: None, nodes: 0, is_stopped: false }
    }

    fn winning_pit(&mut self, position: Position, moves: usize) -> Option<Pit> {
        oware::moves(position).find(|&pit| self.attack_succeeds(position, pit, moves))
    }

    /// Whether `pit`, as the first of the attacker's `moves`, forces a win.
    fn attack_succeeds(&mut self, position: Position, pit: Pit, moves: usize) -> bool {
        if !self.may_go_on() {
            return false;
        }
        let step = oware::step(position, pit, &self.earlier);
        if step.then == Then::Over {
            return step.board.lead() > 0;
        }
        let next = step.board.flipped();
        self.earlier.push(position);
        let succeeds = oware::moves(next).all(|reply| self.defence_fails(next, reply, moves - 1));
        self.earlier.pop();
        succeeds
    }

    /// Whether the attacker can still force a win in this many `moves` after the defender sows `pit`.
    fn defence_fails(&mut self, position: Position, pit: Pit, moves: usize) -> bool {
        let step = oware::step(position, pit, &self.earlier);
        if step.then == Then::Over {
            return step.board.lead() < 0;
        }
        if moves == 0 {
            return false;
        }
        self.earlier.push(position);
        let fails = self.winning_pit(step.board.flipped(), moves).is_some();
        self.earlier.pop();
        fails
    }

    /// Counts a node, and asks the watcher now and then.
    fn may_go_on(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes.is_multiple_of(Self::NODES_PER_WATCH)
            && let Some(watcher) = &mut self.watcher
        {
            self.is_stopped |= !watcher(self.nodes);
        }
        !self.is_stopped
    }
}
