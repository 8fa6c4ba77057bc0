//! Dependencies run one way.

use std::fs;
use std::path::Path;

/// A module may use only those on the lines above its own.
const LAYERS: &[&[&str]] = &[
    &["excerpt"],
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
    &["jobs"],
    &["program"],
    &["tests", "bench"],
];

/// Libraries, and the only modules that may name them.
const CONFINED: &[(&str, &[&str])] = &[
    ("serenity", &["discord", "program", "tests"]),
    ("sqlx", &["store"]),
    ("tokio", &["store", "app", "discord", "jobs", "cli", "program", "tests"]),
    ("SystemTime", &["app", "tests"]),
];

/// The Rust code in a file, or in all the files under a folder.
fn source(path: &Path) -> String {
    if path.is_dir() {
        path.read_dir().unwrap().map(|entry| source(&entry.unwrap().path())).collect()
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        fs::read_to_string(path).unwrap()
    } else {
        String::new()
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
    for entry in root.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if ["lib", "main"].contains(&module) {
            continue;
        }
        let source = source(&path);
        let depth = LAYERS.iter().position(|layer| layer.contains(&module));
        let depth = depth.unwrap_or_else(|| panic!("{module} has no layer"));
        let above = LAYERS[..depth].concat();
        // `tests` is compiled only for tests, so only a module's own tests can use it.
        for used in modules_used(&source) {
            assert!(
                [module, "tests"].contains(&used) || above.contains(&used),
                "{module} uses {used}"
            );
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
fn each_part_of_discord_uses_only_those_before_it() {
    const PARTS: [&str; 6] = ["render", "rest", "inbound", "messages", "features", "account"];
    let discord = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/discord");
    for (index, part) in PARTS.iter().enumerate() {
        let source = source(&discord.join(part)).replace("crate::discord::", "crate::");
        assert!(!source.is_empty(), "there is no part {part}");
        for used in modules_used(&source) {
            assert!(!PARTS[index + 1..].contains(&used), "{part} uses {used}");
        }
    }
}
