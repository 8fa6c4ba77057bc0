//! Gets screens to players.

pub mod boards;
pub mod computer;
pub mod game_locks;
pub mod responder;
