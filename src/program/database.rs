//! The subcommands that work on the database: `backup`, `restore`, `copy`, `export` and `forget`.

use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context as _, ensure};
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use tracing::warn;

use super::settings::Settings;
use super::wiring;
use crate::app::records::privacy;
use crate::app::{Context, WallClock};
use crate::chat::UserId;
use crate::excerpt::excerpt;
use crate::store::{self, CopyProgress, Database, DatabaseState, MAX_PATH_BYTES, TIME_IN_NAMES};
use crate::view::records::export;

pub async fn backup(settings: &Settings, mut target: PathBuf) -> anyhow::Result<()> {
    ensure!(
        target.as_os_str().len() <= MAX_PATH_BYTES,
        "{} is longer than {MAX_PATH_BYTES} bytes",
        excerpt(&target.to_string_lossy())
    );
    let is_folder = target.is_dir() || target.to_string_lossy().ends_with(path::is_separator);
    if is_folder {
        let now = jiff::Timestamp::now().strftime(TIME_IN_NAMES);
        target.push(format!("mancala-{now}.db"));
    }
    let database = settings.database()?;
    database.back_up(&target).await?;
    writeln!(io::stdout(), "Wrote and checked {}", target.display())
        .context("the backup is made, but standard output cannot be written")
}

/// Every restore prints this, because a bot that lost its database starts a new one, which looks
/// healthy but has no record of deletions.
const CAVEAT: &str = "If the database was lost, so are its latest deletions of users' data. \
                      Repeat any that you know of with mancala forget";

pub async fn restore(settings: &Settings, backup: &Path) -> anyhow::Result<()> {
    let report = restore_and_report(&settings.database()?, backup, Arc::default()).await;
    let report = report.context("nothing was restored")?;
    writeln!(io::stdout(), "{}", report.join("\n"))
        .context("the backup is restored, but standard output cannot be written")
}

/// Restores `backup`, and returns the lines of the report.
pub async fn restore_and_report(
    database: &Database,
    backup: &Path,
    clock: Arc<WallClock>,
) -> anyhow::Result<Vec<String>> {
    let now = clock.now();
    let restore = database.begin_restore(backup).await?;
    let mut report = vec![format!("Restored {} to {database}", backup.display())];
    // Open the backup only to delete users, since opening migrates it beyond older releases.
    if !restore.later_deletions.is_empty() {
        let context = wiring::context_without_tables(restore.open(now).await?, clock);
        let repeated = privacy::reapply_deletions(&context, &restore.later_deletions).await;
        context.store.close().await;
        report.push(format!("Users left out, who have deleted their data since: {}", repeated?));
    }
    if let Some(kept) = restore.finish(now).await? {
        report.push(format!("What it replaced is kept as {}", kept.display()));
    }
    report.push(CAVEAT.to_owned());
    Ok(report)
}

pub async fn copy(settings: &Settings, url: &str) -> anyhow::Result<()> {
    let source = settings.database()?;
    let target = settings.database_at(url).context("the target is refused")?;
    ensure!(
        source.examine().await? != DatabaseState::New,
        "there is no database at {source} to copy. Set DATABASE_URL"
    );
    let mut claim = source.claim(false).await?.with_context(|| {
        format!("the bot is serving {source}, and its next moves would not be in the copy. Stop it first")
    })?;

    // The bar is drawn only on a terminal.
    let style = ProgressStyle::with_template("{msg} {wide_bar} {human_pos}/{human_len}")?;
    let bar = ProgressBar::new(0).with_style(style);
    let report = |CopyProgress { table, copied, rows }| {
        bar.set_message(table);
        bar.set_length(rows);
        bar.set_position(copied);
        if copied == rows {
            bar.suspend(|| writeln!(io::stderr(), "{table}: {}", HumanCount(rows)).ok());
        }
    };
    let lost = || format!("the connection to {source} was lost");
    // Opening the source migrates an older format, as starting the bot would.
    claim.open(WallClock::default().now()).await.with_context(lost)??.close().await;
    let copied = claim.hold_during(store::copy(&source, &target, report)).await;
    bar.finish_and_clear();
    let copied = copied.with_context(lost)?;
    let rows = HumanCount(copied?);
    writeln!(io::stdout(), "Copied and checked {rows} rows. Set DATABASE_URL to use {target}")
        .context("the copy is made, but standard output cannot be written")
}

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
    // Record the deletion even for an unknown user, since a backup may have their data.
    let deleted = privacy::delete_data(&context, user).await;
    wiring::close(&context.store).await;
    deleted?;
    let outcome = if is_known { "Deleted the data of" } else { "There was nothing to delete for" };
    writeln!(io::stdout(), "{outcome} user {}", user.0)
        .context("the data is deleted, but standard output cannot be written")
}

/// Opens the database, and returns whether it has any data about `user`. Warns if it has none.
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
