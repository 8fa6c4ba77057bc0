//! Pings as they reach Discord. When they are sent is tested in `app/tests`.

use std::time::Duration;

use serde_json::json;

use super::harness::{ANN, BOB, Channel, Effect, Person};
use super::simulated_bot::SimulatedBot;
use crate::chat::DAY;

const AWAY: Duration = Duration::from_mins(3);

#[tokio::test(start_paused = true)]
async fn a_player_who_leaves_is_called_once_and_the_duel_stays_one_message() {
    for channel in [Channel::MAIN_CHANNEL, Channel::READ_ONLY, Channel::FRIENDS_DM] {
        let mut t = SimulatedBot::new().await;
        let old = t.press(ANN, &t.duel(&ANN.at(channel), BOB).await, "A").await;
        let old = t.press(BOB, &old, "A").await;
        t.idle().await;
        for _ in 0..2 {
            t.kill();
            t.advance(AWAY).await;
            t.start().await;
            t.idle().await;
        }
        let [board] = &t.boards()[..] else { panic!("{channel:?} has {:#?}", t.boards()) };
        t.state().pings[1].1.assert_says("<@1001>, it is your move.");
        assert_eq!((t.pinged(), board.state()), (vec![BOB.id, ANN.id], old.state()));
        assert_eq!(t.state().messages.len(), 1);
    }
}

#[tokio::test(start_paused = true)]
async fn the_reminder_and_the_offer_of_a_win_come_only_where_the_bot_has_a_way() {
    for (channel, pinged, is_redrawn) in [
        (Channel::MAIN_CHANNEL, vec![ANN.id, ANN.id, BOB.id], true),
        (Channel::READ_ONLY, vec![ANN.id], true),
        (Channel::FRIENDS_DM, vec![ANN.id], false),
    ] {
        let t = SimulatedBot::new().await;
        let board = t
            .press(
                BOB,
                &t.run_with(&ANN.at(channel), "challenge", json!({"first": "me"})).await,
                "Accept",
            )
            .await;
        assert!(board.find("Claim win").is_none());
        t.advance(Duration::from_hours(25)).await;
        let mut board = t.boards().pop().unwrap();
        assert_eq!((t.pinged(), board.offers("Claim win")), (pinged, is_redrawn));
        if !is_redrawn {
            board.assert_says("Nudge, then Claim win");
            board = t.board_after(&t.press(BOB, &board, "Nudge").await).await;
        }
        t.press(BOB, &board, "Claim win").await.assert_says("Ann ran out of time.");
    }
}

#[tokio::test(start_paused = true)]
async fn a_slow_duel_works_on_fresh_tokens_alone_between_friends() {
    let t = SimulatedBot::new().await;
    let first = t.duel(&ANN.at(Channel::FRIENDS_DM), BOB).await;
    t.advance(Duration::from_hours(3)).await;
    let old = t.board_after(&first).await;
    let board = t.follow_up(&t.tap(ANN, &old, "A").await).await;
    t.deleted(&old).await;
    let over = t.board_after(&t.resign(ANN, &board).await).await;
    over.assert_says("<@1002>, your game has ended.");
    assert_eq!(t.pinged(), [BOB.id, ANN.id, BOB.id, BOB.id]);
}

#[tokio::test(start_paused = true)]
async fn a_call_that_fails_is_sent_again_and_one_that_may_have_landed_never_pings_twice() {
    for channel in [Channel::MAIN_CHANNEL, Channel::HIDDEN] {
        for effect in [Effect::Status(503), Effect::LostAnswer] {
            let t = SimulatedBot::new().await;
            let board = t.duel(&ANN.at(channel), BOB).await;
            t.inject("callback", Effect::NoFault);
            t.inject("POST", effect);
            t.press(BOB, &board, "Nudge").await;
            t.idle().await;
            assert_eq!(t.pinged(), [BOB.id, ANN.id]);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_challenge_lapses_by_itself() {
    let t = SimulatedBot::new().await;
    let challenge = t.challenge(ANN, BOB).await;
    t.idle().await;
    t.advance(Duration::from_hours(25)).await;
    t.once(&challenge, |challenge| challenge.says("has lapsed")).await;
}

#[tokio::test(start_paused = true)]
async fn the_waiting_player_is_pinged_once_when_they_can_claim_the_win() {
    for clock in ["1m", "5m", "1d"] {
        let mut t = SimulatedBot::new().await;
        let options = json!({"first": "me", "clock": clock});
        t.press(BOB, &t.run_with(ANN, "challenge", options).await, "Accept").await;
        t.advance(Duration::from_hours(25)).await;
        t.restart().await;
        t.advance(Duration::from_hours(25)).await;
        let pings = t.state().pings.clone();
        let bobs = Vec::from_iter(pings.into_iter().filter(|&(user, _)| user == BOB.id));
        let [(_, ping)] = &bobs[..] else { panic!("{clock}: {bobs:#?}") };
        assert!(ping.says("You can claim the win") && ping.offers("Claim win"));
    }
}

#[tokio::test(start_paused = true)]
async fn a_duel_that_is_two_weeks_overdue_is_lost_on_time() {
    let t = SimulatedBot::new().await;
    t.sow(BOB, &t.sow(ANN, &t.duel(ANN, BOB).await, "A").await, "A").await;
    t.advance(DAY * 15 - AWAY).await;
    assert!(t.boards()[0].offers("Claim win"));
    t.advance(2 * AWAY).await;
    t.boards()[0].assert_says("Bob won. Ann ran out of time.");
    assert_eq!(t.database.pending(), 0);
}

#[tokio::test(start_paused = true)]
async fn one_members_challenges_ping_ten_others_an_hour_even_across_a_deletion() {
    let t = SimulatedBot::new().await;
    let challenge = async |id| {
        let challenge = t.challenge(ANN, &Person::new(id, "Member")).await;
        t.press(ANN, &challenge, "Withdraw").await;
    };
    for id in 1..=12 {
        challenge(id).await;
    }
    t.delete_data(ANN).await;
    challenge(13).await;
    assert_eq!(t.pinged(), Vec::from_iter(1..=10));

    t.advance(Duration::from_mins(61)).await;
    challenge(14).await;
    assert_eq!(t.pinged().pop(), Some(14));
}
