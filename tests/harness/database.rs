//! The database that a test's bot uses, seen from outside.
//!
//! Each call blocks the test's thread, so that simulated time stands still meanwhile.

use std::path::{Path, PathBuf};
use std::thread;

use sqlx::{AssertSqlSafe, Connection, PgConnection, Row, SqliteConnection, raw_sql};

/// Counts the jobs and messages that could have been done by the time `$1`, including messages that
/// are sent again in case an older request has overwritten them.
pub const BACKLOG: &str = "
    SELECT (SELECT COUNT(*) FROM jobs WHERE wanted_at <= $1)
         + (SELECT COUNT(*) FROM messages
            WHERE wanted_at <= $1 OR due_at <= $1 OR owner IS NOT NULL)";

#[derive(Clone)]
pub struct Database {
    pub url: String,
}

/// A file that belongs to the server that `tests/postgres.sh` has started.
pub fn of_test_server(name: &str) -> PathBuf {
    let folder = std::env::var("MANCALA_TEST_FOLDER").expect("run this through tests/postgres.sh");
    Path::new(&folder).join(name)
}

impl Database {
    pub fn file(path: &Path) -> Self {
        Self { url: format!("sqlite://{}", path.display()) }
    }

    /// A new, empty database on PostgreSQL. `None` unless `MANCALA_TEST_POSTGRES` names a server.
    pub fn on_server() -> Option<Self> {
        let server = Self { url: std::env::var("MANCALA_TEST_POSTGRES").ok()? };
        let name = format!("test_{:x}", rand::random::<u64>());
        server.execute(&format!("CREATE DATABASE {name}"));
        Some(Self { url: format!("{}&dbname={name}", server.url) })
    }

    pub fn is_file(&self) -> bool {
        self.url.starts_with("sqlite:")
    }

    /// Keeps a real process from writing, until the future that this returns is awaited.
    pub async fn lock(&self) -> futures_util::future::BoxFuture<'static, ()> {
        if self.is_file() {
            let mut db = SqliteConnection::connect(&self.url).await.unwrap();
            raw_sql("BEGIN IMMEDIATE").execute(&mut db).await.unwrap();
            return Box::pin(async { db.close().await.unwrap() });
        }
        let mut db = PgConnection::connect(&self.url).await.unwrap();
        let lock = "BEGIN; LOCK TABLE users, games, globals IN EXCLUSIVE MODE";
        raw_sql(lock).execute(&mut db).await.unwrap();
        Box::pin(async { db.close().await.unwrap() })
    }

    pub fn execute(&self, script: &str) {
        self.integers(script);
    }

    /// The first value that `query` finds.
    pub fn count(&self, query: &str) -> u32 {
        self.integers(query)[0].try_into().unwrap()
    }

    /// The count of [`BACKLOG`] at `now`.
    pub fn backlog(&self, now: i64) -> u32 {
        self.count(&BACKLOG.replace("$1", &now.to_string()))
    }

    /// The jobs and messages that are due at any time, apart from the pruning.
    pub fn pending(&self) -> u32 {
        self.count(
            "SELECT (SELECT COUNT(*) FROM jobs WHERE kind <> 'prune')
                  + (SELECT COUNT(*) FROM messages WHERE due_at IS NOT NULL)",
        )
    }

    /// Every value that `script` finds, row after row.
    pub fn integers(&self, script: &str) -> Vec<i64> {
        let run = || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            if self.is_file() {
                runtime.unwrap().block_on(self.in_file(script))
            } else {
                runtime.unwrap().block_on(self.on_postgres(script))
            }
        };
        thread::scope(|scope| scope.spawn(run).join().unwrap())
    }

    async fn in_file(&self, script: &str) -> Vec<i64> {
        let mut db = SqliteConnection::connect(&self.url).await.unwrap();
        let rows = raw_sql(AssertSqlSafe(script)).fetch_all(&mut db).await.unwrap();
        db.close().await.unwrap();
        rows.iter().flat_map(|row| (0..row.len()).map(|index| row.get::<i64, _>(index))).collect()
    }

    async fn on_postgres(&self, script: &str) -> Vec<i64> {
        let mut db = PgConnection::connect(&self.url).await.unwrap();
        let rows = loop {
            match raw_sql(AssertSqlSafe(script)).fetch_all(&mut db).await {
                // Retry, since a script that updates every row can deadlock with the bot.
                Err(error) if error.to_string().contains("deadlock") => {}
                rows => break rows.unwrap(),
            }
        };
        db.close().await.unwrap();
        rows.iter()
            .flat_map(|row| (0..row.len()).map(|index| row.get_unchecked::<i64, _>(index)))
            .collect()
    }
}
