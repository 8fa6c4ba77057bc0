//! Connects to a PostgreSQL server, and checks it before anything is changed.

use std::fmt;

use anyhow::{Context, ensure};
use sqlx::postgres::PgSslMode;
use sqlx::{ConnectOptions, Connection, PgConnection};

use super::address::PostgresAddress;
use super::schema;
use super::session::{self, with_query_timeout};
use crate::store::DatabaseState;

/// With these settings the server notices a dead machine in about ten seconds, and frees its locks.
const KEEPALIVES: [(&str, &str); 4] = [
    ("tcp_keepalives_idle", "5"),
    ("tcp_keepalives_interval", "2"),
    ("tcp_keepalives_count", "3"),
    ("tcp_user_timeout", "11s"),
];

/// What a host can set besides the URL.
#[derive(Clone)]
pub struct PostgresSettings {
    /// The password to use if the URL has none.
    pub password: Option<String>,
    /// The most that a process opens, the one for its lock included.
    pub connections: u32,
}

#[derive(Clone)]
pub struct DatabaseServer {
    pub(in crate::store) address: PostgresAddress,
    pub(super) connections: u32,
}

impl PostgresSettings {
    /// On a hosting plan with five connections, this leaves one for a deploy's standby.
    pub const DEFAULT_CONNECTIONS: u32 = 4;
    /// The lock takes one connection, and the check for a pooler takes two more.
    pub const MIN_CONNECTIONS: u32 = 3;
}

impl Default for PostgresSettings {
    fn default() -> Self {
        Self { password: None, connections: Self::DEFAULT_CONNECTIONS }
    }
}

impl DatabaseServer {
    pub fn at(url: &str, settings: &PostgresSettings) -> anyhow::Result<Self> {
        let variable = |name: &str| std::env::var(name).ok();
        let mut address = PostgresAddress::read(url, settings.password.as_deref(), variable)?;
        address.options = address
            .options
            .application_name("mancala")
            .statement_cache_capacity(200)
            // PgBouncer refuses this setting, which is not needed since floats are sent in binary.
            .extra_float_digits(None);
        Ok(Self { address, connections: settings.connections })
    }

    pub async fn connect(&self) -> anyhow::Result<PgConnection> {
        let options = &self.address.options;
        let connected = with_query_timeout(options.connect()).await;
        let mut db = connected.with_context(|| format!("cannot connect to {self}"))?;
        let checked = async {
            session::ensure_session_is_kept(&mut db, options).await?;
            ensure_utf8(&mut db).await?;
            anyhow::Ok(self.set_up(&mut db).await?)
        };
        checked.await.with_context(|| format!("cannot use {self}"))?;
        Ok(db)
    }

    /// Applies the session's settings to a new connection.
    pub(super) async fn set_up(&self, db: &mut PgConnection) -> sqlx::Result<()> {
        session::set(db, &KEEPALIVES).await?;
        if let Some(schema) = &self.address.schema {
            session::set(db, &[("search_path", &format!("\"{schema}\""))]).await?;
        }
        Ok(())
    }

    pub async fn examine(&self) -> anyhow::Result<DatabaseState> {
        let mut db = self.connect().await?;
        let state = schema::examine(&mut db, &self.address).await?;
        db.close().await?;
        Ok(state)
    }

    /// Whether this process connects by TLS. The server cannot say, since it may see a pooler.
    pub async fn is_encrypted(&self) -> anyhow::Result<bool> {
        let options = &self.address.options;
        match options.get_ssl_mode() {
            PgSslMode::Disable | PgSslMode::Allow => Ok(false),
            PgSslMode::Require | PgSslMode::VerifyCa | PgSslMode::VerifyFull => Ok(true),
            // `Prefer` uses TLS whenever the server offers it, so test whether requiring it works.
            PgSslMode::Prefer => {
                match with_query_timeout(options.clone().ssl_mode(PgSslMode::Require).connect())
                    .await
                {
                    Ok(db) => Ok(db.close().await.map(|()| true)?),
                    Err(sqlx::Error::Tls(_)) => Ok(false),
                    Err(error) => Err(error).with_context(|| format!("cannot connect to {self}")),
                }
            }
        }
    }

    /// Checks for problems that would not stop a start: unwanted grants, and too few connections.
    pub async fn audit(&self) -> anyhow::Result<()> {
        let mut db = self.connect().await?;
        let outsiders = schema::unwanted_roles(&mut db).await?;
        let allowed = connections_allowed(&mut db).await?;
        db.close().await?;
        ensure!(
            outsiders.is_empty(),
            "the tables in {self} are open to {}. Start the bot as their owner, and it closes them",
            outsiders.join(", ")
        );
        ensure!(
            i64::from(self.connections) <= allowed,
            "{self} allows {allowed} connections, and the bot opens up to {}. Lower MANCALA_DB_CONNECTIONS",
            self.connections
        );
        Ok(())
    }
}

impl fmt::Display for DatabaseServer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.address.fmt(f)
    }
}

/// Refuses any other encoding, in which some players' names could not be stored.
async fn ensure_utf8(db: &mut PgConnection) -> anyhow::Result<()> {
    let query = sqlx::query_scalar("SHOW server_encoding");
    let encoding: String = with_query_timeout(query.fetch_one(db)).await?;
    ensure!(
        encoding == "UTF8",
        "its encoding is {encoding}, and players' names need UTF8. Make a database with \
         ENCODING 'UTF8' TEMPLATE template0, and move any games there with pg_dump"
    );
    Ok(())
}

async fn connections_allowed(db: &mut PgConnection) -> sqlx::Result<i64> {
    let sql = "SELECT LEAST(CAST(current_setting('max_connections') AS BIGINT),
                            NULLIF(rolconnlimit, -1), NULLIF(datconnlimit, -1))
               FROM pg_roles, pg_database
               WHERE rolname = session_user AND datname = current_database()";
    with_query_timeout(sqlx::query_scalar(sql).fetch_one(db)).await
}
