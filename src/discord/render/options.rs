//! A command's options: each is declared to Discord and read back by the same constant.

use std::collections::HashMap;
use std::marker::PhantomData;

use serde_json::Value;
use serenity::all::{ChannelType, CommandOptionType, CreateCommandOption};
use strum::VariantArray;

use super::localized;
use crate::chat::{ChannelId, Language, Member, UserId};
use crate::game::{Clock, Deal, Difficulty, First, Stones};
use crate::records::Ranking;
use crate::rules::{GameKind, Rules};
use crate::settings::SeasonLength;
use crate::view::{Argument, Text, say, terms};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub member: Member,
    pub is_bot: bool,
}

/// What a command was given.
#[derive(Default)]
pub struct Arguments {
    pub values: HashMap<String, Value>,
    /// Those whom the values name.
    pub people: HashMap<UserId, Person>,
}

pub struct CommandOption<T> {
    name: &'static str,
    about: fn() -> Text,
    is_required: bool,
    value: PhantomData<T>,
}

/// A whole number between two bounds, both included.
pub struct Within<const LEAST: u16, const MOST: u16>(pub u16);

/// What has been typed for a time zone. It need not be one of the suggestions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ZoneName(pub String);

/// What has been typed for a position. It has yet to be read, so that a mistake can be explained.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedPosition(pub String);

/// A value that this release does not know, as from a command that another one registered.
#[derive(Debug)]
pub struct UnknownValue;

pub trait OptionValue: Sized {
    fn declare(name: &str, about: &Text) -> CreateCommandOption;
    fn read(value: &Value, arguments: &Arguments) -> Option<Self>;
}

/// A [`CommandOption`] of any type.
pub trait Declare {
    fn declare(&self) -> CreateCommandOption;
}

impl<T: OptionValue> CommandOption<T> {
    pub const fn new(name: &'static str, about: fn() -> Text) -> Self {
        Self { name, about, is_required: false, value: PhantomData }
    }

    pub const fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    /// `None` if it was left out.
    pub fn read(&self, arguments: &Arguments) -> Result<Option<T>, UnknownValue> {
        let Some(given) = arguments.values.get(self.name) else { return Ok(None) };
        let value = T::read(given, arguments).ok_or(UnknownValue)?;
        Ok(Some(value))
    }
}

impl<T: OptionValue> Declare for CommandOption<T> {
    fn declare(&self) -> CreateCommandOption {
        T::declare(self.name, &(self.about)()).required(self.is_required)
    }
}

impl Arguments {
    /// Someone whom Discord did not describe has no name.
    pub fn person(&self, id: UserId) -> Person {
        let unnamed = || Person { member: Member { id, name: String::new() }, is_bot: false };
        self.people.get(&id).cloned().unwrap_or_else(unnamed)
    }
}

/// Makes each type an option that offers its variants as choices, given the label of a variant.
macro_rules! chosen_by_name {
    ($($type:ty => $label:expr),* $(,)?) => {$(
        impl OptionValue for $type {
            fn declare(name: &str, about: &Text) -> CreateCommandOption {
                let label: fn(Self) -> Text = $label;
                let mut option = localized::option(CommandOptionType::String, name, about);
                for &value in Self::VARIANTS {
                    option = localized::add_choice(option, value.into(), &label(value));
                }
                option
            }

            fn read(value: &Value, _: &Arguments) -> Option<Self> {
                value.as_str()?.parse().ok()
            }
        }
    )*};
}

chosen_by_name!(
    Clock => |clock| say!("choice-clock", value = terms::clock(clock)),
    Deal => |deal| say!("choice-start", value = Argument::Case(deal.into())),
    Difficulty => |level| say!("choice-level", value = Argument::Case(level.into())),
    First => |first| say!("choice-first", value = Argument::Case(first.into())),
    GameKind => |game| say!("choice-game", game),
    Ranking => |by| say!("choice-ranking", value = Argument::Case(by.into())),
    Rules => |rules| say!("choice-rules", value = Argument::Case(rules.into())),
);

/// `None` is `auto`.
impl OptionValue for Option<Language> {
    fn declare(name: &str, about: &Text) -> CreateCommandOption {
        let mut option = localized::option(CommandOptionType::String, name, about);
        option = localized::add_choice(option, "auto", &say!("choice-automatic"));
        for &language in Language::VARIANTS {
            let label = terms::language(Some(language)).plain(language);
            option = option.add_string_choice(label, language.code());
        }
        option
    }

    fn read(value: &Value, _: &Arguments) -> Option<Self> {
        if value == "auto" {
            return Some(None);
        }
        let language = value.as_str()?.parse().ok()?;
        Some(Some(language))
    }
}

/// `None` is `off`.
impl OptionValue for Option<SeasonLength> {
    fn declare(name: &str, about: &Text) -> CreateCommandOption {
        let mut option = localized::option(CommandOptionType::String, name, about);
        for value in SeasonLength::VARIANTS.iter().map(<&str>::from).chain(["off"]) {
            let label = say!("choice-every", value = Argument::Case(value));
            option = localized::add_choice(option, value, &label);
        }
        option
    }

    fn read(value: &Value, _: &Arguments) -> Option<Self> {
        if value == "off" {
            return Some(None);
        }
        let length = value.as_str()?.parse().ok()?;
        Some(Some(length))
    }
}

impl OptionValue for bool {
    fn declare(name: &str, about: &Text) -> CreateCommandOption {
        localized::option(CommandOptionType::Boolean, name, about)
    }

    fn read(value: &Value, _: &Arguments) -> Option<Self> {
        value.as_bool()
    }
}

impl OptionValue for Stones {
    fn declare(name: &str, about: &Text) -> CreateCommandOption {
        let mut option = localized::option(CommandOptionType::Integer, name, about);
        for count in Self::RANGE {
            option = option.add_int_choice(count.to_string(), count.into());
        }
        option
    }

    fn read(value: &Value, _: &Arguments) -> Option<Self> {
        let count = u8::try_from(value.as_u64()?).ok()?;
        Self::new(count)
    }
}

impl OptionValue for Person {
    fn declare(name: &str, about: &Text) -> CreateCommandOption {
        localized::option(CommandOptionType::User, name, about)
    }

    fn read(value: &Value, arguments: &Arguments) -> Option<Self> {
        let id = value.as_str()?.parse().ok()?;
        Some(arguments.person(UserId(id)))
    }
}

impl<const LEAST: u16, const MOST: u16> OptionValue for Within<LEAST, MOST> {
    fn declare(name: &str, about: &Text) -> CreateCommandOption {
        let option = localized::option(CommandOptionType::Integer, name, about);
        option.min_int_value(LEAST.into()).max_int_value(MOST.into())
    }

    fn read(value: &Value, _: &Arguments) -> Option<Self> {
        let number = u16::try_from(value.as_u64()?).ok()?;
        (LEAST..=MOST).contains(&number).then_some(Self(number))
    }
}

impl OptionValue for ChannelId {
    fn declare(name: &str, about: &Text) -> CreateCommandOption {
        let option = localized::option(CommandOptionType::Channel, name, about);
        option.channel_types(vec![ChannelType::Text, ChannelType::News])
    }

    fn read(value: &Value, _: &Arguments) -> Option<Self> {
        value.as_str()?.parse().ok().map(Self)
    }
}

impl OptionValue for ZoneName {
    fn declare(name: &str, about: &Text) -> CreateCommandOption {
        /// Twice as long as any zone's name.
        const LONGEST: u16 = 64;
        let option = localized::option(CommandOptionType::String, name, about);
        option.set_autocomplete(true).max_length(LONGEST)
    }

    fn read(value: &Value, _: &Arguments) -> Option<Self> {
        Some(Self(value.as_str()?.to_owned()))
    }
}

impl OptionValue for TypedPosition {
    fn declare(name: &str, about: &Text) -> CreateCommandOption {
        /// Room for brackets and spaces around every count.
        const LONGEST: u16 = 200;
        localized::option(CommandOptionType::String, name, about).max_length(LONGEST)
    }

    fn read(value: &Value, _: &Arguments) -> Option<Self> {
        Some(Self(value.as_str()?.to_owned()))
    }
}
