//! The files that a host handles: `.env`, the database and its backups, and the doctor's view.

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;

use serde_json::json;

use crate::bot_process::BotProcess;
use crate::command_line::{Ran, feed};
use crate::harness::{ANN, BOB, CAT, TOKEN};

/// Runs `command` on another thread, because this one has to serve the test Discord.
pub async fn run(mut command: Command, args: &str) -> Ran {
    command.env("RUST_LOG", "info").args(args.split(' '));
    tokio::task::spawn_blocking(move || feed(&mut command, "")).await.unwrap()
}

async fn start_up_error(t: &BotProcess) -> String {
    let before = fs::read(t.file()).ok();
    let ran = run(t.mancala(), "serve").await;
    let complaints = ran.errors.lines().filter(|line| !line.contains(" INFO "));
    assert!(!ran.succeeded && complaints.count() == 1, "{}", ran.errors);
    assert!(fs::read(t.file()).ok() == before, "the database was touched");
    ran.errors
}

#[tokio::test]
async fn a_wrong_token_or_folder_ends_start_up_with_one_message() {
    let mut t = BotProcess::on_file().await;
    for (setting, words) in [
        (("DISCORD_TOKEN", "wrong"), "does not accept DISCORD_TOKEN"),
        (("DATABASE_URL", "sqlite://missing/mancala.db"), "cannot write in the folder"),
        (("DATABASE_URL", "mysql://user:secret@localhost/db"), "must name a SQLite file"),
    ] {
        t.settings = vec![setting];
        let error = start_up_error(&t).await;
        assert!(error.contains(words) && !error.contains("secret"), "{error}");
    }
}

#[tokio::test]
async fn a_newer_or_damaged_database_ends_start_up_and_is_left_alone() {
    let mut t = BotProcess::on_file().await.started().await;
    t.kill();
    t.database.execute("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1");
    assert!(start_up_error(&t).await.contains("from a newer release"));

    let mut bytes = fs::read(t.file()).unwrap();
    bytes[8192..16384].fill(0xff);
    for damaged in [&bytes[..], b"not a database at all"] {
        fs::write(t.file(), damaged).unwrap();
        assert!(start_up_error(&t).await.contains("restore a backup"));
    }
}

#[tokio::test]
async fn the_doctor_names_each_fault_until_there_is_none() {
    let mut t = BotProcess::on_file().await;
    let ran = run(t.mancala(), "doctor").await;
    assert!(!ran.succeeded && !t.file().exists());
    for words in ["ok    token", "FAULT commands", "FAULT tiles: 0 of", "will be created"] {
        assert!(ran.out.contains(words), "{}", ran.out);
    }
    t.state().emoji = Some(BTreeMap::new());
    t.start().await;
    t.logs("tiles are ready").await;
    let ran = run(t.mancala(), "doctor").await;
    assert!(ran.succeeded && ran.out.lines().count() == 6, "{}", ran.out);
}

#[tokio::test]
async fn a_dotenv_saved_on_windows_works() {
    let t = BotProcess::on_file().await;
    let text = format!(
        "\u{feff}DISCORD_TOKEN = \"Bot {TOKEN} \" \r\nDATABASE_URL=my games.db\t# Ann's\r\n"
    );
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        fs::write(t.folder.path().join(".env"), bytes).unwrap();
        let mut command = t.mancala();
        command.env_remove("DISCORD_TOKEN").env_remove("DATABASE_URL");
        let out = run(command, "doctor").await.out;
        assert!(out.contains("ok    token") && out.contains("my games.db will"), "{out}");
    }
}

#[tokio::test]
async fn a_backup_taken_under_load_restores_to_a_working_bot() {
    let mut t = BotProcess::on_file().await.started().await;
    let kept = t.press(CAT, &t.duel(CAT, BOB).await, "A").await;
    let load = async {
        loop {
            t.finish(t.duel(ANN, BOB).await, [ANN, BOB]).await;
        }
    };
    tokio::select! {
        ran = run(t.mancala(), "backup copy.db") => assert!(ran.succeeded, "{}", ran.errors),
        () = load => {}
    }
    assert!(run(t.mancala(), "backup copy.db").await.errors.contains("never overwrites"));

    t.settings = vec![("DATABASE_URL", "sqlite://copy.db")];
    t.restart().await;
    t.finish(kept, [CAT, BOB]).await.assert_says("Bob won 36 to 12.");
}

#[tokio::test]
async fn the_quotes_that_docker_passes_on_are_forgiven() {
    let t = BotProcess::on_file().await;
    let mut command = t.mancala();
    command
        .env("DISCORD_TOKEN", format!("\"{TOKEN}\""))
        .env("DATABASE_URL", "'sqlite://a.db' # ours");
    command.env("MANCALA_PACE_MS", "\"5\"").env("MANCALA_MONITOR", "\"\"");
    let out = run(command, "doctor").await.out;
    assert!(out.contains("ok    token") && out.contains("/a.db will"), "{out}");
}

/// Every file in the test's folder except the log, with its contents.
fn contents(t: &BotProcess) -> BTreeMap<String, Vec<u8>> {
    let mut contents = BTreeMap::new();
    for file in t.folder.path().read_dir().unwrap() {
        let file = file.unwrap();
        let name = file.file_name().into_string().unwrap();
        if name != "log" && name != "backups" {
            contents.insert(name, fs::read(file.path()).unwrap());
        }
    }
    contents
}

#[tokio::test]
async fn an_emptied_database_beside_its_log_is_refused_and_left_alone() {
    let mut t = BotProcess::on_file().await.started().await;
    t.duel(ANN, BOB).await;
    t.kill();
    fs::write(t.file(), "").unwrap();
    let before = contents(&t);
    assert!(run(t.mancala(), "doctor").await.out.contains("is empty or missing, but its log"));
    assert!(start_up_error(&t).await.contains("is empty or missing, but its log"));
    assert!(!run(t.mancala(), "backup copy.db").await.succeeded);
    assert!(contents(&t) == before);
}

#[cfg(unix)]
#[tokio::test]
async fn the_doctor_leaves_a_stopped_bots_folder_as_it_was() {
    let mut t = BotProcess::on_file().await.started().await;
    t.stop("TERM").await;
    let before = contents(&t);
    assert!(run(t.mancala(), "doctor").await.out.contains("mancala.db is sound"));
    assert!(contents(&t) == before);
}

/// Only root can give the folder to another user. Run by anyone else, this tests a file that its
/// own owner may not use.
#[cfg(unix)]
#[tokio::test]
async fn a_database_that_may_not_be_used_is_called_neither_sound_nor_damaged() {
    use std::os::unix::fs::{PermissionsExt, chown};
    use std::os::unix::process::CommandExt;

    const NOBODY: u32 = 65_534;
    let mut t = BotProcess::on_file().await.started().await;
    t.stop("TERM").await;
    let is_root = chown(t.folder.path(), Some(NOBODY), None).is_ok();
    let modes = if is_root { [0o644, 0o600] } else { [0o444, 0o000] };
    for mode in modes {
        fs::set_permissions(t.file(), PermissionsExt::from_mode(mode)).unwrap();
        let out = run(t.mancala(), "doctor").await.out;
        let words =
            if is_root { "belongs to root, but its folder to" } else { "read-only or unreadable" };
        assert!(out.contains("FAULT database") && out.contains(words), "{out}");
        if is_root {
            // The other user may have no way into the folder where the binary was built.
            let copy = t.folder.path().join("binary");
            let copied = Command::new("cp").arg(t.mancala().get_program()).arg(&copy).status();
            assert!(copied.unwrap().success());
            let mut command = Command::new(copy);
            command.current_dir(t.folder.path()).env_clear().uid(NOBODY);
            let out = run(command, "doctor").await.out;
            assert!(out.contains("belongs to root, and") && out.contains("chown "), "{out}");
        }
    }
}

#[tokio::test]
async fn a_backup_into_a_folder_is_dated() {
    let t = BotProcess::on_file().await.started().await;
    assert!(run(t.mancala(), "backup copies/").await.errors.contains("cannot write in the folder"));
    fs::create_dir(t.folder.path().join("copies")).unwrap();
    assert!(run(t.mancala(), "backup copies").await.succeeded);
    let file = t.folder.path().join("copies").read_dir().unwrap().next().unwrap().unwrap();
    let shape =
        file.file_name().to_string_lossy().replace(|digit: char| digit.is_ascii_digit(), "0");
    assert_eq!(shape, "mancala-0000-00-00T000000Z.db");
}

#[cfg(unix)]
#[tokio::test]
async fn every_file_is_private_even_if_an_earlier_release_left_it_open() {
    use std::os::unix::fs::PermissionsExt;

    let files = ["mancala.db", "mancala.db-wal", "mancala.db-shm", "mancala.db.lock"];
    let mut t = BotProcess::on_file().await.started().await;
    let folder = t.folder.path().to_owned();
    let mode = |name: &str| folder.join(name).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(files.map(mode), [0o600; 4]);

    t.kill();
    for name in files {
        fs::set_permissions(folder.join(name), PermissionsExt::from_mode(0o644)).unwrap();
    }
    t.start().await;
    assert_eq!(files.map(mode), [0o600; 4]);

    t.kill();
    assert!(run(t.mancala(), "backup backup.db").await.succeeded);
    assert!(run(t.mancala(), "copy copy.db").await.succeeded);
    assert_eq!(["backup.db", "copy.db"].map(mode), [0o600; 2]);
}

#[tokio::test]
async fn nothing_migrates_the_database_under_an_older_release() {
    let t = BotProcess::on_file().await;
    fs::write(t.file(), include_bytes!("../data/format-4-phases.sqlite")).unwrap();
    let older_bot = fs::File::create(t.folder.path().join("mancala.db.lock")).unwrap();
    older_bot.lock().unwrap();
    let format = || t.database.count("SELECT MAX(version) FROM _sqlx_migrations");
    assert!(run(t.mancala(), "play").await.errors.contains("an older release is serving it"));
    assert!(run(t.mancala(), "--database-url other.db play").await.succeeded);
    let copy = run(t.mancala(), "--database-url other.db copy mancala.db").await;
    assert!(copy.errors.contains("a bot is serving"), "{}", copy.errors);
    assert_eq!(format(), 4);

    older_bot.unlock().unwrap();
    assert!(run(t.mancala(), "play").await.succeeded);
    assert!(format() > 4);
}

#[tokio::test]
async fn the_log_gives_the_version_and_the_full_path_and_says_once_that_the_database_is_new() {
    let mut t = BotProcess::on_file().await;
    t.settings = vec![("DATABASE_URL", "mancala.db"), ("RUST_LOG", "info")];
    t.start().await;
    t.restart().await;
    let path = t.file().canonicalize().unwrap();
    let log = t.log();
    let first_line = log.lines().next().unwrap();
    assert!(first_line.contains(env!("CARGO_PKG_VERSION")), "{log}");
    assert!(first_line.ends_with(path.to_str().unwrap()), "{log}");
    assert_eq!(log.matches("Created a new, empty database").count(), 1, "{log}");
}

/// Whether the temporary folder is on a volume depends on the machine, so this uses the root folder.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_disk_that_a_deploy_throws_away_is_refused_unless_a_trial_is_asked_for() {
    let mut t = BotProcess::on_file().await;
    for variable in ["RAILWAY_PROJECT_ID", "RENDER", "FLY_APP_NAME", "DYNO", "MANCALA_IN_CONTAINER"]
    {
        t.settings = vec![(variable, "1"), ("DATABASE_URL", "/no-such-folder/mancala.db")];
        let error = start_up_error(&t).await;
        let refusal = error.lines().last().unwrap().trim_start_matches("mancala: ");
        assert!(refusal.contains("volume") && refusal.contains("PostgreSQL"), "{error}");
        let report = run(t.mancala(), "doctor").await.out;
        assert!(report.contains(&format!("FAULT database: {refusal}")), "{report}");
    }

    // Every Linux system has this mount point.
    t.settings = vec![("RENDER", "1"), ("DATABASE_URL", "/proc/mancala.db")];
    assert!(start_up_error(&t).await.contains("cannot write in the folder /proc"));

    t.settings = vec![("DYNO", "web.1"), ("MANCALA_ALLOW_EPHEMERAL_DISK", "1")];
    t.start().await;
    t.logs("Heroku throws the folder").await;
    assert!(run(t.mancala(), "doctor").await.out.contains("warn  database: Heroku throws"));
}

#[tokio::test]
async fn the_doctor_warns_if_the_default_install_lacks_the_bot_scope() {
    let t = BotProcess::on_file().await;
    let warns = async || {
        let report = run(t.mancala(), "doctor").await.out;
        report.contains("warn  installs: The default install lacks the bot scope")
    };
    assert!(!warns().await);
    let commands_alone = json!({"scopes": ["applications.commands"], "permissions": "0"});
    t.state().application["integration_types_config"]["0"]["oauth2_install_params"] =
        commands_alone;
    assert!(warns().await);
    t.state().application["custom_install_url"] = json!("https://club.example/invite");
    assert!(!warns().await);
}
