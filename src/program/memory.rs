//! Checks that the engine's tables will fit, before they are made.
//!
//! Linux promises more memory than it has, and later kills the process with no word of why.

use std::fs;
use std::path::Path;

use anyhow::ensure;

const MEGABYTE: u64 = 1 << 20;
/// What a quiet bot takes besides its tables, in megabytes.
const BESIDES_TABLES: u64 = 32;

pub fn ensure_room_for(tables: u32) -> anyhow::Result<()> {
    let Some(limit) = limit(|path| fs::read_to_string(path).ok()) else { return Ok(()) };
    let limit = limit / MEGABYTE;
    let needed = u64::from(tables) + BESIDES_TABLES;
    ensure!(
        needed <= limit,
        "{needed} MB of memory are needed, and there are {limit}. Lower MANCALA_MEMORY_MB, which can be as little as 8"
    );
    Ok(())
}

/// In bytes, the least of what the machine has and what the process is allowed. `None` off Linux.
fn limit(read: impl Fn(&Path) -> Option<String>) -> Option<u64> {
    let sizes = read(Path::new("/proc/meminfo"))?;
    let kilobytes = number_after("MemTotal:", &sizes)? + number_after("SwapTotal:", &sizes)?;
    let mut limits = vec![kilobytes * 1024];

    let own_limits = read(Path::new("/proc/self/limits")).unwrap_or_default();
    limits.extend(number_after("Max address space", &own_limits));
    limits.extend(number_after("Max data size", &own_limits));

    // A container or a service is a control group, and each group above it has a limit too.
    let root = Path::new("/sys/fs/cgroup");
    let groups = read(Path::new("/proc/self/cgroup")).unwrap_or_default();
    let own_group = groups.lines().find_map(|line| line.strip_prefix("0::/")).unwrap_or_default();
    let files = Path::new(own_group).ancestors().map(|group| root.join(group).join("memory.max"));
    let in_version_1 = root.join("memory/memory.limit_in_bytes");
    for file in files.chain([in_version_1]) {
        limits.extend(read(&file).and_then(|text| text.trim().parse::<u64>().ok()));
    }
    limits.into_iter().min()
}

/// `None` also where a word says that there is no limit.
fn number_after(label: &str, table: &str) -> Option<u64> {
    let rest = table.lines().find_map(|line| line.strip_prefix(label))?;
    rest.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lowest_limit_counts() {
        let with = |file: &str, text: &str| {
            limit(|path| match path.to_str()? {
                "/proc/meminfo" => Some("MemTotal:   3 kB\nSwapTotal:  1 kB\n".to_owned()),
                "/proc/self/cgroup" => Some("0::/system/bot\n".to_owned()),
                path => (path == format!("/sys/fs/cgroup/{file}")).then(|| format!("{text}\n")),
            })
        };
        assert_eq!(with("memory.max", "max"), Some(4096));
        assert_eq!(with("memory.max", "9000"), Some(4096));
        assert_eq!(with("memory.max", "100"), Some(100));
        assert_eq!(with("system/bot/memory.max", "100"), Some(100));
        assert_eq!(with("memory/memory.limit_in_bytes", "100"), Some(100));
    }
}
