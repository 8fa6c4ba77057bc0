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
use crate::rules::Rules;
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
        let given = arguments.values.get(self.name);
        given.map(|value| T::read(value, arguments).ok_or(UnknownValue)).transpose()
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

/// Each type, with the label of each of its values.
macro_rules! chosen_by_name {
    ($($type:ty => $label:expr),* $(,)?) => {$(
        impl OptionValue for $type {
            fn declare(name: &str, about: &Text) -> CreateCommandOption {
                let (option, label): (_, fn(Self) -> Text) = (localized::option(CommandOptionType::String, name, about), $label);
                Self::VARIANTS.iter().fold(option, |option, &value| localized::add_choice(option, value.into(), &label(value)))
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
    Ranking => |by| say!("choice-ranking", value = Argument::Case(by.into())),
    Rules => |rules| say!("choice-rules", value = Argument::Case(rules.into())),
);

/// `None` is `auto`.
impl OptionValue for Option<Language> {
    fn declare(name: &str, about: &Text) -> CreateCommandOption {
        let option = localized::option(CommandOptionType::String, name, about);
        let add = |option: CreateCommandOption, &language: &Language| {
            option
                .add_string_choice(terms::language(Some(language)).plain(language), language.code())
        };
        Language::VARIANTS
            .iter()
            .fold(localized::add_choice(option, "auto", &say!("choice-automatic")), add)
    }

    fn read(value: &Value, _: &Arguments) -> Option<Self> {
        if value == "auto" { Some(None) } else { value.as_str()?.parse().ok().map(Some) }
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
        let option = localized::option(CommandOptionType::Integer, name, about);
        Self::RANGE
            .fold(option, |option, count| option.add_int_choice(count.to_string(), count.into()))
    }

    fn read(value: &Value, _: &Arguments) -> Option<Self> {
        Self::new(value.as_u64()?.try_into().ok()?)
    }
}

impl OptionValue for Person {
    fn declare(name: &str, about: &Text) -> CreateCommandOption {
        localized::option(CommandOptionType::User, name, about)
    }

    fn read(value: &Value, arguments: &Arguments) -> Option<Self> {
        Some(arguments.person(UserId(value.as_str()?.parse().ok()?)))
    }
}

impl<const LEAST: u16, const MOST: u16> OptionValue for Within<LEAST, MOST> {
    fn declare(name: &str, about: &Text) -> CreateCommandOption {
        let option = localized::option(CommandOptionType::Integer, name, about);
        option.min_int_value(LEAST.into()).max_int_value(MOST.into())
    }

    fn read(value: &Value, _: &Arguments) -> Option<Self> {
        u16::try_from(value.as_u64()?)
            .ok()
            .filter(|number| (LEAST..=MOST).contains(number))
            .map(Self)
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
