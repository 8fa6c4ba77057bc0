//! Pending work: jobs to run, and messages to post or edit.
//!
//! Each item is a row in a queue, committed with the change that needs it, so it survives a crash.
//! Rows hold JSON, so renaming a field or a variant here changes the database format.

mod job;
mod message;

pub use job::{
    DueRow, GameRequest, Job, LEASE_DURATION, ProcessId, Queue, QueueKey, Requester, Sharer,
};
pub use message::{
    MessageGoal, MessageRow, Placeholder, Post, PostAttempt, PostPurpose, Reply, Subject,
};
