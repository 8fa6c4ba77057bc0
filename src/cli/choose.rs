//! `mancala move`: the computer's pit for each position.

use std::time::Instant;

use anyhow::ensure;
use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};

use super::{GameArgs, engine_on_all_cores, lines, named};
use crate::app::search_pool::Effort;
use crate::chat::Language;
use crate::engine::{Level, Rung};
use crate::game::Difficulty;
use crate::rules::{IllegalMove, State};

#[derive(clap::Args)]
pub struct MoveArgs {
    /// How well to play
    #[arg(long, value_parser = named::<Difficulty>())]
    level: Difficulty,
    /// The ladder's rung, 1 to 15 [default: 3]
    #[arg(long, value_parser = rung)]
    rung: Option<Rung>,
    #[command(flatten)]
    game: GameArgs,
    /// Makes the whole run repeatable
    #[arg(long)]
    seed: Option<u64>,
}

impl MoveArgs {
    pub fn uses_tables(&self) -> bool {
        self.level.level() == Some(Level::Perfect) && self.game.has_tables()
    }
}

fn rung(text: &str) -> Result<Rung, String> {
    let (lowest, highest) = Rung::NUMBERS.into_inner();
    let rung = text.parse().ok().and_then(Rung::new);
    rung.ok_or_else(|| format!("the rungs are {lowest} to {highest}"))
}

pub fn run(args: &MoveArgs, megabytes: u32) -> anyhow::Result<()> {
    let &MoveArgs { level, rung, seed, .. } = args;
    let rulebook = args.game.rulebook(Language::English)?;
    let level = level.level();
    ensure!(rung.is_none() || level.is_none(), "--rung is only for --level ladder");
    let mut rng = match seed {
        Some(seed) => ChaCha12Rng::seed_from_u64(seed),
        None => rand::make_rng(),
    };
    let engine = engine_on_all_cores(megabytes, rulebook.rules());
    lines::answer_each(lines::positions_from_stdin(), |position| {
        rulebook.ensure_playable(position)?;
        let state = &State::new(rulebook, position);
        let started = Instant::now();
        let in_time = &mut |_| started.elapsed() < Effort::FULL.time;
        let pit = match level {
            Some(level) => engine.level_move(level, state, rng.random(), in_time),
            None => rung.unwrap_or(Rung::START).choose(state, rng.random()),
        };
        let pit = pit.ok_or(IllegalMove::GameOver)?;
        Ok(pit.to_string())
    })
}
