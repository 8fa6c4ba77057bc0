//! Rich text in typed spans, which Discord, the terminal and each language render their own way.

use crate::chat::{ChannelId, Member, MessageId, MessageRef, Place, Timestamp, UserId};
use crate::rules::{GameKind, Pit};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(pub Vec<Span>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    /// Literal text: figures, punctuation, or words that are already translated.
    Plain(String),
    /// Words that have not been translated yet.
    Phrase(Phrase),
    /// A user's name, which must be escaped.
    Name(Member),
    /// Other text that a user has typed, which must be escaped.
    Typed(String),
    /// Text of ours that is meant to be copied.
    Code(String),
    /// A list of people, separated by commas.
    Names(List),
    Strong(Text),
    /// A decorative emoji, which the text board leaves out.
    Icon(&'static str),
    Mention(UserId),
    Channel(ChannelId),
    /// A subcommand of `/mancala`.
    Command(&'static str),
    /// A subcommand of `/mancala-server`.
    ServerCommand(&'static str),
    /// A link to a channel, or to a message in it.
    Link(Place, Option<MessageId>),
    /// Words that link to a message.
    Linked(Text, MessageRef),
    /// A web address that the host has given.
    Address(String),
    /// A relative time, such as "in 5 minutes".
    Time(Timestamp),
    /// A weekday, date and time, in the reader's own time zone.
    Date(Timestamp),
    /// A time of day to the second, in the reader's own time zone.
    TimeOfDay(Timestamp),
}

/// A list that is cut short to fit its message, with a count of the items left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    items: Vec<Text>,
    max_shown: usize,
}

/// A message from the Fluent files in `locales`, with its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub key: &'static str,
    pub arguments: Vec<(&'static str, PhraseArgument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PhraseArgument {
    Number(i64),
    /// A word that selects one of the message's variants.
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

/// The [`Text`] of the message with this key. Arguments are named as in `format!`. A test checks
/// each use against the message in every language.
macro_rules! say {
    // An argument with no value takes the variable of the same name.
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
    ($key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::view::Text::from($crate::view::Span::Phrase($crate::view::Phrase {
            key: $key,
            arguments: vec![$((
                stringify!($name),
                $crate::view::PhraseArgument::from($crate::view::say!(@ $name $($value)?)),
            )),*],
        }))
    };
}
pub(crate) use say;

pub fn icon(emoji: &'static str) -> Span {
    Span::Icon(emoji)
}

pub fn strong(text: impl Into<Text>) -> Span {
    Span::Strong(text.into())
}

/// Makes `words` a link to `message`, if there is one.
pub fn linked(words: Text, message: Option<MessageRef>) -> Text {
    match message {
        Some(message) => Span::Linked(words, message).into(),
        None => words,
    }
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

/// Joins sentences on one line. Not every language puts a space between them.
pub fn sentences(each: impl IntoIterator<Item = Text>) -> Text {
    each.into_iter().reduce(|first, second| say!("sentences", first, second)).unwrap_or_default()
}

/// Wraps `words` in Unicode isolates, so that right-to-left text cannot reorder the line around it.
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

    /// Limits the items shown, even when more would fit.
    pub fn showing(self, max_shown: usize) -> Self {
        Self { max_shown, ..self }
    }

    /// The list on one line, with at most `room` of its items.
    pub fn as_names(&self, room: usize) -> Text {
        let (shown, more) = self.cut_to(room);
        let names = joined(shown.iter().cloned(), ", ");
        if more == 0 { names } else { say!("names-and-more", names, more) }
    }

    /// The list as a line for each item, with at most `room` of them.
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

/// Lets each `$type` be an argument of `say!`, by converting it to a `$variant` with `$convert`.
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
