//! `mancala solve`: the exact value of each position.

use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar};

use super::{lines, named};
use crate::engine::{Engine, Stopped};
use crate::rules::{Pit, Position, Rules};

#[derive(clap::Args)]
pub struct SolveArgs {
    /// The rule set
    #[arg(long, value_parser = named::<Rules>(), default_value = "standard")]
    rules: Rules,
    /// Also print the value of each pit, A to F, with - for an empty one
    #[arg(long)]
    pits: bool,
    /// Search even the positions that the opening book has
    #[arg(long)]
    no_book: bool,
    /// Such as 4,4,4,4,4,4,0/4,4,4,4,4,4,0. With none, they are read from standard input
    #[arg(value_name = "POSITION")]
    positions: Vec<String>,
}

pub fn run(args: SolveArgs, megabytes: u32) -> anyhow::Result<()> {
    let SolveArgs { rules, pits, no_book, positions } = args;
    let mut engine = Engine::new(megabytes, rules);
    if no_book {
        engine = engine.without_book();
    }
    let mut solver = LazySolver::new(engine, rules);
    let answer = |position| {
        solver.prepare_for(position);
        let value = solver.engine.value(position, rules, &mut progress(position))?;
        let mut line = format!("{position}\t{value}");
        if pits {
            line = format!("{line}\t{}", pit_values(&mut solver, position, rules)?);
        }
        Ok(line)
    };
    if positions.is_empty() {
        lines::answer_each(lines::positions_from_stdin(), answer)
    } else {
        lines::answer_each(lines::positions_from_arguments(positions), answer)
    }
}

fn pit_values(
    solver: &mut LazySolver,
    position: Position,
    rules: Rules,
) -> Result<String, Stopped> {
    let mut values = Vec::new();
    for pit in Pit::ALL {
        let Ok(sowing) = position.sow(pit, rules) else {
            values.push("-".to_owned());
            continue;
        };
        let next = sowing.next();
        solver.prepare_for(next);
        let value = solver.engine.value_after(&sowing, rules, &mut progress(next))?;
        values.push(value.to_string());
    }
    Ok(values.join(","))
}

/// A search of this many nodes takes a few hundredths of a second, far less than building a table.
const EASY_NODES: u64 = 200_000;
/// A search shows no progress until it has run this long.
const SPINNER_DELAY: Duration = Duration::from_millis(500);

pub struct LazySolver {
    pub engine: Engine,
    rules: Rules,
    has_table: bool,
}

impl LazySolver {
    pub fn new(engine: Engine, rules: Rules) -> Self {
        Self { engine, rules, has_table: false }
    }

    /// Builds the endgame table, unless `position` can be solved quickly without it.
    pub fn prepare_for(&mut self, position: Position) {
        if self.has_table {
            return;
        }
        let quick_try = self.engine.value(position, self.rules, &mut |nodes| nodes < EASY_NODES);
        if quick_try.is_ok() {
            return;
        }
        let spinner = spinner().with_message("Building the endgame table");
        self.engine.build_endgames(self.rules);
        spinner.finish_and_clear();
        self.has_table = true;
    }
}

/// Returns a watcher that never stops the search, and shows the node count of a long one.
pub fn progress(position: Position) -> impl FnMut(u64) -> bool {
    let started = Instant::now();
    let mut shown = None;
    move |nodes| {
        if started.elapsed() > SPINNER_DELAY {
            let message = format!("Solving {position}: {} nodes", HumanCount(nodes));
            shown.get_or_insert_with(spinner).set_message(message);
        }
        true
    }
}

/// Clears itself when dropped, and draws nothing unless standard error is a terminal.
fn spinner() -> ProgressBar {
    let spinner = ProgressBar::new_spinner();
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}
