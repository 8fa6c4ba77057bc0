//! Positions, their notation, and what a sowing does. The public items play Kalah.
//!
//! Everything here is seen from the player to move, and knows nothing of who that is.
//!
//! ```
//! use mancala::rules::{Pit, Position, Rules, Then};
//!
//! let start: Position = "4,4,4,4,4,4,0/4,4,4,4,4,4,0".parse()?;
//! let sowing = start.sow(Pit::C, Rules::Standard)?;
//! assert_eq!(sowing.then, Then::Again);
//! assert_eq!(sowing.next().to_string(), "4,4,0,5,5,5,1/4,4,4,4,4,4,0");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod hollow;
mod kalah;
mod notation;
pub(crate) mod oware;
mod position;
mod row;
mod rulebook;
mod side;
mod sowing;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub use hollow::{Hollow, Pit};
pub use kalah::Rules;
pub use notation::{NotationError, UnknownName};
pub use position::Position;
pub use row::Row;
pub(crate) use rulebook::{GameKind, Rulebook, State, Unplayable};
pub(crate) use side::{BySide, Side};
pub(crate) use sowing::SweepCause;
pub use sowing::{Capture, IllegalMove, Lift, Sowing, Sweep, Then};
