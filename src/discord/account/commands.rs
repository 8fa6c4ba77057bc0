//! Registers the slash commands when they differ from those that Discord has.

use std::time::Duration;

use serde_json::{Map, Value, json};
use tracing::{info, warn};

use super::Account;
use crate::discord::features;
use crate::discord::render::{CommandIds, Markdown, ROOT_COMMAND, SERVER_ROOT_COMMAND};
use crate::discord::rest::{Result, routes};

/// The type of an Activity's entry point command, which Discord does not let a bulk update remove.
const ENTRY_POINT: u64 = 4;
/// The fields that the bot sets, in a command, an option or a choice. Discord adds others.
const OWN_FIELDS: [&str; 17] = [
    "autocomplete",
    "channel_types",
    "choices",
    "contexts",
    "default_member_permissions",
    "description",
    "description_localizations",
    "integration_types",
    "max_length",
    "max_value",
    "min_length",
    "min_value",
    "name",
    "name_localizations",
    "options",
    "required",
    "value",
];
const INITIAL_BACKOFF: Duration = Duration::from_secs(1);
/// The backoff is long because Discord limits registrations per day.
const MAX_BACKOFF: Duration = Duration::from_mins(30);

impl Account {
    /// Retries until the commands are registered. The previous ones keep working meanwhile.
    pub async fn sync_commands(&self, markdown: &Markdown) {
        let mut pause = INITIAL_BACKOFF;
        while let Err(error) = self.register_if_different(markdown).await {
            let wait = pause.max(error.retry_after().unwrap_or_default());
            warn!("cannot register the commands, retrying in {wait:.0?}: {error}");
            tokio::time::sleep(wait).await;
            pause = MAX_BACKOFF.min(pause * 2);
        }
    }

    pub(super) async fn registered_commands(&self) -> Result<Vec<Value>> {
        self.rest.fetch(&routes::commands(self.application.id)).await
    }

    pub(super) fn are_current(&self, registered: &[Value]) -> bool {
        let own = registered.iter().filter(|command| command["type"] != ENTRY_POINT);
        comparable_list(own) == comparable_list(&self.definitions())
    }

    async fn register_if_different(&self, markdown: &Markdown) -> Result<()> {
        let mut commands = self.registered_commands().await?;
        link_commands(&commands, markdown);
        if !self.are_current(&commands) {
            commands.retain(|command| command["type"] == ENTRY_POINT);
            commands.extend(self.definitions());
            let request = routes::set_commands(self.application.id, &commands);
            link_commands(&self.rest.fetch::<Vec<Value>>(&request).await?, markdown);
            info!("The commands are registered");
        }
        Ok(())
    }

    fn definitions(&self) -> Vec<Value> {
        features::definitions(&self.installs()).iter().map(|command| json!(command)).collect()
    }
}

fn link_commands(registered: &[Value], markdown: &Markdown) {
    let id_of = |name: &str| {
        let command = registered.iter().find(|command| command["name"] == name)?;
        command["id"].as_str()?.parse().ok()
    };
    markdown.link_commands(CommandIds {
        root: id_of(ROOT_COMMAND),
        server_root: id_of(SERVER_ROOT_COMMAND),
    });
}

/// Sorts by name, because Discord returns commands in any order.
fn comparable_list<'a>(commands: impl IntoIterator<Item = &'a Value>) -> Vec<Value> {
    let mut commands: Vec<_> = commands.into_iter().map(comparable).collect();
    commands.sort_by_key(|command| command["name"].to_string());
    commands
}

/// Normalises a command for comparison, by dropping default values and fields that Discord adds.
fn comparable(item: &Value) -> Value {
    let mut fields = Map::new();
    // A command with no type has type 1.
    fields.insert("type".to_owned(), json!(item["type"].as_u64().unwrap_or(1)));
    for name in OWN_FIELDS {
        let value = match &item[name] {
            Value::Array(items) if matches!(name, "options" | "choices") => {
                items.iter().map(comparable).collect()
            }
            Value::Number(number) => json!(number.as_f64()),
            other => other.clone(),
        };
        let defaults = [Value::Null, json!(false), json!(""), json!([]), json!({})];
        if !defaults.contains(&value) {
            fields.insert(name.to_owned(), value);
        }
    }
    fields.into()
}
