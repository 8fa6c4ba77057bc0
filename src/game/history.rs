//! A game's start and moves, from which every board follows.

use std::ops::Range;

use super::{GameOptions, Setup};
use crate::rules::{
    BySide, GameKind, IllegalMove, Pit, Position, Row, Rulebook, Side, Sowing, State, Then,
};

/// A position, the side to move, and the rules that apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub position: Position,
    pub mover: Side,
    pub rulebook: Rulebook,
}

impl Board {
    pub fn kind(self) -> GameKind {
        self.rulebook.kind()
    }

    pub fn is_over(self) -> bool {
        self.rulebook.is_over(self.position)
    }

    /// The pits that the mover may sow, A first.
    pub fn moves(self) -> impl Iterator<Item = Pit> {
        self.rulebook.moves(self.position)
    }

    pub fn allows(self, pit: Pit) -> bool {
        self.moves().any(|legal| legal == pit)
    }

    /// Oware's pits that may not be sown, because they would not feed an empty opposing row.
    pub fn non_feeding_pits(self) -> Vec<Pit> {
        let is_starving = |&pit: &Pit| self.position.mover().pit(pit) > 0 && !self.allows(pit);
        if self.is_over() { Vec::new() } else { Pit::ALL.into_iter().filter(is_starving).collect() }
    }

    pub fn rows(self) -> BySide<Row> {
        BySide::seen_from(self.mover, self.position.mover(), self.position.opponent())
    }

    pub fn score(self, side: Side) -> u8 {
        self.rows()[side].store()
    }

    /// The same stones, with the other side to move.
    pub fn with_other_mover(self) -> Self {
        Self { position: self.position.flipped(), mover: !self.mover, ..self }
    }

    /// The board after each row's stones have gone to their owner's store.
    pub fn swept(self) -> Self {
        Self { position: self.position.swept(), ..self }
    }

    /// The side that has banked more than half of all the stones.
    pub fn certain_winner(self) -> Option<Side> {
        let in_play = self.position.in_play();
        Side::BOTH.into_iter().find(|&side| self.score(side) > self.score(!side) + in_play)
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

    /// Whether the sowing had enough stones to go all the way round the board.
    pub fn is_lap(&self) -> bool {
        self.sowing.lifts.iter().any(|lift| lift.is_lap())
    }

    /// Whether the sowing went on from a full pit where its last stone landed, as in Avalanche.
    pub fn is_avalanche(&self) -> bool {
        self.sowing.lifts.len() > 1
    }

    /// Whether the counts before and after the move leave a beginner unsure of what happened.
    pub fn is_hard_to_follow(&self) -> bool {
        self.is_lap() || self.is_avalanche() || self.sowing.capture.is_some()
    }

    /// The stones that each side collected from its row, if the move ended the game.
    pub fn swept(&self) -> Option<BySide<u8>> {
        self.sowing.sweep.map(|sweep| BySide::seen_from(self.side(), sweep.mover, sweep.opponent))
    }

    pub fn after(&self) -> Board {
        let mover = if self.sowing.then == Then::Pass { !self.side() } else { self.side() };
        Board { position: self.sowing.next(), mover, ..self.before }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    setup: Setup,
    moves: Vec<Move>,
    /// The state before the first move. For a branch of an Oware game, this includes the game's
    /// earlier positions, which count for repetition.
    start: State,
    state: State,
}

impl History {
    pub fn new(setup: Setup) -> Self {
        Self::starting(setup, State::new(setup.rulebook, setup.start))
    }

    /// A history that starts at this board, with no earlier positions.
    pub fn from_board(Board { position, mover, rulebook }: Board) -> Self {
        let GameOptions { stones, deal, clock, stakes, .. } = GameOptions::default();
        Self::new(Setup { rulebook, start: position, first: mover, stones, deal, clock, stakes })
    }

    fn starting(setup: Setup, start: State) -> Self {
        Self { setup, moves: Vec::new(), state: start.clone(), start }
    }

    /// An empty history that starts at this one's current board, for exploring a line.
    pub fn branch(&self) -> Self {
        let Board { position, mover, .. } = self.board();
        Self::starting(Setup { start: position, first: mover, ..self.setup }, self.state.clone())
    }

    /// Returns this history with `pits` sown after its moves.
    pub fn then(mut self, pits: impl IntoIterator<Item = Pit>) -> Result<Self, IllegalMove> {
        for pit in pits {
            self.sow(pit)?;
        }
        Ok(self)
    }

    pub fn kind(&self) -> GameKind {
        self.setup.rulebook.kind()
    }

    /// The current position, as the engine takes it.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Replays the first `moves` moves. States are not cached, because each Oware state lists all
    /// earlier positions, and memory would grow quadratically.
    pub fn state_after(&self, moves: usize) -> State {
        let mut state = self.start.clone();
        for mv in self.moves.iter().take(moves) {
            state.apply(&mv.sowing);
        }
        state
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// A letter for each sowing, such as `CFA`.
    pub fn letters(&self) -> String {
        self.moves.iter().map(|mv| mv.sowing.pit.letter()).collect()
    }

    /// The board before the first move.
    pub fn first_board(&self) -> Board {
        let Setup { start, first, rulebook, .. } = self.setup;
        Board { position: start, mover: first, rulebook }
    }

    pub fn board(&self) -> Board {
        self.moves.last().map_or(self.first_board(), Move::after)
    }

    /// The board before each move, and after the last.
    pub fn boards(&self) -> impl Iterator<Item = Board> {
        self.moves.iter().map(|mv| mv.before).chain([self.board()])
    }

    /// This history, cut to its first `moves` moves.
    pub fn prefix(&self, moves: usize) -> Self {
        Self {
            setup: self.setup,
            moves: self.moves.iter().take(moves).cloned().collect(),
            start: self.start.clone(),
            state: self.state_after(moves),
        }
    }

    /// This history, cut to its first `turns` turns.
    pub fn first_turns(&self, turns: usize) -> Self {
        self.prefix(self.turns().take(turns).map(<[Move]>::len).sum())
    }

    /// A copy of this history, with `pit` sown.
    pub fn followed_by(&self, pit: Pit) -> Result<Self, IllegalMove> {
        self.clone().then([pit])
    }

    pub fn pits(&self) -> Vec<Pit> {
        self.moves.iter().map(|mv| mv.sowing.pit).collect()
    }

    /// The moves, grouped into turns. The last turn may be unfinished.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &[Move]> {
        self.moves.chunk_by(|a, b| a.side() == b.side())
    }

    pub fn last_turn(&self) -> &[Move] {
        self.turns().next_back().unwrap_or_default()
    }

    /// How many sowings the mover has made in the current turn.
    pub fn sowings_this_turn(&self) -> usize {
        self.moves.iter().rev().take_while(|mv| mv.sowing.then == Then::Again).count()
    }

    /// The last turn's move indexes, if it had extra turns or a move that is hard to follow.
    pub fn complex_last_turn(&self) -> Option<Range<usize>> {
        let turn = self.last_turn();
        let is_hard = turn.len() > 1 || turn.iter().any(Move::is_hard_to_follow);
        is_hard.then(|| self.moves.len() - turn.len()..self.moves.len())
    }

    pub fn has_moved(&self, side: Side) -> bool {
        self.moves.iter().any(|mv| mv.side() == side)
    }

    pub fn sow(&mut self, pit: Pit) -> Result<(), IllegalMove> {
        let before = self.board();
        let sowing = self.state.sow(pit)?;
        self.moves.push(Move { before, sowing });
        Ok(())
    }

    /// Undoes the last move of `side`, and every move after it.
    pub(super) fn take_back(&mut self, side: Side) {
        if let Some(last) = self.moves.iter().rposition(|mv| mv.side() == side) {
            *self = self.prefix(last);
        }
    }
}
