//! Parses an interaction's JSON. Every field that Discord may omit or set to null is optional here,
//! and fields that the bot does not need are ignored.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{GenericId as Id, InteractionId, MessageFlags, Permissions};
use tokio::time::Instant;
use tracing::warn;

use super::{
    Arguments, Input, Interaction, InteractionContent, InteractionOrigin, Invocation, Person,
    Tapped,
};
use crate::chat::{
    Access, ChannelId, GuildId, InteractionToken, Language, Member, MessageId, MessageRef,
    Obstacle, Place, Rights, ThreadRights, Timestamp, UserId,
};
use crate::view::Intent;

const COMMAND: u8 = 2;
const COMPONENT: u8 = 3;
const AUTOCOMPLETE: u8 = 4;
const USER_SELECT: u8 = 5;
const CHANNEL_SELECT: u8 = 8;
/// Only a Community server can change its locale from this one.
const DEFAULT_SERVER_LOCALE: &str = "en-US";
const IN_BOTS_DM: u8 = 1;
const THREADS: [u8; 3] = [10, 11, 12];
/// The channel types that can have threads: text and announcement channels.
const PARENTS_OF_THREADS: [u8; 2] = [0, 5];

/// The fields that are needed to answer at all, even with an apology.
#[derive(Deserialize)]
struct Envelope {
    id: InteractionId,
    token: String,
}

#[derive(Deserialize)]
struct Payload {
    #[serde(rename = "type")]
    kind: u8,
    data: RawData,
    guild_id: Option<Id>,
    channel_id: Option<Id>,
    channel: Option<RawChannel>,
    member: Option<RawMember>,
    user: Option<RawUser>,
    message: Option<RawMessage>,
    app_permissions: Option<Permissions>,
    context: Option<u8>,
    guild_locale: Option<String>,
}

#[derive(Deserialize)]
struct RawData {
    name: Option<String>,
    options: Option<Vec<RawOption>>,
    resolved: Option<Resolved>,
    target_id: Option<Id>,
    custom_id: Option<String>,
    component_type: Option<u8>,
    values: Option<Vec<String>>,
}

#[derive(Deserialize)]
struct RawOption {
    name: String,
    value: Option<Value>,
    focused: Option<bool>,
    options: Option<Vec<RawOption>>,
}

#[derive(Default, Deserialize)]
struct Resolved {
    users: Option<HashMap<String, RawUser>>,
    members: Option<HashMap<String, RawMember>>,
}

#[derive(Deserialize)]
struct RawChannel {
    id: Option<Id>,
    #[serde(rename = "type")]
    kind: Option<u8>,
}

#[derive(Deserialize)]
struct RawMember {
    user: Option<RawUser>,
    nick: Option<String>,
    permissions: Option<Permissions>,
}

#[derive(Deserialize)]
struct RawUser {
    id: Id,
    username: Option<String>,
    global_name: Option<String>,
    bot: Option<bool>,
}

#[derive(Deserialize)]
struct RawMessage {
    id: Id,
    channel_id: Option<Id>,
    flags: Option<MessageFlags>,
}

/// Returns `None` if the payload lacks the id or token that an answer needs.
pub fn read(json: &Value, now: Timestamp) -> Option<Interaction> {
    let Envelope { id, token } = logged(decode(json))?;
    let content = logged(decode(json).and_then(content)).unwrap_or(InteractionContent::Unreadable);
    let token = InteractionToken::new(token, now);
    let locale = json["locale"].as_str().and_then(Language::of_locale).unwrap_or_default();
    let received = Instant::now();
    Some(Interaction { id, token, received, now, locale, replayable_until: None, content })
}

fn logged<T>(read: Result<T, String>) -> Option<T> {
    read.inspect_err(|cause| warn!("an interaction cannot be read: {cause}")).ok()
}

/// Deserialises `json`. The error omits the offending value, which may be a token or a name.
fn decode<'a, T: Deserialize<'a>>(json: &'a Value) -> Result<T, String> {
    // Try without tracking the path first, since tracking is slow and only an error needs it.
    if let Ok(decoded) = T::deserialize(json) {
        return Ok(decoded);
    }
    serde_path_to_error::deserialize(json).map_err(|error| {
        let cause = error.inner().to_string();
        let without_value = cause.rsplit(", ").next().unwrap_or_default();
        format!("at `{}`, {without_value}", error.path())
    })
}

fn content(payload: Payload) -> Result<InteractionContent, String> {
    if payload.kind == AUTOCOMPLETE {
        return Ok(InteractionContent::Autocomplete(invocation(payload.data)));
    }
    let rights = rights(&payload);
    let place = place(&payload, rights).ok_or("it names no channel")?;
    let chosen_locale = payload.guild_locale.as_deref().filter(|&tag| tag != DEFAULT_SERVER_LOCALE);
    let server_locale = chosen_locale.and_then(Language::of_locale);
    let Payload { kind, data, member, user, message, .. } = payload;
    // In a server the user is inside `member`. In a DM it is at the top level.
    let (user, nick) = match member {
        Some(membership) => (membership.user.or(user), membership.nick),
        None => (user, None),
    };
    let user = user.ok_or("it names no user")?;
    let member = person(user, nick).member;
    let input = match (kind, message) {
        (COMMAND, _) => Input::Command(invocation(data)),
        (COMPONENT, Some(message)) => button(data, &message, place),
        _ => return Err(format!("it has type {kind}, and is no command or tap on a message")),
    };
    Ok(InteractionContent::Input(InteractionOrigin { member, place, rights, server_locale }, input))
}

/// A tap on a button, or a choice from a select.
fn button(data: RawData, message: &RawMessage, place: Place) -> Input {
    let is_private = message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    let message = MessageRef::new(MessageId(message.id.get()), place, is_private);
    let mut tapped = Tapped { message, is_private, person: None, channel: None };

    let value = data.values.into_iter().flatten().next();
    let selected_id = value.as_deref().and_then(|id| id.parse().ok());
    let id = match data.component_type {
        Some(USER_SELECT) => {
            let arguments = described_people(data.resolved);
            tapped.person = selected_id.map(|id| arguments.person(UserId(id)));
            data.custom_id
        }
        Some(CHANNEL_SELECT) => {
            tapped.channel = selected_id.map(ChannelId);
            data.custom_id
        }
        _ => value.or(data.custom_id),
    };
    match id.as_deref().and_then(Intent::from_id) {
        Some(intent) => Input::Button(intent, tapped),
        None => Input::UnknownButton,
    }
}

fn rights(payload: &Payload) -> Rights {
    let kind = payload.channel.as_ref().and_then(|channel| channel.kind);
    let can_have_threads = kind.is_none_or(|kind| PARENTS_OF_THREADS.contains(&kind));

    let bot = payload.app_permissions.unwrap_or_default();
    let obstacle = obstacle(bot, kind);
    let threads = can_have_threads.then_some(ThreadRights {
        create: bot.create_public_threads(),
        send: bot.send_messages_in_threads(),
        read_history: bot.read_message_history(),
    });
    let is_in_server = payload.guild_id.is_some();
    let drops_embeds =
        is_in_server && payload.app_permissions.is_some_and(|bot| !bot.embed_links());

    let member = payload.member.as_ref().and_then(|member| member.permissions).unwrap_or_default();
    let is_manager = member.manage_guild() || member.administrator();
    Rights { is_manager, obstacle, threads, drops_embeds }
}

/// Why the `bot`'s permissions do not let it post in this `kind` of channel, if they do not.
fn obstacle(bot: Permissions, kind: Option<u8>) -> Option<Obstacle> {
    let is_thread = kind.is_some_and(|kind| THREADS.contains(&kind));
    if !bot.view_channel() {
        Some(Obstacle::CannotView)
    } else if is_thread && !bot.send_messages_in_threads() {
        Some(Obstacle::CannotSendInThread)
    } else if !is_thread && !bot.send_messages() {
        Some(Obstacle::CannotSend)
    } else {
        None
    }
}

fn place(payload: &Payload, rights: Rights) -> Option<Place> {
    let access = match (payload.guild_id, rights.obstacle) {
        (None, _) if payload.context == Some(IN_BOTS_DM) => Access::Post,
        (None, _) | (_, Some(Obstacle::CannotView)) => Access::None,
        (Some(_), Some(_)) => Access::Edit,
        (Some(_), None) => Access::Post,
    };
    let from_channel = payload.channel.as_ref().and_then(|channel| channel.id);
    let from_message = payload.message.as_ref().and_then(|message| message.channel_id);
    let id = payload.channel_id.or(from_channel).or(from_message)?;
    let guild = payload.guild_id.map(|guild| GuildId(guild.get()));
    Some(Place { guild, channel: ChannelId(id.get()), access })
}

fn invocation(data: RawData) -> Invocation {
    let mut arguments = described_people(data.resolved);
    if let Some(target) = data.target_id {
        arguments.values.insert("target".to_owned(), target.to_string().into());
    }
    let subcommand = data.options.into_iter().flatten().next();
    let (subcommand, options) = subcommand.map(|given| (given.name, given.options)).unzip();
    for option in options.flatten().unwrap_or_default() {
        if option.focused == Some(true) {
            arguments.focused = Some(option.name.clone());
        }
        if let Some(value) = option.value {
            arguments.values.insert(option.name, value);
        }
    }
    Invocation { name: data.name.unwrap_or_default(), subcommand, arguments }
}

/// Arguments with no values yet, but with the users that values may refer to.
fn described_people(resolved: Option<Resolved>) -> Arguments {
    let Resolved { users, members } = resolved.unwrap_or_default();
    let mut members = members.unwrap_or_default();
    let mut arguments = Arguments::default();
    for (id, user) in users.into_iter().flatten() {
        let nick = members.remove(&id).and_then(|member| member.nick);
        let person = person(user, nick);
        arguments.people.insert(person.member.id, person);
    }
    arguments
}

fn person(user: RawUser, nick: Option<String>) -> Person {
    let name = nick.or(user.global_name).or(user.username).unwrap_or_default();
    // PostgreSQL cannot hold a NUL.
    let name = name.replace('\0', "");
    let member = Member { id: UserId(user.id.get()), name };
    Person { member, is_bot: user.bot == Some(true) }
}
