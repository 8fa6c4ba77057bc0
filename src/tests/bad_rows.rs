//! A damaged row breaks nothing else, and expired rows are deleted.

use std::time::Duration;

use super::harness::{ANN, BOB, CAT, Message, Person};
use super::simulated_bot::SimulatedBot;
use crate::chat::DAY;

const SKIPPED: &str = "SELECT (SELECT COUNT(*) FROM jobs WHERE due_at IS NULL),
            (SELECT COUNT(*) FROM messages WHERE due_at IS NULL AND faults > 0)";

#[tokio::test(start_paused = true)]
async fn a_job_or_message_that_cannot_be_read_is_set_aside_until_the_next_start() {
    let mut t = SimulatedBot::new().await;
    t.database.execute(
        "INSERT INTO jobs (key, kind, job, wanted_at, due_at) VALUES ('new:1', 'new', '{', 0, 0);
         INSERT INTO messages (key, subject, channel_id, access, wanted_at, due_at)
         VALUES ('new:1/1', '{', 1, 'post', 0, 0)",
    );
    t.sow(ANN, &t.run(ANN, "play").await, "A").await.assert_says("Relaxed sowed");
    t.advance(Duration::from_hours(2)).await;
    assert_eq!(t.database.integers(SKIPPED), [1, 1]);
    assert_eq!(t.log().matches("skipped until the next start").count(), 2);

    t.database.execute("UPDATE jobs SET job = '{\"play-turn\":1}' WHERE kind = 'new'");
    t.restart().await;
    assert_eq!(t.database.integers(SKIPPED), [0, 1]);
}

#[tokio::test(start_paused = true)]
async fn a_wrong_column_or_a_triggers_refusal_is_no_outage_and_sets_its_job_aside() {
    let on_sqlite = "CREATE TRIGGER refusal BEFORE UPDATE ON games
                     BEGIN SELECT RAISE(ABORT, 'refused'); END";
    let on_postgres = "CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql
                       AS 'BEGIN RAISE ''refused''; END';
                       CREATE TRIGGER refusal BEFORE UPDATE ON games EXECUTE FUNCTION refuse()";
    let in_a_read = "ALTER TABLE globals RENAME COLUMN usual_silence TO other";
    let in_a_row = "ALTER TABLE games RENAME COLUMN takeback_pending TO other";
    for damage in [None, Some(in_a_read), Some(in_a_row)] {
        let t = SimulatedBot::with_pace(Duration::from_secs(5)).await;
        t.press(ANN, &t.run(ANN, "play").await, "A").await;
        let trigger = if t.database.is_file() { on_sqlite } else { on_postgres };
        t.database.execute(damage.unwrap_or(trigger));
        t.advance(Duration::from_mins(5)).await;
        assert_eq!(t.database.integers(SKIPPED), [1, 0], "{damage:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn an_outage_of_the_database_sets_nothing_aside() {
    let t = SimulatedBot::with_pace(Duration::from_millis(500)).await;
    let waiting = t.press(ANN, &t.run(ANN, "play").await, "A").await;
    t.lock_database();
    t.advance(Duration::from_mins(5)).await;
    t.unlock_database();
    t.once(&waiting, Message::is_settled).await;
    assert_eq!(t.database.integers(SKIPPED), [0, 0]);
}

#[tokio::test(start_paused = true)]
async fn a_game_with_unknown_rules_breaks_none_of_its_players_commands() {
    let t = SimulatedBot::new().await;
    t.finish(t.duel(ANN, BOB).await, [ANN, BOB]).await;
    let damaged = t.duel(ANN, CAT).await;
    t.database.execute("UPDATE games SET rules = 'unknown'");
    let renamed = &Person { name: "Annie", ..*ANN };

    t.press(ANN, &damaged, "A").await.assert_whispers("Sorry");
    t.run(renamed, "play").await.assert_says("Annie");
    t.run(renamed, "resume").await.assert_says("Relaxed");
    t.run(renamed, "stats").await.assert_says("Played 1");
    assert!(!t.run(renamed, "history").await.says("Sorry"));
    assert_eq!(t.export(renamed).await["games"].as_array().unwrap().len(), 1);
    let question = t.press(renamed, &t.run(renamed, "settings").await, "Delete my data").await;
    t.press(renamed, &question, "Confirm").await.assert_whispers("deleted");
}

#[tokio::test(start_paused = true)]
async fn lapsed_challenges_old_outages_tokens_and_spent_jobs_are_pruned() {
    let mut t = SimulatedBot::new().await;
    t.challenge(ANN, BOB).await;
    t.finish(t.run(ANN, "play").await, [ANN, ANN]).await;
    t.kill();
    t.advance(Duration::from_mins(1)).await;
    t.start().await;
    let counts = "SELECT (SELECT COUNT(*) FROM games), (SELECT COUNT(*) FROM outages),
                         (SELECT COUNT(*) FROM messages), (SELECT COUNT(*) FROM jobs)";
    assert_eq!(t.database.integers(counts), [2, 1, 2, 2]);
    t.advance(2 * DAY).await;
    assert_eq!(t.database.integers(counts), [2, 1, 0, 1]);
    t.advance(30 * DAY).await;
    assert_eq!(t.database.integers(counts), [1, 0, 0, 1]);
}
