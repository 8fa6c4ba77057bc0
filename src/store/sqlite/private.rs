//! Keeps files from the machine's other users. The database holds tokens that can post as the bot.
//!
//! Windows has no modes. A file there takes its folder's permissions.

use std::fs::{DirBuilder, File};
use std::io::{self, ErrorKind};
use std::path::Path;

/// Creates an empty file for the owner of `model`, unless `path` exists.
pub fn create_file(path: &Path, model: &Path) -> io::Result<()> {
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    hand_over(options.open(path).map(drop), path, model)
}

/// The same for a folder. Its parent is not created, since that may be a disk that is not mounted.
pub fn create_folder(path: &Path, model: &Path) -> io::Result<()> {
    let builder = &mut DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
    hand_over(builder.create(path), path, model)
}

/// Copies a file to a new one with the same owner, and waits for the disk.
pub fn copy(original: &Path, path: &Path) -> io::Result<()> {
    create_file(path, original)?;
    let mut copy = File::options().write(true).open(path)?;
    io::copy(&mut File::open(original)?, &mut copy)?;
    copy.sync_all()
}

fn hand_over(created: io::Result<()>, path: &Path, model: &Path) -> io::Result<()> {
    match created {
        Ok(()) => copy_owner(model, path),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
        Err(error) => return Err(error),
    }
    Ok(())
}

/// Takes away the access of everyone but the owner. A file that is not there passes.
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

/// Gives a new file to the owner of `model`. What root made would otherwise lock the bot out.
#[cfg(unix)]
pub fn copy_owner(model: &Path, path: &Path) {
    use std::os::unix::fs::{MetadataExt, lchown};

    if let Ok(model) = model.metadata() {
        // This fails for anyone but root, whose files are the only ones that need it.
        lchown(path, Some(model.uid()), Some(model.gid())).ok();
    }
}

#[cfg(not(unix))]
pub fn restrict(_: &Path) -> io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
pub fn copy_owner(_: &Path, _: &Path) {}
