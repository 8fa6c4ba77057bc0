//! Standard input, a line at a time.

use std::io::{self, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_line_end_ends_one_line_and_a_long_line_is_cut() {
        let input = format!("a\r\nb\rc\n\n{}\nd", "x".repeat(50_000));
        let lengths = Vec::from_iter(lines(input.as_bytes(), 100).map(|line| line.unwrap().len()));
        assert_eq!(lengths, [1, 1, 1, 0, 101, 1]);
    }
}
