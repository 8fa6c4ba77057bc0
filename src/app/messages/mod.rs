//! Applies the results of the reconciler's sends to games, tournaments and servers.

pub mod failures;
pub mod posts;
pub mod sends;
