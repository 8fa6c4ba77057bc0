//! Every released database format has a sample here, and each must still open whole.

use std::fs;
use std::time::Duration;

use serde_json::{Value, json};

use super::harness::{ANN, BOB, CAT, Channel, Message, Person};
use super::simulated_bot::SimulatedBot;

async fn open(sample: &[u8]) -> SimulatedBot {
    let t = SimulatedBot::on_file();
    fs::write(t.file(), sample).unwrap();
    t
}

/// Fields are only ever added to the export, so it may have some that `expected` lacks.
#[track_caller]
fn assert_includes(found: &Value, expected: &Value) {
    match expected {
        Value::Object(fields) => {
            for (name, value) in fields {
                assert_includes(found.get(name).expect(name), value);
            }
        }
        Value::Array(items) => {
            assert_eq!(found.as_array().map(Vec::len), Some(items.len()));
            for (index, item) in items.iter().enumerate() {
                assert_includes(&found[index], item);
            }
        }
        _ => assert_eq!(found, expected),
    }
}

#[tokio::test(start_paused = true)]
async fn format_2_exports_what_it_did() {
    let mut t = open(include_bytes!("../../tests/data/format-2.sqlite")).await;
    t.state().set_permissions(Channel::MAIN_CHANNEL);
    t.start().await;
    let data = t.export(ANN).await;
    assert_includes(
        &data,
        &serde_json::from_str(include_str!("../../tests/data/format-2.json")).unwrap(),
    );
    assert_includes(&data["settings"], &json!({"muted_challenges": true, "muted_turns": true}));
    assert_eq!(data["ratings"][0]["played_at"], data["games"][0]["changed_at"]);
    t.run(BOB, "leaderboard").await.assert_says("1 · Bob · 1662?");
    t.run(CAT, "resume").await.assert_says("Ann sowed A.");
}

#[tokio::test(start_paused = true)]
async fn a_duel_of_format_2_gets_its_reminder_and_then_offers_the_win() {
    let mut t = open(include_bytes!("../../tests/data/format-2.sqlite")).await;
    t.state().set_permissions(Channel::MAIN_CHANNEL);
    t.start().await;
    for hours in [0, 19, 6] {
        t.advance(Duration::from_hours(hours)).await;
        t.idle().await;
    }
    assert!(t.pinged() == [CAT.id] && t.boards()[0].offers("Claim win"));
}

#[tokio::test(start_paused = true)]
async fn format_2_has_working_buttons_in_every_phase() {
    try_every_phase(
        include_bytes!("../../tests/data/format-2-phases.sqlite"),
        include_str!("../../tests/data/format-2-phases.json"),
        &[],
    )
    .await;
}

#[tokio::test(start_paused = true)]
async fn format_3_has_working_buttons_in_every_phase() {
    try_every_phase(
        include_bytes!("../../tests/data/format-3-phases.sqlite"),
        include_str!("../../tests/data/format-3-phases.json"),
        &[],
    )
    .await;
}

#[tokio::test(start_paused = true)]
async fn format_4_has_working_buttons_in_every_phase() {
    try_every_phase(
        include_bytes!("../../tests/data/format-4-phases.sqlite"),
        include_str!("../../tests/data/format-4-phases.json"),
        &[
            ("tournament", 0, "Standings", "Round 1 of 3"),
            ("daily", 0, "Solve", "Only one pit wins"),
            ("second season", 0, "By wins", "season 2"),
            ("ladder in German", 0, "Aufgeben", "Leiter 3"),
        ],
    )
    .await;
}

/// A message's name in the sample, who taps it, which button, and what the answer says.
type ButtonCheck = (&'static str, usize, &'static str, &'static str);

/// `posted` has each game's message and buttons, as the sample's release left them.
async fn try_every_phase(sample: &[u8], posted: &str, more: &[ButtonCheck]) {
    let mut t = open(sample).await;
    let posted = serde_json::from_str::<Value>(posted).unwrap();
    let message = |phase: &str| {
        let rows = rows_of(&posted[phase]["buttons"]).into();
        let id = posted[phase]["id"].as_u64().unwrap();
        let is_private = posted[phase]["private"] == true;
        Message {
            id,
            channel: Channel::MAIN_CHANNEL,
            is_private,
            text: phase.to_owned(),
            embed: None,
            rows,
            file: None,
        }
    };
    for phase in posted.as_object().unwrap().keys() {
        t.state().restore(message(phase));
    }
    // The sample's tokens are unknown to this Discord.
    t.state().has_had_faults = true;
    t.start().await;
    t.once(&message("thinking"), |board| board.is_settled() && board.says("Classic sowed")).await;

    // The sample's overdue duel is over 14 days late, so it ends by itself.
    let late_player = Person::new(posted["overdue"]["players"][0].as_u64().unwrap(), "Blue");
    t.idle().await;
    assert_eq!(t.export(&late_player).await["games"][0]["state"], "out-of-time");

    let in_every_format = [
        ("challenge", 1, "Accept", "Blue to move"),
        ("open challenge", 1, "Accept", "0 – 0 Red"),
        ("decline", 1, "Accept", "Red declined"),
        ("withdraw", 1, "Accept", "Blue withdrew"),
        ("lapsed", 1, "Accept", "has lapsed"),
        ("playing", 0, "F", "Blue sowed F"),
        ("resigning", 0, "Confirm", "Red won. Blue resigned."),
        ("rematch asked", 1, "Rematch", "The rematch has begun"),
        ("played out", 0, "Review", "Blue: accuracy "),
        ("practice", 0, "A", "Blue sowed A"),
        ("out of time", 1, "Rematch", "Blue ran out of time"),
        ("abandoned", 0, "Rematch", "left the game for 14 days"),
        ("assisted", 0, "C", "Assisted"),
        ("settings", 0, "Use text board", "Challenge pings: muted"),
    ];
    for &(phase, seat, label, words) in in_every_format.iter().chain(more) {
        let player =
            Person::new(posted[phase]["players"][seat].as_u64().unwrap(), ["Blue", "Red"][seat]);
        let answer = t.press(&player, &message(phase), label).await;
        let answer = t.once(&answer, |answer| !answer.says("Reviewing")).await;
        answer.assert_says(words);
        assert!(answer.find("A").is_none() || answer.is_large(), "{}", answer.text);
    }
}

/// A sample lists a message's buttons as an object of labels and ids.
pub fn rows_of(buttons: &Value) -> Value {
    let button = |(label, id)| json!({"type": 2, "style": 2, "label": label, "custom_id": id});
    let buttons: Vec<Value> = buttons.as_object().unwrap().iter().map(button).collect();
    buttons.chunks(5).map(|row| json!({"type": 1, "components": row})).collect()
}
