//! The game in a terminal, and the subcommands that expose the engine.

pub mod analyse;
pub mod choose;
pub mod console;
mod lines;
mod pages;
mod paint;
pub mod play;
pub mod solve;
pub mod uci;

use std::fmt::Debug;
use std::num::NonZero;
use std::str::FromStr;
use std::thread;

use anyhow::anyhow;
use clap::builder::{PossibleValuesParser, TypedValueParser};
pub use paint::shows_colour;
use strum::VariantArray;

use crate::app::Refusal;
use crate::chat::Language;
use crate::engine::Engine;
use crate::game::GameChoices;
use crate::rules::{GameKind, Rulebook, Rules};
use crate::view::notice;

/// The language that was asked for, or else the system's.
fn chosen_language(asked_for: Option<Language>) -> Language {
    let systems = || sys_locale::get_locales().find_map(|tag| Language::of_locale(&tag));
    asked_for.or_else(systems).unwrap_or_default()
}

/// An engine for a subcommand, which has one search at a time and so may use every core for it.
fn engine_on_all_cores(megabytes: u32, rules: Rules) -> Engine {
    let cores = thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
    Engine::new(megabytes, rules).with_threads(cores)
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

#[derive(clap::Args)]
pub struct GameArgs {
    /// The game [default: kalah]
    #[arg(long, value_parser = named::<GameKind>())]
    game: Option<GameKind>,
    /// Kalah's rule set [default: standard]
    #[arg(long, value_parser = named::<Rules>())]
    rules: Option<Rules>,
}

impl GameArgs {
    pub fn kind(&self) -> GameKind {
        self.game.unwrap_or_default()
    }

    pub fn has_tables(&self) -> bool {
        self.kind() == GameKind::Kalah
    }

    pub fn choices(&self) -> GameChoices {
        GameChoices { game: self.kind(), rules: self.rules, ..GameChoices::default() }
    }

    pub fn rulebook(&self, language: Language) -> anyhow::Result<Rulebook> {
        match self.choices().options() {
            Ok(options) => Ok(options.rulebook),
            Err(refusal) => Err(anyhow!(notice::reason(Refusal::Game(refusal)).plain(language))),
        }
    }
}
