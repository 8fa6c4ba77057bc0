//! A name is shown only in the server where it was given.

use serde_json::json;

use super::harness::{ANN, BOB, Channel, Effect, Person, until};
use super::simulated_bot::SimulatedBot;

const AT_WORK: Channel = Channel { id: 201, guild: Some(200), ..Channel::MAIN_CHANNEL };
const ANN_AT_WORK: &Person = &Person { name: "Dr Smith", channel: AT_WORK, ..*ANN };

#[tokio::test(start_paused = true)]
async fn a_game_that_moves_to_another_server_takes_the_players_name_there() {
    let t = SimulatedBot::new().await;
    let old = t.run(ANN, "play").await;
    let board = t.run(ANN_AT_WORK, "resume").await;
    assert!(board.says("Dr Smith") && !board.says("Ann"));
    t.deleted(&old).await;
    t.idle().await;
    assert_eq!(t.current(&board).text, board.text);
}

#[tokio::test(start_paused = true)]
async fn a_move_that_fails_brings_no_name_back_to_the_first_server() {
    let t = SimulatedBot::new().await;
    let old = t.run(ANN, "play").await;
    t.inject_lasting("POST", Effect::Refusal(403, 50013));
    drop(t.command(ANN_AT_WORK, "resume", &json!({})));
    t.idle().await;
    t.clear_faults();
    assert!(t.messages_saying("Dr Smith").is_empty());
    t.current(&old).assert_says("Ann");
    assert_eq!(t.export(ANN).await["games"][0]["name"], "Ann");
}

#[tokio::test(start_paused = true)]
async fn a_replay_that_is_shared_in_another_server_names_only_the_sharer() {
    let t = SimulatedBot::new().await;
    let (game, _) = t.beats(ANN, BOB).await.state().unwrap();
    let message = t.run(ANN_AT_WORK, "history").await;
    let share = json!({"custom_id": format!("1:replay:{game}:share")});
    let shared = t.shown(t.use_control(ANN_AT_WORK, &message, &share)).await;
    let file = until("the replay", || t.current(&shared).file).await;
    let told = t.current(&shared).text + &file.alt_text;
    assert!(told.contains("Dr Smith") && !told.contains("Ann") && !told.contains("Bob"), "{told}");
}
