//! A line of text whose parts keep their meaning, so that each medium and language can show them
//! its own way.

use crate::chat::{ChannelId, Member, MessageId, MessageRef, Place, Timestamp, UserId};
use crate::rules::{GameKind, Pit};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(pub Vec<Span>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    /// Figures, letters and punctuation, or words that have been put into a language.
    Plain(String),
    /// Words that have not been put into a language yet.
    Phrase(Phrase),
    /// A user's name, which must never be read as formatting.
    Name(Member),
    /// Other words that a user has typed. They must not be either.
    Typed(String),
    /// People, parted by commas.
    Names(List),
    Strong(Text),
    /// An emoji that only decorates what follows, and that a screen reader can do without.
    Icon(&'static str),
    Mention(UserId),
    Channel(ChannelId),
    /// A subcommand of `/mancala`.
    Command(&'static str),
    /// A link to a channel, or to a message in it.
    Link(Place, Option<MessageId>),
    /// Words that link to a message.
    Linked(Text, MessageRef),
    /// A web address that the host has given.
    Address(String),
    /// Shown as the time from now.
    Time(Timestamp),
    /// Shown to the second, in the reader's own time zone.
    TimeOfDay(Timestamp),
}

/// Shown as far as its message has room, with a count of the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    items: Vec<Text>,
    max_shown: usize,
}

/// A message of the files in `locales`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub key: &'static str,
    pub arguments: Vec<(&'static str, PhraseArgument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PhraseArgument {
    Number(i64),
    /// It selects among the message's variants.
    Case(&'static str),
    Text(Text),
}

/// Joins anything that converts into [`Text`].
macro_rules! text {
    ($($part:expr),* $(,)?) => {
        $crate::view::Text([$($crate::view::Text::from($part).0),*].into_iter().flatten().collect())
    };
}
pub(super) use text;

/// The message with this key. Its arguments are named as in `format!`. A test compares each use
/// with the message in every language.
macro_rules! say {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::view::Text::from($crate::view::Span::Phrase($crate::view::Phrase {
            key: $key,
            arguments: vec![$((
                stringify!($name),
                $crate::view::PhraseArgument::from($crate::view::say!(@ $name $($value)?)),
            )),*],
        }))
    };
    // An argument with no value takes the variable of the same name.
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}
pub(crate) use say;

pub fn icon(emoji: &'static str) -> Span {
    Span::Icon(emoji)
}

pub fn strong(text: impl Into<Text>) -> Span {
    Span::Strong(text.into())
}

pub fn joined(parts: impl IntoIterator<Item = Text>, between: &str) -> Text {
    let mut text = Text::default();
    for (index, part) in parts.into_iter().enumerate() {
        if index > 0 {
            text.push(between);
        }
        text.push(part);
    }
    text
}

/// Sentences on one line. Not every language puts a space between them.
pub fn sentences(each: impl IntoIterator<Item = Text>) -> Text {
    each.into_iter().reduce(|first, second| say!("sentences", first, second)).unwrap_or_default()
}

/// Keeps right-to-left words from reordering the line around them.
pub fn isolated(words: &str) -> String {
    format!("\u{2068}{words}\u{2069}")
}

impl Text {
    pub fn push(&mut self, more: impl Into<Self>) {
        self.0.extend(more.into().0);
    }
}

impl List {
    pub fn of(items: impl IntoIterator<Item = Text>) -> Self {
        Self { items: Vec::from_iter(items), max_shown: usize::MAX }
    }

    /// For a list that would crowd the rest of its message, even where it fits.
    pub fn showing(self, most_shown: usize) -> Self {
        Self { max_shown: most_shown, ..self }
    }

    /// With at most `room` of its items.
    pub fn as_names(&self, room: usize) -> Text {
        let (shown, more) = self.cut_to(room);
        let names = joined(shown.iter().cloned(), ", ");
        if more == 0 { names } else { say!("names-and-more", names, more) }
    }

    /// With at most `room` of its items.
    pub fn as_rows(&self, room: usize) -> Vec<Text> {
        let (shown, more) = self.cut_to(room);
        let mut rows = shown.to_vec();
        if more > 0 {
            rows.push(say!("rows-more", more));
        }
        rows
    }

    /// The items to show, and how many are left out.
    fn cut_to(&self, room: usize) -> (&[Text], usize) {
        let (shown, rest) = self.items.split_at(self.items.len().min(self.max_shown).min(room));
        (shown, rest.len())
    }
}

impl From<Span> for Text {
    fn from(span: Span) -> Self {
        Self(vec![span])
    }
}

impl From<String> for Text {
    fn from(words: String) -> Self {
        Span::Plain(words).into()
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}

impl From<Pit> for Text {
    fn from(pit: Pit) -> Self {
        pit.to_string().into()
    }
}

/// Lets each `$type` be an argument of `say!`: `$convert` makes it the content of a `$variant`.
macro_rules! arguments {
    ($variant:ident, $convert:expr, $($type:ty),*) => {$(
        impl From<$type> for PhraseArgument {
            fn from(value: $type) -> Self {
                Self::$variant($convert(value))
            }
        }
    )*};
}

arguments!(Text, Text::from, Text, Span, String, Pit);
arguments!(Number, |number| i64::try_from(number).unwrap_or(i64::MAX), u64, usize);
arguments!(Number, i64::from, u8, u16, u32, i32);
arguments!(Case, <&str>::from, GameKind);
arguments!(Case, |holds| if holds { "yes" } else { "no" }, bool);
