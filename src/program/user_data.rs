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
    let (context, _) = open(settings, user).await?;
    let found = privacy::export(&context, user).await;
    wiring::close(&context.store).await;
    let mut json = export::json(&found?);
    json.push(b'\n');
    io::stdout().write_all(&json).context("cannot write the export")
}

pub async fn forget(settings: &Settings, user: UserId) -> anyhow::Result<()> {
    let (context, is_known) = open(settings, user).await?;
    // The deletion of someone unknown is stored too, since a backup may have them.
    let deleted = privacy::delete_data(&context, user).await;
    wiring::close(&context.store).await;
    deleted?;
    let outcome = if is_known { "Deleted the data of" } else { "There was nothing to delete for" };
    writeln!(io::stdout(), "{outcome} user {}", user.0)
        .context("the data is deleted, but standard output cannot be written")
}

/// Also returns whether the database has any data about `user`, and warns if it has none.
async fn open(settings: &Settings, user: UserId) -> anyhow::Result<(Context, bool)> {
    let database = settings.database()?;
    ensure!(database.exists().await?, "there is no database at {database}. Set DATABASE_URL");
    let clock = Arc::new(WallClock::default());
    let store = database.open(clock.now()).await?;
    let context = wiring::context_without_tables(store, clock);
    let is_known = privacy::is_known(&context, user).await?;
    if !is_known {
        warn!("{database} has no data about that user. Check the id");
    }
    Ok((context, is_known))
}
