//! Open challenges, hidden replies, ratings and a user's data.

use serde_json::json;

use super::harness::{ANN, BOB, CAT, Channel, Message, Person};
use super::simulated_bot::SimulatedBot;

impl SimulatedBot {
    pub(super) async fn beats(&self, winner: &Person, loser: &Person) -> Message {
        let board = self.press(winner, &self.duel(winner, loser).await, "A").await;
        self.resign(loser, &self.press(loser, &board, "A").await).await
    }
}

#[tokio::test(start_paused = true)]
async fn two_people_accepting_at_once_make_one_game() {
    let t = SimulatedBot::new().await;
    let challenge = t.run(ANN, "challenge").await;
    challenge.assert_says("Ann challenges anyone");
    t.press(ANN, &challenge, "Accept").await.assert_whispers("for the other player");
    let (bobs, cats) =
        tokio::join!(t.tap(BOB, &challenge, "Accept"), t.tap(CAT, &challenge, "Accept"));
    assert_eq!(bobs.message, cats.message);
    let seated =
        [t.run(BOB, "resume").await, t.run(CAT, "resume").await].map(|reply| reply.counts().len());
    assert!(seated == [6, 0] || seated == [0, 6]);
    assert_eq!(t.pinged(), [0; 0]);
}

#[tokio::test(start_paused = true)]
async fn a_members_menu_challenges_them_and_pings_unless_they_are_muted() {
    let t = SimulatedBot::new().await;
    t.press(CAT, &t.run(CAT, "settings").await, "Mute challenges")
        .await
        .assert_whispers("Challenge pings: muted\nTurn pings: on");
    for _ in 0..2 {
        t.shown(t.menu_command(ANN, "Play Mancala", BOB)).await.assert_says("<@1002>");
    }
    t.shown(t.menu_command(ANN, "Play Mancala", CAT)).await.assert_says("<@1003>");
    assert_eq!(t.pinged(), [BOB.id]);
}

#[tokio::test(start_paused = true)]
async fn a_challenge_that_a_server_would_hide_is_refused_and_the_computer_still_plays() {
    let t = SimulatedBot::new().await;
    let ann = &ANN.at(Channel::STRICT);
    let hidden = t.challenge(ann, BOB).await;
    let reason = t.once(&hidden, |message| !message.offers("Accept")).await;
    reason.assert_whispers("Use External Apps");
    t.sow(ann, &t.run(ann, "play").await, "A").await.assert_says("Relaxed sowed");
    t.run(BOB, "resume").await.assert_whispers("no open game");
}

#[tokio::test(start_paused = true)]
async fn a_duel_goes_on_when_a_server_hides_one_players_replies() {
    let t = SimulatedBot::new().await;
    let board = t.duel(&ANN.at(Channel::HIDDEN), BOB).await;
    let hidden =
        t.run(&BOB.at(Channel { forces_private: true, ..Channel::HIDDEN }), "resume").await;
    t.once(&hidden, |reply| !reply.offers("Resign")).await.assert_whispers("The game goes on");
    assert_eq!(t.press(ANN, &board, "C").await.counts(), [4, 4, 0, 5, 5, 5]);
}

#[tokio::test(start_paused = true)]
async fn a_rated_game_shows_in_its_end_the_stats_the_leaderboard_and_the_history() {
    let t = SimulatedBot::new().await;
    t.beats(ANN, BOB).await.assert_says("Ann · rating 1662? (+162)\nBob · rating 1338? (-162)");
    let stats = t.run_with(BOB, "stats", json!({"member": ANN.user()})).await;
    stats.assert_says("Rating here 1662 (provisional)");
    stats.assert_says("Form ✅");
    stats.assert_says("Head to head\nAnn won 1, Bob won 0");

    let leaders = t.run(CAT, "leaderboard").await;
    leaders.assert_says("1 · Ann · 1662?\n2 · Bob · 1338?\n-# Cat is not on");
    t.press(BOB, &leaders, "By streak").await.assert_says("1 · Ann · 1\n2 · Bob · 0");
    t.run(&ANN.at(Channel::BOTS_DM), "leaderboard")
        .await
        .assert_whispers("Each server has its own");
    t.run(BOB, "history").await.assert_whispers("Lost by forfeit · Ann");
}

#[tokio::test(start_paused = true)]
async fn data_is_exported_and_is_reset_or_deleted_only_when_confirmed() {
    let t = SimulatedBot::new().await;
    t.beats(ANN, BOB).await;
    let settings = t.run(ANN, "settings").await;
    let data = t.export(ANN).await;
    assert_eq!((&data["user_id"], &data["record"]["wins"]), (&json!("1001"), &json!(1)));
    assert_eq!(
        (&data["games"][0]["sowings"], &data["games"][0]["rating_change"]),
        (&json!("AA"), &json!(162))
    );

    let question = t.press(ANN, &settings, "Reset my record").await;
    t.press(ANN, &question, "Cancel").await;
    t.run(ANN, "stats").await.assert_says("Played 1");
    t.press(ANN, &question, "Confirm").await;
    t.run(ANN, "stats").await.assert_says("Played 0");

    let open = t.duel(ANN, BOB).await;
    t.press(ANN, &t.press(ANN, &settings, "Delete my data").await, "Confirm")
        .await
        .assert_whispers("deleted");
    // The resignation may be drawn first, with her name. The deletion then redraws the board.
    t.idle().await;
    t.current(&open).assert_says("Someone resigned");
    assert!(!t.run(BOB, "leaderboard").await.text.contains("Ann"));
}
