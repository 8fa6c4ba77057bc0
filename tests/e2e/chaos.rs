//! Many games at once, while the bot is killed and Discord misbehaves. `KILLS=200` runs it long.

use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::sim::{Effect, Message, Person};
use crate::table::{Table, mover, until};

const GAMES_AT_ONCE: u64 = 12;

struct Match {
    players: [Person; 2],
    /// The board as it has been seen at different times, which taps may still come from.
    seen: Vec<Message>,
}

impl Match {
    /// Odd numbers play the computer.
    async fn begin(t: &Table, number: u64) -> Self {
        let players = [Person::new(2 * number + 1, "Blue"), Person::new(2 * number + 2, "Red")];
        let board = match number % 2 {
            0 => t.duel(&players[0], &players[1]).await,
            _ => t.run_with(&players[0], "play", json!({"level": "relaxed"})).await,
        };
        Self { players, seen: vec![board] }
    }

    fn board(&self, t: &Table) -> Message {
        t.current(&self.seen[0])
    }

    /// Taps without waiting for the answer. Resign is what wakes a board that is stuck.
    fn tap(&self, t: &Table, board: &Message, rng: &mut StdRng) {
        if !board.is_over() {
            let label = board.playable().choose(rng).copied().unwrap_or("Resign");
            drop(t.tap(self.actor(board), board, label));
        }
    }

    fn actor(&self, board: &Message) -> &Person {
        if board.is_settled() { mover(board, self.players.each_ref()) } else { &self.players[0] }
    }
}

async fn storm(t: &Table, matches: &mut [Match], rng: &mut StdRng) {
    let effects =
        [Effect::Status(500), Effect::Status(503), Effect::RateLimit(Duration::from_millis(10))];
    for _ in 0..rng.random_range(2..8) {
        t.inject(["callback", "PATCH"].choose(rng).unwrap(), *effects.choose(rng).unwrap());
        let mut taps = Vec::new();
        for (index, game) in matches.iter_mut().enumerate() {
            game.seen.push(game.board(t));
            let (newest, older) = (game.seen.last().unwrap(), game.seen.choose(rng).unwrap());
            taps.extend([newest, newest, older].map(|board| (index, board.clone())));
        }
        taps.shuffle(rng);
        taps.iter().for_each(|(index, board)| matches[*index].tap(t, board, rng));
        if rng.random_bool(0.3) {
            t.discord.world().expire_tokens();
        }
        tokio::time::sleep(Duration::from_millis(rng.random_range(0..60))).await;
    }
}

async fn assert_nothing_shown_is_lost(t: &Table) {
    let shown: Vec<Message> = t.discord.world().messages.values().cloned().collect();
    let mut db = t.connect().await;
    for (game, revision) in shown.iter().filter_map(Message::state) {
        let query = sqlx::query_scalar("SELECT revision FROM games WHERE id = $1").bind(game);
        let stored: i64 = query.fetch_one(&mut db).await.unwrap();
        assert!(
            stored >= revision,
            "game {game} showed revision {revision}, but {stored} is stored"
        );
    }
}

#[tokio::test]
async fn no_move_is_lost_and_no_result_doubled() {
    let kills = std::env::var("KILLS").map_or(8, |kills| kills.parse().unwrap());
    let (mut t, rng) = (Table::new().await, &mut StdRng::seed_from_u64(7));
    let (mut matches, mut begun) = (Vec::new(), 0);
    for round in 0..kills {
        matches.retain(|game: &Match| !game.board(&t).is_over());
        while (matches.len() as u64) < GAMES_AT_ONCE {
            matches.push(Match::begin(&t, begun).await);
            begun += 1;
        }
        storm(&t, &mut matches, rng).await;
        if round % 20 == 0 {
            t.discord.world().drop_gateway();
            until("the bot to reconnect", || t.discord.world().is_connected().then_some(())).await;
            storm(&t, &mut matches, rng).await;
        }
        t.kill();
        t.discord.world().faults.clear();
        t.start().await;
        assert_nothing_shown_is_lost(&t).await;
    }

    for game in &matches {
        while let board = game.board(&t)
            && !board.is_over()
        {
            t.press(game.actor(&board), &board, board.playable().first().unwrap_or(&"Resign"))
                .await;
        }
    }
    let tally = "SELECT (SELECT COUNT(*) FROM games WHERE phase = 'played-out'), (SELECT COUNT(*) FROM results),
                        (SELECT group_concat(integrity_check) FROM pragma_integrity_check)";
    let found: (u64, u64, String) =
        sqlx::query_as(tally).fetch_one(&mut t.connect().await).await.unwrap();
    assert_eq!(found, (begun, begun + begun.div_ceil(2), "ok".to_owned()));
    println!("{kills} kills, {begun} games");
}
