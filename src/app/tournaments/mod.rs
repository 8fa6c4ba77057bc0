//! Tournaments: what members ask of one, and what it does by itself.

pub mod requests;
pub mod running;
pub(super) mod stored;

pub use stored::load;
