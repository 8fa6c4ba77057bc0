//! A screen's board and lines as Discord's markdown.

use std::collections::HashMap;

use parking_lot::{Mutex, RwLock};
use serenity::all::{CommandId, EmojiId};

use crate::chat::{MessageId, Place};
use crate::settings::BoardStyle;
use crate::view::art::{Sprite, unicode};
use crate::view::grid::Grid;
use crate::view::{Block, Screen, Span, Text, isolated, names};

pub const ROOT_COMMAND: &str = "mancala";
pub const SERVER_ROOT_COMMAND: &str = "mancala-server";

const MAX_CONTENT: usize = 2000;
/// Discord's clients cut off a message that has about twice this many emoji.
const MAX_EMOJI: usize = 99;
/// A longer list would not fit in a message even if each item were one letter.
const MAX_LISTED: usize = 400;
/// Enough bytes for a board's caption.
const INITIAL_CAPACITY: usize = 256;

#[derive(Default)]
pub struct Markdown {
    commands: Mutex<CommandIds>,
    pub tiles: TileSet,
}

/// The ids that are needed to write a command's name as a link.
#[derive(Clone, Copy, Default)]
pub struct CommandIds {
    pub root: Option<CommandId>,
    pub server_root: Option<CommandId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MessageForm {
    /// The caption goes in an embed. Discord draws emoji at over twice their usual size if the
    /// content is at most 30 emoji and nothing else.
    Full,
    /// For a channel that drops embeds. The caption goes in the content, so the board is small.
    WithoutEmbed,
    /// For a message that Discord has rejected. There is no embed or custom emoji, and names become
    /// mentions, since AutoMod may have blocked a name.
    Plain,
}

/// A screen in markdown.
pub struct RenderedText {
    pub content: String,
    pub embed: Option<String>,
}

impl Markdown {
    pub fn link_commands(&self, ids: CommandIds) {
        *self.commands.lock() = ids;
    }

    pub fn write(&self, screen: &Screen, form: MessageForm) -> RenderedText {
        let commands = *self.commands.lock();
        let writer = BlockWriter { screen, form, commands, max_items: MAX_LISTED };
        let mut ping_line = String::new();
        if let Some(text) = &screen.ping_line {
            writer.between("", text, "\n", &mut ping_line);
        }
        let without_embed =
            |above: &str| RenderedText { content: writer.fitted_under(above), embed: None };
        let with_embed = |content: &str, above: &str| RenderedText {
            content: content.trim_end().to_owned(),
            embed: Some(writer.fitted_under(above)),
        };
        let Some(grid) = &screen.board else { return without_embed(&ping_line) };
        // With a ping, the board stays out of the content or uses plain emoji, because a
        // notification would spell out each custom emoji's name.
        match (form, screen.ping_line.is_some()) {
            (MessageForm::Full, false) => with_embed(&self.drawn(grid), ""),
            (MessageForm::Full, true) => with_embed(&ping_line, &self.drawn(grid)),
            (MessageForm::WithoutEmbed, false) => without_embed(&self.drawn(grid)),
            (MessageForm::WithoutEmbed, true) | (MessageForm::Plain, _) => {
                without_embed(&(ping_line + &in_unicode(grid)))
            }
        }
    }

    fn drawn(&self, grid: &Grid) -> String {
        self.tiles.draw(grid).unwrap_or_else(|| in_unicode(grid))
    }
}

fn in_unicode(grid: &Grid) -> String {
    grid.rows().into_iter().map(|row| unicode::draw(row) + "\n").collect()
}

fn fits(content: &str) -> bool {
    let emoji = content.chars().filter(|&character| names::is_emoji(character));
    content.chars().count() <= MAX_CONTENT && emoji.count() <= MAX_EMOJI
}

#[derive(Clone, Copy)]
struct BlockWriter<'a> {
    screen: &'a Screen,
    form: MessageForm,
    commands: CommandIds,
    /// The most items that any list shows.
    max_items: usize,
}

impl BlockWriter<'_> {
    /// Writes the screen's blocks after the text `above`, and shortens lists until it all fits.
    fn fitted_under(self, above: &str) -> String {
        let with_limit = |max_items| Self { max_items, ..self }.under(above);
        let whole = with_limit(MAX_LISTED);
        if fits(&whole) {
            return whole;
        }
        let limits = Vec::from_iter(1..MAX_LISTED);
        let most_that_fit = limits.partition_point(|&max_items| fits(&with_limit(max_items)));
        with_limit(most_that_fit.max(1))
    }

    fn under(&self, above: &str) -> String {
        let mut out = String::with_capacity(above.len() + INITIAL_CAPACITY);
        out.push_str(above);
        for block in &self.screen.blocks {
            match block {
                // Use bold beside a board, since a heading would be too tall for a phone.
                Block::Heading(text) if self.screen.board.is_some() => {
                    self.between("**", text, "**\n", &mut out);
                }
                Block::Heading(text) => self.between("### ", text, "\n", &mut out),
                Block::Line(text) => self.between("", text, "\n", &mut out),
                Block::Rows(list) => {
                    for row in list.as_rows(self.max_items) {
                        self.between("", &row, "\n", &mut out);
                    }
                }
                Block::Note(text) => self.between("-# ", text, "\n", &mut out),
            }
        }
        out.pop();
        out
    }

    fn between(&self, before: &str, text: &Text, after: &str, out: &mut String) {
        out.push_str(before);
        self.text(text, out);
        out.push_str(after);
    }

    fn text(&self, text: &Text, out: &mut String) {
        for span in &text.0 {
            self.span(span, out);
        }
    }

    fn span(&self, span: &Span, out: &mut String) {
        match span {
            Span::Plain(words) => out.push_str(words),
            Span::Phrase(phrase) => {
                self.text(&phrase.translate(self.screen.language.unwrap_or_default()), out);
            }
            Span::Name(member) if self.form == MessageForm::Plain => {
                self.span(&Span::Mention(member.id), out);
            }
            Span::Name(member) => out.push_str(&isolated(&escape(&member.name))),
            Span::Typed(words) => out.push_str(&isolated(&escape(words))),
            Span::Code(words) => out.extend(["`", words, "`"]),
            Span::Names(list) => self.text(&list.as_names(self.max_items), out),
            Span::Strong(text) => self.between("**", text, "**", out),
            Span::Icon(_) if self.screen.style == BoardStyle::Text => {}
            Span::Icon(emoji) => out.extend([emoji, " "]),
            Span::Mention(user) => out.push_str(&isolated(&format!("<@{}>", user.0))),
            Span::Channel(channel) => out.push_str(&format!("<#{}>", channel.0)),
            Span::Command(name) => {
                out.push_str(&command_link(ROOT_COMMAND, name, self.commands.root))
            }
            Span::ServerCommand(name) => {
                out.push_str(&command_link(SERVER_ROOT_COMMAND, name, self.commands.server_root))
            }
            Span::Link(place, message) => out.push_str(&link(*place, *message)),
            Span::Linked(text, message) => {
                let target = format!("]({})", link(message.place, Some(message.id)));
                self.between("[", text, &target, out);
            }
            // The brackets keep Discord from adding a preview.
            Span::Address(address) => out.extend(["<", address, ">"]),
            Span::Time(time) => out.push_str(&format!("<t:{}:R>", time.0)),
            Span::Date(time) => out.push_str(&format!("<t:{}:F>", time.0)),
            Span::TimeOfDay(time) => out.push_str(&format!("<t:{}:T>", time.0)),
        }
    }
}

fn command_link(root: &str, name: &str, id: Option<CommandId>) -> String {
    match id {
        Some(id) => format!("</{root} {name}:{id}>"),
        None => format!("/{root} {name}"),
    }
}

fn link(place: Place, message: Option<MessageId>) -> String {
    let guild = place.guild.map_or("@me".to_owned(), |guild| guild.0.to_string());
    let channel = format!("https://discord.com/channels/{guild}/{}", place.channel.0);
    match message {
        Some(message) => format!("{channel}/{}", message.0),
        None => channel,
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

/// Room for the markup of 24 tiles.
const BOARD_BYTES: usize = 800;

#[derive(Default)]
pub struct TileSet(RwLock<HashMap<Sprite, String>>);

impl TileSet {
    pub fn add(&self, sprite: Sprite, id: EmojiId) {
        let markup = format!("<:{}:{id}>", sprite.name());
        self.0.write().insert(sprite, markup);
    }

    /// Writes the board as custom emoji. `None` if any of its tiles is not uploaded yet.
    pub(super) fn draw(&self, grid: &Grid) -> Option<String> {
        let markup = self.0.read();
        let mut lines = String::with_capacity(BOARD_BYTES);
        for row in grid.rows() {
            for sprite in Sprite::of(row) {
                lines.push_str(markup.get(&sprite)?);
            }
            lines.push('\n');
        }
        Some(lines)
    }
}
