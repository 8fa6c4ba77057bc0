//! Everything that the fake Discord knows.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::time::{Duration, SystemTime};

use axum::http::HeaderValue;
use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};
use tokio::time::Instant;

use super::faults::Bucket;
use super::{APPLICATION, Channel, Endpoints, Fault, Message, Person, endpoint};

pub struct State {
    pub gateway_url: String,
    pub commands: Value,
    pub messages: BTreeMap<u64, Message>,
    pub application: Value,
    /// Where interactions go instead of to the gateway.
    pub endpoints: Option<Endpoints>,
    /// Who was notified, and the message as it was then.
    pub pings: Vec<(u64, Message)>,
    /// Every change to a message, if a test wants them.
    pub history: Option<Vec<BoardShown>>,
    /// Archived threads. A tap or a new message reopens one.
    pub archived: BTreeSet<u64>,
    pub locked: BTreeSet<u64>,
    /// A word that no public message may have.
    pub automod: Option<&'static str>,
    /// Each channel takes only a few posts and edits at a time, and says so in its headers.
    pub limits_channels: bool,
    /// After a fault has been injected, a missed or repeated callback does not fail the test.
    pub has_had_faults: bool,
    /// What this Discord's clock said when it was `started`.
    first_time: SystemTime,
    started: Instant,
    /// Whether a deferral is allowed: it is on a busy real machine, but not in simulated time.
    pub allows_deferrals: bool,
    /// Changes each interaction before it is sent.
    pub rewrite: Option<Rewrite>,
    /// What the bot did that Discord forbids.
    pub violations: Vec<String>,
    /// Faults that each apply to one request.
    pub faults: Vec<Fault>,
    /// Faults that apply to every matching request, until they are cleared.
    pub lasting_faults: Vec<Fault>,
    /// The values that the latest answer to a half-typed command has offered.
    pub suggestions: Option<Vec<String>>,
    /// The words under the bot's name in a list of members.
    pub status_line: Option<String>,
    pub identifies: usize,
    pub identifies_left: u32,
    /// Whether a session has begun while another was open.
    pub has_had_two_sessions: bool,
    pub shards: u32,
    /// The uploaded emoji by name. `None` while the application may not upload any.
    pub emoji: Option<BTreeMap<String, u64>>,
    pub user_agent: Option<HeaderValue>,
    /// Every request so far, as its method and path.
    pub requests: Vec<String>,
    /// When each request with the bot's token came.
    pub bot_requests: Vec<Instant>,
    /// The message that each nonce made, and when.
    pub(super) nonces: HashMap<String, (u64, SystemTime)>,
    pub(super) buckets: HashMap<String, Bucket>,
    pub(super) channels: HashMap<u64, Channel>,
    /// This is not a hash map, whose pauses to grow the load benchmark would blame on the bot.
    pub(super) interactions: BTreeMap<String, Interaction>,
    pub gateway: Option<mpsc::UnboundedSender<(&'static str, Value)>>,
    last_id: u64,
}

/// A record that a message showed this game and revision, or none, from this time on.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardShown {
    pub at: SystemTime,
    pub message: u64,
    pub state: Option<(i64, i64)>,
}

pub type Rewrite = Box<dyn FnMut(&mut Value) + Send>;

/// An interaction's callback: its type, and the message as that left it.
#[derive(Debug)]
pub struct Answer {
    pub callback: u64,
    pub message: Message,
    pub token: String,
    /// The time from sending the event to its callback.
    pub latency: Duration,
}

impl Answer {
    pub fn is_deferred(&self) -> bool {
        matches!(self.callback, 5 | 6)
    }
}

pub(super) struct Interaction {
    pub channel: Channel,
    pub tapped: Option<Message>,
    pub is_typing: bool,
    pub sent_at: Instant,
    /// The callback takes this sender.
    pub answer: Option<oneshot::Sender<Answer>>,
    /// The original message, then each follow-up.
    pub messages: Vec<u64>,
    pub edits: Vec<Instant>,
    /// The first message that the interaction's token showed after the callback.
    pub shown_later: Option<Message>,
    pub expires_at: SystemTime,
}

impl State {
    pub(super) fn new(now: SystemTime) -> Self {
        Self {
            gateway_url: String::new(),
            commands: Value::Null,
            messages: BTreeMap::new(),
            application: json!({"id": APPLICATION.to_string(), "name": "Mancala", "description": "", "verify_key": endpoint::public_key(),
                "bot_public": true, "bot_require_code_grant": false,
                "integration_types_config": {"1": {},
                    "0": {"oauth2_install_params": {"scopes": ["applications.commands", "bot"], "permissions": "0"}}}}),
            endpoints: None,
            history: None,
            archived: BTreeSet::new(),
            locked: BTreeSet::new(),
            automod: None,
            limits_channels: false,
            has_had_faults: false,
            first_time: now,
            started: Instant::now(),
            allows_deferrals: false,
            rewrite: None,
            nonces: HashMap::new(),
            buckets: HashMap::new(),
            pings: Vec::new(),
            violations: Vec::new(),
            faults: Vec::new(),
            lasting_faults: Vec::new(),
            suggestions: None,
            status_line: None,
            identifies: 0,
            identifies_left: 1000,
            shards: 1,
            emoji: None,
            user_agent: None,
            requests: Vec::new(),
            bot_requests: Vec::new(),
            channels: HashMap::new(),
            interactions: BTreeMap::new(),
            gateway: None,
            has_had_two_sessions: false,
            // Later than any id in the sample databases, as a real one would be.
            last_id: 1_500_000_000_000_000_000,
        }
    }

    pub fn now(&self) -> SystemTime {
        self.first_time + self.started.elapsed()
    }

    /// Expires every interaction's token, as if 15 minutes had passed.
    pub fn expire_tokens(&mut self) {
        self.expire_tokens_in(|_| true);
    }

    pub fn expire_tokens_in(&mut self, is_chosen: impl Fn(Channel) -> bool) {
        for interaction in self.interactions.values_mut() {
            if is_chosen(interaction.channel) {
                interaction.expires_at = SystemTime::UNIX_EPOCH;
            }
        }
    }

    /// Adds a message that an earlier run of the bot posted.
    pub fn restore(&mut self, message: Message) {
        self.set_permissions(message.channel);
        self.messages.insert(message.id, message);
    }

    /// Adds a token whose callback made or answered `message` in an earlier run of the bot.
    pub fn restore_token(&mut self, token: &str, message: &Message) {
        let interaction = Interaction {
            channel: message.channel,
            tapped: None,
            is_typing: false,
            sent_at: Instant::now(),
            answer: None,
            messages: vec![message.id],
            edits: Vec::new(),
            shown_later: None,
            expires_at: self.now() + Duration::from_mins(10),
        };
        self.interactions.insert(token.to_owned(), interaction);
    }

    /// Changes the bot's permissions, which it learns at its next request or interaction.
    pub fn set_permissions(&mut self, channel: Channel) {
        self.channels.insert(channel.id, channel);
    }

    /// Cuts the gateway's connection without a close frame.
    pub fn drop_gateway(&mut self) {
        self.gateway = None;
    }

    pub fn is_connected(&self) -> bool {
        self.gateway.as_ref().is_some_and(|gateway| !gateway.is_closed())
    }

    pub fn delete_channel(&mut self, channel: Channel) {
        self.channels.remove(&channel.id);
        self.messages.retain(|_, message| message.channel != channel);
    }

    /// The messages that an interaction has made since its callback.
    pub fn follow_ups(&self, answer: &Answer) -> Vec<Message> {
        let ids = self.interactions[&answer.token].messages.iter().skip(1);
        ids.filter_map(|id| self.messages.get(id).cloned()).collect()
    }

    /// The callback's message or, after a deferral, the one that follows. `None` until then.
    pub fn shown(&self, answer: &Answer) -> Option<Message> {
        if answer.is_deferred() {
            self.interactions[&answer.token].shown_later.clone()
        } else {
            Some(answer.message.clone())
        }
    }

    pub(super) fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    pub(super) fn interact(
        &mut self,
        person: &Person,
        tapped: Option<&Message>,
        data: &Value,
    ) -> oneshot::Receiver<Answer> {
        let id = self.next_id();
        let token = format!("interaction-token-{id}");
        let is_typing = data["options"][0]["options"][0]["focused"] == true;
        let kind = match tapped {
            Some(_) => 3,
            None if is_typing => 4,
            None => 2,
        };
        let mut event = json!({
            "id": id.to_string(), "application_id": APPLICATION.to_string(), "token": token,
            "type": kind, "data": data, "version": 1,
            "locale": person.locale, "entitlements": [], "attachment_size_limit": 10_485_760,
        });
        event.as_object_mut().unwrap().append(person.origin().as_object_mut().unwrap());
        if let Some(message) = tapped {
            event["message"] = message.to_json();
        }
        if let Some(rewrite) = &mut self.rewrite {
            rewrite(&mut event);
        }
        let (answer, answered) = oneshot::channel();
        let interaction = Interaction {
            channel: person.channel,
            tapped: tapped.cloned(),
            is_typing,
            sent_at: Instant::now(),
            answer: Some(answer),
            messages: Vec::new(),
            edits: Vec::new(),
            shown_later: None,
            expires_at: self.now() + Duration::from_mins(15),
        };
        self.set_permissions(person.channel);
        self.archived.remove(&person.channel.id);
        self.interactions.insert(token, interaction);
        match &mut self.endpoints {
            Some(endpoints) => endpoints.send(&event),
            None => self.dispatch("INTERACTION_CREATE", event),
        }
        answered
    }

    /// An event is lost if the bot is not connected.
    pub fn dispatch(&self, name: &'static str, event: Value) {
        if let Some(gateway) = &self.gateway {
            gateway.send((name, event)).ok();
        }
    }
}
