//! How interactions arrive: payloads in, one plain [`Interaction`] out.

pub mod endpoint;
pub mod gateway;
pub mod http_server;
pub mod liveness;
pub mod payload;
mod watchdog;

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::Value;
use serenity::all::InteractionId;
use tokio::task::JoinHandle;
use tokio::time::Instant;

use crate::chat::{
    ChannelId, InteractionToken, Language, Member, MessageRef, Place, Rights, Timestamp, UserId,
};
use crate::view::Intent;

/// Spawns the task that handles an interaction.
pub type OnInteraction = Arc<dyn Fn(Interaction) -> JoinHandle<()> + Send + Sync>;

#[derive(Debug)]
pub struct Interaction {
    pub id: InteractionId,
    pub token: InteractionToken,
    pub received: Instant,
    pub now: Timestamp,
    /// The user's locale, or English if the bot does not speak it.
    pub locale: Language,
    /// For HTTP: until when a replay of the same signed request would be accepted. `None` for the
    /// gateway, which sends no duplicates.
    pub replayable_until: Option<Timestamp>,
    pub content: InteractionContent,
}

impl Interaction {
    pub fn channel(&self) -> Option<ChannelId> {
        match &self.content {
            InteractionContent::Input(origin, _) => Some(origin.place.channel),
            InteractionContent::Autocomplete(_) | InteractionContent::Unreadable => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InteractionContent {
    Input(InteractionOrigin, Input),
    /// A command that is still being typed, and is to be given suggestions.
    Autocomplete(Invocation),
    Unreadable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InteractionOrigin {
    pub member: Member,
    pub place: Place,
    pub rights: Rights,
    /// `None` if it is Discord's default, or a language that the bot does not speak.
    pub server_locale: Option<Language>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Command(Invocation),
    /// A tap on a button, or a choice from a select.
    Button(Intent, Tapped),
    UnknownButton,
}

/// The message that was tapped, and what was selected from one of Discord's own lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tapped {
    pub message: MessageRef,
    pub is_private: bool,
    pub person: Option<Person>,
    pub channel: Option<ChannelId>,
}

/// A command as it was typed, or chosen from a member's context menu.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invocation {
    pub name: String,
    pub subcommand: Option<String>,
    pub arguments: Arguments,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arguments {
    /// The options' values by name. The member of a context menu is the option `target`.
    pub values: HashMap<String, Value>,
    /// The users that the values refer to.
    pub people: HashMap<UserId, Person>,
    /// The option that is being typed.
    pub focused: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub member: Member,
    pub is_bot: bool,
}

impl Arguments {
    /// A user whom Discord did not describe gets an empty name.
    pub fn person(&self, id: UserId) -> Person {
        let unnamed = || Person { member: Member { id, name: String::new() }, is_bot: false };
        self.people.get(&id).cloned().unwrap_or_else(unnamed)
    }
}
