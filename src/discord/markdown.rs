//! A screen's lines as Discord's markdown.

use serenity::all::CommandId;

use super::registry::ROOT;
use crate::view::grid::Grid;
use crate::view::{Block, Span, Text, unicode};

pub struct Markdown {
    /// With it, a command's name becomes something to tap.
    command: CommandId,
}

impl Markdown {
    pub fn new(command: CommandId) -> Self {
        Self { command }
    }

    pub fn content(&self, blocks: &[Block]) -> String {
        let line = |block: &Block| match block {
            Block::Heading(text) => format!("### {}", self.text(text)),
            Block::Line(text) => self.text(text),
            Block::Note(text) => format!("-# {}", self.text(text)),
            Block::Board(grid) => board(grid),
        };
        blocks.iter().map(line).collect::<Vec<_>>().join("\n")
    }

    fn text(&self, text: &Text) -> String {
        text.0.iter().map(|span| self.span(span)).collect()
    }

    fn span(&self, span: &Span) -> String {
        match span {
            Span::Plain(words) => words.clone(),
            Span::Foreign(words) => escape(words),
            Span::Strong(text) => format!("**{}**", self.text(text)),
            Span::Mention(user) => format!("<@{}>", user.0),
            Span::Command(name) => format!("</{ROOT} {name}:{}>", self.command),
            Span::Link(place, message) => {
                let guild =
                    place.guild.map_or_else(|| "@me".to_owned(), |guild| guild.0.to_string());
                let message = message.map(|message| format!("/{}", message.0)).unwrap_or_default();
                format!("https://discord.com/channels/{guild}/{}{message}", place.channel.0)
            }
            Span::Time(time) => format!("<t:{}:R>", time.0),
        }
    }
}

fn board(grid: &Grid) -> String {
    let row = |tiles: Vec<_>| tiles.into_iter().map(unicode::draw).collect::<String>();
    grid.rows().into_iter().map(row).collect::<Vec<_>>().join("\n")
}

/// Discord publishes no list of what it formats, so all punctuation is escaped. That also breaks
/// up links and `:emoji:` names. A zero-width space keeps `@everyone` from being highlighted.
fn escape(words: &str) -> String {
    let mut escaped = String::new();
    for character in words.chars() {
        match character {
            '@' => escaped.push_str("@\u{200b}"),
            _ if character.is_ascii_punctuation() => escaped.extend(['\\', character]),
            _ => escaped.push(character),
        }
    }
    escaped
}
