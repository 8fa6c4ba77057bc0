//! Refuses to keep games on a disk that the next deploy throws away.

use std::path::Path;
use std::{env, fs};

use anyhow::ensure;

use super::settings::Settings;
use crate::store::Database;

/// A hosting platform that erases the root file system at each deploy.
struct Platform {
    /// An environment variable that the platform always sets.
    variable: &'static str,
    name: &'static str,
    has_volumes: bool,
}

/// Docker comes last, because the other platforms may be running the Docker image.
const PLATFORMS: [Platform; 5] = [
    Platform { variable: "RAILWAY_PROJECT_ID", name: "Railway", has_volumes: true },
    Platform { variable: "RENDER", name: "Render", has_volumes: true },
    Platform { variable: "FLY_APP_NAME", name: "Fly.io", has_volumes: true },
    Platform { variable: "DYNO", name: "Heroku", has_volumes: false },
    Platform { variable: "MANCALA_IN_CONTAINER", name: "Docker", has_volumes: true },
];

/// Fails if the next deploy would erase the database, or only warns if the settings allow it.
pub fn check(settings: &Settings, database: &Database) -> anyhow::Result<Option<String>> {
    let Some(folder) = database.folder() else { return Ok(None) };
    let is_here = |platform: &Platform| env::var_os(platform.variable).is_some();
    let Some(platform) = PLATFORMS.into_iter().find(is_here) else { return Ok(None) };
    let mounts = fs::read_to_string("/proc/self/mountinfo").unwrap_or_default();
    if platform.has_volumes && is_on_a_volume(&folder, &mounts) {
        return Ok(None);
    }
    let warning = format!(
        "{} throws the folder {} away at the next deploy, and every game with it",
        platform.name,
        folder.display()
    );
    let advice = if platform.has_volumes {
        "Mount a volume there, or set DATABASE_URL to a file on a volume or to PostgreSQL"
    } else {
        "It has no volumes, so set DATABASE_URL to PostgreSQL"
    };
    ensure!(
        settings.allow_ephemeral_disk,
        "{warning}. {advice}. For a trial, set MANCALA_ALLOW_EPHEMERAL_DISK=true"
    );
    Ok(Some(warning))
}

/// `mounts` is in the format of Linux's `mountinfo`, whose fifth field is the mount point.
fn is_on_a_volume(folder: &Path, mounts: &str) -> bool {
    let mount_points = mounts.lines().filter_map(|line| line.split(' ').nth(4));
    let mut besides_the_root = mount_points.filter(|&point| point != "/");
    besides_the_root.any(|point| folder.starts_with(point.replace("\\040", " ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_volume_is_a_mount_of_its_own() {
        let mounts = "\
            32 2 0:50 / / rw,relatime - overlay overlay rw\n\
            33 32 254:1 /volumes/a /data rw - ext4 /dev/vdb rw\n\
            34 32 254:1 /volumes/b /club\\040games rw - ext4 /dev/vdb rw\n\
            35 32 254:1 /games.db /app/mancala.db rw - ext4 /dev/vdb rw\n";
        for folder in ["/data", "/data/mancala", "/club games"] {
            assert!(is_on_a_volume(Path::new(folder), mounts), "{folder}");
        }
        // A file that is mounted by itself would lose its write-ahead log.
        for folder in ["/", "/database", "/app"] {
            assert!(!is_on_a_volume(Path::new(folder), mounts), "{folder}");
        }
    }
}
