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

pub use job::{Asker, Job, Sharer, SlowRequest};
pub use message::{Goal, Subject, Tracked};
pub use post::{Attempt, Placeholder, Post, Purpose};
pub use queue::{Due, Key, LEASE, ProcessId, Queue};
pub use reply::Reply;
