//! A game's start and sowings, from which every board follows.

use std::ops::Range;

use super::{Options, Setup};
use crate::rules::{BySide, IllegalMove, Pit, Position, Row, Rules, Side, Sowing, Then};

/// A position, and the side that it is seen from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub position: Position,
    pub mover: Side,
}

impl Board {
    pub fn rows(self) -> BySide<Row> {
        BySide::seen_from(self.mover, self.position.mover(), self.position.opponent())
    }

    pub fn score(self, side: Side) -> u8 {
        self.rows()[side].store()
    }

    /// The same stones, with the other side to move.
    pub fn passed(self) -> Self {
        Self { position: self.position.flipped(), mover: !self.mover }
    }

    /// The side that has banked more than half of all the stones.
    pub fn certain_winner(self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.score(side) > self.score(!side) + self.position.in_play())
    }
}

/// One sowing. A turn is a run of moves by one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub before: Board,
    pub sowing: Sowing,
}

impl Move {
    pub fn side(&self) -> Side {
        self.before.mover
    }

    /// Whether a handful went all the way round, back to the pit that it left.
    pub fn is_lap(&self) -> bool {
        self.sowing.lifts.iter().any(|lift| lift.sown().any(|hollow| hollow == lift.from))
    }

    /// Whether its last stone lifted another handful.
    pub fn is_avalanche(&self) -> bool {
        self.sowing.lifts.len() > 1
    }

    pub fn is_long(&self) -> bool {
        self.is_lap() || self.is_avalanche()
    }

    /// What each side swept up, if the move ended the game.
    pub fn swept(&self) -> Option<BySide<u8>> {
        self.sowing.sweep.map(|sweep| BySide::seen_from(self.side(), sweep.mover, sweep.opponent))
    }

    pub fn after(&self) -> Board {
        let mover = if self.sowing.then == Then::Pass { !self.side() } else { self.side() };
        Board { position: self.sowing.next(), mover }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    setup: Setup,
    moves: Vec<Move>,
}

impl History {
    pub fn new(setup: Setup) -> Self {
        Self { setup, moves: Vec::new() }
    }

    /// A line of play from any board.
    pub fn from_board(board: Board, rules: Rules) -> Self {
        let Options { stones, deal, clock, stakes, .. } = Options::default();
        let start = board.position;
        let first = board.mover;
        Self::new(Setup { rules, start, first, stones, deal, clock, stakes })
    }

    /// The line that sowing `pits` makes from `board`.
    pub fn line(
        board: Board,
        rules: Rules,
        pits: impl IntoIterator<Item = Pit>,
    ) -> Result<Self, IllegalMove> {
        Self::replay(Self::from_board(board, rules).setup(), pits)
    }

    pub fn replay(setup: Setup, pits: impl IntoIterator<Item = Pit>) -> Result<Self, IllegalMove> {
        let mut history = Self::new(setup);
        for pit in pits {
            history.sow(pit)?;
        }
        Ok(history)
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// A letter for each sowing, such as `CFA`.
    pub fn letters(&self) -> String {
        self.moves.iter().map(|made| made.sowing.pit.letter()).collect()
    }

    pub fn board(&self) -> Board {
        let start = Board { position: self.setup.start, mover: self.setup.first };
        self.moves.last().map_or(start, Move::after)
    }

    /// The board before each move, and after the last.
    pub fn boards(&self) -> impl Iterator<Item = Board> {
        self.moves.iter().map(|made| made.before).chain([self.board()])
    }

    /// The same game after only its first `moves`.
    pub fn first(&self, moves: usize) -> Self {
        Self { setup: self.setup, moves: self.moves.iter().take(moves).cloned().collect() }
    }

    /// The same game, one sowing later.
    pub fn followed_by(&self, pit: Pit) -> Result<Self, IllegalMove> {
        let mut longer = self.clone();
        longer.sow(pit)?;
        Ok(longer)
    }

    pub fn pits(&self) -> Vec<Pit> {
        self.moves.iter().map(|made| made.sowing.pit).collect()
    }

    /// Each run of moves by one side. The last may be unfinished.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &[Move]> {
        self.moves.chunk_by(|a, b| a.side() == b.side())
    }

    pub fn last_turn(&self) -> &[Move] {
        self.turns().next_back().unwrap_or_default()
    }

    /// The last turn's moves, by index, if it had a chain of extra turns, a lap or an avalanche.
    pub fn hard_turn(&self) -> Option<Range<usize>> {
        let turn = self.last_turn();
        let is_hard = turn.len() > 1 || turn.iter().any(Move::is_long);
        is_hard.then(|| self.moves.len() - turn.len()..self.moves.len())
    }

    pub fn has_moved(&self, side: Side) -> bool {
        self.moves.iter().any(|made| made.side() == side)
    }

    pub fn sow(&mut self, pit: Pit) -> Result<(), IllegalMove> {
        let before = self.board();
        let sowing = before.position.sow(pit, self.setup.rules)?;
        self.moves.push(Move { before, sowing });
        Ok(())
    }

    /// Takes back the last sowing of `side` and all after it, if it has moved.
    pub(super) fn take_back(&mut self, side: Side) {
        if let Some(last) = self.moves.iter().rposition(|made| made.side() == side) {
            self.moves.truncate(last);
        }
    }
}
