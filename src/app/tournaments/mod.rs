//! Tournaments: members' requests, and the steps that run on a schedule.

pub mod requests;
pub mod running;
pub(super) mod stored;

pub use stored::load;
