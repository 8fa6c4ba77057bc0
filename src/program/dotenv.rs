//! Reads `.env` as people write it, on any system.
//!
//! The usual libraries stumble on spaces, and take `\` in a Windows path for an escape.

use std::fs::File;
use std::io::{ErrorKind, Read};

use anyhow::{Context, ensure};

const LARGEST_FILE: u64 = 1 << 20;
/// A word processor turns each into a curly one.
const QUOTES: [&[char]; 2] = [&['"', '“', '”', '„'], &['\'', '‘', '’']];

#[derive(Debug, PartialEq, Eq)]
pub struct Setting {
    pub name: String,
    pub value: String,
}

/// The settings in `.env` that have a value, in order.
pub fn read() -> anyhow::Result<Vec<Setting>> {
    let mut bytes = Vec::new();
    match File::open(".env").and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        outcome => outcome.context("cannot read .env")?,
    };
    ensure!(bytes.len() as u64 <= LARGEST_FILE, ".env is larger than 1 MiB");
    parse(&encoding_rs::UTF_8.decode(&bytes).0)
}

/// An error never quotes its line, which may hold the token.
fn parse(text: &str) -> anyhow::Result<Vec<Setting>> {
    let mut settings = Vec::new();
    for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r']).map(str::trim)) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let (name, value) =
            setting(line).with_context(|| format!("line {number} of .env is not NAME=value"))?;
        ensure!(
            !value.contains(char::REPLACEMENT_CHARACTER),
            "line {number} of .env is not in UTF-8. Save the file in that encoding"
        );
        if !value.is_empty() {
            settings.push(Setting { name: name.to_ascii_uppercase(), value: value.to_owned() });
        }
    }
    Ok(settings)
}

fn setting(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.split_once('=')?;
    let (["export", name] | [name]) = name.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    let is_name = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    let value = value.trim();
    let value = if value.starts_with(is_quote) { unquoted(value)? } else { before_comment(value) };
    (is_name && !value.contains('\0')).then_some((name, value))
}

/// What is inside the quotes that `value` starts with. The closing one is the first of its kind
/// that only a comment follows, so either part may hold quotes of its own.
pub fn unquoted(value: &str) -> Option<&str> {
    let kind = QUOTES.into_iter().find(|&kind| value.starts_with(kind))?;
    let rest = value.strip_prefix(kind)?;
    let closed_by = |is_closing: &dyn Fn(char) -> bool| {
        rest.match_indices(is_closing).find_map(|(at, quote)| {
            let after = rest[at + quote.len()..].trim_start().trim_start_matches(',');
            (after.is_empty() || after.starts_with(['#', ';']) || after.starts_with("//"))
                .then(|| rest[..at].trim())
        })
    };
    closed_by(&|quote| kind.contains(&quote)).or_else(|| closed_by(&is_quote))
}

/// A `#` inside a word is part of it.
fn before_comment(value: &str) -> &str {
    let mut heads = value.match_indices('#').map(|(at, _)| &value[..at]);
    heads
        .find(|head| head.is_empty() || head.ends_with(char::is_whitespace))
        .unwrap_or(value)
        .trim_end()
}

fn is_quote(character: char) -> bool {
    QUOTES.iter().any(|kind| kind.contains(&character))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::testing::seeded;

    fn only(value: &str) -> [Setting; 1] {
        [Setting { name: "A".to_owned(), value: value.to_owned() }]
    }

    #[test]
    fn values_arrive_as_they_were_meant() {
        for (line, value) in [
            ("  A = Bot x.y \r\n", "Bot x.y"),
            ("export\tA=' x '", "x"),
            ("a=“x”\r", "x"),
            ("A=\"x'", "x"),
            ("A=\"x # y\" # note", "x # y"),
            ("A=\"sqlite://games.db\" # the club's games", "sqlite://games.db"),
            ("A='Ann's games'# the \"club\"", "Ann's games"),
            ("A=\"x\";", "x"),
            ("A=x # note", "x"),
            ("A=x#y\t# note", "x#y"),
            ("# note\nB=\nC= # default\nD=\"\"\nA=C:\\new\\$x.db", "C:\\new\\$x.db"),
        ] {
            assert_eq!(parse(line).unwrap(), only(value), "{line:?}");
        }
    }

    #[test]
    fn a_bad_line_is_named_and_not_quoted() {
        for text in ["A=1\r\nsecret", "A=1\nB=\"secret", "A=1\nsec ret=1", "A=1\nB=\"sec\"ret"] {
            assert_eq!(parse(text).unwrap_err().to_string(), "line 2 of .env is not NAME=value");
        }
        assert!(parse("A=caf\u{fffd}.db").unwrap_err().to_string().contains("not in UTF-8"));
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn no_comment_becomes_part_of_a_value(
            value in "[a-z:/\\\\.$é]([a-z:/\\\\.$é =]{0,8}[a-z])?",
            quotes in prop::sample::select(&[("", ""), ("\"", "\""), ("'", "'"), ("“", "”"), ("‘", "’")]),
            space in "[ \t\u{a0}]{0,2}",
            comment in "([ \t\u{a0}]{1,2}#[a-z \"'“”#=]{0,12})?",
            end in "\r\n|\n|\r|",
        ) {
            let line = format!("A{space}={space}{}{value}{}{comment}{end}", quotes.0, quotes.1);
            prop_assert_eq!(parse(&line).unwrap(), only(&value));
        }
    }
}
