//! `mancala copy`: copies the database into an empty one, of either engine.

use std::io::{self, Write};

use anyhow::{Context, ensure};
use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use super::settings::Settings;
use crate::app::WallClock;
use crate::store::{self, CopyProgress, DatabaseState};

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
