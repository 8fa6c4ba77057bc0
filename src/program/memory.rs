//! Sizes the engine's tables to fit the available memory.
//!
//! The size is checked first, because Linux lets a process allocate too much and later kills it.

use std::fs;
use std::path::Path;

use anyhow::ensure;

// The smallest size of the engine's tables, in megabytes.
pub const MIN_TABLE_MB: u32 = 5;
pub const DEFAULT_TABLE_MB: u32 = 160;
const MEGABYTE: u64 = 1 << 20;
/// `ulimit` counts the threads' whole stacks, though little of them is used.
const STACKS_MB: u64 = 32;
/// `ulimit -v` also counts what mimalloc maps for a moment to align a block.
const ALIGNMENT_MB: u64 = 32;

/// The kind of process, which decides how much memory it needs besides the tables.
#[derive(Clone, Copy)]
pub enum Workload {
    Bot,
    Terminal,
}

impl Workload {
    /// The memory needed besides the tables. The bot's figure allows for a heavy load.
    fn megabytes(self) -> u64 {
        match self {
            Self::Bot => 80,
            Self::Terminal => 32,
        }
    }
}

/// The `chosen` size if it fits. With none chosen, the default size or as much of it as fits.
pub fn table_size(chosen: Option<u32>, workload: Workload) -> anyhow::Result<u32> {
    match limit(|path| fs::read_to_string(path).ok()) {
        Some(bytes) => size_within(bytes / MEGABYTE, chosen, workload),
        None => Ok(chosen.unwrap_or(DEFAULT_TABLE_MB)),
    }
}

fn size_within(limit: u64, chosen: Option<u32>, workload: Workload) -> anyhow::Result<u32> {
    let room = u32::try_from(limit.saturating_sub(workload.megabytes())).unwrap_or(u32::MAX);
    let size = chosen.unwrap_or(room.clamp(MIN_TABLE_MB, DEFAULT_TABLE_MB));
    let needed = u64::from(size) + workload.megabytes();
    let advice = if room < MIN_TABLE_MB {
        "Allow it more, since MANCALA_MEMORY_MB cannot be low enough".to_owned()
    } else {
        format!("Lower MANCALA_MEMORY_MB to {room}, or leave it unset")
    };
    ensure!(size <= room, "{needed} MB of memory are needed, and there are {limit}. {advice}");
    Ok(size)
}

/// The usable bytes: the least that RAM and swap, `ulimit` or the control group allow. Linux only.
fn limit(read: impl Fn(&Path) -> Option<String>) -> Option<u64> {
    let sizes = read(Path::new("/proc/meminfo"))?;
    let kilobytes = number_after("MemTotal:", &sizes)? + number_after("SwapTotal:", &sizes)?;
    let mut limits = vec![kilobytes * 1024];

    let own_limits = read(Path::new("/proc/self/limits")).unwrap_or_default();
    let usage = read(Path::new("/proc/self/status")).unwrap_or_default();
    let used = |label| number_after(label, &usage).unwrap_or(0) * 1024;
    let code = used("VmSize:").saturating_sub(used("VmData:"));
    let for_data = STACKS_MB * MEGABYTE;
    let for_addresses = for_data + ALIGNMENT_MB * MEGABYTE + code;
    for (label, overhead) in [("Max address space", for_addresses), ("Max data size", for_data)] {
        let bytes = number_after(label, &own_limits);
        limits.extend(bytes.map(|bytes| bytes.saturating_sub(overhead)));
    }

    // A container or a service runs in a control group, whose parents' limits apply too.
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

/// The number after `label`, or `None` if there is none, as with `unlimited`.
fn number_after(label: &str, table: &str) -> Option<u64> {
    let rest = table.lines().find_map(|line| line.strip_prefix(label))?;
    rest.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_shrink_to_leave_room_for_a_busy_bot_unless_their_size_was_chosen() {
        let size = |limit, chosen| size_within(limit, chosen, Workload::Bot).ok();
        let limits = [84, 85, 128, 240, 1 << 40];
        let sizes = limits.map(|limit| size(limit, None));
        assert_eq!(sizes, [None, Some(5), Some(48), Some(160), Some(160)]);
        assert_eq!([size(256, Some(176)), size(256, Some(177))], [Some(176), None]);
        assert_eq!(size_within(64, None, Workload::Terminal).unwrap(), 32);
    }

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
