//! Answers a list of positions, a line for each.

use std::io::{self, BufRead, Write};

use anyhow::{Context, ensure};

use crate::rules::Position;

/// The lines of standard input. Bytes that are not text come through, to be reported in place.
pub fn standard_input() -> impl Iterator<Item = io::Result<String>> {
    io::stdin().lock().split(b'\n').map(|line| Ok(String::from_utf8_lossy(&line?).into_owned()))
}

/// Prints each answer as soon as it is known. A bad line is reported, and fails the run at the end.
pub fn answer_each(
    lines: impl Iterator<Item = io::Result<String>>,
    mut answer: impl FnMut(Position) -> anyhow::Result<String>,
) -> anyhow::Result<()> {
    let mut bad_lines = 0;
    for (number, line) in (1..).zip(lines) {
        let line = line.context("cannot read the positions")?;
        let text = line.trim_start_matches('\u{feff}').trim();
        if text.is_empty() {
            continue;
        }
        match text.parse().map_err(anyhow::Error::from).and_then(&mut answer) {
            Ok(answer) => writeln!(io::stdout(), "{answer}")?,
            Err(cause) => {
                eprintln!("line {number}: {cause}");
                bad_lines += 1;
            }
        }
    }
    ensure!(bad_lines == 0, "{bad_lines} of the lines could not be answered");
    Ok(())
}
