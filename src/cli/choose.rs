//! `mancala move`: the computer's pit for each position.

use std::time::Instant;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::workbench::Workbench;
use super::{named, positions};
use crate::app::computer::MOVE_TIME;
use crate::engine::{Engine, Level};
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

pub fn run(args: &Args, megabytes: u32) -> anyhow::Result<()> {
    let &Args { level, rules, seed } = args;
    let mut rng = seed.map_or_else(rand::make_rng, StdRng::seed_from_u64);
    // Only Perfect looks at the tables.
    let megabytes = if level == Level::Perfect { megabytes } else { 0 };
    let mut bench = Workbench::new(Engine::new(megabytes, rules), rules);
    positions::answer_each(positions::standard_input(), |position| {
        if level == Level::Perfect {
            bench.prepare_for(position);
        }
        let started = Instant::now();
        let in_time = &mut |_| started.elapsed() < MOVE_TIME;
        let pit = bench.engine.choose(position, rules, level, rng.random(), in_time);
        Ok(pit.ok_or(IllegalMove::GameOver)?.to_string())
    })
}
