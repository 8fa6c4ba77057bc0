//! A board as its two sides see it, and one move on it.

use crate::rules::{BySide, GameKind, Pit, Position, Row, Rulebook, Side, Sowing, Then};

/// A position in one of the games, and the side that it is seen from.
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

    /// The mover's pits that have stones and yet may not be sown, since the opponent must be fed.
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

    /// Whether a handful went all the way round the board.
    pub fn is_lap(&self) -> bool {
        self.sowing.lifts.iter().any(|lift| lift.is_lap())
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
        Board { position: self.sowing.next(), mover, ..self.before }
    }
}
