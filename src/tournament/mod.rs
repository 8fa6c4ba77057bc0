//! Swiss tournaments: who is in one, who meets whom, and who is ahead.
//!
//! Nothing here reads a clock or a database. A tournament knows its games by their ids and results.

mod field;
mod matchings;
mod pairing;
mod plan;
#[cfg(test)]
mod schedule_tests;
mod standings;
mod state;
#[cfg(test)]
pub mod tests;

pub use field::{Attendance, Entrant, Field, Pairing, PairingResult, Round, Seat};
pub use plan::{Plan, StartTime, TournamentRequest};
pub use standings::Placing;
pub use state::{
    Advance, NextInSeries, ThreadState, Tournament, TournamentRefusal, TournamentStage, Venue,
};
