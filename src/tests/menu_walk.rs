//! Walks the buttons and selects from `/mancala menu`, typing nothing.

use std::collections::{HashSet, VecDeque};

use serde_json::{Value, json};
use strum::VariantArray;

use super::harness::{ANN, BOB, Channel, MANAGER, Message, Person};
use super::simulated_bot::SimulatedBot;
use crate::app::coach::pages::PageRequest;
use crate::chat::Language;
use crate::view::{
    GameButton, Intent, LearnButton, MenuButton, PickerButton, PuzzleButton, RecordButton,
    ReviewButton, SeasonButton, ServerButton, SettingsButton, text_width,
};

const MAX_TAPS: usize = 3;
/// The width of a message on a small phone, and the sizes of its buttons, in pixels.
const ROW_WIDTH: f32 = 284.0;
const BUTTON_GAP: f32 = 8.0;
const BUTTON_PADDING: f32 = 28.0;
const MIN_LABEL_WIDTH: f32 = 32.0;

fn intent_of(control: &Value) -> Intent {
    let id = control.get("value").unwrap_or(&control["custom_id"]);
    Intent::from_id(id.as_str().unwrap()).unwrap_or_else(|| panic!("{id} is unknown"))
}

/// Whether the control leads to another screen, and leaves the later screens of the walk the same.
fn only_navigates(intent: &Intent) -> bool {
    matches!(
        intent,
        Intent::Menu(_)
            | Intent::Game(GameButton::Continue)
            | Intent::Picker(
                PickerButton::NewGame
                    | PickerButton::NewChallenge
                    | PickerButton::NewTournament
                    | PickerButton::Show(_)
                    | PickerButton::MoreOptions(_)
            )
            | Intent::Learn(
                LearnButton::Continue(_)
                    | LearnButton::List(_)
                    | LearnButton::Lesson(_)
                    | LearnButton::Help(_)
            )
            | Intent::Puzzle(PuzzleButton::Today(_))
            | Intent::Record(_)
            | Intent::Review(
                ReviewButton::Open(_) | ReviewButton::Page(PageRequest::NextSavedMistake)
            )
            | Intent::Settings(
                SettingsButton::Open | SettingsButton::Reset | SettingsButton::Delete
            )
            | Intent::Server(ServerButton::Show(_))
            | Intent::Season(SeasonButton::AskToClose)
    )
}

/// Every button, and the last choice of each select, since its others lead to similar screens.
fn controls_to_try(screen: &Message) -> Vec<&Value> {
    let items = screen
        .rows
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|row| row["components"].as_array().unwrap());
    let controls = items.filter_map(|item| match item["options"].as_array() {
        Some(choices) => choices.last(),
        None => item.get("label").map(|_| item),
    });
    controls.filter(|control| control["disabled"] != true).collect()
}

/// The screens within [`MAX_TAPS`] of the menu, each with the taps that it took.
async fn walk(t: &SimulatedBot, person: &Person) -> Vec<(usize, Message)> {
    let mut queue = VecDeque::from([(0, t.run(person, "menu").await)]);
    let mut tried = HashSet::new();
    let mut reached = Vec::new();
    while let Some((taps, screen)) = queue.pop_front() {
        for control in controls_to_try(&screen) {
            let intent = intent_of(control);
            if taps < MAX_TAPS && only_navigates(&intent) && tried.insert(intent.id()) {
                let mut next = t.shown(t.use_control(person, &screen, control)).await;
                if let Intent::Review(_) = intent {
                    next = t.once(&next, |review| review.controls().next().is_some()).await;
                }
                assert!(next.is_private, "{}", next.text);
                queue.push_back((taps + 1, next));
            }
        }
        reached.push((taps, screen));
    }
    reached
}

/// Gives the server a closed season and every setting, and the manager a record and open games.
async fn lively_server() -> SimulatedBot {
    let t = SimulatedBot::with_quick_reviews().await;
    t.beats(MANAGER, BOB).await;
    t.press(MANAGER, &t.manage("new-season", json!({})).await, "Confirm").await;
    let options = json!({"opponent": BOB.user(), "first": "me", "stones": 3});
    let board = t.press(BOB, &t.run_with(MANAGER, "challenge", options).await, "Accept").await;
    t.beats(ANN, BOB).await;
    t.finish(board, [MANAGER, BOB]).await;
    t.press(MANAGER, &t.manage("remove", json!({"member": BOB.user()})).await, "Confirm").await;
    t.manage("daily", json!({"channel": Channel::MAIN_CHANNEL.id.to_string()})).await;
    t.manage("seasons", json!({"every": "month"})).await;
    t.run(ANN, "challenge").await;
    for _ in 0..2 {
        t.run_with(MANAGER, "play", json!({"rules": "avalanche"})).await;
    }
    t
}

/// The public messages that offer `Menu` or `Notify me`, in a new server with the manager's language.
async fn public_screens(t: &SimulatedBot, manager: &Person) -> Vec<Message> {
    let guild = t.state().messages.len() as u64 * 1000;
    let channel = Channel { id: guild + 1, guild: Some(guild), ..Channel::MAIN_CHANNEL };
    let manager = &manager.at(channel);
    for (command, options) in
        [("panel", json!({})), ("daily", json!({"channel": channel.id.to_string()}))]
    {
        t.shown(t.command_of("mancala-server", manager, command, &options)).await;
    }
    t.run(manager, "challenge").await;
    t.run(manager, "tournament").await;
    let board = t.run_with(manager, "play", json!({"stones": 3, "level": "classic"})).await;
    let mut board = t.sow(manager, &board, "A").await;
    while let Some(pit) = board.playable().first() {
        board = t.press(manager, &board, pit).await;
        t.idle().await;
        board = t.current(&board);
    }
    t.state().messages.values().filter(|message| message.channel == channel).cloned().collect()
}

/// The pages of a review and its questions, of lessons, and of an analysis with other readings.
async fn coach_screens(t: &SimulatedBot, person: &Person, review: &Message) -> Vec<Message> {
    let follow = async |screen: &Message, part: &str| {
        let has_part = |control: &&Value| intent_of(control).id().ends_with(part);
        t.shown(t.use_control(person, screen, screen.controls().find(has_part).expect(part))).await
    };
    let mut screens = vec![follow(review, "move:0").await, follow(review, "ask").await];
    let question = screens[1].clone();
    screens.push(follow(&question, "give-up").await);
    for pit in question.playable() {
        screens.push(t.press(person, &question, pit).await);
    }
    screens.push(
        t.shown(t.use_control(person, review, &json!({"custom_id": "1:learn:sweep:0:B"}))).await,
    );
    let position = json!({"position": "1 0 2 0 0 1 2 1 0 0 1 0 3 4"});
    let analysis = t.run_with(person, "analyse", position).await;
    screens.push(t.once(&analysis, |analysis| analysis.controls().count() > 6).await);
    screens
}

fn assert_is_no_dead_end(screen: &Message) {
    let leads_back = screen.controls().any(|control| {
        let is_way_back = matches!(
            intent_of(control),
            Intent::Menu(MenuButton::Open | MenuButton::OpenBeside)
                | Intent::Settings(SettingsButton::Open)
                | Intent::Server(ServerButton::Show(_))
                | Intent::Record(RecordButton::OwnProfile)
        );
        is_way_back && control["disabled"] != true
    });
    assert!(leads_back, "this is a dead end:\n{}", screen.text);
}

/// The labels of each row that would wrap on a phone.
fn wrapping_rows(screen: &Message) -> Vec<String> {
    let mut wrapping = Vec::new();
    for row in screen.rows.as_array().unwrap() {
        let buttons = row["components"].as_array().unwrap().iter();
        let labels: Vec<&str> = buttons.filter_map(|button| button["label"].as_str()).collect();
        let widths = labels
            .iter()
            .map(|label| text_width(label).max(MIN_LABEL_WIDTH) + BUTTON_PADDING + BUTTON_GAP);
        if widths.sum::<f32>() - BUTTON_GAP > ROW_WIDTH {
            wrapping.push(labels.join(" | "));
        }
    }
    wrapping
}

#[tokio::test(start_paused = true)]
async fn every_screen_is_within_three_taps_and_none_is_a_dead_end() {
    let t = lively_server().await;
    let reached = walk(&t, MANAGER).await;
    for (_, screen) in &reached {
        assert_is_no_dead_end(screen);
    }
    for (taps, words) in [
        (0, "</mancala analyse:"),
        (1, "You have 2 open games"),
        (1, "New game against the computer"),
        (1, "Challenge someone"),
        (1, "New tournament"),
        (1, "Only one pit wins"),
        (1, "Lesson 1 of 6: sowing"),
        (1, "Max · Kalah"),
        (1, "Highest ratings"),
        (1, "Turn pings"),
        (1, "How to play"),
        (1, "No mistakes are saved"),
        (2, "</mancala-server timezone:"),
        (2, "Max · Oware"),
        (2, "Your games"),
        (2, "Highest rungs"),
        (2, "Most puzzles"),
        (2, "Highest ratings · Oware"),
        (2, "Past champions"),
        (2, "Lessons finished: 0 of 17\nRules"),
        (3, "Oware strategy"),
        (2, "Puzzle 380 · Oware"),
        (2, "What is kept"),
        (2, "Delete all your data?"),
        (3, "Seasons and leaderboards"),
        (3, "A new tournament is held"),
        (3, "Highest ratings · season 1"),
        (3, "Accuracy, out of 100"),
    ] {
        let first = reached.iter().find(|(_, screen)| screen.says(words));
        assert_eq!(first.map(|&(taps, _)| taps), Some(taps), "{words}");
    }
}

#[tokio::test(start_paused = true)]
async fn no_row_of_buttons_wraps_in_any_language() {
    let t = lively_server().await;
    let mut wrapping = HashSet::new();
    for language in Language::VARIANTS {
        let manager = &Person { locale: language.code(), ..*MANAGER };
        for screen in public_screens(&t, manager).await {
            wrapping.extend(wrapping_rows(&screen));
        }
        let mut screens =
            Vec::from_iter(walk(&t, manager).await.into_iter().map(|(_, screen)| screen));
        let asks = |screen: &&Message| {
            screen.file.is_some() && screen.rows.to_string().contains(":question:")
        };
        screens.extend(coach_screens(&t, manager, screens.iter().find(asks).unwrap()).await);
        wrapping.extend(screens.iter().flat_map(wrapping_rows));
    }
    assert!(wrapping.is_empty(), "{wrapping:#?}");
}

#[tokio::test(start_paused = true)]
async fn outside_the_bots_servers_the_menu_offers_only_what_works() {
    let t = SimulatedBot::new().await;
    for (channel, has_challenge, has_leaderboard) in [
        (Channel::BOTS_DM, false, false),
        (Channel::FRIENDS_DM, true, false),
        (Channel::HIDDEN, true, true),
    ] {
        let reached = walk(&t, &MANAGER.at(channel)).await;
        let offered =
            ["Challenge", "Leaderboard", "Tournament"].map(|label| reached[0].1.offers(label));
        assert_eq!(offered, [has_challenge, has_leaderboard, false]);
        assert!(!reached.iter().any(|(_, screen)| screen.offers("Server")));
        for (_, screen) in &reached {
            assert_is_no_dead_end(screen);
            assert!(screen.controls().count() > 1 || screen.says("No finished"), "{}", screen.text);
        }
        let board = t.press(&Person::new(channel.id, "New"), &reached[0].1, "Play Relaxed").await;
        assert_eq!(board.counts(), [4; 6]);
    }
}

#[tokio::test(start_paused = true)]
async fn a_game_takes_one_tap_and_any_game_at_any_level_takes_four() {
    let t = SimulatedBot::new().await;
    let board = t.press(ANN, &t.run(ANN, "menu").await, "Play Relaxed").await;
    assert!(!board.is_private && board.counts() == [4; 6] && board.says("Relaxed"));

    let mut id = 2000;
    for (game, rules) in [
        ("Kalah (Capture)", "standard"),
        ("Avalanche", "avalanche"),
        ("Empty capture", "empty-capture"),
        ("Either side", "either-side"),
        ("Oware", "standard"),
    ] {
        let top_level = if game == "Kalah (Capture)" { "Perfect" } else { "Master" };
        for level in ["Relaxed", "Classic", "Sharp", top_level, "Ladder"] {
            id += 1;
            let player = &Person::new(id, "Pia");
            let mut screen = t.run(player, "menu").await;
            for label in
                ["New game", &format!("Game: {game}"), &format!("Computer: {level}"), "Start"]
            {
                screen = t.press(player, &screen, label).await;
            }
            screen.assert_says(level);
            let kind = if game == "Oware" { "oware" } else { "kalah" };
            let stored = format!(
                "SELECT COUNT(*) FROM games WHERE blue_id = {id} AND kind = '{kind}' AND rules = '{rules}'"
            );
            assert_eq!(t.database.count(&stored), 1, "{game} at {level}");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_challenge_to_a_named_member_takes_four_taps() {
    let t = SimulatedBot::new().await;
    let picker = t.press(ANN, &t.run(ANN, "menu").await, "Challenge").await;
    let picker = t.select_user(ANN, &picker, BOB).await;
    let picker = t.press(ANN, &picker, "Game: Avalanche").await;
    let challenge = t.press(ANN, &picker, "Start").await;
    assert!(challenge.says("Ann challenges <@1002>") && challenge.says("Avalanche"));
    assert_eq!(t.pinged(), [BOB.id]);
    t.press(BOB, &challenge, "Accept").await.assert_says("Bob");
}
