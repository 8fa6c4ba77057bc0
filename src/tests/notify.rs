//! `Notify me`: who is pinged for an open challenge or a tournament, and how often.

use std::time::Duration;

use serde_json::json;

use super::harness::{ANN, BOB, CAT, Channel, Effect, MANAGER, Person};
use super::simulated_bot::SimulatedBot;
use crate::chat::DAY;

const MINUTE: Duration = Duration::from_mins(1);
const HOUR: Duration = Duration::from_hours(1);

impl SimulatedBot {
    async fn subscribe(&self, person: &Person) {
        assert!(self.through_menu(person, &["Notify me"]).await.offers("Stop pings"));
    }

    /// Posts an open challenge, and returns who was pinged.
    async fn pinged_by(&self, challenger: &Person) -> Vec<u64> {
        self.state().pings.clear();
        self.run(challenger, "challenge").await;
        self.pinged()
    }
}

#[tokio::test(start_paused = true)]
async fn an_open_challenge_pings_the_channels_subscribers_once_an_hour() {
    let t = SimulatedBot::new().await;
    for person in [ANN, BOB, CAT, &MANAGER.at(Channel::OTHER_CHANNEL)] {
        t.subscribe(person).await;
    }
    t.through_menu(CAT, &["Settings", "Mute challenges", "Menu"])
        .await
        .assert_says("until you unmute");
    assert_eq!(t.pinged_by(ANN).await, [BOB.id]);
    assert_eq!(t.pinged_by(MANAGER).await, [ANN.id]);
    assert_eq!(t.pinged_by(CAT).await, [0; 0]);

    t.advance(HOUR).await;
    t.through_menu(ANN, &["Stop pings"]).await;
    assert_eq!(t.pinged_by(CAT).await, [BOB.id]);
}

#[tokio::test(start_paused = true)]
async fn one_post_pings_twenty_and_uses_up_the_challengers_limit() {
    let t = SimulatedBot::new().await;
    for id in 1..=22 {
        t.subscribe(&Person::new(id, "Fan")).await;
    }
    t.subscribe(&CAT.at(Channel::OTHER_CHANNEL)).await;
    assert_eq!(t.pinged_by(ANN).await, Vec::from_iter(1..=20));
    assert_eq!(t.pinged_by(&ANN.at(Channel::OTHER_CHANNEL)).await, [0; 0]);
    t.challenge(ANN, BOB).await;
    assert_eq!(t.pinged(), [0; 0]);

    t.advance(HOUR).await;
    assert!(t.pinged_by(ANN).await.ends_with(&[21, 22]));
}

#[tokio::test(start_paused = true)]
async fn two_challenges_at_once_ping_a_subscriber_once() {
    let t = SimulatedBot::new().await;
    t.subscribe(CAT).await;
    tokio::join!(t.run(ANN, "challenge"), t.run(BOB, "challenge"));
    assert_eq!(t.pinged(), [CAT.id]);
}

#[tokio::test(start_paused = true)]
async fn a_subscription_lapses_after_a_month_without_play() {
    let t = SimulatedBot::new().await;
    for person in [ANN, BOB, CAT] {
        t.subscribe(person).await;
    }
    t.advance(DAY * 20).await;
    t.resign(ANN, &t.sow(ANN, &t.run(ANN, "play").await, "A").await).await;
    t.sow(BOB, &t.run(BOB, "play").await, "A").await;
    t.advance(DAY * 11).await;
    assert_eq!(t.pinged_by(MANAGER).await, [ANN.id, BOB.id]);
    assert!(t.run(CAT, "menu").await.offers("Notify me"));
    assert_eq!(t.export(CAT).await["notifications"], json!([]));
}

#[tokio::test(start_paused = true)]
async fn a_user_keeps_their_twenty_newest_subscriptions_until_they_delete_their_data() {
    let t = SimulatedBot::new().await;
    for id in 201..=221 {
        t.subscribe(&ANN.at(Channel { id, ..Channel::MAIN_CHANNEL })).await;
        t.advance(Duration::from_secs(1)).await;
    }
    let export = t.export(ANN).await;
    let kept = export["notifications"].as_array().unwrap();
    assert!(kept.len() == 20 && kept[0]["channel_id"] == "202" && kept[0]["server_id"] == "100");
    t.delete_data(ANN).await;
    assert_eq!(t.database.count("SELECT COUNT(*) FROM subscriptions"), 0);
}

#[tokio::test(start_paused = true)]
async fn each_week_has_one_reminder_shortly_before_its_start_even_across_a_crash() {
    let mut t = SimulatedBot::new().await;
    let card = t.run_with(MANAGER, "tournament", json!({"weekly": true, "starts_in": 60})).await;
    t.press(BOB, &card, "Notify me").await.assert_whispers("I will ping you");
    assert_eq!(t.pinged_by(ANN).await, [BOB.id]);
    t.state().pings.clear();

    t.advance(MINUTE * 49).await;
    assert_eq!(t.pinged(), [0; 0]);
    t.inject_lasting("POST channels", Effect::Status(503));
    t.advance(MINUTE + Duration::from_secs(10)).await;
    t.kill();
    t.clear_faults();
    t.start().await;
    t.advance(MINUTE).await;
    assert_eq!(t.pinged(), [BOB.id]);
    let reminder = t.messages_saying("You asked to be notified").pop().unwrap();
    t.press(BOB, &reminder, "Join").await.assert_whispers("You are in");

    t.advance(DAY * 7 - MINUTE * 3).await;
    assert_eq!(t.pinged(), [BOB.id]);
    t.advance(MINUTE * 3).await;
    assert_eq!(t.pinged(), [BOB.id; 2]);
}

#[tokio::test(start_paused = true)]
async fn tournaments_cannot_be_used_to_pester_and_a_cancelled_one_reminds_nobody() {
    let t = SimulatedBot::new().await;
    t.subscribe(BOB).await;
    t.press(ANN, &t.run(ANN, "tournament").await, "Cancel").await;
    t.advance(MINUTE * 10).await;
    assert_eq!(t.pinged(), [0; 0]);
    for _ in 0..3 {
        t.run_with(ANN, "tournament", json!({"starts_in": 1})).await;
        t.advance(MINUTE * 2).await;
    }
    assert_eq!(t.pinged(), [BOB.id]);
}
