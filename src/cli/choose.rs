//! `mancala move`: the computer's pit for each position.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{named, positions};
use crate::engine::{self, Level};
use crate::rules::{IllegalMove, Rules};

#[derive(clap::Args)]
pub struct Args {
    /// How well to play
    #[arg(long, value_parser = named::<Level>())]
    level: Level,
    /// The rule set
    #[arg(long, value_parser = named::<Rules>(), default_value = "standard")]
    rules: Rules,
    /// Makes the whole run repeatable
    #[arg(long)]
    seed: Option<u64>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut rng = args.seed.map_or_else(rand::make_rng, StdRng::seed_from_u64);
    positions::answer_each(positions::standard_input(), |position| {
        let pit = engine::choose(position, args.rules, args.level, &mut rng);
        Ok(pit.ok_or(IllegalMove::GameOver)?.to_string())
    })
}
