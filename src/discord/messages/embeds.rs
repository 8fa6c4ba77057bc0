//! Which channels drop embeds, as they do without a word where the bot lacks Embed Links.
//!
//! This only saves a second send. Whatever is forgotten is found out again from the next message.

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};

use crate::chat::ChannelId;
use crate::discord::render::MessageForm;

/// Past this many, all are forgotten.
const MAX_CHANNELS: usize = 100_000;

#[derive(Default)]
pub struct ChannelsWithoutEmbeds(Mutex<HashSet<ChannelId>>);

impl ChannelsWithoutEmbeds {
    pub fn add(&self, channel: ChannelId) {
        let mut channels = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if channels.len() >= MAX_CHANNELS {
            channels.clear();
        }
        channels.insert(channel);
    }

    pub fn remove(&self, channel: ChannelId) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).remove(&channel);
    }

    pub fn best_form(&self, channel: ChannelId) -> MessageForm {
        let is_bare = self.0.lock().unwrap_or_else(PoisonError::into_inner).contains(&channel);
        if is_bare { MessageForm::WithoutEmbed } else { MessageForm::Full }
    }
}
