//! The built-in migrations, the tables that they create, and a database's format.

use std::cmp::Ordering;
use std::fmt::Display;
use std::sync::LazyLock;

use anyhow::bail;
use include_dir::{Dir, File, include_dir};
use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

/// Whether a database must be created or migrated before it can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DatabaseState {
    /// The database is missing or empty, and will be created.
    New,
    /// The database is in this older format, and will be migrated.
    Outdated(i64),
    Current,
}

/// The table in which sqlx lists the migrations that it has applied.
pub const MIGRATIONS_TABLE: &str = "_sqlx_migrations";

impl DatabaseState {
    /// Classifies a database by `format`, its last applied migration, and by the `tables` in it.
    pub(super) fn of(
        name: impl Display,
        format: Option<i64>,
        tables: &[String],
        known: &Migrator,
    ) -> anyhow::Result<Self> {
        let Some(format) = format else {
            if tables.iter().any(|table| table != MIGRATIONS_TABLE) {
                bail!("{name} is another program's database. Choose another");
            }
            return Ok(Self::New);
        };
        let latest = known.iter().map(|migration| migration.version).max();
        match Some(format).cmp(&latest) {
            Ordering::Equal => Ok(Self::Current),
            Ordering::Less => Ok(Self::Outdated(format)),
            Ordering::Greater => bail!(
                "{name} is from a newer release (format {format}), and was left as it is. Upgrade mancala, or restore a backup"
            ),
        }
    }
}

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/migrations");

pub static SQLITE: LazyLock<Migrator> = LazyLock::new(|| migrator(&FILES));
pub static POSTGRES: LazyLock<Migrator> =
    LazyLock::new(|| migrator(FILES.get_dir("postgres").expect("the folder is built in")));

fn migrator(folder: &'static Dir) -> Migrator {
    Migrator::with_migrations(folder.files().filter_map(migration).collect())
}

/// `None` unless the file has a name like `0002_coach.sql`.
fn migration(file: &'static File) -> Option<Migration> {
    let name = file.path().file_name()?.to_str()?.strip_suffix(".sql")?;
    let (number, words) = name.split_once('_')?;
    let description = words.replace('_', " ").into();
    let sql = file.contents_utf8()?.into_sql_str();
    let is_outside_transaction = false;
    let kind = MigrationType::Simple;
    Some(Migration::new(number.parse().ok()?, description, kind, sql, is_outside_transaction))
}

/// The tables that a copy includes, each after the tables that it refers to.
pub const DURABLE_TABLES: [&str; 24] = [
    "globals",
    "outages",
    "users",
    "picker_choices",
    "games",
    "results",
    "standings",
    "reviews",
    "reviewed_games",
    "saved_mistakes",
    "hints",
    "puzzles",
    "puzzle_tries",
    "extra_puzzles",
    "finished_lessons",
    "servers",
    "daily_posts",
    "tournaments",
    "tournament_entries",
    "jobs",
    "messages",
    "challenge_pings",
    "subscriptions",
    "deletions",
];

/// The tables that a copy leaves out, because their rows matter for only minutes.
pub const TRANSIENT_TABLES: [&str; 1] = ["interactions"];
