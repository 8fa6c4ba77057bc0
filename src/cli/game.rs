//! The flags that say which game is meant.

use anyhow::anyhow;

use super::named;
use crate::app::Refusal;
use crate::chat::Language;
use crate::game::GameChoices;
use crate::rules::{GameKind, Rulebook, Rules};
use crate::view::notice;

#[derive(clap::Args)]
pub struct GameArgs {
    /// The game
    #[arg(long, value_parser = named::<GameKind>(), default_value = "kalah")]
    pub game: GameKind,
    /// Kalah's rule set [default: standard]
    #[arg(long, value_parser = named::<Rules>())]
    rules: Option<Rules>,
}

impl GameArgs {
    pub fn has_tables(&self) -> bool {
        self.game == GameKind::Kalah
    }

    pub fn choices(&self) -> GameChoices {
        GameChoices { game: self.game, rules: self.rules, ..GameChoices::default() }
    }

    pub fn rulebook(&self, language: Language) -> anyhow::Result<Rulebook> {
        match self.choices().options() {
            Ok(options) => Ok(options.rulebook),
            Err(refusal) => Err(anyhow!(notice::reason(Refusal::Game(refusal)).plain(language))),
        }
    }
}
