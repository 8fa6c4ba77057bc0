//! `mancala solve`: the exact value of each position.

use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar};

use super::{engine_on_all_cores, lines, named};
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
    let mut engine = engine_on_all_cores(megabytes, rules);
    if no_book {
        engine = engine.without_book();
    }
    let answer = |position| {
        let value = engine.value(position, rules, &mut progress(position))?;
        let mut line = format!("{position}\t{value}");
        if pits {
            line = format!("{line}\t{}", pit_values(&engine, position, rules)?);
        }
        Ok(line)
    };
    if positions.is_empty() {
        lines::answer_each(lines::positions_from_stdin(), answer)
    } else {
        lines::answer_each(lines::positions_from_arguments(positions), answer)
    }
}

fn pit_values(engine: &Engine, position: Position, rules: Rules) -> Result<String, Stopped> {
    let mut values = Vec::new();
    for pit in Pit::ALL {
        let Ok(sowing) = position.sow(pit, rules) else {
            values.push("-".to_owned());
            continue;
        };
        let value = engine.value_after(&sowing, rules, &mut progress(sowing.next()))?;
        values.push(value.to_string());
    }
    Ok(values.join(","))
}

/// A search shows no progress until it has run this long.
const SPINNER_DELAY: Duration = Duration::from_millis(500);

/// Returns a watcher that never stops the search, and shows the node count of a long one.
fn progress(position: Position) -> impl FnMut(u64) -> bool {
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
