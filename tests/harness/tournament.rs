//! A tournament of up to five, as its players take part in it.

use std::collections::HashSet;

use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;
use serde_json::Value;

use super::chaos::assert_no_ping_came_twice;
use super::{ANN, BOB, CAT, Channel, Database, Discord, Message, Person, mover};

const PLAYERS: [&Person; 5] = [ANN, BOB, CAT, &Person::new(1004, "Dee"), &Person::new(1005, "Eve")];

/// Ann opens it, and the first `count` players join.
pub async fn sign_up(t: &Discord, channel: Channel, count: usize, options: Value) -> Message {
    let card = t.run_with(&ANN.at(channel), "tournament", options).await;
    for player in &PLAYERS[..count] {
        t.press(player, &card, "Join").await.assert_whispers("You are in");
    }
    t.once(&card, |card| card.says(&format!("{count} joined"))).await
}

/// The blue and red players, read from the names beside the board.
pub fn players(board: &Message) -> [&'static Person; 2] {
    ["🔵 NAME ", " NAME 🔴"].map(|seat| {
        *PLAYERS.iter().find(|player| board.says(&seat.replace("NAME", player.name))).unwrap()
    })
}

/// Sows a pit on each live board of a tournament, without waiting for the answers.
pub fn tap_each_board(t: &Discord, rng: &mut ChaCha12Rng) {
    for board in t.boards().iter().filter(|board| board.find("Standings").is_some()) {
        if let Some(pit) = board.playable().choose(rng) {
            drop(t.tap(mover(board, players(board)), board, pit));
        }
    }
}

/// Asserts that five players have played three rounds, with one board for each game.
pub fn assert_played_once(t: &Discord, database: &Database, card: &Message) {
    let boards: Vec<_> =
        t.boards().into_iter().filter(|board| board.find("Standings").is_some()).collect();
    let games: HashSet<_> = boards.iter().map(|board| board.state().unwrap().0).collect();
    assert!(
        boards.len() == 6 && games.len() == 6 && boards.iter().all(Message::is_over),
        "{boards:#?}"
    );
    assert_eq!(database.count("SELECT COUNT(*) FROM games WHERE tournament_id IS NOT NULL"), 6);
    assert_eq!(t.messages_saying("The tournament is over").len(), 1);
    t.current(card).assert_says("It is over.");
    assert_no_ping_came_twice(t);
}
