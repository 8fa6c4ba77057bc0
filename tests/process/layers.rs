//! Dependencies run one way.

use std::fs;
use std::path::Path;

/// A module may use only those on the lines above its own.
const LAYERS: &[&[&str]] = &[
    &["rules"],
    &["engine"],
    &["chat"],
    &["game"],
    &["coach", "records", "tournament"],
    &["settings", "pending"],
    &["store"],
    &["app"],
    &["view"],
    &["discord", "cli"],
    &["program"],
    &["tests"],
];

/// Libraries, and the only modules that may name them.
const CONFINED: &[(&str, &[&str])] = &[
    ("serenity", &["discord", "program", "tests"]),
    ("sqlx", &["store"]),
    ("tokio", &["store", "app", "discord", "cli", "program", "tests"]),
    ("SystemTime", &["app", "tests"]),
];

fn source(path: &Path) -> String {
    match path.read_dir() {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|extension| extension == "rs") => {
            fs::read_to_string(path).unwrap()
        }
        Err(_) => String::new(),
    }
}

/// The first name of each path that starts at `crate::`, grouped imports included.
fn modules_used(source: &str) -> impl Iterator<Item = &str> {
    let paths = source.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.filter_map(|path| path.trim_start().split(|letter: char| !letter.is_alphabetic()).next())
}

#[test]
fn each_module_uses_only_the_layers_above_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for folder in
        root.read_dir().unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir())
    {
        let module = folder.file_name().unwrap().to_str().unwrap();
        let source = source(&folder);
        let depth = LAYERS.iter().position(|layer| layer.contains(&module));
        let above = LAYERS[..depth.unwrap_or_else(|| panic!("{module} has no layer"))].concat();
        for used in modules_used(&source) {
            assert!(used == module || above.contains(&used), "{module} uses {used}");
        }
        for (library, users) in CONFINED {
            assert!(
                users.contains(&module) || !source.contains(library),
                "{module} names {library}"
            );
        }
    }
}

#[test]
fn each_room_of_discord_uses_only_those_before_it() {
    const ROOMS: [&str; 5] = ["render", "rest", "inbound", "delivery", "handlers"];
    let discord = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/discord");
    for (index, room) in ROOMS.iter().enumerate() {
        let source = source(&discord.join(room)).replace("crate::discord::", "crate::");
        assert!(!source.is_empty(), "there is no room {room}");
        for used in modules_used(&source) {
            assert!(!ROOMS[index + 1..].contains(&used), "{room} uses {used}");
        }
    }
}
