//! Explains a database file that belongs to someone else.

use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{bail, ensure};

/// A file that is not there passes.
pub fn ensure_writable(path: &Path) -> anyhow::Result<()> {
    let name = path.display();
    let opened = File::options().read(true).write(true).open(path);
    let is_denied = opened.is_err_and(|error| error.kind() == ErrorKind::PermissionDenied);
    if let Some((owner, user)) = owner_of(path).zip(this_user())
        && is_denied
        && owner != user
    {
        bail!(
            "{name} belongs to {owner}, and {user} may not use it. Run as {owner}, or have root run: chown {user} {name}"
        );
    }
    let is_read_only = path.metadata().is_ok_and(|metadata| metadata.permissions().readonly());
    ensure!(
        !is_denied && !is_read_only,
        "{name} is read-only or unreadable. Let its owner read and write it"
    );
    Ok(())
}

/// Root can use any file, so that its own success says nothing about the bot's user. That is taken
/// to be whoever owns the folder.
pub fn other_owner(path: &Path, folder: &Path) -> anyhow::Result<Option<String>> {
    let (Some(owner), Some(keeper)) = (owner_of(path), owner_of(folder)) else { return Ok(None) };
    ensure!(
        owner == keeper || keeper == "root" || this_user().as_deref() != Some("root"),
        "{0} belongs to {owner}, but its folder to {keeper}. If the bot runs as {keeper}, run: chown {keeper} {0}",
        path.display()
    );
    Ok(Some(owner).filter(|owner| Some(owner) != this_user().as_ref()))
}

#[cfg(unix)]
fn owner_of(path: &Path) -> Option<String> {
    Some(name_of(std::os::unix::fs::MetadataExt::uid(&path.metadata().ok()?)))
}

#[cfg(unix)]
fn this_user() -> Option<String> {
    Some(name_of(uzers::get_effective_uid()))
}

#[cfg(unix)]
fn name_of(id: u32) -> String {
    uzers::get_user_by_uid(id)
        .map_or_else(|| id.to_string(), |user| user.name().display().to_string())
}

#[cfg(not(unix))]
fn owner_of(_: &Path) -> Option<String> {
    None
}

#[cfg(not(unix))]
fn this_user() -> Option<String> {
    None
}
