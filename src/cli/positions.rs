//! Answers a list of positions, a line for each.

use std::io::{self, BufReader, Read, Write};

use anyhow::{Context, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::rules::Position;

/// In bytes. A position takes under 50.
const LONGEST_LINE: usize = 1000;

/// The lines of standard input, in UTF-8 or, as Windows may save them, UTF-16.
pub fn standard_input() -> impl Iterator<Item = io::Result<String>> {
    lines(DecodeReaderBytesBuilder::new().strip_bom(true).utf8_passthru(true).build(io::stdin()))
}

/// Ends lines at LF, CRLF or CR, and keeps no more of one than it takes to see that it is too long.
fn lines(input: impl Read) -> impl Iterator<Item = io::Result<String>> {
    let mut bytes = BufReader::new(input).bytes();
    let mut previous = 0;
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        for byte in bytes.by_ref() {
            let Ok(byte) = byte else { return byte.err().map(Err) };
            match (std::mem::replace(&mut previous, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => return Some(Ok(line)),
                _ if line.len() <= LONGEST_LINE => line.push(byte),
                _ => {}
            }
        }
        (!line.is_empty()).then_some(Ok(line))
    })
    .map(|line| Ok(String::from_utf8_lossy(&line?).into_owned()))
}

/// Prints each answer as soon as it is known. A bad line is reported, and fails the run at the end.
pub fn answer_each(
    lines: impl Iterator<Item = io::Result<String>>,
    mut answer: impl FnMut(Position) -> anyhow::Result<String>,
) -> anyhow::Result<()> {
    let mut bad_lines = 0;
    for (number, line) in (1..).zip(lines) {
        let line = line.context("cannot read the positions")?;
        match parse(&line).and_then(|position| position.map(&mut answer).transpose()) {
            Ok(Some(answer)) => {
                writeln!(io::stdout(), "{answer}").context("cannot write the answer")?
            }
            Ok(None) => {}
            Err(cause) => {
                writeln!(io::stderr(), "line {number}: {cause}")?;
                bad_lines += 1;
            }
        }
    }
    ensure!(bad_lines == 0, "{bad_lines} of the lines could not be answered");
    Ok(())
}

/// `None` for a blank line. A spreadsheet puts quotes around anything with commas in it.
fn parse(line: &str) -> anyhow::Result<Option<Position>> {
    ensure!(line.len() <= LONGEST_LINE, "the line is longer than {LONGEST_LINE} bytes");
    let text = line.trim().trim_matches('"');
    Ok(if text.is_empty() { None } else { Some(text.parse()?) })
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
