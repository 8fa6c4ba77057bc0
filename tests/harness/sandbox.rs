//! What every kind of test gives its bot: a folder, a database and a fake Discord.

use std::ops::Deref;
use std::path::PathBuf;
use std::time::SystemTime;

use tempfile::TempDir;

use super::{Database, Discord};

/// The folder is deleted when this is dropped.
pub struct Sandbox {
    pub discord: Discord,
    pub database: Database,
    pub folder: TempDir,
}

impl Sandbox {
    /// Uses PostgreSQL if `MANCALA_TEST_POSTGRES` names a server, and otherwise SQLite.
    pub fn new(now: SystemTime) -> Self {
        let mut sandbox = Self::on_file(now);
        if let Some(database) = Database::on_server() {
            sandbox.database = database;
        }
        sandbox
    }

    /// Always uses SQLite. Discord's clock starts at `now`.
    pub fn on_file(now: SystemTime) -> Self {
        let folder = TempDir::new().unwrap();
        let database = Database::file(&folder.path().join("mancala.db"));
        Self { discord: Discord::new(now), database, folder }
    }

    /// The path of the SQLite file.
    pub fn file(&self) -> PathBuf {
        self.folder.path().join("mancala.db")
    }
}

impl Deref for Sandbox {
    type Target = Discord;

    fn deref(&self) -> &Discord {
        &self.discord
    }
}
