//! Loads `.env` as people write it, on any system.

use std::fs::File;
use std::io::{ErrorKind, Read};

use anyhow::Context;
use encoding_rs_io::DecodeReaderBytesBuilder;

const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// Sets each variable that the environment does not already have.
pub fn load() -> anyhow::Result<()> {
    let mut text = String::new();
    let decoded = |file| {
        DecodeReaderBytesBuilder::new()
            .strip_bom(true)
            .bom_override(true)
            .encoding(Some(encoding_rs::UTF_8))
            .build(file)
    };
    match File::open(".env").and_then(|file| decoded(file).read_to_string(&mut text)) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        outcome => outcome.context("cannot read .env")?,
    };
    // dotenvy's own error would quote the line, which may hold the token.
    dotenvy::from_read(tidy(&text)?.as_bytes()).ok().context("cannot read .env")
}

/// Rewrites each setting in the one form that dotenvy takes literally. Left alone, it would
/// stumble on spaces, and take `\` in a Windows path for an escape.
fn tidy(text: &str) -> anyhow::Result<String> {
    let mut tidied = String::new();
    for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        let line = line.trim();
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let (name, value) =
            setting(line).with_context(|| format!("line {number} of .env is not NAME=value"))?;
        if !value.is_empty() {
            let escaped = value.replace('\\', "\\\\").replace('"', "\\\"").replace('$', "\\$");
            tidied += &format!("{}=\"{escaped}\"\n", name.to_ascii_uppercase());
        }
    }
    Ok(tidied)
}

fn setting(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.split_once('=')?;
    let (name, value) = (name.strip_prefix("export ").unwrap_or(name).trim(), value.trim());
    let is_name = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    let value = match value.strip_prefix(QUOTES) {
        Some(quoted) => quoted.rsplit_once(QUOTES)?.0,
        None => value.split(" #").next()?,
    };
    (is_name && !value.contains('\0')).then(|| (name, value.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Vec<(String, String)> {
        dotenvy::from_read_iter(tidy(text).unwrap().as_bytes()).map(Result::unwrap).collect()
    }

    #[test]
    fn values_arrive_as_they_were_meant() {
        for (line, value) in [
            ("  A = Bot x.y \r\n", "Bot x.y"),
            ("export A=' x '", "x"),
            ("a=“x”\r", "x"),
            ("A=\"x # y\" # note", "x # y"),
            ("A=x # note", "x"),
            ("# note\nB=\nA=C:\\new\\$x.db", "C:\\new\\$x.db"),
        ] {
            assert_eq!(read(line), [("A".to_owned(), value.to_owned())], "{line:?}");
        }
    }

    #[test]
    fn a_bad_line_is_named_and_not_quoted() {
        for text in ["A=1\r\nsecret", "A=1\nB=\"secret", "A=1\nsec ret=1"] {
            assert_eq!(tidy(text).unwrap_err().to_string(), "line 2 of .env is not NAME=value");
        }
    }
}
