//! Dependencies run one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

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
        let folder = entry.unwrap().path();
        if !folder.is_dir() {
            continue;
        }
        let module = folder.file_name().unwrap().to_str().unwrap();
        let source = source(&folder);
        let depth = LAYERS.iter().position(|layer| layer.contains(&module));
        let depth = depth.unwrap_or_else(|| panic!("{module} has no layer"));
        let above = LAYERS[..depth].concat();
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

/// What the circle test knows of one file.
#[derive(Default)]
struct Module {
    /// The path that each name brought in by `use` stands for.
    imports: BTreeMap<String, String>,
    /// Every path that the code names. A re-export is not one: it only passes a name on.
    paths: Vec<String>,
}

/// Modules by their full names, such as `crate::rules::row`.
type Modules = BTreeMap<String, Module>;

/// Each module, with the others that it uses.
type Graph = BTreeMap<String, BTreeSet<String>>;

/// Reads the module `name`, and every module under it that is not only for tests.
fn read_modules(name: &str, read: &dyn Fn(&str) -> String, modules: &mut Modules) {
    static IGNORED: LazyLock<Regex> = LazyLock::new(|| {
        let inline_tests = r"#\[cfg\(test\)\]\s+mod \w+ \{(?s:.*)";
        let test_item = r"#\[cfg\(test\)\]\s+.*";
        let comment = r"(?m:^| )//.*";
        let visibility = r"\(in [\w:]+\)";
        Regex::new(&[inline_tests, test_item, comment, visibility].join("|")).unwrap()
    });
    static CHILD: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\bmod (\w+);").unwrap());

    let source = read(name);
    let code = IGNORED.replace_all(&source, "");
    modules.insert(name.to_owned(), parse_module(&code));
    for child in CHILD.captures_iter(&code) {
        read_modules(&format!("{name}::{}", &child[1]), read, modules);
    }
}

fn parse_module(code: &str) -> Module {
    static USE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?m)^ *(pub\S* )?use ([^;]+);").unwrap());
    static PATH: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\w+(::\w+)+").unwrap());

    let mut module = Module::default();
    for statement in USE.captures_iter(code) {
        let is_re_export = statement.get(1).is_some();
        let tree = &statement[2];
        let (prefix, group) = tree.split_once('{').unwrap_or(("", tree));
        assert!(!group.contains('{'), "write nested imports apart: {tree}");
        for item in group.trim_end_matches(['}', ',', '\r', '\n', ' ']).split(',') {
            let item = format!("{prefix}{}", item.trim()).replace("::self", "");
            let path = item.split(" as ").next().unwrap();
            let name = item.rsplit([':', ' ']).next().unwrap();
            module.imports.insert(name.to_owned(), path.to_owned());
            if !is_re_export {
                module.paths.push(path.to_owned());
            }
        }
    }
    for path in PATH.find_iter(&USE.replace_all(code, "")) {
        module.paths.push(path.as_str().to_owned());
    }
    module
}

/// The module that defines what `path` means in `module`. Another crate's path gives `module`.
fn definer(modules: &Modules, module: &str, path: &str) -> String {
    let (first, rest) = path.split_once("::").unwrap_or((path, ""));
    let child = format!("{module}::{first}");
    match first {
        "crate" => definer(modules, "crate", rest),
        "super" => definer(modules, module.rsplit_once("::").unwrap().0, rest),
        "self" => definer(modules, module, rest),
        _ if modules.contains_key(&child) => definer(modules, &child, rest),
        _ => match modules[module].imports.get(first) {
            // An import such as `anyhow::anyhow` would lead back to itself.
            Some(import) if import.split("::").next() != Some(first) => {
                definer(modules, module, &format!("{import}::{rest}"))
            }
            _ => module.to_owned(),
        },
    }
}

/// The import circles in a crate. `read` gives the source of a module.
fn circles(read: &dyn Fn(&str) -> String) -> Vec<String> {
    let mut modules = Modules::new();
    read_modules("crate", read, &mut modules);
    let mut unvisited = Graph::new();
    for (name, module) in &modules {
        let used = module.paths.iter().map(|path| definer(&modules, name, path));
        unvisited.insert(name.clone(), used.filter(|other| other != name).collect());
    }
    let mut circles = Vec::new();
    for name in modules.keys() {
        visit(name, &[], &mut unvisited, &mut circles);
    }
    circles
}

/// A depth-first search, which has found a circle when it meets its own `trail`.
fn visit(module: &str, trail: &[&str], unvisited: &mut Graph, circles: &mut Vec<String>) {
    if let Some(start) = trail.iter().position(|&earlier| earlier == module) {
        circles.push(format!("{} -> {module}", trail[start..].join(" -> ")));
    } else if let Some(used) = unvisited.remove(module) {
        let trail = [trail, &[module]].concat();
        for other in used {
            visit(&other, &trail, unvisited, circles);
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let circles = circles(&|module| {
        let relative = module.strip_prefix("crate::").unwrap_or("lib");
        let path = src.join(relative.replace("::", "/"));
        let file = if path.is_dir() { path.join("mod.rs") } else { path.with_extension("rs") };
        fs::read_to_string(file).unwrap()
    });
    assert!(circles.is_empty(), "import circles:\n{}", circles.join("\n"));
}

#[test]
fn a_circle_is_found_through_a_re_export_but_not_through_tests() {
    let circles_with = |source_of_b: &str| {
        circles(&|module| match module {
            "crate" => "mod a;\nmod b;\npub use a::A;\npub use b::B;".to_owned(),
            "crate::a" => "use super::B;".to_owned(),
            _ => source_of_b.to_owned(),
        })
    };
    for source in ["use crate::A;", "use super::a::{self};", "fn f() { super::A::new() }"] {
        assert_eq!(circles_with(source), ["crate::a -> crate::b -> crate::a"], "{source}");
    }
    for source in ["// crate::A", "#[cfg(test)]\nmod tests {\n    use crate::A;\n}"] {
        assert!(circles_with(source).is_empty(), "{source}");
    }
}
