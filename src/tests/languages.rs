//! Which language each message is in.

use serde_json::json;

use super::harness::{ANN, Message, Person};
use super::simulated_bot::SimulatedBot;

const GRETA: &Person = &Person { locale: "de", ..Person::new(2001, "Greta") };
const PABLO: &Person = &Person { locale: "es-419", ..Person::new(2002, "Pablo") };
const MINJUN: &Person = &Person { locale: "ko", ..Person::new(2003, "Minjun") };

/// Taps the control whose id has this ending, which is the same in every language.
async fn press(t: &SimulatedBot, person: &Person, message: &Message, id: &str) -> Message {
    let has_id = |control: &&serde_json::Value| {
        control.get("value").unwrap_or(&control["custom_id"]).as_str().unwrap().ends_with(id)
    };
    t.shown(t.use_control(person, message, message.controls().find(has_id).unwrap())).await
}

#[tokio::test(start_paused = true)]
async fn a_private_screen_is_in_the_readers_setting_or_else_their_locale_or_else_english() {
    let t = SimulatedBot::new().await;
    for (reader, word) in [(GRETA, "Mulde"), (PABLO, "hoyo"), (MINJUN, "pit")] {
        t.run(reader, "help").await.assert_whispers(word);
    }
    let settings = press(&t, GRETA, &t.run(GRETA, "settings").await, "language:en").await;
    settings.assert_says("Language: English");
    t.run(GRETA, "resume").await.assert_whispers("no open game");
    assert_eq!(t.export(GRETA).await["settings"]["language"], "en");
    press(&t, GRETA, &settings, "language:auto").await.assert_says("Sprache");
}

#[tokio::test(start_paused = true)]
async fn a_board_keeps_the_language_of_whoever_began_it_unless_the_server_has_one() {
    let mut t = SimulatedBot::new().await;
    let board = press(&t, ANN, &t.challenge(GRETA, ANN).await, "accept").await;
    t.restart().await;
    t.press(ANN, &board, "A").await.assert_whispers("It is not your turn");
    let board = t.press(GRETA, &board, "A").await;
    assert!(board.says("Greta sät") && board.counts() == [4; 6], "{}", board.text);

    t.manage("language", json!({"language": "ja"})).await.assert_whispers("日本語");
    t.press(ANN, &board, "A").await.assert_says("まいた");
    t.run(GRETA, "tournament").await.assert_says("マンカラ");
    t.run_with(GRETA, "play", json!({"private": true})).await.assert_whispers("Du bist dran");
    t.manage("language", json!({"language": "auto"})).await;
    t.run(PABLO, "play").await.assert_says("Te toca");
}

#[tokio::test(start_paused = true)]
async fn a_leaderboard_keeps_its_language_whoever_turns_its_pages() {
    let t = SimulatedBot::new().await;
    let posted = t.run(GRETA, "leaderboard").await;
    let turned = press(&t, ANN, &posted, "wins:0").await;
    assert_eq!(press(&t, PABLO, &turned, "rating:0").await.text, posted.text);
}
