//! A fake Discord, which refuses what Discord's docs say it refuses.

mod endpoint;
mod faults;
mod gateway;
mod http;
mod limits;
mod message;
mod people;
mod routes;
mod state;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

pub use endpoint::Endpoints;
pub use faults::{Effect, Fault, Request, has_words};
pub use message::Message;
pub use people::{Channel, Person};
use serde_json::{Value, json};
pub use state::{Answer, BoardShown, State};
use tokio::sync::oneshot;

pub const APPLICATION: u64 = 1_300_000_000_000_000_001;
const USER_SELECT: u64 = 5;
const CHANNEL_SELECT: u64 = 8;
pub const TOKEN: &str = "dGVzdC1ib3Q.secret.only-the-test-discord-takes-this";

#[derive(Clone)]
pub struct Discord(Arc<Mutex<State>>);

impl Discord {
    /// A fake Discord whose clock starts at `now`.
    pub fn new(now: SystemTime) -> Self {
        Self(Arc::new(Mutex::new(State::new(now))))
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs a subcommand of `/mancala`. `options` maps names to values, with a user as its object.
    pub fn command(
        &self,
        person: &Person,
        name: &str,
        options: &Value,
    ) -> oneshot::Receiver<Answer> {
        self.command_of("mancala", person, name, options)
    }

    pub fn command_of(
        &self,
        root: &str,
        person: &Person,
        name: &str,
        options: &Value,
    ) -> oneshot::Receiver<Answer> {
        let mut state = self.state();
        let root = named(&state.commands, root);
        assert!(list(&root["contexts"]).any(|context| *context == person.origin()["context"]));
        let declared = &named(&root["options"], name)["options"];
        let mut users = json!({});
        let mut option = |(name, value): (&String, &Value)| {
            if let Some(id) = value["id"].as_str() {
                users[id] = value.clone();
            }
            let kind = &named(declared, name)["type"];
            json!({"name": name, "type": kind, "value": value.get("id").unwrap_or(value)})
        };
        let options: Vec<Value> =
            options.as_object().into_iter().flatten().map(&mut option).collect();
        let data = json!({
            "id": root["id"], "name": root["name"], "type": 1, "resolved": {"users": users},
            "options": [{"name": name, "type": 1, "options": options}],
        });
        state.interact(person, None, &data)
    }

    /// Types into an option of a subcommand of `/mancala-server`, without running it.
    pub fn type_into(&self, person: &Person, name: &str, option: &str, typed: &str) {
        let mut state = self.state();
        let root = named(&state.commands, "mancala-server");
        assert_eq!(named(&named(&root["options"], name)["options"], option)["autocomplete"], true);
        let option = json!({"name": option, "type": 3, "value": typed, "focused": true});
        let data = json!({
            "id": root["id"], "name": root["name"], "type": 1,
            "options": [{"name": name, "type": 1, "options": [option]}],
        });
        drop(state.interact(person, None, &data));
    }

    /// Picks a command from `target`'s context menu.
    pub fn menu_command(
        &self,
        person: &Person,
        name: &str,
        target: &Person,
    ) -> oneshot::Receiver<Answer> {
        let mut state = self.state();
        let data = json!({
            "id": named(&state.commands, name)["id"], "name": name, "type": 2,
            "target_id": target.id.to_string(), "resolved": {"users": {target.id.to_string(): target.user()}},
        });
        state.interact(person, None, &data)
    }

    /// Uses a button, or a menu's choice, of `message` as it was when that copy was taken.
    pub fn use_control(
        &self,
        person: &Person,
        message: &Message,
        control: &Value,
    ) -> oneshot::Receiver<Answer> {
        let data = match control.get("value") {
            Some(value) => json!({"custom_id": "select:0", "component_type": 3, "values": [value]}),
            None => json!({"custom_id": control["custom_id"], "component_type": 2}),
        };
        self.state().interact(&person.at(message.channel), Some(message), &data)
    }

    /// Selects `target` from the message's list of users.
    pub async fn select_user(
        &self,
        person: &Person,
        message: &Message,
        target: &Person,
    ) -> Message {
        let resolved = json!({"users": {target.id.to_string(): target.user()}});
        self.select(person, message, USER_SELECT, target.id, resolved).await
    }

    /// Selects `channel` from the message's list of channels.
    pub async fn select_channel(
        &self,
        person: &Person,
        message: &Message,
        channel: Channel,
    ) -> Message {
        self.select(person, message, CHANNEL_SELECT, channel.id, json!({})).await
    }

    async fn select(
        &self,
        person: &Person,
        message: &Message,
        kind: u64,
        id: u64,
        resolved: Value,
    ) -> Message {
        let mut items = list(&message.rows).flat_map(|row| list(&row["components"]));
        let select = items.find(|item| item["type"] == kind).expect("there is no such select");
        let data = json!({
            "custom_id": select["custom_id"], "component_type": kind,
            "values": [id.to_string()], "resolved": resolved,
        });
        let pending = self.state().interact(&person.at(message.channel), Some(message), &data);
        self.shown(pending).await
    }
}

fn named<'a>(items: &'a Value, name: &str) -> &'a Value {
    let found = list(items).find(|item| item["name"] == name);
    found.unwrap_or_else(|| panic!("no command or option named {name} is registered"))
}

/// The items of a JSON array, and none for anything else.
fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}
