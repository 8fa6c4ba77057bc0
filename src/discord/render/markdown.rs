//! A screen's lines as Discord's markdown.

use std::sync::OnceLock;

use serenity::all::CommandId;

use super::commands::ROOT;
use super::tiles::TileSet;
use crate::settings::Style;
use crate::view::art::unicode;
use crate::view::grid::Tile;
use crate::view::{Block, Screen, Span, Text, isolated};

const MAX_CONTENT: usize = 2000;

pub struct Markdown {
    /// With it, a command's name becomes something to tap.
    command: CommandId,
    tiles: OnceLock<TileSet>,
}

impl Markdown {
    pub fn new(command: CommandId) -> Self {
        Self { command, tiles: OnceLock::new() }
    }

    pub fn use_tiles(&self, tiles: TileSet) {
        self.tiles.get_or_init(|| tiles);
    }

    /// Drawn tiles take most of a message's length. Should the rest not fit, Unicode stands in.
    pub fn content(&self, screen: &Screen) -> String {
        let drawn =
            self.tiles.get().map(|tiles| self.lines(screen, |tile, onto| tiles.draw(tile, onto)));
        drawn
            .filter(|content| content.chars().count() <= MAX_CONTENT)
            .unwrap_or_else(|| self.lines(screen, |tile, onto| *onto += &unicode::draw(tile)))
    }

    fn lines(&self, screen: &Screen, draw: impl Fn(Tile, &mut String)) -> String {
        let mut content = String::with_capacity(MAX_CONTENT);
        for block in &screen.blocks {
            let (prefix, text) = match block {
                Block::Heading(text) => ("### ", text),
                Block::Line(text) => ("", text),
                Block::Note(text) => ("-# ", text),
                Block::Board(grid) => {
                    for row in grid.rows() {
                        row.into_iter().for_each(|tile| draw(tile, &mut content));
                        content.push('\n');
                    }
                    continue;
                }
            };
            content.extend([prefix, &self.text(text, screen), "\n"]);
        }
        content.pop();
        content
    }

    fn text(&self, text: &Text, screen: &Screen) -> String {
        text.0.iter().map(|span| self.span(span, screen)).collect()
    }

    fn span(&self, span: &Span, screen: &Screen) -> String {
        match span {
            Span::Plain(words) => words.clone(),
            Span::Phrase(phrase) => {
                self.text(&phrase.translate(screen.language.unwrap_or_default()), screen)
            }
            Span::Name(member) => isolated(&escape(&member.name)),
            Span::Strong(text) => format!("**{}**", self.text(text, screen)),
            Span::Icon(_) if screen.style == Style::Text => String::new(),
            Span::Icon(emoji) => format!("{emoji} "),
            Span::Mention(user) => isolated(&format!("<@{}>", user.0)),
            Span::Channel(channel) => format!("<#{}>", channel.0),
            Span::Command(name) => format!("</{ROOT} {name}:{}>", self.command),
            Span::Link(place, message) => {
                let guild =
                    place.guild.map_or_else(|| "@me".to_owned(), |guild| guild.0.to_string());
                let message = message.map(|message| format!("/{}", message.0)).unwrap_or_default();
                format!("https://discord.com/channels/{guild}/{}{message}", place.channel.0)
            }
            // The brackets keep Discord from adding a preview.
            Span::Address(address) => format!("<{address}>"),
            Span::Time(time) => format!("<t:{}:R>", time.0),
        }
    }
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
