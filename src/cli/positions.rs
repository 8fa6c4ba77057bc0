//! Answers a list of positions, a line for each.

use std::io::{self, Write};

use anyhow::{Context, bail, ensure};

use super::lines;
use crate::rules::{NotationError, Position};

/// The most bytes in a line. A position takes under 50.
const MAX_LINE_BYTES: usize = 1000;

pub fn standard_input() -> impl Iterator<Item = io::Result<String>> {
    lines::standard_input(MAX_LINE_BYTES)
}

/// Treats each argument as a line, unless together they form one position that a shell split at its
/// spaces.
pub fn arguments(arguments: Vec<String>) -> impl Iterator<Item = io::Result<String>> {
    let joined = arguments.join(" ");
    let lines = if joined.parse::<Position>().is_ok() { vec![joined] } else { arguments };
    lines.into_iter().map(Ok)
}

/// Prints each answer as soon as it is known. A bad line is reported, and fails the run at the end.
pub fn answer_each(
    lines: impl Iterator<Item = io::Result<String>>,
    mut answer: impl FnMut(Position) -> anyhow::Result<String>,
) -> anyhow::Result<()> {
    let mut bad_lines = 0;
    for (number, line) in (1..).zip(lines) {
        let line = line.context("cannot read the positions")?;
        let outcome = match parse(&line) {
            Ok(Some(position)) => answer(position),
            Ok(None) => continue,
            Err(cause) => Err(cause),
        };
        match outcome {
            Ok(answer) => writeln!(io::stdout(), "{answer}").context("cannot write the answer")?,
            Err(cause) => {
                writeln!(io::stderr(), "line {number}: {cause}")?;
                bad_lines += 1;
            }
        }
    }
    ensure!(bad_lines == 0, "{bad_lines} of the lines could not be answered");
    Ok(())
}

/// The position on a line, or `None` if the line is blank.
fn parse(line: &str) -> anyhow::Result<Option<Position>> {
    ensure!(line.len() <= MAX_LINE_BYTES, "the line is longer than {MAX_LINE_BYTES} bytes");
    match line.parse() {
        Ok(position) => Ok(Some(position)),
        Err(NotationError::Counts(0)) => Ok(None),
        Err(cause) => bail!("{cause}. A position looks like {}", Position::EXAMPLE),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_is_too_long_is_refused() {
        assert!(parse(&" ".repeat(MAX_LINE_BYTES + 1)).is_err());
    }
}
