//! `mancala solve`: the exact value of each position.

use super::lazy_solver::{LazySolver, progress};
use super::{named, positions};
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
        positions::answer_each(positions::standard_input(), answer)
    } else {
        positions::answer_each(positions::arguments(positions), answer)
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
