//! Checks that the engine's tables will fit, before they are made.
//!
//! Past a limit the program would abort or be killed, with no word of which setting to lower.

use std::fs;
use std::hint::black_box;
use std::path::Path;

use anyhow::ensure;

const MEGABYTE: u64 = 1 << 20;
/// What a quiet bot takes besides its tables, in megabytes.
const BESIDES_TABLES: u64 = 32;
const ADVICE: &str = "Lower MANCALA_MEMORY_MB, which can be as little as 8";

pub fn ensure_room_for(tables: u32) -> anyhow::Result<()> {
    let needed = u64::from(tables) + BESIDES_TABLES;
    if let Some(limit) = limit() {
        let limit = limit / MEGABYTE;
        ensure!(
            needed <= limit,
            "{needed} MB of memory are needed, and there are {limit}. {ADVICE}"
        );
    }
    ensure!(can_reserve(needed * MEGABYTE), "the system refuses {needed} MB of memory. {ADVICE}");
    Ok(())
}

fn can_reserve(bytes: u64) -> bool {
    let Ok(bytes) = usize::try_from(bytes) else { return false };
    let mut room = Vec::<u8>::new();
    let outcome = room.try_reserve_exact(bytes);
    // The compiler would otherwise leave out an allocation that nothing uses.
    black_box(room);
    outcome.is_ok()
}

/// In bytes. Linux promises more than it has, so there a reservation proves little.
fn limit() -> Option<u64> {
    limit_in(|path| fs::read_to_string(path).ok())
}

/// The least of what the machine has, and what the process's container and service are allowed.
fn limit_in(read: impl Fn(&Path) -> Option<String>) -> Option<u64> {
    let sizes = read(Path::new("/proc/meminfo"))?;
    let kilobytes = |name| -> Option<u64> {
        let line = sizes.lines().find_map(|line| line.strip_prefix(name))?;
        line.trim().strip_suffix(" kB")?.parse().ok()
    };
    let machine = (kilobytes("MemTotal:")? + kilobytes("SwapTotal:")?) * 1024;

    let root = Path::new("/sys/fs/cgroup");
    let groups = read(Path::new("/proc/self/cgroup")).unwrap_or_default();
    let own_group = groups.lines().find_map(|line| line.strip_prefix("0::/")).unwrap_or_default();
    let groups = Path::new(own_group).ancestors();
    let files = groups.map(|group| root.join(group).join("memory.max"));
    let in_version_1 = root.join("memory/memory.limit_in_bytes");
    let allowed = files.chain([in_version_1]).filter_map(|file| read(&file)?.trim().parse().ok());
    allowed.chain([machine]).min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lowest_limit_counts() {
        let with = |file: &str, limit: &str| {
            limit_in(|path| match path.to_str()? {
                "/proc/meminfo" => Some("MemTotal:   3 kB\nSwapTotal:  1 kB\n".to_owned()),
                "/proc/self/cgroup" => Some("0::/system/bot\n".to_owned()),
                path => (path == format!("/sys/fs/cgroup/{file}")).then(|| format!("{limit}\n")),
            })
        };
        assert_eq!(with("memory.max", "max"), Some(4096));
        assert_eq!(with("memory.max", "9000"), Some(4096));
        assert_eq!(with("memory.max", "100"), Some(100));
        assert_eq!(with("system/bot/memory.max", "100"), Some(100));
        assert_eq!(with("memory/memory.limit_in_bytes", "100"), Some(100));
    }
}
