//! `mancala copy`. With PostgreSQL, a sample is copied there and back.

use std::fs;

use crate::bot_process::BotProcess;
use crate::command_line::{Ran, feed};
use crate::harness::{ANN, Database, until};

fn copy(t: &BotProcess, target: &Database) -> Ran {
    feed(t.mancala().args(["copy", &target.url]), "")
}

async fn empty(t: &BotProcess) -> Database {
    Database::on_server().unwrap_or_else(|| Database::file(&t.folder.path().join("other.db")))
}

async fn with_sample() -> BotProcess {
    let t = BotProcess::on_file().await;
    fs::write(t.file(), include_bytes!("../data/format-2.sqlite")).unwrap();
    t
}

#[tokio::test]
async fn a_copy_and_its_copy_hold_the_same_and_neither_is_overwritten() {
    let mut t = with_sample().await;
    t.state().set_permissions(ANN.channel);
    let targets = [empty(&t).await, Database::file(&t.folder.path().join("back.db"))];
    t.start().await;
    let original = t.export(ANN).await;
    for target in targets {
        assert!(copy(&t, &target).errors.contains("Stop it first"));
        t.kill();
        // PostgreSQL takes a moment to free a dead process's lock.
        until("a copy", || copy(&t, &target).out.contains("Copied and checked").then_some(()))
            .await;
        assert!(copy(&t, &target).errors.contains("only an empty database"));
        t.sandbox.database = target;
        t.start().await;
        assert_eq!(t.export(ANN).await, original);
    }
}

#[tokio::test]
async fn a_copy_that_fails_midway_leaves_no_table() {
    let t = with_sample().await;
    t.database.execute("PRAGMA foreign_keys = OFF; UPDATE results SET game_id = 7 WHERE number = 1 AND user_id = 1001");
    let target = empty(&t).await;
    let ran = copy(&t, &target);
    assert!(
        !ran.succeeded
            && ran.errors.contains("nothing was copied")
            && ran.errors.contains("in results"),
        "{}",
        ran.errors
    );
    let tables =
        if target.is_file() { "sqlite_schema" } else { "pg_tables WHERE schemaname = 'public'" };
    assert_eq!(target.integers(&format!("SELECT COUNT(*) FROM {tables}")), [0]);
}
