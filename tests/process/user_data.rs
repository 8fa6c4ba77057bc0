//! What a host can learn of the users' data and do with it, beside a running bot.

use serde_json::Value;

use crate::bot_process::BotProcess;
use crate::files::run;
use crate::harness::{ANN, BOB, CAT};

#[tokio::test]
async fn the_host_gets_the_export_that_the_user_gets() {
    let t = BotProcess::new().await;
    t.finish(t.duel(ANN, BOB).await, [ANN, BOB]).await;
    let ran = run(t.mancala(), &format!("export {}", ANN.id)).await;
    assert_eq!((ran.succeeded, ran.errors.as_str()), (true, ""));
    let export: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(export["games"][0]["opponent"], "Bob");
    assert_eq!(export, t.export(ANN).await);
}

#[tokio::test]
async fn a_user_who_is_forgotten_resigns_and_leaves_the_board_without_a_tap() {
    let t = BotProcess::new().await;
    let board = t.duel(ANN, BOB).await;
    let board = t.press(BOB, &t.press(ANN, &board, "A").await, "A").await;
    for outcome in ["Deleted the data", "There was nothing to delete"] {
        let ran = run(t.mancala(), &format!("forget {}", ANN.id)).await;
        assert!(ran.succeeded && ran.out.starts_with(outcome), "{}", ran.out);
    }
    let again = run(t.mancala(), &format!("export {}", ANN.id)).await;
    assert!(again.errors.contains("has no data about that user"), "{}", again.errors);

    // Any commit wakes the workers. The gateway's heartbeat makes one, but only after 41 s.
    t.run(BOB, "play").await;
    let over = t.once(&board, |board| board.says("Bob won")).await;
    assert!(!over.says("Ann"));
}

#[tokio::test]
async fn a_name_or_a_missing_database_is_refused() {
    let t = BotProcess::on_file().await;
    for command in ["export", "forget"] {
        let by_name = run(t.mancala(), &format!("{command} Ann")).await;
        assert!(!by_name.succeeded && by_name.errors.contains("Copy User ID"));
        let no_database = run(t.mancala(), &format!("{command} 1")).await;
        assert!(!no_database.succeeded && no_database.errors.contains("there is no database"));
    }
    assert!(!t.file().exists());
}

#[tokio::test]
async fn the_doctor_counts_servers_players_and_games() {
    let t = BotProcess::new().await;
    t.duel(ANN, BOB).await;
    t.run(ANN, "play").await;
    t.run(CAT, "challenge").await;
    let report = run(t.mancala(), "doctor").await.out;
    assert!(report.contains("is sound, with 1 server, 3 players and 2 games"), "{report}");
}
