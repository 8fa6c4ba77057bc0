//! The files of `migrations`, built into the program.
//!
//! sqlx has a macro for this, but it would build sqlx and all that it uses a second time.

use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};
use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/migrations");

pub static SQLITE: LazyLock<Migrator> = LazyLock::new(|| migrator(&FILES));
pub static POSTGRES: LazyLock<Migrator> =
    LazyLock::new(|| migrator(FILES.get_dir("postgres").expect("it is built in")));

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
