//! Records the results of the reconciler's sends, and applies them to games, tournaments and
//! servers.

pub mod failures;
pub mod posts;
pub mod sends;
