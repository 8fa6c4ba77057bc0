//! The database on its server: reaching it, and checking it before it is touched.

use std::fmt;
use std::time::Duration;

use anyhow::{Context, ensure};
use sqlx::migrate::Migrator;
use sqlx::{ConnectOptions, Connection, PgConnection};

use super::address::Address;
use crate::store::Condition;
use crate::store::format::LEDGER;

pub static MIGRATOR: Migrator = sqlx::migrate!("migrations/postgres");

const TIME_TO_CONNECT: Duration = Duration::from_secs(10);

/// What a host can set besides the URL.
#[derive(Clone, Default)]
pub struct ServerSettings {
    /// For a URL that has none.
    pub password: Option<String>,
}

#[derive(Clone)]
pub struct DatabaseServer {
    pub(super) address: Address,
}

impl DatabaseServer {
    pub fn at(url: &str, settings: &ServerSettings) -> anyhow::Result<Self> {
        let variable = |name: &str| std::env::var(name).ok();
        let mut address = Address::read(url, settings.password.as_deref(), variable)?;
        address.options = address.options.application_name("mancala").statement_cache_capacity(200);
        Ok(Self { address })
    }

    pub async fn connect(&self) -> anyhow::Result<PgConnection> {
        let context = || format!("cannot connect to {self}");
        let in_time = tokio::time::timeout(TIME_TO_CONNECT, self.address.options.connect()).await;
        let connected = in_time.with_context(context)?;
        connected.with_context(context)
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
