//! Answers a list of positions, a line for each.

use std::io::{self, BufReader, Read, Write};

use anyhow::{Context, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::rules::{NotationError, Position};

/// The most bytes in a line. A position takes under 50.
const LONGEST_LINE: usize = 1000;

/// The lines of standard input, in UTF-8 or, as Windows may save them, UTF-16.
pub fn standard_input() -> impl Iterator<Item = io::Result<String>> {
    let decoded =
        DecodeReaderBytesBuilder::new().strip_bom(true).utf8_passthru(true).build(io::stdin());
    lines(decoded)
}

/// Each argument is a line, unless a shell has split one position at its spaces.
pub fn arguments(arguments: Vec<String>) -> impl Iterator<Item = io::Result<String>> {
    let joined = arguments.join(" ");
    let lines = if joined.parse::<Position>().is_ok() { vec![joined] } else { arguments };
    lines.into_iter().map(Ok)
}

/// Ends lines at LF, CRLF or CR, and keeps no more of one than it takes to see that it is too long.
fn lines(input: impl Read) -> impl Iterator<Item = io::Result<String>> {
    let mut bytes = BufReader::new(input).bytes();
    let mut previous = 0;
    let mut next_line = move || -> io::Result<Option<String>> {
        let mut line = Vec::new();
        for byte in bytes.by_ref() {
            let byte = byte?;
            let completes_crlf = previous == b'\r' && byte == b'\n';
            previous = byte;
            if completes_crlf {
                continue;
            }
            if byte == b'\r' || byte == b'\n' {
                return Ok(Some(text(&line)));
            }
            if line.len() <= LONGEST_LINE {
                line.push(byte);
            }
        }
        if line.is_empty() { Ok(None) } else { Ok(Some(text(&line))) }
    };
    std::iter::from_fn(move || next_line().transpose())
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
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
    ensure!(line.len() <= LONGEST_LINE, "the line is longer than {LONGEST_LINE} bytes");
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
    fn any_line_end_ends_one_line_and_a_long_line_is_cut() {
        let input = format!("a\r\nb\rc\n\n{}\nd", "x".repeat(50_000));
        let lengths: Vec<usize> = lines(input.as_bytes()).map(|line| line.unwrap().len()).collect();
        assert_eq!(lengths, [1, 1, 1, 0, LONGEST_LINE + 1, 1]);
        assert!(parse(&" ".repeat(LONGEST_LINE + 1)).is_err());
    }
}
