//! A screen's lines as Discord's markdown.

use std::sync::{Mutex, OnceLock, PoisonError};

use serenity::all::CommandId;

use super::commands::ROOT;
use super::tiles::TileSet;
use crate::chat::{MessageId, Place};
use crate::settings::Style;
use crate::view::art::unicode;
use crate::view::grid::Tile;
use crate::view::{Block, Screen, Span, Text, isolated, names};

const MAX_CONTENT: usize = 2000;
/// Clients cut off a message with about twice as many.
const MAX_EMOJI: usize = 99;
/// A list with more items would not fit even if each were one letter.
const MAX_LISTED: usize = 400;

#[derive(Default)]
pub struct Markdown {
    /// The id of `/mancala`. With it, a command's name becomes something to tap.
    command: Mutex<Option<CommandId>>,
    tiles: OnceLock<TileSet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Full,
    /// For a message that Discord has rejected. It has no drawn tiles, and a mention stands for each
    /// name, since AutoMod may block a word in that.
    Plain,
}

impl Markdown {
    pub fn link_commands(&self, root: CommandId) {
        *self.command.lock().unwrap_or_else(PoisonError::into_inner) = Some(root);
    }

    pub fn use_tiles(&self, tiles: TileSet) {
        self.tiles.get_or_init(|| tiles);
    }

    /// Drawn tiles take most of a message's length. Should the rest not fit, Unicode stands in, and
    /// then lists are cut short.
    pub fn content(&self, screen: &Screen, form: Form) -> String {
        let command = *self.command.lock().unwrap_or_else(PoisonError::into_inner);
        let writer = Writer { screen, form, command, room: MAX_LISTED };
        if let (Some(tiles), Form::Full) = (self.tiles.get(), form) {
            let drawn = writer.lines(|tile, onto| tiles.draw(tile, onto));
            if fits(&drawn) {
                return drawn;
            }
        }
        let in_unicode = |room| {
            Writer { room, ..writer }.lines(|tile, onto| onto.push_str(&unicode::draw(tile)))
        };
        let whole = in_unicode(MAX_LISTED);
        if fits(&whole) {
            return whole;
        }
        let rooms = Vec::from_iter(1..MAX_LISTED);
        let most_that_fit = rooms.partition_point(|&room| fits(&in_unicode(room)));
        in_unicode(most_that_fit.max(1))
    }
}

fn fits(content: &str) -> bool {
    let emoji = content.chars().filter(|&character| names::is_emoji(character));
    content.chars().count() <= MAX_CONTENT && emoji.count() <= MAX_EMOJI
}

#[derive(Clone, Copy)]
struct Writer<'a> {
    screen: &'a Screen,
    form: Form,
    command: Option<CommandId>,
    /// The most items that any list shows.
    room: usize,
}

impl Writer<'_> {
    fn lines(&self, draw: impl Fn(Tile, &mut String)) -> String {
        let mut content = String::with_capacity(MAX_CONTENT);
        for block in &self.screen.blocks {
            match block {
                Block::Heading(text) => content.extend(["### ", &self.text(text), "\n"]),
                Block::Line(text) => content.extend([&self.text(text), "\n"]),
                Block::Rows(list) => {
                    for row in list.as_rows(self.room) {
                        content.extend([&self.text(&row), "\n"]);
                    }
                }
                Block::Note(text) => content.extend(["-# ", &self.text(text), "\n"]),
                Block::Board(grid) => {
                    for row in grid.rows() {
                        for tile in row {
                            draw(tile, &mut content);
                        }
                        content.push('\n');
                    }
                }
            }
        }
        content.pop();
        content
    }

    fn text(&self, text: &Text) -> String {
        text.0.iter().map(|span| self.span(span)).collect()
    }

    fn span(&self, span: &Span) -> String {
        match span {
            Span::Plain(words) => words.clone(),
            Span::Phrase(phrase) => {
                self.text(&phrase.translate(self.screen.language.unwrap_or_default()))
            }
            Span::Name(member) if self.form == Form::Plain => self.span(&Span::Mention(member.id)),
            Span::Name(member) => isolated(&escape(&member.name)),
            Span::Names(list) => self.text(&list.as_names(self.room)),
            Span::Strong(text) => format!("**{}**", self.text(text)),
            Span::Icon(_) if self.screen.style == Style::Text => String::new(),
            Span::Icon(emoji) => format!("{emoji} "),
            Span::Mention(user) => isolated(&format!("<@{}>", user.0)),
            Span::Channel(channel) => format!("<#{}>", channel.0),
            Span::Command(name) => match self.command {
                Some(id) => format!("</{ROOT} {name}:{id}>"),
                None => format!("/{ROOT} {name}"),
            },
            Span::Link(place, message) => link(*place, *message),
            Span::Linked(text, message) => {
                format!("[{}]({})", self.text(text), link(message.place, Some(message.id)))
            }
            // The brackets keep Discord from adding a preview.
            Span::Address(address) => format!("<{address}>"),
            Span::Time(time) => format!("<t:{}:R>", time.0),
        }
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
