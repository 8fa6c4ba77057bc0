//! Users, and the channels that they act in.

use serde_json::{Value, json};

use super::APPLICATION;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Channel {
    pub id: u64,
    pub guild: Option<u64>,
    /// Whether the bot can see the channel.
    pub is_open_to_bot: bool,
    pub lets_bot_post: bool,
    pub lets_bot_use_threads: bool,
    pub lets_bot_embed: bool,
    /// The server lacks the bot and denies Use External Apps.
    pub forces_private: bool,
}

impl Channel {
    pub const MAIN_CHANNEL: Self = Self {
        id: 101,
        guild: Some(100),
        is_open_to_bot: true,
        lets_bot_post: true,
        lets_bot_use_threads: false,
        lets_bot_embed: true,
        forces_private: false,
    };
    pub const OTHER_CHANNEL: Self = Self { id: 102, ..Self::MAIN_CHANNEL };
    pub const HIDDEN: Self =
        Self { id: 103, is_open_to_bot: false, lets_bot_post: false, ..Self::MAIN_CHANNEL };
    pub const LOUNGE: Self = Self { id: 108, lets_bot_use_threads: true, ..Self::MAIN_CHANNEL };
    pub const BARE: Self = Self { id: 109, lets_bot_embed: false, ..Self::MAIN_CHANNEL };
    pub const BOTS_DM: Self = Self { id: 104, guild: None, ..Self::MAIN_CHANNEL };
    pub const FRIENDS_DM: Self = Self { id: 105, guild: None, ..Self::HIDDEN };
    pub const STRICT: Self = Self { id: 106, forces_private: true, ..Self::HIDDEN };
    /// A channel that the bot can only read, as the first release's invite link allowed.
    pub const READ_ONLY: Self = Self { id: 107, lets_bot_post: false, ..Self::MAIN_CHANNEL };
}

#[derive(Clone, Debug)]
pub struct Person {
    pub id: u64,
    pub name: &'static str,
    pub is_bot: bool,
    pub is_manager: bool,
    pub locale: &'static str,
    pub channel: Channel,
}

impl Person {
    pub const THE_BOT: Self = Self { is_bot: true, ..Self::new(APPLICATION, "Mancala") };

    pub const fn new(id: u64, name: &'static str) -> Self {
        Self {
            id,
            name,
            is_bot: false,
            is_manager: false,
            locale: "en-US",
            channel: Channel::MAIN_CHANNEL,
        }
    }

    pub fn at(&self, channel: Channel) -> Self {
        Self { channel, ..*self }
    }

    pub fn user(&self) -> Value {
        json!({
            "id": self.id.to_string(), "username": format!("user{}", self.id),
            "global_name": self.name, "discriminator": "0", "avatar": null, "bot": self.is_bot,
        })
    }

    /// The fields of an interaction that say who acted, and where.
    pub(super) fn origin(&self) -> Value {
        const VIEW_CHANNEL: u64 = 1 << 10;
        const SEND_MESSAGES: u64 = 1 << 11;
        const EMBED_LINKS: u64 = 1 << 14;
        const THREADS_AND_HISTORY: u64 = 1 << 35 | 1 << 38 | 1 << 16;
        const MANAGE_SERVER: u64 = 1 << 5;
        let Channel { id, guild, is_open_to_bot, lets_bot_post, .. } = self.channel;
        let view = if guild.is_some() && is_open_to_bot { VIEW_CHANNEL } else { 0 };
        let threads = if self.channel.lets_bot_use_threads { THREADS_AND_HISTORY } else { 0 };
        let embeds = if self.channel.lets_bot_embed { EMBED_LINKS } else { 0 };
        let permissions = view | threads | embeds | if lets_bot_post { SEND_MESSAGES } else { 0 };
        let mut origin =
            json!({"channel_id": id.to_string(), "app_permissions": permissions.to_string()});
        if let Some(guild) = guild {
            origin["context"] = json!(0);
            origin["guild_id"] = json!(guild.to_string());
            origin["member"] =
                json!({"user": self.user(), "roles": [], "flags": 0, "deaf": false, "mute": false});
            if self.is_manager {
                origin["member"]["permissions"] = json!(MANAGE_SERVER.to_string());
            }
        } else {
            origin["context"] = json!(if is_open_to_bot { 1 } else { 2 });
            origin["user"] = self.user();
        }
        origin
    }
}
