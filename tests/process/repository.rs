//! The repository's own files that must keep up with the program.

use std::fs;
use std::process::Command;

use crate::bot_process::{BotProcess, isolated};
use crate::files::run;
use crate::harness::TOKEN;

#[tokio::test]
async fn git_ignores_all_that_the_bot_writes() {
    let mut t = BotProcess::on_file().await;
    for name in ["mancala.db", "club.sqlite", "club.sqlite3", "club.db3"] {
        // An old format is backed up before it is migrated.
        let old_format = include_bytes!("../data/format-4-phases.sqlite");
        fs::write(t.folder.path().join(name), old_format).unwrap();
        t.settings = vec![("DATABASE_URL", name)];
        t.restart().await;
    }
    assert!(run(t.mancala(), "backup .").await.succeeded);
    t.kill();
    let leftovers = ["mancala.db.format-4.backup-1", ".mancala-partial-AbC123", ".tmpAbC123"];
    for name in leftovers.into_iter().chain([".env", ".env.example"]) {
        fs::write(t.folder.path().join(name), "").unwrap();
    }

    fs::write(t.folder.path().join(".gitignore"), include_str!("../../.gitignore")).unwrap();
    let git = || isolated(Command::new("git"), t.folder.path());
    assert!(run(git(), "init").await.succeeded);
    let untracked = run(git(), "ls-files --others --exclude-standard").await.out;
    // The log is the test's own file.
    assert_eq!(untracked, ".env.example\n.gitignore\nlog\n");
}

#[tokio::test]
async fn the_example_settings_work_with_every_line_turned_on() {
    let t = BotProcess::on_file().await;
    let example = include_str!("../../.env.example")
        .replace("\n#DATABASE", "\nDATABASE")
        .replace("\n#MANCALA", "\nMANCALA")
        .replace("DISCORD_TOKEN=", &format!("DISCORD_TOKEN={TOKEN}"));
    fs::write(t.folder.path().join(".env"), example).unwrap();
    let mut command = t.mancala();
    command.env_remove("DISCORD_TOKEN").env_remove("DATABASE_URL").env_remove("MANCALA_MEMORY_MB");
    let ran = run(command, "doctor").await;
    for subject in ["token", "database", "backups"] {
        assert!(ran.out.contains(&format!("ok    {subject}")), "{}{}", ran.out, ran.errors);
    }
    assert!(!ran.errors.contains("not a setting"), "{}", ran.errors);
}

/// The release workflow takes its notes from that section.
#[test]
fn this_version_has_a_section_in_the_changelog() {
    let heading = format!("## {}", env!("CARGO_PKG_VERSION"));
    assert!(include_str!("../../CHANGELOG.md").lines().any(|line| line == heading));
}
