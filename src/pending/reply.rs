//! An interaction whose answer is to be a new message.

use super::{QueueKey, Subject};
use crate::chat::{InteractionToken, Place};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    pub interaction: u64,
    pub token: InteractionToken,
    pub place: Place,
}

impl Reply {
    /// The key of the post that this reply makes.
    pub fn key(&self, subject: Subject) -> QueueKey {
        subject.key_of_post(self.interaction)
    }
}
