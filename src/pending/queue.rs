//! What jobs and messages have in common: each waits in a queue until a process leases it.

use std::fmt;
use std::time::Duration;

/// How long a row is left to the process that has taken it, unless that renews the lease.
pub const LEASE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Queue {
    Jobs,
    Messages,
    /// Messages that thousands of servers may want at one moment. They are paced, so that boards
    /// need not wait behind them.
    Bulk,
}

/// Names a row of a queue, such as `play-turn:17`. It holds no user's id, so it may be logged.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Key(pub String);

/// The owner of a lease. It is drawn at random at each start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProcessId(pub i64);

/// A row whose time has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Due {
    pub key: Key,
    /// The tries that have failed since one last worked.
    pub failures: u32,
    /// Those among them that were the row's own fault, and not an outage.
    pub faults: u32,
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
