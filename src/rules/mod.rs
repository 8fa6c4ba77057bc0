//! The rules of Kalah: positions, their notation, and what a sowing does.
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
mod notation;
mod position;
mod row;
mod side;
mod sowing;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod unknown_name;

pub use hollow::{Hollow, Pit};
pub use notation::NotationError;
pub use position::Position;
pub use row::Row;
pub(crate) use side::{BySide, Side};
pub(crate) use sowing::Step;
pub use sowing::{Capture, IllegalMove, Lift, Sowing, Sweep, Then};
pub use unknown_name::UnknownName;

/// A rule set. Its name, as `Display` and `FromStr` use it, is in kebab case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[non_exhaustive]
pub enum Rules {
    /// A last stone in an empty pit of yours captures, if it faces stones.
    #[default]
    Standard,
    /// That stone goes to your store even when the facing pit is empty.
    EmptyCapture,
    /// An empty pit on the opponent's side captures too.
    EitherSide,
    /// No captures. A last stone in an occupied pit lifts that pit and sows on.
    Avalanche,
}
