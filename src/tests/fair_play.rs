//! Ways to win a tournament without playing, none of which may work.

use futures_util::future::join_all;
use serde_json::json;

use super::harness::tournament::{players, sign_up};
use super::harness::{ANN, Channel, Message, Person, until};
use super::simulated_bot::SimulatedBot;

impl SimulatedBot {
    /// The card of Ann's tournament of four, and the two boards of its first round.
    pub(super) async fn first_round(&self) -> (Message, [Message; 2]) {
        let options = json!({"rounds": 2, "clock": "1d", "stones": 3});
        let card = sign_up(self, Channel::MAIN_CHANNEL, 4, options).await;
        self.press(ANN, &card, "Start").await;
        let boards = self.round().await;
        self.idle().await;
        (self.current(&card), boards)
    }

    async fn round(&self) -> [Message; 2] {
        let live = || self.boards().into_iter().filter(|board| !board.playable().is_empty());
        until("a round", || Vec::from_iter(live()).try_into().ok()).await
    }

    /// Red resigns after a move each.
    pub(super) async fn let_blue_win(&self, board: &Message) -> Message {
        let [blue, red] = players(board);
        let board = self.sow(blue, board, "A").await;
        self.resign(red, &self.sow(red, &board, "A").await).await
    }
}

#[tokio::test(start_paused = true)]
async fn no_values_are_shown_for_a_round_until_it_is_over() {
    let t = SimulatedBot::new().await;
    let (_, [first, second]) = t.first_round().await;
    let [winner, _] = players(&first);
    let finished = t.let_blue_win(&first).await;
    let [still_playing, _] = players(&second);
    t.press(still_playing, &finished, "Review").await.assert_whispers("when the round is over");
    let (game, _) = first.state().unwrap();
    for id in [format!("1:review:{game}:move:0"), format!("1:practise:{game}:0")] {
        let asked = t.use_control(winner, &finished, &json!({"custom_id": id}));
        t.shown(asked).await.assert_whispers("when the round is over");
    }

    t.let_blue_win(&second).await;
    t.round().await;
    t.press(winner, &finished, "Review").await.assert_whispers("Reviewing");
}

#[tokio::test(start_paused = true)]
async fn a_rematch_is_offered_only_once_the_tournament_is_over() {
    let t = SimulatedBot::new().await;
    let (_, [first, second]) = t.first_round().await;
    let [blue, _] = players(&first);
    let finished = t.let_blue_win(&first).await;
    assert!(finished.offers("Replay") && finished.find("Rematch").is_none());
    let (game, _) = first.state().unwrap();
    let older_button = json!({"custom_id": format!("1:{game}:3:rematch")});
    let asked = t.use_control(blue, &finished, &older_button);
    t.shown(asked).await.assert_whispers("until the tournament is over");

    t.let_blue_win(&second).await;
    for board in t.round().await {
        t.let_blue_win(&board).await;
    }
    t.idle().await;
    assert_eq!(t.boards().iter().filter(|board| board.offers("Rematch")).count(), 4);
    t.press(blue, &t.current(&first), "Rematch").await.assert_says("wants a rematch");
}

#[tokio::test(start_paused = true)]
async fn of_a_crowd_that_joins_just_before_the_start_the_first_are_in() {
    let t = SimulatedBot::new().await;
    let card = sign_up(&t, Channel::MAIN_CHANNEL, 3, json!({"rounds": 2})).await;
    let crowd: Vec<_> = (1..=70).map(|id| Person::new(id, "Player")).collect();
    let joins: Vec<_> = crowd.iter().map(|person| t.tap(person, &card, "Join")).collect();
    t.press(ANN, &card, "Start").await;
    let answers = join_all(joins).await;
    let (early, late) = answers.split_at(61);
    assert!(early.iter().all(|answer| answer.message.says("when your first game begins")));
    assert!(late.iter().all(|answer| answer.message.says("full")));
    t.once(&card, |card| card.says("32 games being played")).await;
    let games = t.press(ANN, &t.current(&card), "Games").await;
    assert_eq!(t.press(ANN, &games, "Next").await.text.matches("playing").count(), 7);
}
