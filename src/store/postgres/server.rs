//! The database on its server: reaching it, and checking it before it is touched.

use std::fmt;

use anyhow::{Context, ensure};
use sqlx::migrate::Migrator;
use sqlx::{ConnectOptions, Connection, PgConnection};

use super::address::Address;
use super::pooler;
use super::session::{self, in_time};
use crate::store::Condition;
use crate::store::format::LEDGER;

pub static MIGRATOR: Migrator = sqlx::migrate!("migrations/postgres");

/// With these the server notices a dead machine in about ten seconds, and frees what it held.
const PROBES: [(&str, &str); 4] = [
    ("tcp_keepalives_idle", "5"),
    ("tcp_keepalives_interval", "2"),
    ("tcp_keepalives_count", "3"),
    ("tcp_user_timeout", "11s"),
];

/// What a host can set besides the URL.
#[derive(Clone)]
pub struct ServerSettings {
    /// For a URL that has none.
    pub password: Option<String>,
    /// The most that a process opens, the one for its lock included.
    pub connections: u32,
}

#[derive(Clone)]
pub struct DatabaseServer {
    pub(super) address: Address,
    pub(super) connections: u32,
}

impl ServerSettings {
    /// A plan of five has one left for the standby that a deploy starts.
    pub const USUAL_CONNECTIONS: u32 = 4;
    /// Besides the lock's, two are open together while the pooler is checked.
    pub const FEWEST_CONNECTIONS: u32 = 3;
}

impl Default for ServerSettings {
    fn default() -> Self {
        Self { password: None, connections: Self::USUAL_CONNECTIONS }
    }
}

impl DatabaseServer {
    pub fn at(url: &str, settings: &ServerSettings) -> anyhow::Result<Self> {
        let variable = |name: &str| std::env::var(name).ok();
        let mut address = Address::read(url, settings.password.as_deref(), variable)?;
        address.options = address
            .options
            .application_name("mancala")
            .statement_cache_capacity(200)
            // PgBouncer refuses this setting, and numbers come in binary anyway.
            .extra_float_digits(None);
        Ok(Self { address, connections: settings.connections })
    }

    pub async fn connect(&self) -> anyhow::Result<PgConnection> {
        let options = &self.address.options;
        let connected = in_time(options.connect()).await;
        let mut db = connected.with_context(|| format!("cannot connect to {self}"))?;
        let checked = async {
            pooler::ensure_session_is_kept(&mut db, options).await?;
            ensure_utf8(&mut db).await?;
            anyhow::Ok(self.set_up(&mut db).await?)
        };
        checked.await.with_context(|| format!("cannot use {self}"))?;
        Ok(db)
    }

    /// For each new connection.
    pub(super) async fn set_up(&self, db: &mut PgConnection) -> sqlx::Result<()> {
        session::set(db, &PROBES).await
    }

    pub async fn examine(&self) -> anyhow::Result<Condition> {
        let mut db = self.connect().await?;
        let sql =
            "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()";
        let tables: Vec<String> = sqlx::query_scalar(sql).fetch_all(&mut db).await?;
        let mut format = None;
        if tables.iter().any(|table| table == LEDGER) {
            format = sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations")
                .fetch_one(&mut db)
                .await?;
        }
        let sql = "SELECT COALESCE(has_schema_privilege(current_schema(), 'CREATE'), FALSE)";
        let may_create: bool = sqlx::query_scalar(sql).fetch_one(&mut db).await?;
        db.close().await?;
        let condition = Condition::of(self, format, &tables, &MIGRATOR)?;
        ensure!(
            may_create || condition == Condition::Current,
            "{} may not create tables in {self}. Make it the database's owner",
            self.address.options.get_username()
        );
        Ok(condition)
    }
}

impl fmt::Display for DatabaseServer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.address.fmt(f)
    }
}

/// In another encoding, a player whose name it lacks could not begin a game.
async fn ensure_utf8(db: &mut PgConnection) -> anyhow::Result<()> {
    let query = sqlx::query_scalar("SHOW server_encoding");
    let encoding: String = in_time(query.fetch_one(db)).await?;
    ensure!(
        encoding == "UTF8",
        "its encoding is {encoding}, and players' names need UTF8. Make a database with \
         ENCODING 'UTF8' TEMPLATE template0, and move any games there with pg_dump"
    );
    Ok(())
}
