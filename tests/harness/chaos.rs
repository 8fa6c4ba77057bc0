//! Plays many games at once under random faults, and checks them afterwards.

use std::collections::HashSet;
use std::time::Duration;

use rand::RngExt;
use rand::rngs::ChaCha12Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use serde_json::json;
use tokio::time::Instant;

use super::{Channel, Database, Discord, Effect, Message, Person, TEST_TIMEOUT, mover, until};

pub const GAMES_AT_ONCE: u64 = 12;
const CHANNELS: [Channel; 3] = [Channel::MAIN_CHANNEL, Channel::READ_ONLY, Channel::HIDDEN];
/// The longest delay of a request or its response.
pub const LATEST: Duration = Duration::from_millis(400);

pub struct Match {
    players: [Person; 2],
    /// Earlier versions of the board, which taps may still come from.
    seen: Vec<Message>,
}

impl Match {
    /// Starts a game. Games with odd numbers are against the computer.
    pub async fn begin(t: &Discord, number: u64) -> Self {
        let channel = CHANNELS[number as usize % 3];
        let players = [(1, "Blue"), (2, "Red")]
            .map(|(seat, name)| Person::new(2 * number + seat, name).at(channel));
        let board = match number % 2 {
            0 => t.duel(&players[0], &players[1]).await,
            _ => t.run_with(&players[0], "play", json!({"level": "relaxed"})).await,
        };
        Self { players, seen: vec![board] }
    }

    fn id(&self) -> i64 {
        self.seen[0].state().unwrap().0
    }

    fn messages(&self, t: &Discord) -> Vec<Message> {
        let state = t.state();
        let since_first = state.messages.range(self.seen[0].id..).map(|(_, message)| message);
        since_first
            .filter(|message| message.state().is_some_and(|(game, _)| game == self.id()))
            .cloned()
            .collect()
    }

    pub fn board(&self, t: &Discord) -> Message {
        self.messages(t).pop().expect("a game has been left with no board")
    }

    /// Taps without waiting for the answer.
    pub fn tap(&self, t: &Discord, board: &Message, rng: &mut ChaCha12Rng) {
        if !board.is_over() {
            let label = board.playable().choose(rng).copied().unwrap_or("Resign");
            drop(t.tap(self.actor(board), board, label));
        }
    }

    fn actor(&self, board: &Message) -> &Person {
        if board.is_settled() { mover(board, self.players.each_ref()) } else { &self.players[0] }
    }
}

pub fn inject_any(t: &Discord, rng: &mut ChaCha12Rng) {
    let delay = LATEST.mul_f64(rng.random());
    let effects = [
        Effect::Status(500),
        Effect::Status(503),
        Effect::RateLimit(Duration::from_millis(10)),
        Effect::Delay(delay),
        Effect::LateAnswer(delay),
        Effect::LostAnswer,
    ];
    let requests = ["callback", "PATCH", "POST channels", "POST webhooks", "DELETE"];
    t.inject(requests.choose(rng).unwrap(), *effects.choose(rng).unwrap());
}

pub async fn play_under_faults(
    t: &Discord,
    matches: &mut [Match],
    rng: &mut ChaCha12Rng,
    wait: impl AsyncFn(Duration),
) {
    for _ in 0..rng.random_range(2..8) {
        for _ in 0..6 {
            inject_any(t, rng);
        }
        if rng.random_bool(0.3) {
            // Wait until everyone counts as away, so that the next moves ping them.
            wait(Duration::from_mins(3)).await;
        }
        let mut taps = Vec::new();
        for (index, game) in matches.iter_mut().enumerate() {
            game.seen.push(game.board(t));
            let newest = game.seen.last().unwrap();
            let older = game.seen.choose(rng).unwrap();
            taps.extend([newest, newest, older].map(|board| (index, board.clone())));
        }
        taps.shuffle(rng);
        for (index, board) in &taps {
            matches[*index].tap(t, board, rng);
        }
        if rng.random_bool(0.3) {
            t.state().expire_tokens_in(|channel| channel.is_open_to_bot);
        }
        tokio::time::sleep(Duration::from_millis(rng.random_range(0..80))).await;
    }
}

pub fn assert_nothing_shown_is_lost(t: &Discord, database: &Database) {
    let shown: Vec<_> = t.boards().iter().filter_map(Message::state).collect();
    let stored = database.integers("SELECT id, revision, is_open FROM games");
    for (game, revision) in shown {
        let Some(row) = stored.chunks(3).find(|row| row[0] == game) else {
            let deletions = database.count("SELECT COUNT(*) FROM deletions");
            assert!(deletions > 0, "game {game} is gone, though nobody has deleted their data");
            continue;
        };
        if revision == Message::AFTER_THE_END {
            assert_eq!(row[2], 0, "game {game} showed its end, but is open");
            continue;
        }
        let stored = row[1];
        assert!(
            stored >= revision,
            "game {game} showed revision {revision}, but {stored} is stored"
        );
    }
}

pub fn assert_no_ping_came_twice(t: &Discord) {
    let pings = t.state().pings.clone();
    let occasion = |(user, message): &(u64, Message)| {
        (*user, message.state(), message.text.lines().next().map(str::to_owned))
    };
    let mut heard = HashSet::new();
    for ping in pings.iter().map(occasion) {
        assert!(heard.insert(ping.clone()), "{ping:?} came twice");
    }
}

/// Returns how many boards were checked.
pub fn assert_boards_are_current(t: &Discord, database: &Database, matches: &[Match]) -> usize {
    let mut checked = 0;
    for game in matches {
        let query = format!(
            "SELECT revision, message_id, reachable + (
                 SELECT COUNT(token) FROM messages WHERE messages.message_id = games.message_id)
             FROM games WHERE id = {}",
            game.id()
        );
        let [revision, id, ways] = database.integers(&query)[..] else {
            panic!("the game is gone")
        };
        let messages = game.messages(t);
        // In other channels, a follow-up whose response was lost can stay unknown until it is
        // tapped.
        assert!(messages.len() == 1 || !messages[0].channel.lets_bot_post, "{messages:?}");
        let board = messages
            .iter()
            .find(|message| message.id.cast_signed() == id)
            .expect("the game's message is gone");
        if ways > 0 {
            assert!(
                board.is_settled() && board.state() == Some((game.id(), revision)),
                "{revision}: {board:?}"
            );
            checked += 1;
        }
    }
    checked
}

pub async fn finish_all(t: &Discord, matches: &[Match], rng: &mut ChaCha12Rng) {
    let began = Instant::now();
    while let Some(open) = matches.iter().find(|game| !game.board(t).is_over()) {
        assert!(began.elapsed() < TEST_TIMEOUT, "it is stuck at {:?}", open.board(t));
        let boards = Vec::from_iter(matches.iter().map(|game| game.board(t)));
        let tapped = Instant::now();
        for (game, board) in matches.iter().zip(&boards) {
            game.tap(t, board, rng);
        }
        // Wait for each answer, since otherwise the taps could overload a slow machine.
        let has_moved =
            |(game, board): (&Match, &Message)| board.is_over() || game.board(t) != *board;
        until("the answers", || {
            (matches.iter().zip(&boards).all(has_moved) || tapped.elapsed() > LATEST).then_some(())
        })
        .await;
    }
}
