//! The search for positions that cannot be solved: alpha-beta with a small neural network, and the
//! self-play that trains it. A game takes part by implementing [`GameTree`].

mod network;
mod search;
mod table;
#[cfg(feature = "bench")]
pub mod training;
mod value;

use crate::rules::{Pit, Position};
pub use network::{Features, Network, ONE};
pub use search::{Evaluator, Search, best};
pub use table::{ScoredMove, SearchTable};
pub use value::{Value, WIN, is_proved};

/// A game's rules as the search needs them, and what its network is shown.
pub trait GameTree: Copy {
    /// The pits that the mover may sow, A first.
    fn moves(self, position: Position) -> impl Iterator<Item = Pit>;

    /// What sowing `pit` leads to. `earlier` holds the positions that could still be repeated.
    fn successor(self, position: Position, pit: Pit, earlier: &[Position]) -> Successor;

    fn features(self, position: Position) -> Features;

    /// The part of a position's value that is known. The network estimates the rest.
    fn baseline(self, position: Position) -> Value;
}

/// What a sowing leads to.
#[derive(Clone, Copy)]
pub enum Successor {
    /// The sowing's exact value to its player.
    Exact(Value),
    /// The game is drawn, which is worth [`Evaluator::draw`].
    Draw,
    Next(NextPosition),
}

#[derive(Clone, Copy)]
pub struct NextPosition {
    /// The board from the side of whoever moves next.
    pub position: Position,
    pub is_extra_turn: bool,
    /// Whether none of the earlier positions can ever be repeated.
    pub is_irreversible: bool,
}
