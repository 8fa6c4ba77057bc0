//! Keeps the bot's files private, and explains a file that belongs to someone else.
//!
//! The database holds tokens that can post as the bot. Windows has no file modes, so a file there
//! inherits its folder's permissions.

use std::fs::{DirBuilder, File};
use std::io::{self, ErrorKind};
use std::path::Path;

use anyhow::{bail, ensure};

/// Creates an empty, private file with the same owner as `model`, unless `path` exists.
pub fn create_file(path: &Path, model: &Path) -> io::Result<()> {
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    set_owner_if_created(options.open(path).map(drop), path, model)
}

/// Like [`create_file`], for a folder. Its parent is not created, as it may be an unmounted disk.
pub fn create_folder(path: &Path, model: &Path) -> io::Result<()> {
    let builder = &mut DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
    set_owner_if_created(builder.create(path), path, model)
}

/// Copies a file to a new one with the same owner, and waits for the disk.
pub fn copy(original: &Path, path: &Path) -> io::Result<()> {
    create_file(path, original)?;
    let mut copy = File::options().write(true).open(path)?;
    io::copy(&mut File::open(original)?, &mut copy)?;
    copy.sync_all()
}

fn set_owner_if_created(created: io::Result<()>, path: &Path, model: &Path) -> io::Result<()> {
    match created {
        Ok(()) => copy_owner(model, path),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
        Err(error) => return Err(error),
    }
    Ok(())
}

/// Removes everyone's access except the owner's. A missing file is not an error.
#[cfg(unix)]
pub fn restrict(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;

    let Ok(metadata) = path.metadata() else { return Ok(()) };
    let mode = metadata.permissions().mode();
    if mode & 0o077 == 0 {
        return Ok(());
    }
    std::fs::set_permissions(path, PermissionsExt::from_mode(mode & 0o700))
}

/// Gives `path` the owner of `model`, or else a file that root created would lock the bot out.
#[cfg(unix)]
pub fn copy_owner(model: &Path, path: &Path) {
    use std::os::unix::fs::{MetadataExt, lchown};

    if let Ok(model) = model.metadata() {
        // This fails for anyone but root, and only root needs it.
        lchown(path, Some(model.uid()), Some(model.gid())).ok();
    }
}

#[cfg(not(unix))]
pub fn restrict(_: &Path) -> io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
pub fn copy_owner(_: &Path, _: &Path) {}

/// Fails with advice if the current user cannot write the file. A missing file is not an error.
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

/// The file's owner, if that is not the current user.
///
/// Root can use any file, so a check as root proves nothing about the bot. The bot is assumed to
/// run as the folder's owner, and it is an error if the file belongs to someone else.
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
