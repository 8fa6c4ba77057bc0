//! What a tournament's card shows, and what its organiser can do from it.

use std::time::Duration;

use serde_json::json;

use super::harness::tournament::{players, sign_up};
use super::harness::{ANN, BOB, CAT, Channel, MANAGER, Message, Person};
use super::simulated_bot::SimulatedBot;
use crate::chat::DAY;

fn line(board: &Message, result: &str) -> String {
    let [blue, red] = players(board);
    let link = format!("https://discord.com/channels/100/{}/{}", board.channel.id, board.id);
    format!("{} · [{result}]({link}) · {}", blue.name, red.name)
}

#[tokio::test(start_paused = true)]
async fn a_sign_up_says_who_runs_it_how_long_it_takes_and_how_ties_are_broken() {
    let t = SimulatedBot::new().await;
    let card = sign_up(&t, Channel::MAIN_CHANNEL, 5, json!({})).await;
    card.assert_says("There are 4 rounds, or more if the field grows");
    card.assert_says("about 10 minutes, so allow 40 in all");
    card.assert_says("A tie goes to whoever has beaten opponents with more points");
    card.assert_says(&format!("Organised by <@{}>", ANN.id));
    assert!(t.pinged().is_empty());

    let small = sign_up(&t, Channel::OTHER_CHANNEL, 4, json!({"rounds": 9})).await;
    assert!(small.says("it ends after round 3") && small.says("allow 30 in all"));
}

#[tokio::test(start_paused = true)]
async fn the_card_links_to_each_game_of_the_round_wherever_it_moves_and_gives_its_result() {
    let t = SimulatedBot::new().await;
    let (card, [first, second]) = t.first_round().await;
    card.assert_says(&line(&first, "playing"));
    card.assert_says(&line(&second, "playing"));

    t.let_blue_win(&first).await;
    let moved = t.run(players(&second)[0], "resume").await;
    t.idle().await;
    t.current(&card).assert_says(&line(&first, "1–0"));
    t.current(&card).assert_says(&line(&moved, "playing"));
}

/// The question that `asker` gets after choosing to remove `player`.
async fn ask_to_remove(
    t: &SimulatedBot,
    asker: &Person,
    card: &Message,
    player: &Person,
) -> Message {
    t.press(asker, &t.press(asker, card, "Remove").await, player.name).await
}

#[tokio::test(start_paused = true)]
async fn the_organiser_removes_a_player_after_a_confirmation_and_they_stay_out() {
    let t = SimulatedBot::new().await;
    let card = sign_up(&t, Channel::MAIN_CHANNEL, 4, json!({})).await;
    t.press(CAT, &card, "Remove").await.assert_whispers("Only its organiser");
    let question = ask_to_remove(&t, ANN, &card, BOB).await;
    question.assert_whispers("Remove Bob from the tournament?");
    t.press(CAT, &question, "Confirm").await.assert_whispers("Only its organiser");
    t.idle().await;
    t.current(&card).assert_says("4 joined");

    t.press(ANN, &question, "Confirm").await;
    t.once(&card, |card| card.says("3 joined: Ann, Cat, Dee")).await;
    t.press(BOB, &card, "Join").await.assert_whispers("cannot join it again");
    assert!(!t.log().contains(&format!(":{}", BOB.id)));

    assert_eq!(t.export(BOB).await["tournaments"][0]["attendance"], "removed");
    let settings = t.run(BOB, "settings").await;
    t.press(BOB, &t.press(BOB, &settings, "Delete my data").await, "Confirm").await;
    let traces = "SELECT (SELECT COUNT(*) FROM tournaments WHERE progress LIKE '%1002%')
                       + (SELECT COUNT(*) FROM tournament_entries WHERE user_id = 1002)";
    assert_eq!(t.database.count(traces), 0);
}

#[tokio::test(start_paused = true)]
async fn a_removed_players_game_is_played_out_for_its_point_and_its_record() {
    let t = SimulatedBot::new().await;
    let (card, [board, _]) = t.first_round().await;
    let [blue, _] = players(&board);
    t.press(ANN, &card, "Remove").await.assert_whispers("only someone with Manage Server");
    t.press(MANAGER, &ask_to_remove(&t, MANAGER, &card, blue).await, "Confirm").await;
    t.idle().await;
    t.let_blue_win(&board).await;
    t.idle().await;
    t.current(&card).assert_says(&line(&board, "1–0"));
    t.current(&card).assert_says(&format!("4 · {} · 1 · removed", blue.name));
    t.run(blue, "stats").await.assert_says("Played 1");
}

#[tokio::test(start_paused = true)]
async fn cancel_asks_first_once_anyone_has_joined() {
    let t = SimulatedBot::new().await;
    let empty = t.run(ANN, "tournament").await;
    t.press(ANN, &empty, "Cancel").await.assert_whispers("is cancelled");

    let card = sign_up(&t, Channel::MAIN_CHANNEL, 2, json!({})).await;
    let question = t.press(ANN, &card, "Cancel").await;
    question.assert_whispers("loses their entry");
    t.press(CAT, &card, "Join").await.assert_whispers("You are in");
    t.press(ANN, &question, "Confirm").await.assert_whispers("is cancelled");
    t.once(&card, |card| card.says("It was cancelled")).await;
}

#[tokio::test(start_paused = true)]
async fn a_weekly_is_cancelled_for_one_week_or_for_good() {
    let t = SimulatedBot::new().await;
    let sign_ups = || t.messages_saying("Weekly Mancala tournament").len();
    let card = t.run_with(MANAGER, "tournament", json!({"weekly": true})).await;
    let question = t.press(MANAGER, &card, "Cancel").await;
    t.press(MANAGER, &question, "This week").await.assert_whispers("The next one starts");
    let cancelled = t.once(&card, |card| card.says("It was cancelled")).await;

    // The card's Cancel button now applies to next week's tournament, so two taps skip only one
    // week.
    t.advance(DAY).await;
    let question = t.press(MANAGER, &cancelled, "Cancel").await;
    for _ in 0..2 {
        t.press(MANAGER, &question, "This week").await;
    }
    t.advance(DAY * 7).await;
    assert_eq!(sign_ups(), 1);
    t.advance(DAY * 7).await;
    assert_eq!(sign_ups(), 2);

    let too_few = t.messages_saying("too few came").pop().unwrap();
    let question = t.press(MANAGER, &too_few, "Cancel").await;
    t.press(MANAGER, &question, "Whole series").await.assert_whispers("and all after it");
    assert_eq!(t.database.pending(), 0);
}

#[tokio::test(start_paused = true)]
async fn only_a_sign_up_with_enough_players_keeps_the_channel_from_the_weekly() {
    for (entrants, weeklies) in [(1, 2), (3, 1)] {
        let t = SimulatedBot::new().await;
        t.run_with(MANAGER, "tournament", json!({"weekly": true})).await;
        t.advance(DAY).await;
        let card = sign_up(&t, Channel::MAIN_CHANNEL, entrants, json!({"starts_in": 10_080})).await;
        t.advance(DAY * 6 + Duration::from_mins(1)).await;
        assert_eq!(t.messages_saying("Weekly Mancala tournament").len(), weeklies);
        assert_eq!(t.current(&card).offers("Join"), weeklies == 1);
    }
}
