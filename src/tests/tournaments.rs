//! Tournaments, as their players see them.

use std::time::Duration;

use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::harness::chaos::{LATEST, inject_any};
use super::harness::tournament::{assert_played_once, players, sign_up, tap_each_board};
use super::harness::{ANN, BOB, CAT, Channel, Effect, MANAGER, Message, Person};
use super::simulated_bot::SimulatedBot;

async fn run_through_faults(channel: Channel) -> (SimulatedBot, Message) {
    let mut t = SimulatedBot::new().await;
    let rng = &mut ChaCha12Rng::seed_from_u64(channel.id);
    let card = sign_up(&t, channel, 5, json!({"rounds": 3, "clock": "1d", "stones": 3})).await;
    // The first daily post is refused, and the second arrives but is not confirmed.
    let faults = [Effect::Status(503); 4].into_iter().chain([Effect::LostAnswer]);
    for effect in faults {
        t.inject("POST channels messages", effect);
    }
    t.manage("daily", json!({"channel": channel.id.to_string()})).await;
    t.faults_were_applied().await;
    t.press(ANN, &card, "Start").await;
    let mut kills = 0;
    while t.messages_saying("The tournament is over").is_empty() {
        for _ in 0..rng.random_range(4..12) {
            for _ in 0..2 {
                inject_any(&t, rng);
            }
            tap_each_board(&t, rng);
            tokio::time::sleep(Duration::from_millis(rng.random_range(0..60))).await;
        }
        t.kill();
        t.state().faults.clear();
        t.advance(Duration::from_secs(5)).await;
        t.start().await;
        tokio::time::sleep(LATEST).await;
        kills += 1;
        assert!(kills < 200, "it is stuck at:\n{}", t.current(&card).text);
    }
    t.advance(Duration::from_secs(30)).await;
    t.idle().await;
    assert_played_once(&t, &t.database, &card);
    assert_eq!(t.messages_saying("Only one pit wins").len(), 1);
    (t, card)
}

#[tokio::test(start_paused = true)]
async fn a_tournament_in_a_thread_outlives_faults_and_kills() {
    let (t, card) = run_through_faults(Channel::LOUNGE).await;
    assert!(t.boards().iter().any(|board| board.channel.id == card.id));
}

#[tokio::test(start_paused = true)]
async fn a_tournament_without_a_thread_outlives_faults_and_kills() {
    let (t, _) = run_through_faults(Channel::MAIN_CHANNEL).await;
    assert_eq!(t.requests("threads"), 0);
}

#[tokio::test(start_paused = true)]
async fn an_edit_from_before_a_crash_does_not_stay_on_top_of_the_sign_up() {
    let mut t = SimulatedBot::new().await;
    let card = sign_up(&t, Channel::MAIN_CHANNEL, 1, json!({})).await;
    t.idle().await;
    t.inject("PATCH", Effect::Delay(Duration::from_secs(2)));
    t.press(BOB, &card, "Join").await;
    t.faults_were_applied().await;
    t.kill();
    t.start().await;
    t.press(CAT, &card, "Join").await;
    tokio::time::sleep(Duration::from_secs(2)).await;
    t.advance(Duration::from_secs(30)).await;
    t.once(&card, |card| card.says("3 joined")).await;
}

#[tokio::test(start_paused = true)]
async fn it_starts_by_the_clock_pings_each_pair_and_forfeits_a_no_show() {
    let t = SimulatedBot::new().await;
    let card = sign_up(&t, Channel::LOUNGE, 3, json!({"starts_in": 5})).await;
    t.press(BOB, &card, "Start").await.assert_whispers("Only its organiser");
    t.advance(Duration::from_mins(5)).await;
    let board = t.board_after(&card).await;
    let [blue, red] = players(&board);
    assert_eq!((t.pinged(), board.channel.id), (vec![blue.id, red.id], card.id));
    assert!(card.says("Fair start") && board.find("Takeback").is_none());

    t.idle().await;
    let card = t.current(&card);
    t.press(red, &card, "My game").await.assert_whispers(&format!("/{}/{}", card.id, board.id));
    t.press(&Person::new(9, "Late"), &card, "Join").await.assert_whispers("You are in");
    t.advance(Duration::from_secs(125)).await;
    t.once(&board, |board| board.says(&format!("The point goes to {}", red.name))).await;
    let standings = t.press(red, &card, "Standings").await;
    standings.assert_whispers("3 · Late · ½");
    standings.assert_says(&format!("4 · {} · 0 · no-show", blue.name));
    assert_eq!(t.export(red).await["tournaments"][0]["points"], 1.0);
}

#[tokio::test(start_paused = true)]
async fn too_few_players_end_it_kindly_and_a_lacking_permission_is_named() {
    let t = SimulatedBot::new().await;
    t.run(&ANN.at(Channel::READ_ONLY), "tournament").await.assert_whispers("I lack Send Messages");
    t.run(&ANN.at(Channel::HIDDEN), "tournament").await.assert_whispers("I lack View Channel");
    let card = sign_up(&t, Channel::MAIN_CHANNEL, 2, json!({})).await;
    t.press(ANN, &card, "Start").await.assert_whispers("It takes 3 players");
    t.advance(Duration::from_mins(10)).await;
    t.once(&card, |card| {
        card.says("too few came") && card.controls().count() == 1 && card.offers("Menu")
    })
    .await;
    t.run(MANAGER, "tournament").await.assert_says("Nobody has joined yet");
}

#[tokio::test(start_paused = true)]
async fn a_deleted_channel_ends_its_tournament_and_forfeits_nobody() {
    let t = SimulatedBot::new().await;
    let card = sign_up(&t, Channel::OTHER_CHANNEL, 4, json!({})).await;
    t.press(ANN, &card, "Start").await;
    t.once(&card, |card| card.says("Round 1")).await;
    t.idle().await;
    t.state().delete_channel(Channel::OTHER_CHANNEL);
    t.advance(Duration::from_mins(3)).await;
    t.idle().await;
    t.manage("show", json!({})).await.assert_whispers("stopped. The channel is gone");
    assert_eq!(t.database.count("SELECT COUNT(*) FROM games WHERE phase = 'called-off'"), 2);
    assert_eq!(t.database.pending(), 0);
}

#[tokio::test(start_paused = true)]
async fn games_go_in_the_channel_when_their_thread_refuses_them() {
    let t = SimulatedBot::new().await;
    let card = sign_up(&t, Channel::LOUNGE, 3, json!({})).await;
    t.inject("POST threads", Effect::NoFault);
    t.inject("POST channels", Effect::Refusal(403, 50013));
    t.press(ANN, &card, "Start").await;
    assert_eq!(t.board_after(&card).await.channel, Channel::LOUNGE);
}
