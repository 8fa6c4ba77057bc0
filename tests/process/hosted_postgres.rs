//! PostgreSQL as a platform hands it out: one database, owned by a role that is no superuser.

#![cfg(unix)]

use std::fs;
use std::net::SocketAddr;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use url::Url;

use crate::bot_process::BotProcess;
use crate::files::run;
use crate::fleet::{self, free_address, listening};
use crate::harness::{Database, of_test_server};

/// The database's password, which must never appear in a log.
pub const PASSWORD: &str = "the-servers-password";

pub struct HostedPostgres {
    /// The name of both the role and its database.
    pub name: String,
    pub server: SocketAddr,
    /// The same database, as the superuser.
    pub admin: Database,
}

/// PgBouncer, which by default offers no TLS.
pub struct Pooler {
    pub address: SocketAddr,
    process: Child,
}

impl HostedPostgres {
    pub fn new() -> Self {
        Self::with("")
    }

    /// `options` are those of `CREATE DATABASE`.
    pub fn with(options: &str) -> Self {
        let url =
            std::env::var("MANCALA_TEST_POSTGRES").expect("run this through tests/postgres.sh");
        let server = Url::parse(&url).unwrap().socket_addrs(|| None).unwrap()[0];
        let name = format!("bot_{:x}", rand::random::<u64>());
        let admin = Database { url: format!("{url}&dbname={name}") };
        let cluster = Database { url };
        cluster.execute(&format!("CREATE ROLE {name} LOGIN PASSWORD '{PASSWORD}'"));
        cluster.execute(&format!("CREATE DATABASE {name} OWNER {name} {options}"));
        Self { name, server, admin }
    }

    pub fn url(&self, query: &str) -> String {
        self.url_through(self.server, query)
    }

    pub fn url_through(&self, address: SocketAddr, query: &str) -> String {
        format!("postgresql://{0}:{PASSWORD}@{address}/{0}?{query}", self.name)
    }

    /// The database as the bot's own role sees it.
    pub fn as_owner(&self) -> Database {
        Database { url: self.url("") }
    }

    /// Starts PgBouncer with these changes to its default settings.
    pub async fn pooler(&self, settings: &str) -> Pooler {
        let Self { name, server, .. } = self;
        let address = free_address();
        let users = of_test_server(&format!("{name}.users"));
        fs::write(&users, format!("\"{name}\" \"{PASSWORD}\"\n")).unwrap();
        let configuration = of_test_server(&format!("{name}.ini"));
        let lines = [
            "[databases]".to_owned(),
            format!("{name} = host={} port={}", server.ip(), server.port()),
            "[pgbouncer]".to_owned(),
            format!("listen_addr = {}", address.ip()),
            format!("listen_port = {}", address.port()),
            "unix_socket_dir =".to_owned(),
            "auth_type = scram-sha-256".to_owned(),
            format!("auth_file = {}", users.display()),
            settings.to_owned(),
        ];
        fs::write(&configuration, lines.join("\n")).unwrap();
        // PgBouncer refuses to run as root.
        let user = of_test_server("data").metadata().unwrap().uid();
        let mut command = Command::new("pgbouncer");
        command.arg(configuration).uid(user).stderr(Stdio::null());
        let pooler =
            Pooler { address, process: command.spawn().expect("PgBouncer is not installed") };
        listening(address).await;
        pooler
    }
}

impl Drop for Pooler {
    fn drop(&mut self) {
        fleet::end(&mut self.process);
    }
}

impl BotProcess {
    /// A bot that is given this URL, and is not started yet.
    pub async fn at(url: String) -> Self {
        let mut bot = Self::on_file().await;
        bot.sandbox.database = Database { url };
        bot
    }

    /// Asserts that a start fails with these words, and that the doctor says them too.
    pub async fn assert_is_refused(&self, words: &str) {
        let start = run(self.mancala(), "serve").await;
        assert!(!start.succeeded && start.errors.contains(words), "{}", start.errors);
        assert!(!start.errors.contains(PASSWORD), "{}", start.errors);
        self.assert_doctor_finds(words).await;
    }

    pub async fn assert_doctor_finds(&self, words: &str) {
        let report = run(self.mancala(), "doctor").await.out;
        let fault = report.lines().find(|line| line.starts_with("FAULT database"));
        assert!(fault.is_some_and(|fault| fault.contains(words)), "{report}");
    }
}
