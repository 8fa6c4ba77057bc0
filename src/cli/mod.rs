//! The game in a terminal, and the subcommands that expose the engine.

pub mod analyse;
pub mod choose;
pub mod console;
mod game;
mod lazy_solver;
mod lines;
mod pages;
mod paint;
pub mod play;
mod positions;
pub mod solve;
pub mod uci;

use std::fmt::Debug;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
pub use paint::shows_colour;
use strum::VariantArray;

use crate::chat::Language;

/// The language that was asked for, or else the system's.
fn chosen_language(asked_for: Option<Language>) -> Language {
    let systems = || sys_locale::get_locales().find_map(|tag| Language::of_locale(&tag));
    asked_for.or_else(systems).unwrap_or_default()
}

/// Parses an enum by its names, and lists them in `--help` and in errors.
fn named<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray
        + Copy
        + Into<&'static str>
        + FromStr<Err: std::error::Error + Send + Sync>
        + Debug
        + Send
        + Sync,
{
    let names = T::VARIANTS.iter().map(|&value| value.into());
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}
