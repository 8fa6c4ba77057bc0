//! The ways in which interactions arrive.

pub mod gateway;
pub mod watchdog;
