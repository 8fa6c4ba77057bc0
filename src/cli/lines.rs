//! Reads standard input a line at a time, and answers a list of positions with a line for each.

use std::io::{self, BufReader, Read, Write};

use anyhow::{Context, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::rules::{NotationError, Position};

/// The lines of standard input, in UTF-8 or UTF-16. A line over `longest` bytes is cut to one byte
/// more, so that the caller can tell.
pub fn standard_input(longest: usize) -> impl Iterator<Item = io::Result<String>> {
    let decoded =
        DecodeReaderBytesBuilder::new().strip_bom(true).utf8_passthru(true).build(io::stdin());
    lines(decoded, longest)
}

/// Splits at LF, CRLF or CR, and keeps at most `longest` + 1 bytes of a line.
fn lines(input: impl Read, longest: usize) -> impl Iterator<Item = io::Result<String>> {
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
            if line.len() <= longest {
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

/// The most bytes in a line. A position takes under 50.
const MAX_LINE_BYTES: usize = 1000;

pub fn positions_from_stdin() -> impl Iterator<Item = io::Result<String>> {
    standard_input(MAX_LINE_BYTES)
}

/// Treats each argument as a line, unless together they are one position that a shell split up.
pub fn positions_from_arguments(
    arguments: Vec<String>,
) -> impl Iterator<Item = io::Result<String>> {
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
    fn any_line_end_ends_one_line_and_a_long_line_is_cut() {
        let input = format!("a\r\nb\rc\n\n{}\nd", "x".repeat(50_000));
        let lengths = Vec::from_iter(lines(input.as_bytes(), 100).map(|line| line.unwrap().len()));
        assert_eq!(lengths, [1, 1, 1, 0, 101, 1]);
    }

    #[test]
    fn a_line_that_is_too_long_is_refused() {
        assert!(parse(&" ".repeat(MAX_LINE_BYTES + 1)).is_err());
    }
}
