//! Reads `.env`, which has a `NAME=value` on each line.
//!
//! The usual libraries expand `$` and take `\` for an escape, which would change a password or a
//! Windows path. Here both are ordinary, and a line that could mean two things is refused.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{ErrorKind, Read};

use anyhow::{Context, anyhow, ensure};

const MAX_FILE_BYTES: u64 = 1 << 20;
const QUOTES: [char; 2] = ['"', '\''];
const CURLY_QUOTES: [char; 6] = ['“', '”', '„', '‘', '’', '‚'];

#[derive(Debug, Default)]
pub struct Dotenv {
    /// The first value of each name that has one. Names are in upper case.
    pub values: BTreeMap<String, String>,
    /// The names that a later line sets to a different value.
    pub repeated: BTreeSet<String>,
}

/// Why a line cannot be read. The error never includes the line, which may hold the token.
#[derive(Debug, thiserror::Error)]
pub enum LineError {
    #[error("is not NAME=value")]
    NotASetting,
    #[error("is not in UTF-8. Save the file in that encoding")]
    Encoding,
    #[error("has curly quotes. Use straight ones, or none")]
    CurlyQuotes,
    #[error("has a quote at only one end of its value")]
    UnpairedQuote,
    #[error("has text after its value. Only # starts a comment")]
    TextAfterValue,
}

/// Reads the file in the working folder. Having no file is the same as having an empty one.
pub fn read() -> anyhow::Result<Dotenv> {
    let file = match File::open(".env") {
        Ok(file) => file,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Dotenv::default()),
        Err(error) => return Err(error).context("cannot read .env"),
    };
    let mut bytes = Vec::new();
    file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).context("cannot read .env")?;
    ensure!(bytes.len() as u64 <= MAX_FILE_BYTES, ".env is larger than 1 MiB");
    // This follows a byte order mark, so it also reads the UTF-16 that Windows saves.
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    parse(&text)
}

fn parse(text: &str) -> anyhow::Result<Dotenv> {
    let mut dotenv = Dotenv::default();
    let text = text.replace("\r\n", "\n");
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        let line = line.trim();
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let (name, value) =
            parse_line(line).map_err(|error| anyhow!("line {number} of .env {error}"))?;
        if value.is_empty() {
            continue;
        }
        let name = name.to_ascii_uppercase();
        let first_value = dotenv.values.entry(name.clone()).or_insert_with(|| value.to_owned());
        if first_value != value {
            dotenv.repeated.insert(name);
        }
    }
    Ok(dotenv)
}

fn parse_line(line: &str) -> Result<(&str, &str), LineError> {
    let (before, after) = line.split_once('=').ok_or(LineError::NotASetting)?;
    let words: Vec<&str> = before.split_whitespace().collect();
    let (["export", name] | [name]) = words[..] else {
        return Err(LineError::NotASetting);
    };
    let value = parse_value(after.trim())?;
    if !is_name(name) || value.contains('\0') {
        return Err(LineError::NotASetting);
    }
    if value.contains(char::REPLACEMENT_CHARACTER) {
        return Err(LineError::Encoding);
    }
    Ok((name, value))
}

fn is_name(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_alphabetic())
        && word.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
}

/// Whether `text` opens with a quote, straight or curly.
pub fn is_quoted(text: &str) -> bool {
    text.starts_with(QUOTES) || text.starts_with(CURLY_QUOTES)
}

/// The value in `text`, without its quotes or the comment after it.
pub fn parse_value(text: &str) -> Result<&str, LineError> {
    match text.chars().next() {
        Some(quote) if QUOTES.contains(&quote) => quoted_value(&text[1..], quote),
        _ => bare_value(text),
    }
}

/// `text` is all that follows the opening `quote`.
fn quoted_value(text: &str, quote: char) -> Result<&str, LineError> {
    match text.split_once(quote) {
        Some((value, after)) if before_comment(after).is_empty() => Ok(value.trim()),
        Some(_) => Err(LineError::TextAfterValue),
        None if text.contains(CURLY_QUOTES) => Err(LineError::CurlyQuotes),
        None => Err(LineError::UnpairedQuote),
    }
}

fn bare_value(text: &str) -> Result<&str, LineError> {
    let value = before_comment(text);
    if value.starts_with(CURLY_QUOTES) || value.ends_with(CURLY_QUOTES) {
        return Err(LineError::CurlyQuotes);
    }
    if value.ends_with(QUOTES) {
        return Err(LineError::UnpairedQuote);
    }
    // Refuse `//` and `;` comments, which would otherwise become part of the value.
    let mut later_words = value.split_whitespace().skip(1);
    if later_words.any(|word| word.starts_with("//") || word.starts_with(';')) {
        return Err(LineError::TextAfterValue);
    }
    Ok(value)
}

/// A comment begins at a `#` that starts a word.
fn before_comment(text: &str) -> &str {
    for (index, _) in text.match_indices('#') {
        let before = &text[..index];
        if before.is_empty() || before.ends_with(char::is_whitespace) {
            return before.trim_end();
        }
    }
    text.trim_end()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::testing::seeded;

    fn only(value: &str) -> BTreeMap<String, String> {
        BTreeMap::from([("A".to_owned(), value.to_owned())])
    }

    #[test]
    fn values_arrive_as_they_were_meant() {
        for (line, value) in [
            ("  A = Bot x.y \r\n", "Bot x.y"),
            ("export\tA=' x '", "x"),
            ("a=x\r", "x"),
            ("A=\"x # y\" # note", "x # y"),
            ("A=\"x // y\"", "x // y"),
            ("A=\"sqlite://games.db\" # the club's games", "sqlite://games.db"),
            ("A=\"Ann's games\"# the \"club\"", "Ann's games"),
            ("A=Ann’s games # the “club”", "Ann’s games"),
            ("A=//host/games.db", "//host/games.db"),
            ("A=x # caf\u{fffd}", "x"),
            ("A=x#y\t# note", "x#y"),
            ("# note\nB=\nC= # default\nD=\"\"\nA=C:\\new\\$x.db", "C:\\new\\$x.db"),
        ] {
            assert_eq!(parse(line).unwrap().values, only(value), "{line:?}");
        }
    }

    #[test]
    fn a_bad_line_is_refused_by_its_number_and_cause_and_is_not_quoted() {
        for (line, problem) in [
            ("secret", LineError::NotASetting),
            ("sec ret=1", LineError::NotASetting),
            ("B=sec\0ret", LineError::NotASetting),
            ("B=caf\u{fffd}.db", LineError::Encoding),
            ("B=“secret”", LineError::CurlyQuotes),
            ("B=„secret“ # note", LineError::CurlyQuotes),
            ("B=‘secret'", LineError::CurlyQuotes),
            ("B=\"secret”", LineError::CurlyQuotes),
            ("B=\"secret", LineError::UnpairedQuote),
            ("B=secret\"", LineError::UnpairedQuote),
            ("B=\"secret'", LineError::UnpairedQuote),
            ("B=\"sec\"ret", LineError::TextAfterValue),
            ("B='Ann's secret'", LineError::TextAfterValue),
            ("B=\"secret\";", LineError::TextAfterValue),
            ("B=\"secret\" // the \"club\"", LineError::TextAfterValue),
            ("B=secret // note", LineError::TextAfterValue),
            ("B=secret ; note", LineError::TextAfterValue),
        ] {
            let error = parse(&format!("A=1\r\n{line}")).unwrap_err();
            assert_eq!(format!("{error:#}"), format!("line 2 of .env {problem}"), "{line:?}");
        }
    }

    #[test]
    fn the_first_value_counts_and_a_different_one_is_noted() {
        let dotenv = parse("A=1\nB=1\na=2\nB=1").unwrap();
        assert_eq!(dotenv.values["A"], "1");
        assert_eq!(Vec::from_iter(dotenv.repeated), ["A"]);
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn no_comment_becomes_part_of_a_value(
            value in "[a-z:/\\\\.$é]([a-z:/\\\\.$é =]{0,8}[a-z])?",
            quote in "[\"']?",
            space in "[ \t\u{a0}]{0,2}",
            comment in "([ \t\u{a0}]{1,2}#[a-z \"'“”#=]{0,12})?",
            end in "\r\n|\n|\r|",
        ) {
            prop_assume!(!quote.is_empty() || !value.contains(" //"));
            let line = format!("A{space}={space}{quote}{value}{quote}{comment}{end}");
            prop_assert_eq!(parse(&line).unwrap().values, only(&value));
        }
    }
}
