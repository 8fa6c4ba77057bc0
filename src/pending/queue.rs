//! What jobs and messages have in common: each waits in a queue until a process leases it.

use std::fmt;
use std::time::Duration;

/// How long a row is left to the process that has taken it, unless that renews the lease.
pub const LEASE_DURATION: Duration = Duration::from_secs(10);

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
pub struct QueueKey(pub String);

/// The owner of a lease. It is drawn at random at each start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProcessId(pub i64);

/// A row whose time has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DueRow {
    pub key: QueueKey,
    /// The tries that have failed since one last worked.
    pub failures: u32,
    /// Those among them that were the row's own fault, and not an outage.
    pub own_failures: u32,
}

impl fmt::Display for QueueKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
