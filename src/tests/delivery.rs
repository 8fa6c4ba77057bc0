//! Discord is slow, busy or failing, and players are still answered.

use std::time::Duration;

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use serde_json::json;

use super::harness::{ANN, APPLICATION, BOB, Channel, Effect, Message, Person, until};
use super::world::{NEVER_SOWS, World};

#[tokio::test(start_paused = true)]
async fn rate_limits_and_server_errors_are_waited_out() {
    let t = World::new().await;
    let board = t.run(ANN, "play").await;
    for request in ["callback", "PATCH"] {
        t.inject(request, Effect::RateLimit(Duration::from_millis(150)));
        t.inject(request, Effect::Status(502));
    }
    t.sow(ANN, &board, "A").await.assert_says("Classic sowed");
    assert!(t.state().faults.is_empty());
}

#[tokio::test(start_paused = true)]
async fn one_games_rate_limit_stalls_neither_another_game_nor_its_own_taps() {
    let t = World::new().await;
    let board = t.run(&ANN.at(Channel::HIDDEN), "play").await;
    t.idle().await;
    t.inject("PATCH", Effect::RateLimit(Duration::from_mins(10)));
    let limited = t.press(ANN, &board, "A").await;
    t.logs("trying again in 601s").await;

    t.sow(BOB, &t.run(BOB, "play").await, "A").await.assert_says("Classic sowed");
    assert_eq!(t.current(&limited), limited);
    assert!(t.press(ANN, &limited, "Undo").await.is_settled());
}

#[tokio::test(start_paused = true)]
async fn a_slow_edit_holds_up_no_tap_and_does_not_stay_on_top() {
    let t = World::new().await;
    let board = t.run(ANN, "play").await;
    t.idle().await;
    t.inject("PATCH", Effect::Delay(Duration::from_secs(2)));
    let waiting = t.press(ANN, &board, "A").await;
    t.faults_have_struck().await;
    let replied = t.tap(ANN, &waiting, "Undo").await;
    let undone = t.tap(ANN, &replied.message, "Undo").await;
    assert_eq!((replied.callback, undone.callback, undone.message.counts()), (7, 7, vec![4; 6]));
    t.idle().await;
    assert_eq!((t.current(&waiting), t.requests("PATCH")), (undone.message, 2));
}

#[tokio::test(start_paused = true)]
async fn a_limit_that_the_headers_announce_is_kept_without_a_429() {
    let t = World::new().await;
    t.inject("POST channels", Effect::LastOfBucket(Duration::from_mins(10)));
    for _ in 0..2 {
        let over = t.resign(ANN, &t.run(ANN, "play").await).await;
        t.press(ANN, &over, "Rematch").await;
    }
    t.logs("Discord asked for a wait of").await;
    assert_eq!(t.requests("POST channels"), 1);
}

#[tokio::test(start_paused = true)]
async fn a_global_429_pauses_every_channel_and_no_tap() {
    let t = World::new().await;
    t.inject("POST channels", Effect::GlobalRateLimit(Duration::from_mins(10)));
    for (count, channel) in [(1, Channel::HALL), (2, Channel::GARDEN)] {
        let over = t.resign(ANN, &t.run(&ANN.at(channel), "play").await).await;
        t.press(ANN, &over, "Rematch").await;
        until("a pause", || (t.log().matches("asked for a wait").count() >= count).then_some(()))
            .await;
    }
    assert_eq!(t.requests("POST channels"), 1);
}

#[tokio::test(start_paused = true)]
async fn a_refusal_is_not_retried_and_a_fault_or_a_429_without_a_wait_only_a_few_times() {
    let t = World::new().await;
    for (count, (status, tries)) in (1..).zip([(403, 1), (500, 4), (429, 4)]) {
        let before = t.requests("callback");
        (0..tries).for_each(|_| t.inject("callback", Effect::Status(status)));
        drop(t.command(ANN, "help", &json!({})));
        until("the bot to give up", || {
            (t.log().matches("undelivered").count() == count).then_some(())
        })
        .await;
        assert_eq!(t.requests("callback") - before, tries);
    }
}

#[tokio::test(start_paused = true)]
async fn the_field_that_discord_finds_invalid_is_logged() {
    let t = World::new().await;
    t.inject("callback", Effect::InvalidBody);
    drop(t.command(ANN, "help", &json!({})));
    t.logs("data.components.0: Too wide").await;
}

#[tokio::test(start_paused = true)]
async fn past_the_limit_on_work_in_hand_a_tap_is_refused_and_changes_nothing() {
    // The limit is above the store, and on PostgreSQL this crowd would starve the other tests.
    let mut t = World::on_file();
    t.pace = NEVER_SOWS;
    t.start().await;
    let board = t.duel(ANN, BOB).await;
    let t = &t;
    let begin = |id| async move {
        t.run_with(&Person::new(id, "Crowd"), "play", json!({"first": "opponent"})).await
    };
    let replies: Vec<Message> =
        stream::iter(10_000..14_100).map(begin).buffered(32).collect().await;
    assert!(replies[..3900].iter().all(|reply| !reply.is_private));
    // Answers in flight count too, so the last places are filled one at a time.
    for id in 20_000..20_200 {
        begin(id).await;
    }
    t.press(ANN, &board, "C").await.assert_whispers("very busy");
    assert_eq!(
        t.database.count("SELECT COUNT(*) FROM games WHERE sowings <> '' AND level IS NULL"),
        0
    );
}

#[tokio::test(start_paused = true)]
async fn the_log_has_an_invite_link_that_asks_for_posts_pictures_and_threads() {
    let t = World::new().await;
    let permissions: u64 = [10, 11, 15, 16, 35, 38].map(|bit| 1 << bit).iter().sum();
    t.logs(&format!(
        "client_id={APPLICATION}&scope=bot+applications.commands&permissions={permissions}"
    ))
    .await;
}

#[tokio::test(start_paused = true)]
async fn the_computers_turn_is_shown_a_sowing_at_a_time() {
    let t = World::with_pace(Duration::from_millis(400)).await;
    let board = t.run_with(ANN, "play", json!({"level": "relaxed", "first": "opponent"})).await;
    t.once(&board, Message::is_settled).await.assert_says("Relaxed sowed C and went again, then");
    assert_eq!(t.requests("PATCH"), 2);
}

#[tokio::test(start_paused = true)]
async fn a_long_chain_takes_at_most_four_frames() {
    let t = World::with_pace(Duration::from_millis(1)).await;
    let options = json!({"level": "sharp", "rules": "avalanche", "first": "opponent"});
    let board = t.once(&t.run_with(ANN, "play", options).await, Message::is_settled).await;
    board.assert_says("Sharp sowed … ");
    assert!(t.requests("PATCH") <= 4 && board.state().unwrap().1 > 4);
}

#[tokio::test(start_paused = true)]
async fn a_tap_during_the_computers_frames_leaves_the_newest_board_last() {
    let t = World::with_pace(Duration::from_millis(20)).await;
    let options = json!({"level": "relaxed", "first": "opponent"});
    // The first frame is still on its way when the taps arrive.
    t.inject("PATCH", Effect::Delay(Duration::from_millis(300)));
    let waiting = t.run_with(ANN, "play", options).await;
    t.faults_have_struck().await;
    futures_util::future::join_all([(); 3].map(|()| t.tap(ANN, &waiting, "Resign"))).await;

    t.idle().await;
    let settled = t.current(&waiting);
    assert!(settled.is_settled());
    assert_eq!(t.press(ANN, &waiting, "Resign").await, settled, "the board is not the stored one");
}

#[tokio::test(start_paused = true)]
async fn a_flood_from_one_user_is_refused_and_others_play_on() {
    let mut t = World::unstarted();
    t.taps_per_second = 2;
    t.start().await;
    let replies = join_all([(); 30].map(|()| t.run(ANN, "help"))).await;
    assert!(replies.iter().any(|reply| reply.is_private && reply.text.contains("too many taps")));
    assert_eq!(t.run(BOB, "play").await.counts(), [4; 6]);
}
