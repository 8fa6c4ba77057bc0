//! `mancala backup`: copies the database to a file, or to a dated file in a folder.

use std::io::{self, Write};
use std::path::{self, PathBuf};

use anyhow::{Context, ensure};

use super::settings::Settings;
use crate::excerpt::excerpt;
use crate::store::{MAX_PATH_BYTES, TIME_IN_NAMES};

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
