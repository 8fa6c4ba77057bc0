//! Reads an interaction's JSON. Whatever Discord may leave out or null is optional here, and
//! whatever the bot does not need is not looked at.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{GenericId as Id, InteractionId, MessageFlags, Permissions};
use tokio::time::Instant;
use tracing::warn;

use super::{Input, Interaction, Origin};
use crate::chat::{
    Access, ChannelId, GuildId, InteractionToken, Language, Member, MessageId, MessageRef,
    Obstacle, Place, Rights, ThreadRights, Timestamp, UserId,
};
use crate::discord::render::{Arguments, Person, commands, custom_id};

const COMMAND: u8 = 2;
const COMPONENT: u8 = 3;
const IN_BOTS_DM: u8 = 1;
const THREADS: [u8; 3] = [10, 11, 12];
/// Text and announcement channels.
const PARENTS_OF_THREADS: [u8; 2] = [0, 5];

/// All that an apology needs.
#[derive(Deserialize)]
struct Envelope {
    id: InteractionId,
    token: String,
}

#[derive(Deserialize)]
struct Payload {
    #[serde(rename = "type")]
    kind: u8,
    data: Data,
    guild_id: Option<Id>,
    channel_id: Option<Id>,
    channel: Option<Channel>,
    member: Option<Membership>,
    user: Option<User>,
    message: Option<Message>,
    app_permissions: Option<Permissions>,
    context: Option<u8>,
}

#[derive(Deserialize)]
struct Data {
    name: Option<String>,
    options: Option<Vec<CommandOption>>,
    resolved: Option<Resolved>,
    target_id: Option<Id>,
    custom_id: Option<String>,
    values: Option<Vec<String>>,
}

#[derive(Deserialize)]
struct CommandOption {
    name: String,
    value: Option<Value>,
    options: Option<Vec<CommandOption>>,
}

#[derive(Default, Deserialize)]
struct Resolved {
    users: Option<HashMap<String, User>>,
    members: Option<HashMap<String, Membership>>,
}

#[derive(Deserialize)]
struct Channel {
    id: Option<Id>,
    #[serde(rename = "type")]
    kind: Option<u8>,
}

#[derive(Deserialize)]
struct Membership {
    user: Option<User>,
    nick: Option<String>,
    permissions: Option<Permissions>,
}

#[derive(Deserialize)]
struct User {
    id: Id,
    username: Option<String>,
    global_name: Option<String>,
    bot: Option<bool>,
}

#[derive(Deserialize)]
struct Message {
    id: Id,
    channel_id: Option<Id>,
    flags: Option<MessageFlags>,
}

/// `None` if there is not even a way to answer.
pub fn read(json: &Value, now: Timestamp) -> Option<Interaction> {
    let Envelope { id, token } = logged(decode(json))?;
    let content = logged(decode(json).and_then(content));
    let token = InteractionToken::new(token, now);
    let locale = json["locale"].as_str().and_then(Language::of_locale).unwrap_or_default();
    Some(Interaction {
        id,
        token,
        received: Instant::now(),
        now,
        locale,
        repeatable_until: None,
        content,
    })
}

fn logged<T>(read: Result<T, String>) -> Option<T> {
    read.inspect_err(|cause| warn!("an interaction cannot be read: {cause}")).ok()
}

/// The error leaves out the value that serde quotes, which may be a token or a name.
fn decode<'a, T: Deserialize<'a>>(json: &'a Value) -> Result<T, String> {
    serde_path_to_error::deserialize(json).map_err(|error| {
        let cause = error.inner().to_string();
        format!("at `{}`, {}", error.path(), cause.rsplit(", ").next().unwrap_or_default())
    })
}

fn content(payload: Payload) -> Result<(Origin, Input), String> {
    let rights = rights(&payload);
    let place = place(&payload, rights).ok_or("it names no channel")?;
    let Payload { kind, data, member, user, message, .. } = payload;
    let (member_user, nick) = member.map(|member| (member.user, member.nick)).unwrap_or_default();
    let member = person(member_user.or(user).ok_or("it names no user")?, nick).member;
    let input = match (kind, message) {
        (COMMAND, _) => command(data).map_or(Input::UnknownCommand, Input::Command),
        (COMPONENT, Some(Message { id, flags, .. })) => {
            let is_private = flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
            let post = MessageRef::new(MessageId(id.get()), place, is_private);
            let id = data.values.into_iter().flatten().next().or(data.custom_id);
            let intent = id.as_deref().and_then(custom_id::decode);
            intent.map_or(Input::UnknownControl, |intent| Input::Control(intent, post))
        }
        _ => return Err(format!("it has type {kind}, and is no command or tap on a message")),
    };
    Ok((Origin { member, place, rights }, input))
}

fn rights(payload: &Payload) -> Rights {
    let kind = payload.channel.as_ref().and_then(|channel| channel.kind);
    let bots = payload.app_permissions.unwrap_or_default();
    let is_thread = kind.is_some_and(|kind| THREADS.contains(&kind));
    let members = payload.member.as_ref().and_then(|member| member.permissions).unwrap_or_default();
    let obstacle = match is_thread {
        _ if !bots.view_channel() => Some(Obstacle::CannotView),
        true => (!bots.send_messages_in_threads()).then_some(Obstacle::CannotSendInThread),
        false => (!bots.send_messages()).then_some(Obstacle::CannotSend),
    };
    let threads =
        kind.is_none_or(|kind| PARENTS_OF_THREADS.contains(&kind)).then_some(ThreadRights {
            create: bots.create_public_threads(),
            send: bots.send_messages_in_threads(),
            read_history: bots.read_message_history(),
        });
    Rights { is_manager: members.manage_guild() || members.administrator(), obstacle, threads }
}

fn place(payload: &Payload, rights: Rights) -> Option<Place> {
    let channel = payload.channel.as_ref();
    let access = match (payload.guild_id, rights.obstacle) {
        (None, _) if payload.context == Some(IN_BOTS_DM) => Access::Post,
        (None, _) | (_, Some(Obstacle::CannotView)) => Access::None,
        (Some(_), Some(_)) => Access::Edit,
        (Some(_), None) => Access::Post,
    };
    let id = (payload.channel_id)
        .or(channel.and_then(|channel| channel.id))
        .or(payload.message.as_ref().and_then(|message| message.channel_id))?;
    let guild = payload.guild_id.map(|guild| GuildId(guild.get()));
    Some(Place { guild, channel: ChannelId(id.get()), access })
}

fn command(data: Data) -> Option<commands::Command> {
    let Resolved { users, members } = data.resolved.unwrap_or_default();
    let mut members = members.unwrap_or_default();
    let mut given = Arguments::default();
    for (id, user) in users.into_iter().flatten() {
        let person = person(user, members.remove(&id).and_then(|member| member.nick));
        given.people.insert(person.member.id, person);
    }
    let name = data.name?;
    if name == commands::PLAY_MEMBER {
        return Some(commands::challenge(given.person(UserId(data.target_id?.get()))));
    }
    let subcommand = data.options?.into_iter().next()?;
    let options = subcommand.options.into_iter().flatten();
    given.values.extend(options.filter_map(|option| Some((option.name, option.value?))));
    commands::read(&name, &subcommand.name, &given)
}

fn person(user: User, nick: Option<String>) -> Person {
    // PostgreSQL cannot hold a NUL.
    let name = nick.or(user.global_name).or(user.username).unwrap_or_default().replace('\0', "");
    Person { member: Member { id: UserId(user.id.get()), name }, is_bot: user.bot == Some(true) }
}
