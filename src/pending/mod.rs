//! What the bot has yet to do: jobs to run, and messages to bring up to date.
//!
//! Each is a row in a queue, stored by the same commit as the change that calls for it. So it
//! outlives the tap and the process. Parts are stored as JSON, which makes their names a database
//! format.

mod job;
mod message;

pub use job::{
    DueRow, GameRequest, Job, LEASE_DURATION, ProcessId, Queue, QueueKey, Requester, Sharer,
};
pub use message::{
    MessageGoal, MessageRow, Placeholder, Post, PostAttempt, PostPurpose, Reply, Subject,
};
