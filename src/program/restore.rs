//! `mancala restore`: replaces the database with a backup, less the users who have deleted their
//! data since.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use anyhow::Context;

use super::settings::Settings;
use super::wiring;
use crate::app::WallClock;
use crate::app::records::privacy;
use crate::store::Database;

/// Every restore prints this, since a start replaces a lost database with one that looks sound.
const CAVEAT: &str = "If the database was lost, so are its latest deletions of users' data. \
                      Repeat any that you know of with mancala forget";

pub async fn restore(settings: &Settings, backup: &Path) -> anyhow::Result<()> {
    let report = restore_and_report(&settings.database()?, backup, Arc::default()).await;
    let report = report.context("nothing was restored")?;
    writeln!(io::stdout(), "{}", report.join("\n"))
        .context("the backup is restored, but standard output cannot be written")
}

/// Returns the lines that tell the host what was done.
pub async fn restore_and_report(
    database: &Database,
    backup: &Path,
    clock: Arc<WallClock>,
) -> anyhow::Result<Vec<String>> {
    let now = clock.now();
    let restore = database.begin_restore(backup).await?;
    let mut report = vec![format!("Restored {} to {database}", backup.display())];
    // With nobody to delete, the backup keeps its format, and an older release can still open it.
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
