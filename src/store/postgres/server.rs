//! The database on its server: reaching it, and checking it before it is touched.

use std::fmt;
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use sqlx::migrate::Migrator;
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Connection, PgConnection};
use tracing::subscriber::NoSubscriber;

use crate::store::Condition;
use crate::store::format::LEDGER;

pub static MIGRATOR: Migrator = sqlx::migrate!("migrations/postgres");

const TIME_TO_CONNECT: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct DatabaseServer {
    pub(super) options: PgConnectOptions,
}

impl DatabaseServer {
    pub fn at(url: &str) -> anyhow::Result<Self> {
        const ADVICE: &str = "the URL must be like postgres://user:password@host/database, with any / ? # @ or % in the password percent-encoded";
        // Such a character ends the host early, and the rest of the password would be shown as the path.
        let after_scheme = url.split_once("://").map_or(url, |(_, rest)| rest);
        let after_host = after_scheme.split_once(['/', '?', '#']);
        ensure!(after_host.is_none_or(|(_, rest)| !rest.contains('@')), ADVICE);
        // sqlx would log any parameter that it does not know, with its value.
        let options: PgConnectOptions =
            tracing::subscriber::with_default(NoSubscriber::new(), || url.parse())
                .map_err(|_| anyhow!("{ADVICE}, and valid parameters"))?;
        Ok(Self { options: options.application_name("mancala").statement_cache_capacity(200) })
    }

    pub async fn connect(&self) -> anyhow::Result<PgConnection> {
        let context = || format!("cannot connect to {self}");
        let in_time = tokio::time::timeout(TIME_TO_CONNECT, self.options.connect()).await;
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
            self.options.get_username()
        );
        Ok(condition)
    }
}

/// Without the password.
impl fmt::Display for DatabaseServer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options = &self.options;
        let name = options.get_database().unwrap_or(options.get_username());
        write!(f, "postgres://{}:{}/{name}", options.get_host(), options.get_port())
    }
}
