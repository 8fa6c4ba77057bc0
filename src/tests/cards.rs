//! What a tournament's card tells, and what its organiser can do from it.

use serde_json::json;

use super::harness::tournament::{players, sign_up};
use super::harness::{ANN, Channel, Message};
use super::world::World;

fn line(board: &Message, result: &str) -> String {
    let [blue, red] = players(board);
    let link = format!("https://discord.com/channels/100/{}/{}", board.channel.id, board.id);
    format!("{} · [{result}]({link}) · {}", blue.name, red.name)
}

#[tokio::test(start_paused = true)]
async fn a_sign_up_says_who_runs_it_how_long_it_takes_and_how_ties_are_broken() {
    let t = World::new().await;
    let card = sign_up(&t, Channel::HALL, 5, json!({})).await;
    card.assert_says("There are 4 rounds, or more if the field grows");
    card.assert_says("about 10 minutes, so allow 40 in all");
    card.assert_says("A tie goes to whoever has beaten opponents with more points");
    card.assert_says(&format!("Organised by <@{}>", ANN.id));
    assert!(t.pinged().is_empty());
}

#[tokio::test(start_paused = true)]
async fn the_card_links_to_each_game_of_the_round_wherever_it_moves_and_gives_its_result() {
    let t = World::new().await;
    let (card, [first, second]) = t.first_round().await;
    card.assert_says(&line(&first, "playing"));
    card.assert_says(&line(&second, "playing"));

    t.let_blue_win(&first).await;
    let moved = t.run(players(&second)[0], "resume").await;
    t.idle().await;
    t.current(&card).assert_says(&line(&first, "1–0"));
    t.current(&card).assert_says(&line(&moved, "playing"));
}
