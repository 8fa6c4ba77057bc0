//! Discord is slow, busy or failing, and players are still answered.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;

use super::harness::{ANN, APPLICATION, BOB, CAT, Channel, Effect, Message, until};
use super::simulated_bot::SimulatedBot;

#[tokio::test(start_paused = true)]
async fn rate_limits_and_server_errors_are_waited_out() {
    let t = SimulatedBot::new().await;
    let board = t.run(ANN, "play").await;
    for request in ["callback", "PATCH"] {
        t.inject(request, Effect::RateLimit(Duration::from_millis(150)));
        t.inject(request, Effect::Status(502));
    }
    t.sow(ANN, &board, "A").await.assert_says("Relaxed sowed");
    assert!(t.state().faults.is_empty());
}

#[tokio::test(start_paused = true)]
async fn one_games_rate_limit_stalls_neither_another_game_nor_its_own_taps() {
    let t = SimulatedBot::new().await;
    let board = t.run(&ANN.at(Channel::HIDDEN), "play").await;
    t.idle().await;
    t.inject("PATCH", Effect::RateLimit(Duration::from_mins(10)));
    let limited = t.press(ANN, &board, "A").await;
    t.logs("retrying in 601s").await;

    t.sow(BOB, &t.run(BOB, "play").await, "A").await.assert_says("Relaxed sowed");
    assert_eq!(t.current(&limited), limited);
    assert!(t.press(ANN, &limited, "Undo").await.is_settled());
}

#[tokio::test(start_paused = true)]
async fn a_tap_behind_a_slow_edit_is_acknowledged_and_the_board_never_steps_back() {
    let t = SimulatedBot::new().await;
    let board = t.run(ANN, "play").await;
    t.idle().await;
    t.state().history = Some(Vec::new());
    t.inject("PATCH", Effect::Delay(Duration::from_secs(2)));
    let waiting = t.press(ANN, &board, "A").await;
    t.faults_were_applied().await;
    assert_eq!(t.tap(ANN, &waiting, "Undo").await.callback, 6);
    let replied = t.once(&board, Message::is_settled).await;
    let undone = t.press(ANN, &replied, "Undo").await;
    t.advance(Duration::from_mins(1)).await;
    assert_eq!((undone.counts(), t.current(&board)), (vec![4; 6], undone.clone()));
    let history = t.state().history.take().unwrap();
    assert!(history.iter().map(|sighting| sighting.state).is_sorted(), "{history:?}");
}

#[tokio::test(start_paused = true)]
async fn an_edit_that_waits_for_a_rate_limit_gives_way_to_a_tap() {
    let t = SimulatedBot::with_pace(Duration::from_millis(100)).await;
    t.inject("PATCH", Effect::LastOfBucket(Duration::from_millis(1900)));
    let board = t.run_with(ANN, "play", json!({"level": "relaxed", "first": "opponent"})).await;
    t.faults_were_applied().await;
    t.advance(Duration::from_millis(400)).await;
    let answer = t.tap(ANN, &t.current(&board), "Resign").await;
    assert!(answer.callback == 7 && answer.message.is_settled());
    assert!(answer.latency < Duration::from_millis(100), "{:?}", answer.latency);
}

#[tokio::test(start_paused = true)]
async fn a_limit_that_the_headers_announce_is_kept_without_a_429() {
    let t = SimulatedBot::new().await;
    t.inject("POST channels", Effect::LastOfBucket(Duration::from_mins(10)));
    for _ in 0..2 {
        let over = t.resign(ANN, &t.run(ANN, "play").await).await;
        t.press(ANN, &over, "Rematch").await;
    }
    t.logs("rate limited for").await;
    assert_eq!(t.requests("POST channels"), 1);
}

#[tokio::test(start_paused = true)]
async fn a_global_429_pauses_every_channel_and_no_tap() {
    let t = SimulatedBot::new().await;
    t.inject("POST channels", Effect::GlobalRateLimit(Duration::from_mins(10)));
    for (count, channel) in [(1, Channel::MAIN_CHANNEL), (2, Channel::OTHER_CHANNEL)] {
        let over = t.resign(ANN, &t.run(&ANN.at(channel), "play").await).await;
        t.press(ANN, &over, "Rematch").await;
        until("a pause", || (t.log().matches("rate limited for").count() >= count).then_some(()))
            .await;
    }
    assert_eq!(t.requests("POST channels"), 1);
}

#[tokio::test(start_paused = true)]
async fn a_dead_interaction_is_not_tried_again_and_anything_unknown_only_a_few_times() {
    let t = SimulatedBot::new().await;
    for (count, (effect, tries)) in (1..).zip([
        (Effect::Refusal(404, 10062), 1),
        (Effect::Status(403), 4),
        (Effect::Status(500), 4),
        (Effect::Status(429), 4),
    ]) {
        let before = t.requests("callback");
        for _ in 0..tries {
            t.inject("callback", effect);
        }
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
    let t = SimulatedBot::new().await;
    t.inject("callback", Effect::InvalidBody);
    drop(t.command(ANN, "help", &json!({})));
    t.logs("data.components.0: Too wide").await;
}

#[tokio::test(start_paused = true)]
#[ignore = "it takes seconds, so CI runs it"]
async fn past_the_limit_on_interactions_in_hand_a_tap_is_refused_and_changes_nothing() {
    // Use SQLite: the limit does not depend on the database, and this load would starve other
    // tests.
    let mut t = SimulatedBot::on_file();
    t.start().await;
    let board = t.duel(ANN, BOB).await;
    t.idle().await;
    t.inject_lasting("callback", Effect::LateAnswer(Duration::from_secs(2)));
    let crowd = (0..4000).map(|_| t.run(CAT, "help"));
    assert!(join_all(crowd).await.iter().all(|reply| reply.says("How to play")));
    t.press(ANN, &board, "C").await.assert_whispers("very busy");
    assert_eq!(t.database.count("SELECT COUNT(*) FROM games WHERE sowings <> ''"), 0);
}

#[tokio::test(start_paused = true)]
async fn the_log_has_an_invite_link_that_asks_for_posts_embeds_pictures_and_threads() {
    let t = SimulatedBot::new().await;
    let permissions: u64 = [10, 11, 14, 15, 16, 35, 38].map(|bit| 1 << bit).iter().sum();
    t.logs(&format!(
        "client_id={APPLICATION}&scope=bot+applications.commands&permissions={permissions}"
    ))
    .await;
}

#[tokio::test(start_paused = true)]
async fn the_computers_turn_is_shown_a_sowing_at_a_time() {
    let t = SimulatedBot::with_pace(Duration::from_millis(400)).await;
    let board = t.run_with(ANN, "play", json!({"level": "relaxed", "first": "opponent"})).await;
    t.once(&board, Message::is_settled).await.assert_says("Relaxed sowed C, ");
    assert_eq!(t.requests("PATCH"), 2);
}

#[tokio::test(start_paused = true)]
async fn a_long_chain_takes_at_most_four_frames() {
    let t = SimulatedBot::with_pace(Duration::from_millis(1)).await;
    let options = json!({"level": "sharp", "rules": "avalanche", "first": "opponent"});
    let board = t.once(&t.run_with(ANN, "play", options).await, Message::is_settled).await;
    let (_, sowings) = board.state().unwrap();
    assert!(t.requests("PATCH") <= 4 && sowings > 12);
    let told = board.text.lines().find(|line| line.contains("sowed")).unwrap();
    assert_eq!(told.matches(|letter| ('A'..='F').contains(&letter)).count() as i64, sowings);
}

#[tokio::test(start_paused = true)]
async fn a_tap_during_the_computers_frames_leaves_the_newest_board_last() {
    let t = SimulatedBot::with_pace(Duration::from_millis(20)).await;
    let options = json!({"level": "relaxed", "first": "opponent"});
    // The first frame is still on its way when the taps arrive.
    t.inject("PATCH", Effect::Delay(Duration::from_millis(300)));
    let waiting = t.run_with(ANN, "play", options).await;
    t.faults_were_applied().await;
    futures_util::future::join_all([(); 3].map(|()| t.tap(ANN, &waiting, "Resign"))).await;

    t.idle().await;
    let settled = t.current(&waiting);
    assert!(settled.is_settled());
    assert_eq!(t.press(ANN, &waiting, "Resign").await, settled, "the board is not the stored one");
}

#[tokio::test(start_paused = true)]
async fn a_flood_from_one_user_is_refused_and_others_play_on() {
    let mut t = SimulatedBot::unstarted();
    t.taps_per_second = 2;
    t.start().await;
    let replies = join_all([(); 30].map(|()| t.run(ANN, "help"))).await;
    assert!(replies.iter().any(|reply| reply.is_private && reply.text.contains("too many taps")));
    assert_eq!(t.run(BOB, "play").await.counts(), [4; 6]);
}

#[tokio::test(start_paused = true)]
async fn what_another_process_has_answered_with_is_left_alone() {
    const ANSWERED_ALREADY: Effect = Effect::Refusal(400, 40060);
    let t = SimulatedBot::new().await;
    let over = t.finish(t.duel(ANN, BOB).await, [ANN, BOB]).await;
    t.idle().await;
    let by_token = t.requests("webhooks");

    t.inject("callback", ANSWERED_ALREADY);
    t.command(CAT, "play", &json!({}));
    t.advance(Duration::from_mins(1)).await;
    assert_eq!(t.messages_saying("Cat").len(), 1, "the game's board is posted by itself");

    t.inject("callback", ANSWERED_ALREADY);
    drop(t.tap(ANN, &over, "Replay"));
    t.advance(Duration::from_mins(1)).await;

    // This tap is deferred and then fails, so it would get an apology.
    t.inject("callback", ANSWERED_ALREADY);
    t.lock_database();
    t.command(BOB, "play", &json!({}));
    t.advance(Duration::from_mins(1)).await;

    assert!(t.state().faults.is_empty());
    assert_eq!(t.requests("webhooks"), by_token);
}

#[tokio::test(start_paused = true)]
async fn a_limit_without_a_global_field_holds_up_no_other_game() {
    let t = SimulatedBot::new().await;
    t.inject("PATCH", Effect::OldMessageLimit(Duration::from_mins(10)));
    t.press(ANN, &t.run(ANN, "play").await, "A").await;
    t.faults_were_applied().await;
    let other = t.press(BOB, &t.run(BOB, "play").await, "A").await;
    t.advance(Duration::from_secs(1)).await;
    t.current(&other).assert_says("Relaxed sowed");
}

#[tokio::test(start_paused = true)]
async fn a_rematch_comes_by_the_taps_token_where_dms_are_closed() {
    for code in [50007, 50278] {
        let t = SimulatedBot::new().await;
        let ann = &ANN.at(Channel::BOTS_DM);
        let finished = t.resign(ann, &t.run(ann, "play").await).await;
        t.inject_lasting("POST channels", Effect::Refusal(403, code));
        t.press(ann, &finished, "Rematch").await;
        t.board_after(&finished).await;
        t.idle().await;
        assert_eq!(t.requests("POST channels"), 1);
    }
}
