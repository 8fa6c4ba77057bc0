//! Decides whether a database's URL is for SQLite or PostgreSQL.
//!
//! SQLite would create a file from almost any text, and seem to work until a deploy erased it. So
//! anything but a clear file name is refused. Errors never quote the URL: it may hold a password.

use std::path::{self, Path};

use anyhow::{bail, ensure};

use crate::excerpt::excerpt;

const MAX_URL_BYTES: usize = 4096;
const EXTENSIONS: [&str; 4] = ["db", "db3", "sqlite", "sqlite3"];
pub const ADVICE: &str =
    "It must name a SQLite file, as in sqlite://mancala.db, or be a postgres:// URL";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DatabaseKind {
    Sqlite,
    Postgres,
}

pub fn database_kind(url: &str) -> anyhow::Result<DatabaseKind> {
    ensure!(url.len() <= MAX_URL_BYTES, "it is longer than {MAX_URL_BYTES} bytes");
    ensure!(
        !has_placeholder(url),
        "it holds a placeholder, such as ${{{{Postgres.DATABASE_URL}}}}, $NAME or <url>, that nothing has filled in. Put the value itself there"
    );
    let Some(scheme) = scheme(url) else {
        ensure!(is_file_name(url), "it is neither a URL nor plainly a file's name. {ADVICE}");
        return Ok(DatabaseKind::Sqlite);
    };
    if scheme == "sqlite" {
        return Ok(DatabaseKind::Sqlite);
    }
    match scheme.to_ascii_lowercase().as_str() {
        "postgres" | "postgresql" => Ok(DatabaseKind::Postgres),
        _ => bail!("the bot does not speak {}. {ADVICE}", excerpt(scheme)),
    }
}

fn has_placeholder(url: &str) -> bool {
    // Check only the host and path, since a password may contain any character.
    let place = url.rsplit('@').next().unwrap_or(url);
    let place = place.split('?').next().unwrap_or(place);
    ["${{", "[YOUR-"].iter().any(|mark| url.contains(mark))
        || ["${", "$(", "{{", "<"].iter().any(|mark| place.contains(mark))
        || place.split(['/', '\\', ':', '.']).any(is_variable)
}

/// Whether `word` is an unexpanded variable, such as `$HOME` or `%APPDATA%`.
fn is_variable(word: &str) -> bool {
    let on_windows = word.strip_prefix('%').and_then(|rest| rest.strip_suffix('%'));
    let Some(name) = word.strip_prefix('$').or(on_windows) else { return false };
    name.starts_with(|first: char| first.is_ascii_uppercase())
        && !name.contains(|letter: char| letter.is_lowercase())
}

/// The text before the first colon, unless that is a drive's letter or part of a path.
fn scheme(url: &str) -> Option<&str> {
    let (before, _) = url.split_once(':')?;
    let is_word = before.chars().all(|letter| letter.is_alphanumeric() || "+-._".contains(letter));
    (is_word && before.len() > 1).then_some(before)
}

/// Whether a value with no scheme names a file. A bare word such as `undefined` does only if that
/// file exists.
fn is_file_name(value: &str) -> bool {
    let name = value.split('?').next().unwrap_or(value);
    let path = Path::new(name);
    let extension = path.extension().unwrap_or_default();
    let has_extension = EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known));
    let is_like_a_path = has_extension || name.contains(path::is_separator);
    let is_like_a_server = name.contains("://") || name.contains(['@', '=']);
    path.is_file() || (is_like_a_path && !is_like_a_server)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_or_a_server_is_recognised() {
        for url in [
            "games.db",
            "Club games.SQLite3",
            "games.db?mode=rwc",
            "/data/games",
            "C:\\new\\$x.db",
            "sqlite://games",
            "sqlite:ann@club.db",
        ] {
            assert_eq!(database_kind(url).unwrap(), DatabaseKind::Sqlite, "{url}");
        }
        for url in [
            "postgres://bot:$ECRET@db/games",
            "PostgreSQL://bot:a<b${c@db/games",
            "postgres://%2Frun%2Fpostgresql/games?password=<$A",
        ] {
            assert_eq!(database_kind(url).unwrap(), DatabaseKind::Postgres, "{url}");
        }
    }

    #[test]
    fn anything_else_is_refused_with_its_cause() {
        for (url, cause) in [
            ("${{Postgres.DATABASE_URL}}", "placeholder"),
            ("${db.DATABASE_URL}", "placeholder"),
            ("$DATABASE_URL", "placeholder"),
            ("%DATABASE_URL%", "placeholder"),
            ("$(cat /run/secrets/url)", "placeholder"),
            ("{{ database }}.db", "placeholder"),
            ("<your-url>", "placeholder"),
            ("sqlite://$NAME.db", "placeholder"),
            ("postgres://bot:${{PASSWORD}}@db/games", "placeholder"),
            ("postgres://bot:[YOUR-PASSWORD]@db/games", "placeholder"),
            ("postgres://bot@$PGHOST:5432/games", "placeholder"),
            ("jdbc:postgresql://db/games", "does not speak jdbc"),
            ("postgresql+asyncpg://db/games", "does not speak postgresql+asyncpg"),
            ("mysql:host=db", "does not speak mysql"),
            ("file:./dev.db", "does not speak file"),
            ("db.example:5432/games", "does not speak db.example"),
            ("", "neither"),
            ("undefined", "neither"),
            ("your_database_url_here", "neither"),
            ("Postgres.DATABASE_URL", "neither"),
            ("bot@db.example/games", "neither"),
            ("host=/run/postgresql dbname=games", "neither"),
            ("psql 'postgres://db/games'", "neither"),
            ("DATABASE_URL=games.db", "neither"),
        ] {
            let error = database_kind(url).unwrap_err().to_string();
            assert!(error.contains(cause), "{url}: {error}");
        }
    }
}
