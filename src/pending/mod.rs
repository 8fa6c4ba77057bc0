//! What the bot has yet to do, as it is stored.

mod owed;

pub use owed::{Announcement, Attempt, NewMessage, Reply, SlowRequest, Task, Work, WorkKey};
