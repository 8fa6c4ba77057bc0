//! Games between members.

use std::time::Duration;

use serde_json::json;

use super::harness::{ANN, BOB, CAT, Channel, Message, Person, mover};
use super::simulated_bot::SimulatedBot;

#[tokio::test(start_paused = true)]
async fn a_duel_is_played_out_and_recorded_for_both() {
    let t = SimulatedBot::new().await;
    let board = t.duel(ANN, BOB).await;
    assert_eq!(t.pinged(), [BOB.id]);

    t.finish(board, [ANN, BOB]).await.assert_says("Bob won 36 to 12.");
    let record = t.run_with(CAT, "stats", json!({"member": BOB.user()})).await;
    record.assert_says("Played 1\nWins 1 · Losses 0 · Draws 0");
    record.assert_says("Current streak 1\n⚡ Longest streak 1\n💎 Best margin 24");
    t.run(ANN, "stats").await.assert_says("Members · 0 won, 1 lost, 0 drawn");
}

#[tokio::test(start_paused = true)]
async fn simultaneous_taps_make_one_move() {
    let t = SimulatedBot::new().await;
    let board = t.duel(ANN, BOB).await;
    let taps = ["A", "B", "C", "D", "E", "F"].map(|pit| t.tap(ANN, &board, pit));
    let answers = futures_util::future::join_all(taps).await;
    assert!(answers.iter().all(|answer| answer.message == answers[0].message));
    assert_eq!(answers[0].message.state().unwrap().1, 2);
}

#[tokio::test(start_paused = true)]
async fn simultaneous_last_taps_make_one_result() {
    let t = SimulatedBot::new().await;
    let mut board = t.duel(ANN, BOB).await;
    while !board.is_over() {
        let tap = |_| t.tap(mover(&board, [ANN, BOB]), &board, board.playable()[0]);
        futures_util::future::join_all([(); 3].map(tap)).await;
        board = t.current(&board);
    }
    board.assert_says("Bob won 36 to 12.");
    for player in [ANN, BOB] {
        t.run(player, "stats").await.assert_says("Played 1\n");
    }
}

#[tokio::test(start_paused = true)]
async fn a_tap_from_an_old_board_in_an_extra_turn_makes_no_move() {
    let t = SimulatedBot::new().await;
    let old = t.duel(ANN, BOB).await;
    let again = t.press(ANN, &old, "C").await;
    assert_eq!(again.counts(), [4, 4, 0, 5, 5, 5]);
    assert_eq!(t.press(ANN, &old, "E").await, again);
}

#[tokio::test(start_paused = true)]
async fn onlookers_the_waiting_player_and_unknown_buttons_are_answered_privately() {
    let t = SimulatedBot::new().await;
    let board = t.duel(ANN, BOB).await;
    t.press(CAT, &board, "A").await.assert_whispers("someone else's game");
    t.press(CAT, &board, "Resign").await.assert_whispers("someone else's game");
    t.press(BOB, &board, "A").await.assert_whispers("not your turn");
    for (id, words) in
        [("9:1:1:sow-A", "do not know that button"), ("1:77:1:sow-A", "no longer exists")]
    {
        let answer = t.use_control(ANN, &board, &json!({"custom_id": id})).await.unwrap();
        answer.message.assert_whispers(words);
    }
    assert_eq!(t.current(&board), board);
}

#[tokio::test(start_paused = true)]
async fn games_in_one_channel_stay_apart() {
    let t = SimulatedBot::new().await;
    let first = t.duel(ANN, BOB).await;
    let second = t.duel(ANN, BOB).await;
    let (first, second) = tokio::join!(t.press(ANN, &first, "C"), t.press(ANN, &second, "F"));
    assert_eq!((first.counts(), second.counts()), (vec![4, 4, 0, 5, 5, 5], vec![5, 5, 5, 4, 4, 4]));
    t.resign(BOB, &second).await;
    assert_eq!(t.current(&first), first);
}

#[tokio::test(start_paused = true)]
async fn a_name_stays_text_and_pings_nobody() {
    let t = SimulatedBot::new().await;
    let prankster = Person::new(66, "**@everyone** <@1003> [a](b.c)");
    let board = t.duel(&prankster, BOB).await;
    let escaped = "\\*\\*@\u{200b}everyone\\*\\* \\<@\u{200b}1003\\> \\[a\\]\\(b\\.c\\)";
    let stats = t.run(&prankster, "stats").await;
    assert!(stats.text.contains(escaped), "{}", stats.text);
    let board = t.press(&prankster, &board, "A").await;
    assert!(board.text.contains("\\*\\*@\u{200b}everyo…"), "{}", board.text);
    assert_eq!(t.pinged(), [BOB.id]);
}

#[tokio::test(start_paused = true)]
async fn a_challenge_can_be_declined_or_withdrawn() {
    let t = SimulatedBot::new().await;
    let challenge = t.challenge(ANN, BOB).await;
    t.press(ANN, &challenge, "Accept").await.assert_whispers("for the other player");
    t.press(BOB, &challenge, "Decline").await.assert_says("Bob declined");

    let challenge = t.challenge(ANN, BOB).await;
    t.press(ANN, &challenge, "Withdraw").await;
    t.press(BOB, &challenge, "Accept").await.assert_says("Ann withdrew");
    t.run(ANN, "stats").await.assert_says("Played 0");
}

#[tokio::test(start_paused = true)]
async fn only_another_member_or_this_bot_can_be_challenged() {
    let t = SimulatedBot::new().await;
    t.challenge(ANN, ANN).await.assert_whispers("cannot challenge yourself");
    t.challenge(ANN, &Person { is_bot: true, ..*CAT }).await.assert_whispers("Other bots");
    t.challenge(&ANN.at(Channel::BOTS_DM), BOB).await.assert_whispers("Nobody else can see");
    t.challenge(ANN, &Person::THE_BOT).await.assert_says("0 – 0 Relaxed");
}

#[tokio::test(start_paused = true)]
async fn resigning_needs_confirming_and_holds_up_nobody() {
    let t = SimulatedBot::new().await;
    let board = t.press(ANN, &t.duel(ANN, BOB).await, "A").await;
    t.press(ANN, &board, "Resign").await.assert_says("Ann, resign this game?");
    let board = t.press(BOB, &board, "A").await;
    t.press(BOB, &board, "Confirm").await.assert_whispers("for the other player");
    t.press(ANN, &board, "Confirm").await.assert_says("Bob won. Ann resigned.");
    t.run(BOB, "stats").await.assert_says("Longest streak 1\n💎 Best margin 0");
}

#[tokio::test(start_paused = true)]
async fn a_rematch_needs_both_and_happens_once() {
    let t = SimulatedBot::new().await;
    let over = t.resign(ANN, &t.duel(ANN, BOB).await).await;
    t.press(ANN, &over, "Rematch").await.assert_says("Ann wants a rematch");
    t.press(BOB, &over, "Rematch").await;
    t.board_after(&over).await.assert_says("Bob to move");

    assert!(!t.press(BOB, &over, "Rematch").await.offers("Rematch"));
    t.run(ANN, "resume").await.assert_says("Bob to move");
}

#[tokio::test(start_paused = true)]
async fn a_takeback_is_allowed_or_moved_past() {
    let t = SimulatedBot::new().await;
    let asked = t.press(ANN, &t.press(ANN, &t.duel(ANN, BOB).await, "A").await, "Takeback").await;
    asked.assert_says("Ann asks to take that back.");
    t.press(ANN, &asked, "Allow").await.assert_whispers("for the other player");
    let back = t.press(BOB, &asked, "Allow").await;
    assert_eq!(back.counts(), [4; 6]);
    assert!(!t.press(ANN, &back, "B").await.offers("Takeback"));

    let asked = t.press(BOB, &t.press(BOB, &t.current(&back), "A").await, "Takeback").await;
    assert!(!t.press(ANN, &asked, "A").await.offers("Allow"));
}

#[tokio::test(start_paused = true)]
async fn a_challenge_says_whether_it_is_rated_and_a_fair_start_what_it_is() {
    let t = SimulatedBot::new().await;
    t.run(ANN, "challenge").await.assert_says("The game is rated.");
    t.run(&ANN.at(Channel::FRIENDS_DM), "challenge").await.assert_says("The game is not rated.");
    let casual =
        t.run_with(ANN, "challenge", json!({"rated": false, "clock": "1m", "start": "fair"})).await;
    casual.assert_says("may take a minute.\nThe game is not rated.");
    t.press(BOB, &casual, "Accept").await.assert_says("Fair start");
    let refused = t.run_with(ANN, "play", json!({"start": "fair", "stones": 5})).await;
    refused.assert_whispers("needs 4 stones");
}

#[tokio::test(start_paused = true)]
async fn a_new_name_shows_on_every_open_game_after_one_tap() {
    let t = SimulatedBot::new().await;
    let tapped = t.duel(ANN, BOB).await;
    let other = t.duel(CAT, ANN).await;
    t.press(&Person { name: "Annie", ..*ANN }, &tapped, "A").await.assert_says("Annie sowed A");
    t.once(&other, |board| board.says("Annie")).await;
}

#[tokio::test(start_paused = true)]
async fn a_duel_leaves_its_channel_only_if_that_is_gone() {
    let t = SimulatedBot::new().await;
    let board = t.press(ANN, &t.duel(ANN, BOB).await, "C").await;
    let link = format!("https://discord.com/channels/100/101/{}", board.id);
    t.run(&BOB.at(Channel::OTHER_CHANNEL), "resume").await.assert_whispers(&link);

    t.state().delete_channel(Channel::MAIN_CHANNEL);
    t.run(&BOB.at(Channel::BOTS_DM), "resume").await.assert_whispers("the same server");
    let moved = t.run(&BOB.at(Channel::OTHER_CHANNEL), "resume").await;
    assert_eq!(t.press(ANN, &moved, "F").await.counts(), [5, 5, 5, 5, 4, 4]);
}

#[tokio::test(start_paused = true)]
async fn a_duel_is_in_text_if_either_player_wants_it() {
    let t = SimulatedBot::new().await;
    let settings = t.press(BOB, &t.run(BOB, "settings").await, "Use text board").await;
    settings.assert_whispers("Board: text");
    let board = t.duel(ANN, BOB).await;
    board.assert_says("Ann, to move. Store 0.\nPits: A 4, B 4, C 4, D 4, E 4, F 4.");
    t.run(ANN, "play").await.assert_says("🟫");

    t.press(BOB, &settings, "Use emoji board").await;
    t.press(ANN, &board, "C").await.assert_says("🟫");
}

#[tokio::test(start_paused = true)]
async fn a_duel_that_is_out_of_reach_can_be_resigned_from_anywhere() {
    let t = SimulatedBot::new().await;
    let board = t.press(ANN, &t.duel(&ANN.at(Channel::FRIENDS_DM), BOB).await, "A").await;
    t.press(BOB, &board, "A").await;
    let question = t.press(ANN, &t.run(ANN, "resume").await, "Resign from here").await;
    t.press(ANN, &question, "Confirm").await.assert_whispers("Bob won. Ann resigned.");
    t.run(ANN, "resume").await.assert_whispers("no open game");
}

#[tokio::test(start_paused = true)]
async fn a_win_on_time_can_be_claimed_from_anywhere() {
    let t = SimulatedBot::new().await;
    t.press(ANN, &t.duel(&ANN.at(Channel::HIDDEN), BOB).await, "A").await;
    assert!(!t.run(ANN, "resume").await.offers("Claim win"));
    t.advance(Duration::from_hours(25)).await;
    assert!(!t.run(BOB, "resume").await.offers("Claim win"));
    let way = t.run(ANN, "resume").await;
    t.press(ANN, &way, "Claim win").await.assert_whispers("Bob ran out of time.");
}

#[tokio::test(start_paused = true)]
async fn a_result_gives_the_pairs_head_to_head_and_the_score_of_its_rematches() {
    let t = SimulatedBot::new().await;
    let lost_by = async |loser, board: Message| {
        let board = t.move_on(&t.move_on(&board, [ANN, BOB]).await, [ANN, BOB]).await;
        t.resign(loser, &board).await
    };
    let rematch = async |over: &Message| {
        t.press(ANN, over, "Rematch").await;
        t.board_after(&t.press(BOB, over, "Rematch").await).await
    };
    let first = lost_by(BOB, t.duel(ANN, BOB).await).await;
    assert!(first.says("Head to head: Ann 1–0 Bob") && !first.says("This series"));

    let second = lost_by(BOB, t.duel(ANN, BOB).await).await;
    let uncounted = t.resign(ANN, &rematch(&second).await).await;
    let third = lost_by(ANN, rematch(&uncounted).await).await;
    third.assert_says("Head to head: Ann 2–1 Bob\nThis series: Ann 1–1 Bob");
    let series = &t.export(BOB).await["games"][2]["series"];
    assert_eq!(*series, json!({"wins": 0, "losses": 1, "draws": 0}));

    // An older game's result keeps the head-to-head score from when it was played.
    t.press(ANN, &first, "Rematch").await.assert_says("Head to head: Ann 1–0 Bob");
}

#[tokio::test(start_paused = true)]
async fn a_fast_clock_shows_the_time_of_day_and_is_redrawn_once_near_the_end() {
    let t = SimulatedBot::new().await;
    let options = json!({"first": "me", "clock": "1m"});
    let board = t.press(BOB, &t.run_with(ANN, "challenge", options).await, "Accept").await;
    let deadline = t.now().0 + 60;
    board.assert_says(&format!("⏳ <t:{deadline}:R> (<t:{deadline}:T>)"));
    t.advance(Duration::from_secs(30)).await;
    let edits = t.requests("PATCH");
    t.advance(Duration::from_secs(28)).await;
    t.current(&board).assert_says("⏰");
    assert_eq!(t.requests("PATCH"), edits + 1);
    t.sow(ANN, &board, "A").await.assert_says("⏳");

    assert!(!t.duel(ANN, BOB).await.says(":T>"));
}

#[tokio::test(start_paused = true)]
async fn the_waiting_player_may_post_the_board_anew_three_times_a_turn() {
    let t = SimulatedBot::new().await;
    let mut board = t.duel(ANN, BOB).await;
    for player in [BOB, ANN, ANN, BOB, ANN, ANN, BOB] {
        board = t.press(player, &board, "⏬").await;
        assert!(board.offers("A"));
    }
    t.press(BOB, &board, "⏬").await.assert_whispers("as often as one turn allows");
    t.run(BOB, "resume").await.assert_whispers("as often as one turn allows");

    let board = t.sow(BOB, &t.sow(ANN, &board, "A").await, "A").await;
    assert!(t.press(BOB, &board, "⏬").await.offers("B"));
}
