//! Work that follows a commit is always done in the end, with no further tap.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::harness::{ANN, BOB, CAT, Channel, Effect, Message, Person, answered};
use super::simulated_bot::SimulatedBot;

const CHANNELS: [Channel; 3] = [Channel::MAIN_CHANNEL, Channel::READ_ONLY, Channel::HIDDEN];

/// A finished duel in which Bob has yet to agree to a rematch.
async fn rematch_offered(t: &SimulatedBot, channel: Channel) -> Message {
    let over = t.resign(ANN, &t.duel(&ANN.at(channel), BOB).await).await;
    let offered = t.press(ANN, &over, "Rematch").await;
    t.idle().await;
    offered
}

fn live_boards(t: &SimulatedBot) -> usize {
    t.boards().iter().filter(|board| !board.playable().is_empty()).count()
}

#[tokio::test(start_paused = true)]
async fn a_move_whose_callback_is_too_late_is_shown_and_replied_to() {
    for channel in CHANNELS {
        let t = SimulatedBot::new().await;
        let board = t.run(&ANN.at(channel), "play").await;
        t.inject("callback", Effect::Delay(Duration::from_millis(3200)));
        drop(t.tap(ANN, &board, "A"));
        t.once(&board, |board| board.is_settled() && board.says("Relaxed sowed")).await;
    }
}

#[tokio::test(start_paused = true)]
async fn boards_heal_after_an_outage() {
    let t = SimulatedBot::with_pace(Duration::from_millis(300)).await;
    let players: Vec<_> =
        (1..=12).map(|id| Person::new(id, "Player").at(CHANNELS[id as usize % 3])).collect();
    let boards = join_all(players.iter().map(|player| t.run(player, "play"))).await;
    let boards =
        join_all(players.iter().zip(&boards).map(|(player, board)| t.press(player, board, "A")))
            .await;
    t.inject_lasting("", Effect::Status(503));
    t.logs("retrying in 2s").await;
    t.clear_faults();
    join_all(boards.iter().map(|board| t.once(board, Message::is_settled))).await;
}

#[tokio::test(start_paused = true)]
async fn a_turn_that_meets_a_locked_database_is_played_afterwards() {
    let t = SimulatedBot::with_pace(Duration::from_millis(500)).await;
    let waiting = t.press(ANN, &t.run(ANN, "play").await, "A").await;
    t.lock_database();
    t.logs("when the database is back").await;
    t.unlock_database();
    t.once(&waiting, Message::is_settled).await;
}

#[tokio::test(start_paused = true)]
async fn a_rematch_is_posted_once_whether_its_callback_or_its_posts_answer_is_lost() {
    for (on, effect) in [("callback", Effect::Refusal(404, 10062)), ("POST", Effect::LostAnswer)] {
        for channel in CHANNELS {
            let t = SimulatedBot::new().await;
            let offered = rematch_offered(&t, channel).await;
            if on != "callback" {
                t.inject("callback", Effect::NoFault);
            }
            t.inject(on, effect);
            drop(t.tap(BOB, &offered, "Rematch"));
            let board = t.board_after(&offered).await;
            t.idle().await;
            assert_eq!(
                (live_boards(&t), t.current(&offered).offers("Rematch")),
                (1, false),
                "{channel:?}"
            );
            assert_eq!(t.press(BOB, &board, "C").await.counts(), [4, 4, 0, 5, 5, 5]);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_post_that_the_channel_turns_out_to_refuse_goes_by_token() {
    let t = SimulatedBot::new().await;
    let offered = rematch_offered(&t, Channel::MAIN_CHANNEL).await;
    t.inject("POST channels", Effect::Refusal(403, 50013));
    let agreed = t.tap(BOB, &offered, "Rematch").await;
    assert_eq!(t.follow_up(&agreed).await.counts(), [4; 6]);
}

#[tokio::test(start_paused = true)]
async fn a_new_game_whose_callback_is_lost_is_posted_in_the_channel_or_else_cancelled() {
    for (channel, boards) in CHANNELS.into_iter().zip([1, 0, 0]) {
        let t = SimulatedBot::new().await;
        t.inject("callback", Effect::Refusal(404, 10062));
        drop(t.command(&ANN.at(channel), "challenge", &json!({"opponent": BOB.user()})));
        t.faults_were_applied().await;
        t.idle().await;
        let open = t.database.count("SELECT COUNT(*) FROM games WHERE is_open = 1");
        assert_eq!([t.boards().len(), t.pinged().len(), open as usize], [boards; 3], "{channel:?}");
        t.challenge(ANN, BOB).await;
        assert_eq!(t.pinged(), [BOB.id]);
    }
}

#[tokio::test(start_paused = true)]
async fn a_rematch_that_cannot_be_posted_is_cancelled_and_offered_again() {
    let t = SimulatedBot::new().await;
    let offered = rematch_offered(&t, Channel::READ_ONLY).await;
    t.advance(Duration::from_hours(1)).await;
    t.inject("callback", Effect::Refusal(404, 10062));
    drop(t.tap(BOB, &offered, "Rematch"));
    t.faults_were_applied().await;
    t.idle().await;
    let board = t.current(&offered);
    assert!(board.offers("Rematch") && !board.says("rematch"), "{}", board.text);
    t.run(BOB, "resume").await.assert_whispers("no open game");
}

/// Runs a command so slowly that it is deferred.
async fn run_slowly(t: &SimulatedBot, person: &Person, command: &str, options: Value) {
    t.lock_database();
    assert_eq!(answered(t.command(person, command, &options)).await.callback, 5);
    t.unlock_database();
    t.faults_were_applied().await;
    t.idle().await;
}

#[tokio::test(start_paused = true)]
async fn a_deferred_challenge_is_one_message_with_one_ping() {
    let cases = [
        (Channel::MAIN_CHANNEL, "POST channels", Effect::LostAnswer),
        (Channel::HIDDEN, "POST webhooks", Effect::LostAnswer),
        (Channel::HIDDEN, "POST webhooks", Effect::Status(503)),
    ];
    for (channel, on, effect) in cases {
        let t = SimulatedBot::new().await;
        t.inject(on, effect);
        run_slowly(&t, &ANN.at(channel), "challenge", json!({"opponent": BOB.user()})).await;
        assert_eq!((t.pinged(), t.boards().len()), (vec![BOB.id], 1));
        assert_eq!(t.state().messages.len(), 1);
    }
}

#[tokio::test(start_paused = true)]
async fn a_private_game_whose_resume_is_deferred_in_public_stays_private() {
    let cases = [("POST webhooks", Effect::Status(503)), ("PATCH", Effect::Status(404))];
    for (on, effect) in cases {
        let t = SimulatedBot::new().await;
        let old = t.run_with(ANN, "play", json!({"private": true})).await;
        t.idle().await;
        t.inject(on, effect);
        run_slowly(&t, ANN, "resume", json!({})).await;
        let messages: Vec<Message> = t.state().messages.values().cloned().collect();
        assert!(
            matches!(&messages[..], [board] if board.is_private && board.id > old.id),
            "{messages:?}"
        );
    }
}

#[tokio::test(start_paused = true)]
async fn a_deleted_board_or_channel_ends_its_work() {
    let t = SimulatedBot::with_pace(Duration::from_millis(300)).await;
    t.press(ANN, &t.run(ANN, "play").await, "A").await;
    t.state().delete_channel(Channel::MAIN_CHANNEL);
    t.idle().await;
    assert!(t.requests("PATCH") <= 4 && !t.log().contains("retrying"));
}

#[tokio::test(start_paused = true)]
async fn a_burst_of_taps_while_the_computer_thinks_leaves_one_turn_and_no_backlog() {
    let t = SimulatedBot::with_pace(Duration::from_millis(1000)).await;
    let waiting = t.press(ANN, &t.run(ANN, "play").await, "A").await;
    let answers = join_all([(); 100].map(|()| t.tap(ANN, &waiting, "Resign"))).await;
    assert!(answers.iter().all(|answer| answer.message.id == waiting.id));
    t.idle().await;
    assert!(t.current(&waiting).is_settled() && t.requests("PATCH") <= 6);
}

#[tokio::test(start_paused = true)]
async fn a_locked_database_gets_an_apology_and_leaves_the_game_as_it_was() {
    let t = SimulatedBot::new().await;
    let board = t.duel(ANN, BOB).await;
    t.lock_database();
    let tap = t.tap(ANN, &board, "C");
    let command = t.command(CAT, "play", &json!({}));
    let tap = tap.await;
    let command = command.await.unwrap();
    assert_eq!((tap.callback, command.callback), (6, 5));
    t.follow_up(&tap).await.assert_whispers("Sorry");
    t.follow_up(&command).await.assert_whispers("Sorry");

    t.run(ANN, "stats").await.assert_says("Played 0");

    t.unlock_database();
    assert_eq!(t.press(ANN, &board, "C").await.counts(), [4, 4, 0, 5, 5, 5]);
}

#[tokio::test(start_paused = true)]
async fn a_reply_is_looked_up_again_after_a_rejection() {
    let t = SimulatedBot::new().await;
    t.inject("callback", Effect::LostAnswer);
    t.inject("GET", Effect::InvalidBody);
    t.run(ANN, "play").await;
    t.advance(Duration::from_secs(10)).await;
    assert!(t.state().faults.is_empty());
    assert_eq!(t.database.count("SELECT COUNT(message_id) FROM games"), 1);
}
