//! A board is alone in its message's content, and its caption shows in every kind of channel.

use std::time::Duration;

use serde_json::json;

use super::harness::tournament::sign_up;
use super::harness::{ANN, BOB, CAT, Channel, MANAGER, Message, Person};
use super::simulated_bot::{ENDLESS_PAUSE, SimulatedBot};

#[tokio::test(start_paused = true)]
async fn a_ping_is_edited_away_once_it_is_posted() {
    let t = SimulatedBot::new().await;
    let board = t.duel(ANN, BOB).await;
    assert!(board.is_large());
    t.advance(Duration::from_mins(3)).await;
    assert_eq!(t.pinged(), [BOB.id, ANN.id]);
    let (_, as_posted) = t.state().pings.pop().unwrap();
    assert!(!as_posted.is_large() && t.current(&as_posted).is_large());
}

#[tokio::test(start_paused = true)]
async fn where_permissions_say_that_embeds_are_dropped_the_words_are_in_the_content() {
    let t = SimulatedBot::new().await;
    let ann = &ANN.at(Channel::BARE);
    let board = t.sow(ann, &t.run(ann, "play").await, "A").await;
    assert!(board.embed.is_none() && board.says("Relaxed sowed"));
    let show = t.command_of("mancala-server", &MANAGER.at(Channel::BARE), "show", &json!({}));
    t.shown(show).await.assert_says("I lack Embed Links");

    let board = Message { channel: Channel { lets_bot_embed: true, ..Channel::BARE }, ..board };
    assert!(t.press(ann, &board, "Undo").await.is_large());
}

#[tokio::test(start_paused = true)]
async fn words_that_a_post_or_an_edit_has_lost_are_put_back() {
    let mut t = SimulatedBot::new().await;
    let players = [&ANN.at(Channel::BARE), &BOB.at(Channel::BARE)];
    t.duel(players[0], players[1]).await;
    t.idle().await;
    // A restart makes the bot forget which channels drop embeds.
    t.restart().await;
    t.advance(Duration::from_mins(3)).await;
    let (_, as_posted) = t.state().pings.pop().unwrap();
    assert!(!as_posted.says("Bob"));
    t.current(&as_posted).assert_says("Bob");

    t.advance(Duration::from_hours(23)).await;
    t.restart().await;
    t.advance(Duration::from_hours(2)).await;
    t.boards()[0].assert_says("The move was due");
}

#[tokio::test(start_paused = true)]
async fn a_daily_post_is_large_or_else_keeps_its_words() {
    for (channel, is_large) in [(Channel::OTHER_CHANNEL, true), (Channel::BARE, false)] {
        let t = SimulatedBot::new().await;
        t.state().set_permissions(channel);
        t.manage("daily", json!({"channel": channel.id.to_string()})).await;
        t.idle().await;
        let posts = t.messages_saying("Only one pit wins");
        assert_eq!(Vec::from_iter(posts.iter().map(Message::is_large)), [is_large]);
    }
}

#[tokio::test(start_paused = true)]
async fn a_newcomer_is_told_their_side_and_what_a_pit_would_do() {
    const GREEN: u64 = 3;
    let t = SimulatedBot::new().await;
    let board = t.run(ANN, "play").await;
    board.assert_says("You are Blue, and sow down the left.\nYour move 🔁 C extra turn");
    assert_eq!(board.find("C").unwrap()["style"], GREEN);
    assert_ne!(board.find("D").unwrap()["style"], GREEN);
}

#[tokio::test(start_paused = true)]
async fn the_words_and_the_buttons_keep_their_places_while_the_computer_plays() {
    let layout = |board: &Message| {
        let pits: String =
            board.controls().take(3).map(|pit| &pit["label"].as_str().unwrap()[..1]).collect();
        (board.text.lines().count(), board.rows.as_array().unwrap().len(), pits)
    };
    let t = SimulatedBot::with_pace(ENDLESS_PAUSE).await;
    let start = t.run(ANN, "play").await;
    let waiting = t.press(ANN, &start, "A").await;
    waiting.assert_says("Relaxed is thinking");
    assert_eq!(layout(&waiting), layout(&start));
    assert_eq!(waiting.counts(), [0, 5, 5, 5, 5, 4]);
    assert!(waiting.playable().is_empty());
}

#[tokio::test(start_paused = true)]
async fn reds_buttons_follow_its_column_from_the_top() {
    let t = SimulatedBot::new().await;
    let board = t.press(ANN, &t.duel(ANN, BOB).await, "F").await;
    let labels: Vec<_> = board.controls().filter_map(|control| control["label"].as_str()).collect();
    assert_eq!(labels[..6], ["F · 4", "E · 4", "D · 4", "C · 5", "B · 5", "A · 5"]);
}

#[tokio::test(start_paused = true)]
async fn one_tap_brings_a_buried_board_down() {
    let t = SimulatedBot::new().await;
    let buried = t.press(ANN, &t.duel(ANN, BOB).await, "A").await;
    let chat = t.run(CAT, "stats").await;
    t.press(CAT, &buried, "⏬").await.assert_whispers("someone else's game");
    let board = t.press(BOB, &buried, "⏬").await;
    assert!(board.id > chat.id && board.is_large() && board.state() == buried.state());
    t.deleted(&buried).await;
    t.press(BOB, &board, "A").await.assert_says("Bob sowed A");
}

#[tokio::test(start_paused = true)]
async fn puzzles_and_tournaments_have_large_boards_in_every_language() {
    for locale in ["en-US", "de", "es-ES", "fr", "id", "ja", "pt-BR", "ru"] {
        let t = SimulatedBot::new().await;
        let solver = &Person { locale, ..*ANN };
        let mut puzzle = t.run(solver, "puzzle").await;
        let mut tries = 0..;
        // A solved puzzle has several buttons to go on with, and a wrong answer has one.
        while !puzzle.playable().is_empty() {
            assert!(puzzle.is_large(), "{}", puzzle.text);
            let pits = puzzle.playable();
            puzzle = t.press(solver, &puzzle, pits[tries.next().unwrap() % pits.len()]).await;
            assert!(puzzle.is_large(), "{}", puzzle.text);
            // A wrong try leaves only `Try again` and `Show me`.
            if let [again, _] = Vec::from_iter(puzzle.controls())[..] {
                puzzle = t.shown(t.use_control(solver, &puzzle, again)).await;
            }
        }

        let card = sign_up(&t, Channel::MAIN_CHANNEL, 3, json!({"starts_in": 1})).await;
        let language = locale.strip_suffix("-US").or(locale.strip_suffix("-ES")).unwrap_or(locale);
        t.manage("language", json!({"language": language})).await;
        t.advance(Duration::from_secs(70)).await;
        assert_eq!(t.pinged().len(), 2);
        assert!(t.board_after(&card).await.is_large());
    }
}
