//! The computer player. It is synchronous, and knows nothing of games or who plays them.

mod level;
mod lookahead;

pub use level::{Level, choose};
