//! What the bot has yet to do: jobs to run, and messages to bring up to date.
//!
//! Each is a row in a queue, stored by the same commit as the change that calls for it. So it
//! outlives the tap and the process. Parts are stored as JSON, which makes their names a database
//! format.

mod job;
mod message;
mod post;
mod queue;
mod reply;

pub use job::{GameRequest, Job, Requester, Sharer};
pub use message::{MessageGoal, MessageRow, Subject};
pub use post::{Placeholder, Post, PostAttempt, PostPurpose};
pub use queue::{DueRow, LEASE_DURATION, ProcessId, Queue, QueueKey};
pub use reply::Reply;
