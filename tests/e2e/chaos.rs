//! Many games at once, while the bot is killed and Discord misbehaves. `KILLS=200` runs it long.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::sim::{Channel, Effect, Message, Person};
use crate::table::{PATIENCE, Table, mover, until};

pub const GAMES_AT_ONCE: u64 = 12;
const CHANNELS: [Channel; 3] = [Channel::HALL, Channel::READ_ONLY, Channel::HIDDEN];
/// The longest that a request is late, or its answer.
pub const LATEST: Duration = Duration::from_millis(400);

pub struct Match {
    players: [Person; 2],
    /// The board as it has been seen at different times, which taps may still come from.
    seen: Vec<Message>,
}

impl Match {
    /// Odd numbers play the computer.
    pub async fn begin(t: &Table, number: u64) -> Self {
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

    fn messages(&self, t: &Table) -> Vec<Message> {
        let world = t.discord.world();
        let since_first = world.messages.range(self.seen[0].id..).map(|(_, message)| message);
        since_first
            .filter(|message| message.state().is_some_and(|(game, _)| game == self.id()))
            .cloned()
            .collect()
    }

    pub fn board(&self, t: &Table) -> Message {
        self.messages(t).pop().expect("a game has been left with no board")
    }

    /// Taps without waiting for the answer.
    pub fn tap(&self, t: &Table, board: &Message, rng: &mut StdRng) {
        if !board.is_over() {
            let label = board.playable().choose(rng).copied().unwrap_or("Resign");
            drop(t.tap(self.actor(board), board, label));
        }
    }

    fn actor(&self, board: &Message) -> &Person {
        if board.is_settled() { mover(board, self.players.each_ref()) } else { &self.players[0] }
    }
}

pub fn inject_any(t: &Table, rng: &mut StdRng) {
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

pub async fn storm(t: &Table, matches: &mut [Match], rng: &mut StdRng) {
    for _ in 0..rng.random_range(2..8) {
        (0..6).for_each(|_| inject_any(t, rng));
        if rng.random_bool(0.3) {
            // Everyone is away now, so the next moves call them.
            t.wait(Duration::from_mins(3)).await;
        }
        let mut taps = Vec::new();
        for (index, game) in matches.iter_mut().enumerate() {
            game.seen.push(game.board(t));
            let newest = game.seen.last().unwrap();
            let older = game.seen.choose(rng).unwrap();
            taps.extend([newest, newest, older].map(|board| (index, board.clone())));
        }
        taps.shuffle(rng);
        taps.iter().for_each(|(index, board)| matches[*index].tap(t, board, rng));
        if rng.random_bool(0.3) {
            t.discord.world().expire_tokens_in(|channel| channel.is_open_to_bot);
        }
        tokio::time::sleep(Duration::from_millis(rng.random_range(0..80))).await;
    }
}

pub async fn assert_nothing_shown_is_lost(t: &Table) {
    let shown: Vec<_> = t.boards().iter().filter_map(Message::state).collect();
    let stored = t.database.integers("SELECT id, revision FROM games").await;
    for (game, revision) in shown {
        let stored = stored.chunks(2).find(|row| row[0] == game).unwrap()[1];
        assert!(
            stored >= revision,
            "game {game} showed revision {revision}, but {stored} is stored"
        );
    }
}

pub fn assert_no_ping_came_twice(t: &Table) {
    let pings = t.discord.world().pings.clone();
    let occasion = |(user, message): &(u64, Message)| {
        (*user, message.state(), message.text.lines().next().map(str::to_owned))
    };
    let mut heard = HashSet::new();
    for ping in pings.iter().map(occasion) {
        assert!(heard.insert(ping.clone()), "{ping:?} came twice");
    }
}

/// Only time passes. Returns how many boards were checked.
pub async fn assert_boards_heal(t: &Table, matches: &[Match]) -> usize {
    t.wait(Duration::from_secs(30)).await;
    t.idle().await;
    let mut checked = 0;
    for game in matches {
        let query = format!(
            "SELECT revision, message_id, reachable + (
                 SELECT COUNT(*) FROM tokens WHERE tokens.message_id = games.message_id AND is_acknowledged = 1)
             FROM games WHERE id = {}",
            game.id()
        );
        let [revision, id, ways] = t.database.integers(&query).await[..] else {
            panic!("the game is gone")
        };
        let messages = game.messages(t);
        // Elsewhere, a follow-up whose answer was lost can stay unknown until it is tapped.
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

pub async fn finish_all(t: &Table, matches: &[Match], rng: &mut StdRng) {
    let began = Instant::now();
    while let Some(open) = matches.iter().find(|game| !game.board(t).is_over()) {
        assert!(began.elapsed() < PATIENCE, "it is stuck at {:?}", open.board(t));
        let boards = Vec::from_iter(matches.iter().map(|game| game.board(t)));
        let tapped = Instant::now();
        matches.iter().zip(&boards).for_each(|(game, board)| game.tap(t, board, rng));
        // Taps that did not wait for their answers could bury a slow machine.
        let has_moved =
            |(game, board): (&Match, &Message)| board.is_over() || game.board(t) != *board;
        until("the answers", || {
            (matches.iter().zip(&boards).all(has_moved) || tapped.elapsed() > LATEST).then_some(())
        })
        .await;
    }
}

#[tokio::test]
async fn every_board_heals_and_no_move_is_lost_and_no_ping_or_result_doubled() {
    let kills = std::env::var("KILLS").map_or(8, |kills| kills.parse().unwrap());
    let mut t = Table::new().await;
    let rng = &mut StdRng::seed_from_u64(7);
    let mut matches = Vec::new();
    let mut begun = 0;
    let mut healed = 0;
    t.discord.world().has_had_faults = true;
    for round in 0..3 * kills {
        // A busy machine gets less done between kills, and may need more of them to send enough pings.
        if round >= kills && t.pinged().len() as u64 > begun {
            break;
        }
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
        if round % 4 == 1 {
            t.discord.world().is_down = true;
            storm(&t, &mut matches, rng).await;
            t.kill();
            t.launch();
            tokio::time::sleep(LATEST).await;
        }
        t.kill();
        t.discord.world().faults.clear();
        t.discord.world().is_down = false;
        t.start().await;
        assert_nothing_shown_is_lost(&t).await;
        // No start on real Discord is quick enough for new taps to overtake the last one's callbacks.
        tokio::time::sleep(LATEST).await;
        if round % 2 == 1 || round + 1 >= kills {
            healed += assert_boards_heal(&t, &matches).await;
        }
    }
    assert!(healed >= kills / 2 * 10, "only {healed} boards were within reach");

    assert_no_ping_came_twice(&t);
    let pings = t.pinged();
    assert!(pings.len() as u64 > begun, "only {} pings were sent", pings.len());

    finish_all(&t, &matches, rng).await;
    let tally =
        "SELECT COUNT(*), (SELECT COUNT(*) FROM results) FROM games WHERE phase = 'played-out'";
    assert_eq!(
        t.database.integers(tally).await,
        [begun, begun + begun.div_ceil(2)].map(u64::cast_signed)
    );
    if t.database.is_file() {
        assert_eq!(
            t.count("SELECT group_concat(integrity_check) = 'ok' FROM pragma_integrity_check")
                .await,
            1
        );
    }
    println!(
        "At least {kills} kills, {begun} games, {} pings, {healed} boards checked",
        pings.len()
    );
}
