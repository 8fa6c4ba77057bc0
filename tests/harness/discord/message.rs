//! A message as a player sees it.

use std::sync::{Arc, LazyLock};

use regex::Regex;
use serde_json::{Value, json};

use super::{Channel, Person, list};

pub const EPHEMERAL: u64 = 64;
const PITS: [&str; 6] = ["A", "B", "C", "D", "E", "F"];

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub id: u64,
    pub channel: Channel,
    pub is_private: bool,
    /// The message's content, followed by its embed.
    pub text: String,
    pub embed: Option<String>,
    /// The rows of buttons, which are shared because copying them would slow the load benchmark.
    pub rows: Arc<Value>,
    pub file: Option<File>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub alt_text: String,
    pub bytes: Vec<u8>,
}

impl Message {
    /// The revision of a finished board in a running tournament, whose buttons hold no revision.
    pub const AFTER_THE_END: i64 = i64::MAX;

    pub fn content(&self) -> &str {
        let embed_length = self.embed.as_ref().map_or(0, |embed| 1 + embed.len());
        &self.text[..self.text.len() - embed_length]
    }

    /// Whether Discord would enlarge its emoji: the content has 30 at most, and nothing else.
    pub fn is_large(&self) -> bool {
        static EMOJI: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"<:\w+:\d+>|[0-9]\x{fe0f}\x{20e3}|\p{Emoji_Presentation}").unwrap()
        });
        let count = EMOJI.find_iter(self.content()).count();
        (1..=30).contains(&count) && EMOJI.replace_all(self.content(), "").trim().is_empty()
    }

    /// Every button and menu choice.
    pub fn controls(&self) -> impl Iterator<Item = &Value> {
        let items = list(&self.rows).flat_map(|row| list(&row["components"]));
        items.flat_map(|item| list(&item["options"]).chain(item.get("label").map(|_| item)))
    }

    /// The control with this label. A pit is found by its letter.
    pub fn find(&self, label: &str) -> Option<&Value> {
        self.controls().find(|control| {
            readable(control["label"].as_str().unwrap()).split(" · ").next() == Some(label)
        })
    }

    pub fn offers(&self, label: &str) -> bool {
        self.find(label).is_some_and(|control| control["disabled"] != true)
    }

    /// The counts on the pit buttons, A first.
    pub fn counts(&self) -> Vec<u8> {
        let count = |control: &Value| {
            control["label"].as_str()?.split_once(" · ")?.1.split(',').next()?.parse().ok()
        };
        let pits = PITS.into_iter().filter_map(|pit| self.find(pit));
        pits.filter_map(count).collect()
    }

    pub fn playable(&self) -> Vec<&'static str> {
        PITS.into_iter().filter(|pit| self.offers(pit)).collect()
    }

    /// The game and revision that the message's buttons belong to.
    pub fn state(&self) -> Option<(i64, i64)> {
        let id = self.controls().next()?["custom_id"].as_str()?;
        if let Some(game) = id.strip_prefix("1:review:") {
            return Some((game.parse().ok()?, Self::AFTER_THE_END));
        }
        let mut fields = id.split(':').skip(1);
        Some((fields.next()?.parse().ok()?, fields.next()?.parse().ok()?))
    }

    pub fn is_over(&self) -> bool {
        self.find("Review").is_some()
    }

    /// Whether the computer has finished its turn.
    pub fn is_settled(&self) -> bool {
        self.is_over() || !self.playable().is_empty()
    }

    pub fn says(&self, words: &str) -> bool {
        readable(&self.text.replace("**", "")).contains(words)
    }

    #[track_caller]
    pub fn assert_says(&self, words: &str) {
        assert!(self.says(words), "{words:?} is not in:\n{}", self.text);
    }

    #[track_caller]
    pub fn assert_whispers(&self, words: &str) {
        self.assert_says(words);
        assert!(self.is_private, "everyone can see:\n{}", self.text);
    }

    pub(super) fn to_json(&self) -> Value {
        let embeds = Vec::from_iter(self.embed.iter().map(|words| json!({"description": words})));
        json!({
            "id": self.id.to_string(), "channel_id": self.channel.id.to_string(), "type": 20,
            "author": Person::THE_BOT.user(), "content": self.content(), "components": *self.rows,
            "flags": if self.is_private { EPHEMERAL } else { 0 }, "embeds": embeds, "attachments": [],
            "mentions": [], "mention_roles": [], "mention_everyone": false, "pinned": false,
            "tts": false, "timestamp": "2026-01-01T00:00:00Z", "edited_timestamp": null,
        })
    }
}

/// Removes the Unicode marks that isolate a name's direction.
fn readable(text: &str) -> String {
    text.replace(['\u{2068}', '\u{2069}'], "")
}
