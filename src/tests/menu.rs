//! What the menu says, what the picker remembers and refuses, and the profile.

use std::time::Duration;

use serde_json::json;

use super::coach::solve;
use super::harness::{ANN, BOB, CAT, Channel, MANAGER, Message, Person, until};
use super::simulated_bot::SimulatedBot;
use crate::chat::Language;
use strum::VariantArray;

impl SimulatedBot {
    /// Opens the menu, and taps each of the `labels` in turn.
    pub(super) async fn through_menu(&self, person: &Person, labels: &[&str]) -> Message {
        let mut screen = self.run(person, "menu").await;
        for label in labels {
            screen = self.press(person, &screen, label).await;
        }
        screen
    }
}

fn first_label(screen: &Message) -> &str {
    screen.controls().next().unwrap()["label"].as_str().unwrap()
}

#[tokio::test(start_paused = true)]
async fn the_menu_says_what_is_waiting_and_leads_with_it() {
    let t = SimulatedBot::new().await;
    let menu = t.run(ANN, "menu").await;
    menu.assert_whispers("Today's puzzle is waiting");
    assert!(first_label(&menu) == "Play Relaxed" && !menu.offers("Continue"));

    t.duel(BOB, ANN).await;
    assert_eq!(first_label(&t.run(ANN, "menu").await), "Play Relaxed");
    t.duel(ANN, BOB).await;
    t.challenge(CAT, ANN).await;
    solve(&t, ANN, t.run(ANN, "puzzle").await).await;
    let menu = t.run(ANN, "menu").await;
    for words in
        ["your move in a game", "A challenge awaits", "A game is waiting", "puzzle. Streak: 1"]
    {
        menu.assert_says(words);
    }
    assert_eq!(first_label(&menu), "Continue");
    t.press(ANN, &menu, "Continue").await.assert_whispers("You have 3 open games");
}

#[tokio::test(start_paused = true)]
async fn the_menu_links_to_what_is_public_in_its_own_channel() {
    let t = SimulatedBot::new().await;
    let challenge = t.run(BOB, "challenge").await;
    let board = t.duel(BOB, CAT).await;
    let card = t.run(BOB, "tournament").await;
    t.run_with(MANAGER, "play", json!({"private": true})).await;
    let link =
        |message: &Message| format!("](https://discord.com/channels/100/101/{})", message.id);

    let menu = t.run(ANN, "menu").await;
    menu.assert_says(&format!("Bob is looking for a game{}", link(&challenge)));
    menu.assert_says(&format!("Bob is playing Cat{}", link(&board)));
    menu.assert_says(&format!("Mancala tournament{}", link(&card)));
    assert!(!menu.says("Max"));
    assert!(!t.run(&ANN.at(Channel::OTHER_CHANNEL), "menu").await.says("https"));

    // A game against the computer follows its player to another channel.
    let elsewhere = &Person::new(7, "Dee").at(Channel::OTHER_CHANNEL);
    t.run(elsewhere, "play").await;
    t.run(&elsewhere.at(Channel::MAIN_CHANNEL), "resume").await;
    t.idle().await;
    t.run(ANN, "menu").await.assert_says("Dee is playing Relaxed");
    assert!(!t.run(&ANN.at(Channel::OTHER_CHANNEL), "menu").await.says("Dee"));
    t.advance(Duration::from_mins(11)).await;
    assert!(!t.run(ANN, "menu").await.says("Dee"));
}

#[tokio::test(start_paused = true)]
async fn play_repeats_the_pickers_last_choices_until_the_data_is_deleted() {
    let t = SimulatedBot::new().await;
    let labels = [
        "New game",
        "Game: Avalanche",
        "Computer: Sharp",
        "Private: only you see it",
        "More options",
        "5 stones in each pit",
        "Start",
    ];
    assert!(t.through_menu(ANN, &labels).await.is_private);
    assert_eq!(t.run_with(ANN, "play", json!({"level": "classic"})).await.counts(), [4; 6]);

    let menu = t.run(ANN, "menu").await;
    menu.assert_says("Play starts Avalanche · 5 stones against the computer, privately");
    let board = t.press(ANN, &menu, "Play Sharp").await;
    assert!(board.is_private && board.counts() == [5; 6]);
    let picker = json!({
        "game": "kalah", "rules": "avalanche", "stones": 5, "start": "even", "first": "me",
        "level": "sharp", "private": true,
    });
    assert_eq!(t.export(ANN).await["picker"], picker);

    t.delete_data(ANN).await;
    assert!(t.run(ANN, "menu").await.offers("Play Relaxed"));
}

#[tokio::test(start_paused = true)]
async fn the_picker_drops_the_choices_that_no_longer_fit() {
    let t = SimulatedBot::new().await;
    let fair = ["New game", "More options", "Fair start"];
    let five = t.through_menu(ANN, &[&fair[..], &["5 stones in each pit"]].concat()).await;
    assert!(!five.offers("Fair start"));
    assert_eq!(t.press(ANN, &five, "Start").await.counts(), [5; 6]);

    let oware =
        t.through_menu(BOB, &[&fair[..], &["Back", "Game: Oware", "More options"]].concat()).await;
    assert!(!oware.offers("5 stones in each pit"));
    assert_eq!(t.press(BOB, &oware, "Start").await.counts(), [4; 6]);
}

#[tokio::test(start_paused = true)]
async fn the_picker_deals_avalanche_a_fair_start_and_calls_an_unproved_top_level_master() {
    let t = SimulatedBot::new().await;
    t.through_menu(ANN, &["New game", "Game: Avalanche", "Computer: Master", "Start"])
        .await
        .assert_says("Master");
    assert_eq!(t.export(ANN).await["picker"]["start"], "fair");

    for (stones, name) in [(3, "Perfect"), (4, "Perfect"), (5, "Master")] {
        t.run_with(BOB, "play", json!({"level": "perfect", "stones": stones}))
            .await
            .assert_says(name);
    }
}

#[tokio::test(start_paused = true)]
async fn the_picker_refuses_an_impossible_opponent_at_once_and_keeps_any_name_whole() {
    let t = SimulatedBot::new().await;
    let picker = t.through_menu(ANN, &["Challenge", "Game: Empty capture"]).await;
    t.select_user(ANN, &picker, ANN).await.assert_whispers("cannot challenge yourself");
    let other_bot = &Person { is_bot: true, ..Person::new(8, "Beep") };
    t.select_user(ANN, &picker, other_bot).await.assert_whispers("Other bots");
    t.select_user(ANN, &picker, &Person::THE_BOT).await.assert_says("against the computer");

    let rival = &Person::new(u64::MAX, "a:secret:name:of:32:letters:🐙🐙::");
    let picker = t.select_user(ANN, &picker, rival).await;
    let more = t.press(ANN, &picker, "More options").await;
    let more = t.press(ANN, &more, "Your opponent moves first.").await;
    t.press(ANN, &more, "Start").await;
    assert_eq!(t.export(ANN).await["games"][0]["opponent"], rival.name);
    assert!(!t.log().contains("secret") && !t.log().contains(&rival.id.to_string()));

    let open =
        t.press(ANN, &t.press(ANN, &picker, "Challenge anyone instead").await, "Start").await;
    open.assert_says("Ann challenges anyone");
    assert!(t.press(ANN, &open, "Play the computer meanwhile").await.is_private);
}

#[tokio::test(start_paused = true)]
async fn a_manager_opens_a_friday_weekly_by_tapping() {
    let t = SimulatedBot::new().await;
    assert!(!t.through_menu(ANN, &["Tournament"]).await.offers("When: every Friday"));
    let labels =
        ["Tournament", "When: every Friday", "At 20:00 UTC", "More options", "4 rounds", "Start"];
    let card = t.through_menu(MANAGER, &labels).await;
    // Tests start on a Friday, at noon.
    let start = t.now().midnight() + Duration::from_hours(20);
    for words in [
        "Weekly Mancala tournament",
        &format!("<t:{}:", start.0),
        "There are 4 rounds",
        "Fair start",
    ] {
        card.assert_says(words);
    }
    let page = t.through_menu(MANAGER, &["Settings", "Server", "Tournaments"]).await;
    assert!(
        page.says("1 · Weekly Mancala tournament · <#101>")
            && page.says(&format!("<t:{}:F>", start.0))
    );
    assert!(t.press(MANAGER, &page, "1").await.offers("Whole series"));

    let copy = t.through_menu(ANN, &["Tournament"]).await;
    t.press(ANN, &copy, "Join").await.assert_whispers("You are in");
}

#[tokio::test(start_paused = true)]
async fn the_menu_never_takes_the_place_of_a_board() {
    let t = SimulatedBot::new().await;
    for is_private in [false, true] {
        let board =
            t.resign(ANN, &t.run_with(ANN, "play", json!({"private": is_private})).await).await;
        let menu = t.press(ANN, &board, "Menu").await;
        assert!(menu.is_private && menu.id != board.id && t.current(&board).offers("Rematch"));
        assert_eq!(t.press(ANN, &menu, "Profile").await.id, menu.id);
    }
}

#[tokio::test(start_paused = true)]
async fn a_profile_opens_on_a_game_that_was_played_and_charts_this_seasons_rating() {
    let t = SimulatedBot::new().await;
    let board = t.sow(CAT, &t.run_with(CAT, "play", json!({"game": "oware"})).await, "A").await;
    t.resign(CAT, &board).await;
    let stats = t.run(CAT, "stats").await;
    assert!(stats.says("Cat · Oware") && stats.says("Played 1") && stats.file.is_none());
    assert_eq!(t.through_menu(CAT, &["Profile"]).await.text, stats.text);
    let tab = t.press(BOB, &stats, "Kalah").await;
    assert!(tab.is_private && tab.says("Cat · Kalah") && !tab.offers("History"));
    assert_eq!(t.current(&stats), stats);

    t.beats(ANN, BOB).await;
    t.press(MANAGER, &t.manage("new-season", json!({})).await, "Confirm").await;
    t.beats(BOB, ANN).await;
    let other_server = Channel { id: 301, guild: Some(300), ..Channel::MAIN_CHANNEL };
    t.beats(&ANN.at(other_server), &BOB.at(other_server)).await;
    let puzzle = solve(&t, ANN, t.run(ANN, "puzzle").await).await;
    t.press(ANN, &puzzle, "Another").await;

    let profile = t.through_menu(ANN, &["Profile"]).await;
    for words in ["Seasons won here 1", "Puzzle streak 1", "Puzzle grade"] {
        profile.assert_says(words);
    }
    let chart = profile.file.clone().unwrap();
    assert!(chart.bytes.starts_with(b"\x89PNG") && chart.alt_text.ends_with(": 1500, 1338"));
    assert!(t.press(ANN, &profile, "Menu").await.file.is_none());
    assert!(!t.run(BOB, "stats").await.says("Seasons won"));
    t.through_menu(BOB, &["Leaderboard", "Champions"])
        .await
        .assert_says("Season 1\n🥇 Ann · Highest ratings");
}

#[tokio::test(start_paused = true)]
async fn a_slow_continue_does_not_show_the_list_of_games_to_everyone() {
    let t = SimulatedBot::new().await;
    t.run(ANN, "play").await;
    t.run(ANN, "play").await;
    let menu = t.run(ANN, "menu").await;
    // A new name must be stored, so the tap waits for the database.
    t.lock_database();
    let answer = t.tap(&Person { name: "Anna", ..*ANN }, &menu, "Continue").await;
    assert!(answer.is_deferred());
    t.unlock_database();
    let list = until("the list", || t.messages_saying("You have 2 open games").pop()).await;
    assert!(list.is_private);
}

#[tokio::test(start_paused = true)]
async fn the_fullest_menu_fits_a_message_in_every_language() {
    let t = SimulatedBot::new().await;
    let channel = Channel { id: u64::MAX, guild: Some(u64::MAX - 1), ..Channel::MAIN_CHANNEL };
    let member = |id| Person::new(id, "********************************").at(channel);
    for id in 1..=4 {
        t.run_with(&member(id), "challenge", json!({"game": "oware"})).await;
        t.duel(&member(id), &member(id + 10)).await;
    }
    t.run(&member(1), "tournament").await;
    t.duel(&member(20), &member(21)).await;
    t.duel(&member(21), &member(20)).await;
    t.challenge(&member(21), &member(20)).await;
    for language in Language::VARIANTS {
        let menu = t.run(&Person { locale: language.code(), ..member(20) }, "menu").await;
        assert!(menu.text.matches("https").count() >= 4, "{}", menu.text);
    }
}
