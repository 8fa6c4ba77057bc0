//! A command's options: one struct both defines them for Discord and receives their values.

use serde_json::Value;
use serenity::all::{CommandOptionType, CreateCommandOption};
use strum::VariantArray;

use super::command;
use crate::chat::{ChannelId, Language, UserId, Weekday, Zone};
use crate::coach::MAX_TRANSCRIPT_LENGTH;
use crate::discord::inbound::{Arguments, Person};
use crate::discord::render::POSTING_CHANNELS;
use crate::game::{Clock, Deal, Difficulty, FirstMover, Stones};
use crate::records::Ranking;
use crate::rules::{GameKind, Rules};
use crate::settings::SeasonLength;
use crate::view::{PhraseArgument, Text, say, terms};

/// The options of one command. [`options!`] implements this.
pub trait CommandOptions: Sized {
    fn definitions() -> Vec<CreateCommandOption>;
    fn read(arguments: &Arguments) -> Option<Self>;
    /// Autocompletes the option that is being typed.
    fn suggestions(arguments: &Arguments) -> Option<Vec<String>>;
}

/// The type of one option.
pub trait OptionValue: Sized {
    /// The value when the option is left out. An option without one is required.
    const MISSING: Option<Self> = None;

    fn define(name: &str, description: &Text) -> CreateCommandOption;
    fn read(value: &Value, arguments: &Arguments) -> Option<Self>;

    fn suggestions(_typed: &str) -> Vec<String> {
        Vec::new()
    }
}

/// Declares a struct of options, with fields written as `name: Type = description`.
macro_rules! options {
    (struct $struct:ident { $($name:ident: $type:ty = $description:expr,)* }) => {
        pub struct $struct {
            $($name: $type,)*
        }

        // The block keeps these imports out of the caller's module.
        const _: () = {
            use serenity::all::CreateCommandOption;
            use $crate::discord::features::options::{CommandOptions, OptionValue, define, read};
            use $crate::discord::inbound::Arguments;

            impl CommandOptions for $struct {
                fn definitions() -> Vec<CreateCommandOption> {
                    vec![$(define::<$type>(stringify!($name), &$description)),*]
                }

                fn read(arguments: &Arguments) -> Option<Self> {
                    Some(Self { $($name: read(stringify!($name), arguments)?,)* })
                }

                fn suggestions(arguments: &Arguments) -> Option<Vec<String>> {
                    let focused = arguments.focused.as_deref()?;
                    let typed = arguments.values.get(focused)?.as_str()?;
                    match focused {
                        $(stringify!($name) => Some(<$type as OptionValue>::suggestions(typed)),)*
                        _ => None,
                    }
                }
            }
        };
    };
}
pub(super) use options;

pub fn define<T: OptionValue>(name: &str, description: &Text) -> CreateCommandOption {
    T::define(name, description).required(T::MISSING.is_none())
}

pub fn read<T: OptionValue>(name: &str, arguments: &Arguments) -> Option<T> {
    arguments.values.get(name).map_or(T::MISSING, |value| T::read(value, arguments))
}

impl CommandOptions for () {
    fn definitions() -> Vec<CreateCommandOption> {
        Vec::new()
    }

    fn read(_: &Arguments) -> Option<Self> {
        Some(())
    }

    fn suggestions(_: &Arguments) -> Option<Vec<String>> {
        None
    }
}

impl<T: OptionValue> OptionValue for Option<T> {
    const MISSING: Option<Self> = Some(None);

    fn define(name: &str, description: &Text) -> CreateCommandOption {
        T::define(name, description)
    }

    fn read(value: &Value, arguments: &Arguments) -> Option<Self> {
        T::read(value, arguments).map(Some)
    }

    fn suggestions(typed: &str) -> Vec<String> {
        T::suggestions(typed)
    }
}

/// Makes each type an option that offers its variants as choices, given the label of a variant.
macro_rules! chosen_by_name {
    ($($type:ty => $label:expr),* $(,)?) => {$(
        impl OptionValue for $type {
            fn define(name: &str, description: &Text) -> CreateCommandOption {
                let label: fn(Self) -> Text = $label;
                let mut option = command::option(CommandOptionType::String, name, description);
                for &value in Self::VARIANTS {
                    option = command::add_choice(option, value.into(), &label(value));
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
    Deal => |deal| say!("choice-start", value = PhraseArgument::Case(deal.into())),
    Difficulty => |level| say!("choice-level", value = PhraseArgument::Case(level.into())),
    FirstMover => |first| say!("choice-first", value = PhraseArgument::Case(first.into())),
    GameKind => |game| say!("choice-game", game),
    Ranking => |by| say!("choice-ranking", value = PhraseArgument::Case(by.into())),
    Weekday => |day| say!("choice-day", value = PhraseArgument::Case(day.into())),
    Rules => |rules| say!("choice-rules", value = PhraseArgument::Case(rules.into())),
);

/// A language, or `None` for the choice `auto`.
pub struct LanguageChoice(pub Option<Language>);

impl OptionValue for LanguageChoice {
    fn define(name: &str, description: &Text) -> CreateCommandOption {
        let mut option = command::option(CommandOptionType::String, name, description);
        option = command::add_choice(option, "auto", &say!("choice-automatic"));
        for &language in Language::VARIANTS {
            let label = terms::language(Some(language)).plain(language);
            option = option.add_string_choice(label, language.code());
        }
        option
    }

    fn read(value: &Value, _: &Arguments) -> Option<Self> {
        if value == "auto" {
            return Some(Self(None));
        }
        let language = value.as_str()?.parse().ok()?;
        Some(Self(Some(language)))
    }
}

/// A season's length, or `None` for the choice `off`.
pub struct SeasonChoice(pub Option<SeasonLength>);

impl OptionValue for SeasonChoice {
    fn define(name: &str, description: &Text) -> CreateCommandOption {
        let mut option = command::option(CommandOptionType::String, name, description);
        for value in SeasonLength::VARIANTS.iter().map(<&str>::from).chain(["off"]) {
            let label = say!("choice-every", value = PhraseArgument::Case(value));
            option = command::add_choice(option, value, &label);
        }
        option
    }

    fn read(value: &Value, _: &Arguments) -> Option<Self> {
        if value == "off" {
            return Some(Self(None));
        }
        let length = value.as_str()?.parse().ok()?;
        Some(Self(Some(length)))
    }
}

impl OptionValue for bool {
    fn define(name: &str, description: &Text) -> CreateCommandOption {
        command::option(CommandOptionType::Boolean, name, description)
    }

    fn read(value: &Value, _: &Arguments) -> Option<Self> {
        value.as_bool()
    }
}

impl OptionValue for Stones {
    fn define(name: &str, description: &Text) -> CreateCommandOption {
        let mut option = command::option(CommandOptionType::Integer, name, description);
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
    fn define(name: &str, description: &Text) -> CreateCommandOption {
        command::option(CommandOptionType::User, name, description)
    }

    fn read(value: &Value, arguments: &Arguments) -> Option<Self> {
        let id = value.as_str()?.parse().ok()?;
        Some(arguments.person(UserId(id)))
    }
}

/// A whole number between two bounds, both included.
pub struct Within<const MIN: u16, const MAX: u16>(pub u16);

impl<const MIN: u16, const MAX: u16> OptionValue for Within<MIN, MAX> {
    fn define(name: &str, description: &Text) -> CreateCommandOption {
        let option = command::option(CommandOptionType::Integer, name, description);
        option.min_int_value(MIN.into()).max_int_value(MAX.into())
    }

    fn read(value: &Value, _: &Arguments) -> Option<Self> {
        let number = u16::try_from(value.as_u64()?).ok()?;
        (MIN..=MAX).contains(&number).then_some(Self(number))
    }
}

impl OptionValue for ChannelId {
    fn define(name: &str, description: &Text) -> CreateCommandOption {
        let option = command::option(CommandOptionType::Channel, name, description);
        option.channel_types(POSTING_CHANNELS.into())
    }

    fn read(value: &Value, _: &Arguments) -> Option<Self> {
        value.as_str()?.parse().ok().map(Self)
    }
}

/// A time zone as typed. It need not be one of the suggestions.
pub struct ZoneName(pub String);

impl OptionValue for ZoneName {
    fn define(name: &str, description: &Text) -> CreateCommandOption {
        /// Twice as long as any zone's name.
        const MAX_LENGTH: u16 = 64;
        let option = command::option(CommandOptionType::String, name, description);
        option.set_autocomplete(true).max_length(MAX_LENGTH)
    }

    fn read(value: &Value, _: &Arguments) -> Option<Self> {
        Some(Self(value.as_str()?.to_owned()))
    }

    fn suggestions(typed: &str) -> Vec<String> {
        Zone::suggestions(typed)
    }
}

/// A position or a game's moves, as typed. The handler parses it, so that it can explain a mistake.
pub struct PositionText(pub String);

impl OptionValue for PositionText {
    fn define(name: &str, description: &Text) -> CreateCommandOption {
        command::option(CommandOptionType::String, name, description)
            .max_length(MAX_TRANSCRIPT_LENGTH)
    }

    fn read(value: &Value, _: &Arguments) -> Option<Self> {
        Some(Self(value.as_str()?.to_owned()))
    }
}
