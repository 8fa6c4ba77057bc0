//! `mancala export` and `mancala forget`: a user's requests about their data, carried out by the host.
//! Both work beside a running bot.

use std::io::{self, Write};
use std::sync::Arc;

use anyhow::{Context as _, ensure};
use tracing::warn;

use super::settings::Settings;
use super::wiring;
use crate::app::records::privacy;
use crate::app::{Context, WallClock};
use crate::chat::UserId;
use crate::view::records::export;

pub async fn export(settings: &Settings, user: UserId) -> anyhow::Result<()> {
    let context = open(settings, user).await?;
    let found = privacy::export(&context, user).await;
    wiring::close(&context.store).await;
    let mut json = export::json(&found?);
    json.push(b'\n');
    io::stdout().write_all(&json).context("cannot write the export")
}

pub async fn forget(settings: &Settings, user: UserId) -> anyhow::Result<()> {
    let context = open(settings, user).await?;
    let deleted = privacy::delete_data(&context, user).await;
    wiring::close(&context.store).await;
    deleted?;
    writeln!(io::stdout(), "Deleted the data of user {}", user.0)
        .context("the data is deleted, but standard output cannot be written")
}

/// A request for someone unknown still succeeds, since a backup may have them.
async fn open(settings: &Settings, user: UserId) -> anyhow::Result<Context> {
    let database = settings.database()?;
    ensure!(database.exists().await?, "there is no database at {database}. Set DATABASE_URL");
    let clock = Arc::new(WallClock::default());
    let store = database.open(clock.now()).await?;
    let context = wiring::context_without_tables(store, clock);
    if !privacy::is_known(&context, user).await? {
        warn!("{database} has no data about that user. Check the id");
    }
    Ok(context)
}
