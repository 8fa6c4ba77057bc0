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
    if is_denied
        && let Some(owner) = owner_of(path)
        && let Some(user) = this_user()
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

/// The file's owner, if that is not this user.
///
/// Root can use any file, so its own success says nothing about the bot's user. That user is taken
/// to be whoever owns the folder, and it is an error if the file is someone else's.
pub fn other_owner(path: &Path, folder: &Path) -> anyhow::Result<Option<String>> {
    let Some(owner) = owner_of(path) else { return Ok(None) };
    let Some(folders_owner) = owner_of(folder) else { return Ok(None) };
    let user = this_user();
    let is_root = user.as_deref() == Some("root");
    if is_root && owner != folders_owner && folders_owner != "root" {
        let name = path.display();
        bail!(
            "{name} belongs to {owner}, but its folder to {folders_owner}. If the bot runs as {folders_owner}, run: chown {folders_owner} {name}"
        );
    }
    if user.as_ref() == Some(&owner) { Ok(None) } else { Ok(Some(owner)) }
}

#[cfg(unix)]
fn owner_of(path: &Path) -> Option<String> {
    use std::os::unix::fs::MetadataExt;

    let metadata = path.metadata().ok()?;
    Some(name_of(metadata.uid()))
}

#[cfg(unix)]
fn this_user() -> Option<String> {
    Some(name_of(uzers::get_effective_uid()))
}

#[cfg(unix)]
fn name_of(id: u32) -> String {
    match uzers::get_user_by_uid(id) {
        Some(user) => user.name().display().to_string(),
        None => id.to_string(),
    }
}

#[cfg(not(unix))]
fn owner_of(_: &Path) -> Option<String> {
    None
}

#[cfg(not(unix))]
fn this_user() -> Option<String> {
    None
}
