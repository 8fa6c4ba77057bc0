//! `/mancala-server`: the daily post and seasons.

use std::time::Duration;

use serde_json::{Value, json};

use super::coach::solve;
use super::harness::{ANN, BOB, Channel, Effect, MANAGER, Person, answered, until};
use super::simulated_bot::SimulatedBot;
use crate::tests::harness::CAT;

fn daily_in(channel: Channel) -> Value {
    json!({"channel": channel.id.to_string(), "hour": 9})
}

#[tokio::test(start_paused = true)]
async fn the_daily_post_is_made_once_pings_nobody_and_opens_the_puzzle_privately() {
    let t = SimulatedBot::new().await;
    for _ in 0..2 {
        t.manage("daily", daily_in(Channel::MAIN_CHANNEL))
            .await
            .assert_whispers("each day at 09:00 UTC");
    }
    let [post] = &t.messages_saying("Blue to move")[..] else {
        panic!("there is not exactly one post")
    };
    let puzzle = t.press(ANN, post, "Solve").await;
    assert!(puzzle.is_private && !post.is_private && t.pinged().is_empty());
    solve(&t, ANN, puzzle).await;
    t.run_with(BOB, "leaderboard", json!({"by": "puzzles"})).await.assert_says("1 · Ann · 1");
    assert_eq!(t.export(ANN).await["puzzles"][0]["server_id"], "100");

    let page = t.manage("daily", json!({})).await;
    page.assert_whispers("Daily post in <#101> at 09:00 UTC");
    t.press(MANAGER, &page, "Stop daily post").await.assert_whispers("no daily post");
    t.advance(Duration::from_mins(2)).await;
    assert_eq!(t.database.pending(), 0);
}

#[tokio::test(start_paused = true)]
async fn a_channel_that_cannot_take_the_post_is_refused_or_ends_the_posts() {
    let t = SimulatedBot::new().await;
    t.state().set_permissions(Channel::READ_ONLY);
    t.manage("daily", daily_in(Channel::READ_ONLY)).await.assert_whispers("I lack Send Messages");
    t.manage("show", json!({})).await.assert_says("Daily post: off");

    for _ in 0..4 {
        t.inject("POST channels", Effect::Status(503));
    }
    t.manage("daily", daily_in(Channel::OTHER_CHANNEL)).await.assert_whispers("will follow");
    t.idle().await;
    let show = t.manage("show", json!({})).await;
    show.assert_whispers("stopped. The channel is gone");
    show.assert_says("I lack Create Public Threads");
    assert_eq!(t.database.pending(), 0);
}

#[tokio::test(start_paused = true)]
async fn seasons_are_refused_a_channel_where_the_bot_cannot_post() {
    let t = SimulatedBot::new().await;
    let monthly_in = |channel: Channel| {
        t.state().set_permissions(channel);
        json!({"every": "month", "channel": channel.id.to_string()})
    };
    t.manage("seasons", monthly_in(Channel::READ_ONLY))
        .await
        .assert_whispers("I lack Send Messages");
    t.manage("show", json!({})).await.assert_says("only when a manager closes it");

    t.manage("seasons", monthly_in(Channel::OTHER_CHANNEL)).await.assert_whispers("each month");
    assert!(t.state().messages.values().all(|message| message.is_private));
}

#[tokio::test(start_paused = true)]
async fn a_season_is_closed_only_by_someone_who_is_still_a_manager() {
    let t = SimulatedBot::new().await;
    let board = t.sow(BOB, &t.sow(ANN, &t.duel(ANN, BOB).await, "A").await, "A").await;
    t.resign(BOB, &board).await;
    let shown = answered(t.command_of("mancala-server", ANN, "new-season", &json!({}))).await;
    shown.message.assert_whispers("Manage Server");

    let removal = t.manage("remove", json!({"member": BOB.user()})).await;
    let closing = t.manage("new-season", json!({})).await;
    for question in [&removal, &closing] {
        t.press(&Person { is_manager: false, ..*MANAGER }, question, "Confirm")
            .await
            .assert_whispers("Manage Server");
        t.press(MANAGER, question, "Confirm").await;
    }
    let podium = until("the podium", || t.messages_saying("Season 1 is over").pop()).await;
    assert!(podium.says("🥇 Ann · 1662?") && !podium.says("Bob") && !podium.is_private);
    t.run(ANN, "leaderboard").await.assert_says("Nobody here has a rated game yet");
    let past = t.run_with(ANN, "leaderboard", json!({"season": 1})).await;
    t.press(ANN, &past, "By wins").await.assert_says("1 · Ann · 1");
    t.run_with(ANN, "leaderboard", json!({"season": 3}))
        .await
        .assert_whispers("present one is season 2");
    assert!(!t.log().contains(&format!("remove:{}", BOB.id)));
}

#[tokio::test(start_paused = true)]
async fn a_seasons_podium_names_all_who_are_tied() {
    let t = SimulatedBot::new().await;
    for (id, name) in (1..).zip(["Ada", "Ben", "Cy", "Di", "Ed"]) {
        t.beats(&Person::new(id, name), &Person::new(id + 10, "Loser")).await;
    }
    t.press(MANAGER, &t.manage("new-season", json!({})).await, "Confirm").await;
    let podium = until("the podium", || t.messages_saying("Season 1 is over").pop()).await;
    podium.assert_says("Highest ratings\n🥇 Ada, Ben, Cy, Di, Ed · 1662?\nMost wins");
    assert!(!podium.says("Loser"));
}

#[tokio::test(start_paused = true)]
async fn the_page_changes_each_setting_for_someone_who_is_still_a_manager() {
    let t = SimulatedBot::new().await;
    t.state().set_permissions(Channel::OTHER_CHANNEL);
    let page = t
        .select_channel(
            MANAGER,
            &t.through_menu(MANAGER, &["Settings", "Server"]).await,
            Channel::OTHER_CHANNEL,
        )
        .await;
    assert_eq!(t.messages_saying("Mancala puzzle")[0].channel, Channel::OTHER_CHANNEL);
    let page = t.press(MANAGER, &page, "Daily post at 07:00 UTC").await;
    page.assert_says("Daily post in <#102> at 07:00 UTC");
    let seasons = t.press(MANAGER, &page, "Seasons").await;
    let seasons = t.press(MANAGER, &seasons, "Close a season each quarter").await;
    let seasons = t.select_channel(MANAGER, &seasons, Channel::OTHER_CHANNEL).await;
    seasons.assert_says("each quarter, with its podium in <#102>");
    let tournaments = t.press(MANAGER, &page, "Tournaments").await;

    let demoted = &Person { is_manager: false, ..*MANAGER };
    for (screen, label) in [
        (&page, "Stop daily post"),
        (&page, "Daily post at 08:00 UTC"),
        (&page, "Language: Deutsch"),
        (&page, "Post panel"),
        (&seasons, "Close seasons by hand"),
        (&tournaments, "Only managers open tournaments"),
    ] {
        t.press(demoted, screen, label).await.assert_whispers("Manage Server");
    }
    let unchanged = t.manage("show", json!({})).await;
    assert!(
        ["07:00 UTC", "each quarter", "Automatic", "Anyone may"]
            .iter()
            .all(|words| unchanged.says(words))
    );

    t.press(MANAGER, &page, "Language: Deutsch").await;
    t.run(ANN, "leaderboard").await.assert_says("Höchste Wertungen");
}

#[tokio::test(start_paused = true)]
async fn tournaments_can_be_kept_to_managers_and_anyone_still_joins() {
    let t = SimulatedBot::new().await;
    let picker = t.through_menu(ANN, &["Tournament"]).await;
    t.through_menu(
        MANAGER,
        &["Settings", "Server", "Tournaments", "Only managers open tournaments"],
    )
    .await;
    t.run(ANN, "tournament").await.assert_whispers("only someone with Manage Server");
    t.press(ANN, &picker, "Start").await.assert_whispers("only someone with Manage Server");
    t.run(MANAGER, "tournament").await;
    t.through_menu(ANN, &["Tournament", "Join"]).await.assert_whispers("You are in");
}

#[tokio::test(start_paused = true)]
async fn undoing_every_removal_lists_the_members_again_and_frees_the_managers_medal() {
    let t = SimulatedBot::new().await;
    t.beats(ANN, BOB).await;
    let mut page = t.through_menu(MANAGER, &["Settings", "Server", "Seasons"]).await;
    for member in [ANN, BOB] {
        page = t.press(MANAGER, &t.select_user(MANAGER, &page, member).await, "Confirm").await;
    }
    page.assert_says("Off the leaderboards: Ann, Bob");
    for (name, is_barred) in [("Bob", true), ("Ann", false)] {
        assert!(!t.run(CAT, "leaderboard").await.says(name));
        page = t.press(MANAGER, &page, name).await;
        t.run(CAT, "leaderboard").await.assert_says(name);
        assert_eq!(t.export(MANAGER).await["ratings"][0]["removed_rival"], is_barred);
    }
}

#[tokio::test(start_paused = true)]
async fn the_panel_works_for_anyone_after_a_restart_and_never_changes() {
    let mut t = SimulatedBot::new().await;
    let panel = t.manage("panel", json!({})).await;
    assert!(!panel.is_private && panel.is_large());
    t.restart().await;
    assert_eq!(t.press(ANN, &panel, "Play").await.counts(), [4; 6]);
    for (label, words) in [
        ("Challenge", "Challenge someone"),
        ("Puzzle", "Only one pit wins"),
        ("Learn", "Lesson 1"),
        ("Menu", "Hello, Bob"),
    ] {
        t.press(BOB, &panel, label).await.assert_whispers(words);
    }
    assert_eq!(t.current(&panel), panel);
}
