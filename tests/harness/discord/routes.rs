//! The REST routes that the bot uses.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::{Value, json};
use tokio::time::Instant;

use super::message::{EPHEMERAL, File};
use super::state::{BoardShown, Interaction};
use super::{APPLICATION, Answer, Channel, Message, Person, Request, State, limits, list};

const THINKING: &str = "Mancala is thinking…";
/// The text that the bot puts in a deferred reply when its answer has to be another message.
const PLACEHOLDER: &str = "…";
/// Discord's docs say "a few minutes".
const NONCE_LIFE: Duration = Duration::from_mins(3);

pub enum Refusal {
    /// A refusal that a correct bot can get: a status and Discord's error code.
    Ordinary(u16, u32),
    /// The bot's own fault, which fails the test.
    Violation(u16, u32, String),
}

pub type Reply<T = Value> = Result<T, Refusal>;

fn invalid(rule: String) -> Refusal {
    Refusal::Violation(400, 50035, rule)
}

/// Without Embed Links, Discord silently drops a message's embeds.
fn as_permitted(channel: Channel, body: &Value) -> Value {
    let mut body = body.clone();
    if !channel.lets_bot_embed {
        body["embeds"] = json!([]);
    }
    body
}

impl State {
    pub(super) fn route(&mut self, request: &Request) -> Reply {
        let Request { method, path, has_token, body } = request;
        let (path, query) = path.split_once('?').unwrap_or((path, ""));
        let path: Vec<&str> = path.split('/').skip(1).collect();
        let gateway = self.gateway_url.clone();
        if *has_token {
            self.bot_requests.push(Instant::now());
        }
        match (method.as_str(), &path[..]) {
            ("POST", ["interactions", _, token, "callback"]) => {
                if self.interaction(token)?.is_typing {
                    return self.suggest(body);
                }
                let message = self.callback(token, body)?;
                let is_wanted = query == "with_response=true";
                Ok(if is_wanted {
                    json!({"resource": {"message": message.to_json()}})
                } else {
                    Value::Null
                })
            }
            ("POST", ["webhooks", _, token]) => {
                let message = self.follow_up(token, body)?;
                self.record_shown(token, message)
            }
            (method, ["webhooks", _, token, "messages", id]) => {
                self.by_token(method, token, id, body)
            }
            ("GET", ["gateway"]) => Ok(json!({"url": gateway})),
            _ if !has_token => Err(Refusal::Ordinary(401, 0)),
            ("GET", ["gateway", "bot"]) => {
                let limit = json!({"total": 1000, "remaining": self.identifies_left, "reset_after": 3_600_000, "max_concurrency": 1});
                Ok(json!({"url": gateway, "shards": self.shards, "session_start_limit": limit}))
            }
            ("GET", ["users", "@me"]) => Ok(Person::THE_BOT.user()),
            ("GET", ["applications", "@me"]) => Ok(self.application.clone()),
            ("GET", ["applications", _, "commands"]) => Ok(list(&self.commands).cloned().collect()),
            ("PUT", ["applications", _, "commands"]) => self.register(body),
            ("GET", ["applications", _, "emojis"]) => {
                let emoji = self.emoji.iter().flatten();
                let items: Vec<_> =
                    emoji.map(|(name, id)| json!({"name": name, "id": id.to_string()})).collect();
                Ok(json!({"items": items}))
            }
            ("POST", ["applications", _, "emojis"]) => self.upload(body),
            ("GET", ["channels", channel]) => Ok(json!({"id": self.channel(channel)?.id})),
            ("PATCH", ["channels", thread]) => self.reopen(thread, body),
            ("POST", ["channels", channel, "messages"]) => self.post(channel, body),
            ("POST", ["channels", channel, "messages", id, "threads"]) => {
                self.start_thread(channel, id)
            }
            (method, ["channels", channel, "messages", id]) => {
                self.in_channel(method, channel, id, body)
            }
            _ => Err(Refusal::Violation(404, 0, "no such route".to_owned())),
        }
    }

    fn register(&mut self, commands: &Value) -> Reply {
        let has_entry_point = |commands| list(commands).any(|command| command["type"] == 4);
        if has_entry_point(&self.commands) && !has_entry_point(commands) {
            return Err(Refusal::Violation(
                400,
                50240,
                "the Entry Point command must stay".to_owned(),
            ));
        }
        let mut installs = list(commands).flat_map(|command| list(&command["integration_types"]));
        if installs
            .any(|kind| self.application["integration_types_config"][kind.to_string()].is_null())
        {
            return Err(invalid("a command names an install type that is off".to_owned()));
        }
        list(commands)
            .filter(|command| command["type"] != 2)
            .try_for_each(limits::command)
            .map_err(invalid)?;
        self.commands = commands.clone();
        for (id, command) in (7000..).zip(self.commands.as_array_mut().unwrap()) {
            let command = command.as_object_mut().unwrap();
            command.entry("type").or_insert(json!(1));
            command.entry("description").or_insert(json!(""));
            for (field, id) in [("id", id), ("version", id), ("application_id", APPLICATION)] {
                command.insert(field.to_owned(), json!(id.to_string()));
            }
        }
        Ok(self.commands.clone())
    }

    fn upload(&mut self, body: &Value) -> Reply {
        let id = self.next_id();
        let name = body["name"].as_str().unwrap();
        limits::emoji(body).map_err(invalid)?;
        match self.emoji.as_mut().ok_or(Refusal::Ordinary(403, 50013))?.insert(name.to_owned(), id)
        {
            Some(_) => Err(invalid(format!("{name} was uploaded twice"))),
            None => Ok(json!({"name": name, "id": id.to_string()})),
        }
    }

    fn callback(&mut self, token: &str, body: &Value) -> Reply<Message> {
        let interaction = self.interaction(token)?;
        if interaction.sent_at.elapsed() > Duration::from_secs(3) {
            return Err(Refusal::Violation(404, 10062, "a callback comes within 3 s".to_owned()));
        }
        if interaction.answer.is_none() {
            return Err(Refusal::Violation(
                400,
                40060,
                "an interaction has one callback".to_owned(),
            ));
        }
        let channel = interaction.channel;
        let callback = body["type"].as_u64().unwrap();
        let data = &body["data"];
        let message = match (callback, interaction.tapped.clone()) {
            (4, _) => self.create(channel, data)?,
            (5, _) => {
                self.create(channel, &json!({"content": THINKING, "flags": data["flags"]}))?
            }
            (6, Some(tapped)) => tapped,
            (7, Some(tapped)) => self.edit(tapped.id, data)?,
            _ => return Err(invalid(format!("callback {callback} does not fit its interaction"))),
        };
        let interaction = self.interaction(token)?;
        interaction.tapped = None;
        interaction.messages.push(message.id);
        let answer = Answer {
            callback,
            message: message.clone(),
            token: token.to_owned(),
            latency: interaction.sent_at.elapsed(),
        };
        interaction.answer.take().unwrap().send(answer).ok();
        Ok(message)
    }

    fn suggest(&mut self, body: &Value) -> Reply {
        let choices = list(&body["data"]["choices"]);
        let values: Vec<_> =
            choices.map(|choice| choice["value"].as_str().unwrap().into()).collect();
        if body["type"] != 8 || values.len() > 25 {
            return Err(invalid("typing is answered with up to 25 suggestions".to_owned()));
        }
        self.suggestions = Some(values);
        Ok(json!({}))
    }

    fn follow_up(&mut self, token: &str, body: &Value) -> Reply<Message> {
        let interaction = self.answered(token)?;
        let channel = interaction.channel;
        let original = interaction.messages[0];
        if self.messages.get(&original).is_some_and(|message| message.text == THINKING) {
            return self.edit(original, body);
        }
        let message = self.create(channel, body)?;
        self.interaction(token)?.messages.push(message.id);
        Ok(message)
    }

    fn by_token(&mut self, method: &str, token: &str, id: &str, body: &Value) -> Reply {
        let interaction = self.answered(token)?;
        let id = id.parse().unwrap_or(interaction.messages[0]);
        if !interaction.messages.contains(&id) {
            return Err(Refusal::Violation(
                404,
                10008,
                "a token reaches only its own messages".to_owned(),
            ));
        }
        match method {
            "PATCH" => {
                interaction.edits.retain(|edit| edit.elapsed() < Duration::from_secs(2));
                interaction.edits.push(Instant::now());
                if interaction.edits.len() > 5 {
                    return Err(Refusal::Ordinary(429, 0));
                }
                let message = self.edit(id, body)?;
                self.record_shown(token, message)
            }
            "DELETE" => self.delete(id),
            _ => Ok(self.message(id)?.to_json()),
        }
    }

    fn record_shown(&mut self, token: &str, message: Message) -> Reply {
        let reply = message.to_json();
        if message.text != PLACEHOLDER {
            self.interaction(token)?.shown_later.get_or_insert(message);
        }
        Ok(reply)
    }

    fn channel(&self, id: &str) -> Reply<Channel> {
        let channel =
            *self.channels.get(&id.parse().unwrap()).ok_or(Refusal::Ordinary(404, 10003))?;
        if channel.is_open_to_bot {
            Ok(channel)
        } else {
            Err(Refusal::Violation(403, 50001, "the bot cannot see this channel".to_owned()))
        }
    }

    fn post(&mut self, channel: &str, body: &Value) -> Reply {
        let channel = self.channel(channel)?;
        if !channel.lets_bot_post {
            return Err(Refusal::Ordinary(403, 50013));
        }
        let nonce = body["nonce"]
            .as_str()
            .filter(|nonce| nonce.len() <= 25 && body["enforce_nonce"] == true);
        let nonce = nonce
            .ok_or_else(|| invalid("a post needs a nonce of at most 25 characters".to_owned()))?;
        let now = self.now();
        if self.nonces.get(nonce).is_none_or(|&(_, made_at)| made_at + NONCE_LIFE < now) {
            let made = self.create(channel, &as_permitted(channel, body))?;
            self.nonces.insert(nonce.to_owned(), (made.id, now));
        }
        Ok(self.message(self.nonces[nonce].0)?.to_json())
    }

    fn reopen(&mut self, thread: &str, body: &Value) -> Reply {
        let id = self.channel(thread)?.id;
        if self.locked.contains(&id) {
            return Err(Refusal::Ordinary(403, 50013));
        }
        if body["archived"] == false {
            self.archived.remove(&id);
        }
        Ok(json!({"id": id.to_string()}))
    }

    fn start_thread(&mut self, channel: &str, id: &str) -> Reply {
        let channel = self.channel(channel)?;
        let id = self.message(id.parse().unwrap())?.id;
        if !channel.lets_bot_use_threads {
            return Err(Refusal::Violation(403, 50013, "the bot may not start threads".to_owned()));
        }
        match self.channels.insert(id, Channel { id, ..channel }) {
            Some(_) => Err(Refusal::Ordinary(400, 160_004)),
            None => Ok(json!({"id": id.to_string(), "type": 11})),
        }
    }

    fn in_channel(&mut self, method: &str, channel: &str, id: &str, body: &Value) -> Reply {
        let channel = self.channel(channel)?;
        let message = self.message(id.parse().unwrap())?;
        if message.is_private || message.channel.id != channel.id {
            return Err(Refusal::Violation(
                404,
                10008,
                "the message is not in the channel".to_owned(),
            ));
        }
        match method {
            "DELETE" => self.delete(message.id),
            "PATCH" => Ok(self.edit(message.id, &as_permitted(channel, body))?.to_json()),
            _ => Ok(message.to_json()),
        }
    }

    fn delete(&mut self, id: u64) -> Reply {
        self.messages.remove(&id).ok_or(Refusal::Ordinary(404, 10008))?;
        self.record_in_history(id, None);
        Ok(Value::Null)
    }

    fn record_in_history(&mut self, message: u64, state: Option<(i64, i64)>) {
        let at = self.now();
        if let Some(history) = &mut self.history {
            history.push(BoardShown { at, message, state });
        }
    }

    fn create(&mut self, channel: Channel, body: &Value) -> Reply<Message> {
        if self.locked.contains(&channel.id) {
            return Err(Refusal::Ordinary(403, 160_005));
        }
        self.archived.remove(&channel.id);
        let is_private = channel.forces_private
            || body["flags"].as_u64().is_some_and(|flags| flags & EPHEMERAL != 0);
        let blank = Message {
            id: self.next_id(),
            channel,
            is_private,
            text: String::new(),
            embed: None,
            rows: json!([]).into(),
            file: None,
        };
        let message = self.store(blank, body)?;
        let allowed = &body["allowed_mentions"];
        let is_unrestricted = allowed.is_null() || list(&allowed["parse"]).next().is_some();
        if is_unrestricted && message.text.contains('@') {
            return Err(invalid("any mention in this message would notify".to_owned()));
        }
        for user in list(&allowed["users"]).map(|user| user.as_str().unwrap()) {
            if message.content().contains(&format!("<@{user}>")) {
                self.pings.push((user.parse().unwrap(), message.clone()));
            }
        }
        Ok(message)
    }

    fn edit(&mut self, id: u64, body: &Value) -> Reply<Message> {
        self.store(self.message(id)?, body)
    }

    fn store(&mut self, mut message: Message, body: &Value) -> Reply<Message> {
        let content = body["content"].as_str().unwrap_or(message.content()).to_owned();
        if let Some(embeds) = body["embeds"].as_array() {
            let words = |embed: &Value| embed["description"].as_str().unwrap().to_owned();
            message.embed = embeds.first().map(words);
        }
        message.text = match &message.embed {
            Some(embed) => format!("{content}\n{embed}"),
            None => content,
        };
        if body["components"].is_array() {
            message.rows = body["components"].clone().into();
        }
        if let Some(attachments) = body["attachments"].as_array() {
            message.file = attachments.first().map(|file| File {
                alt_text: file["description"].as_str().unwrap().to_owned(),
                bytes: BASE64_STANDARD.decode(file["base64"].as_str().unwrap()).unwrap(),
            });
        }
        limits::message(&message).map_err(invalid)?;
        let channel = message.channel.id;
        if self.archived.contains(&channel) || self.locked.contains(&channel) {
            return Err(Refusal::Ordinary(400, 50083));
        }
        if !message.is_private && self.automod.is_some_and(|word| message.text.contains(word)) {
            return Err(Refusal::Ordinary(400, 200_000));
        }
        for markup in message.text.split("<:").skip(1) {
            let (name, id) = markup.split_once('>').unwrap().0.split_once(':').unwrap();
            if self.emoji.as_ref().and_then(|emoji| emoji.get(name)) != id.parse().ok().as_ref() {
                return Err(invalid(format!("the emoji {name} does not exist")));
            }
        }
        self.record_in_history(message.id, message.state());
        self.messages.insert(message.id, message.clone());
        Ok(message)
    }

    fn message(&self, id: u64) -> Reply<Message> {
        self.messages.get(&id).cloned().ok_or(Refusal::Ordinary(404, 10008))
    }

    fn interaction(&mut self, token: &str) -> Reply<&mut Interaction> {
        self.interactions.get_mut(token).ok_or(Refusal::Violation(
            404,
            10015,
            "no such token".to_owned(),
        ))
    }

    fn answered(&mut self, token: &str) -> Reply<&mut Interaction> {
        let now = self.now();
        match self.interaction(token)? {
            Interaction { answer: Some(_), .. } => {
                Err(Refusal::Violation(404, 10015, "the callback comes first".to_owned()))
            }
            interaction if interaction.expires_at <= now => Err(Refusal::Ordinary(401, 50027)),
            interaction => Ok(interaction),
        }
    }
}
