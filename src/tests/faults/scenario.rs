//! The fault test's players, and the faults that are injected while they play.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::time::{Duration, SystemTime};

use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::side_tasks;
use crate::game::testing::{QUIET_MOVES, QUIET_START};
use crate::tests::harness::tournament::sign_up;
use crate::tests::harness::{ANN, BOB, CAT, Channel, Effect, MANAGER, Message, Person, mover};
use crate::tests::simulated_bot::SimulatedBot;

const STEPS: u32 = 70;
const SECOND: Duration = Duration::from_secs(1);
const DEE: &Person = &Person::new(1004, "Dee");
const PLAYERS: [&Person; 4] = [ANN, BOB, CAT, DEE];
/// Ann plays in her own tournament, and has Manage Server.
pub const ORGANISER: &Person = &Person { is_manager: true, ..*ANN };
const REQUESTS: [&str; 6] =
    ["callback", "PATCH", "POST channels", "POST webhooks", "DELETE", "GET"];
const CHANNELS: [Channel; 3] = [Channel::MAIN_CHANNEL, Channel::READ_ONLY, Channel::HIDDEN];

pub struct Scenario {
    pub bot: SimulatedBot,
    pub card: Message,
    /// When the bot could not have taken a move, because it was dead.
    pub downtimes: Vec<Range<SystemTime>>,
    /// Each button that was tapped, with its game and revision.
    pub taps: BTreeSet<(&'static str, i64, i64)>,
    rng: ChaCha12Rng,
    /// Earlier versions of the boards, which a slow phone may still show.
    seen: Vec<Message>,
}

impl Scenario {
    pub async fn set_up(mut bot: SimulatedBot, seed: u64) -> Self {
        let mut rng = ChaCha12Rng::seed_from_u64(seed);
        bot.seed(seed);
        bot.pace = Duration::from_millis(rng.random_range(0..2) * 900);
        bot.state().history = Some(Vec::new());
        bot.start().await;
        let options = any_game(json!({"rounds": 2, "clock": "1m"}), &mut rng);
        let card = sign_up(&bot, Channel::LOUNGE, 4, options).await;
        let duel = bot
            .run_with(
                CAT,
                "challenge",
                json!({"game": "oware", "opponent": DEE.user(), "first": "me"}),
            )
            .await;
        let duel = bot.press(DEE, &duel, "Accept").await;
        let solo = bot.run_with(DEE, "play", json!({"game": "oware"})).await;
        let seen =
            vec![skip_to_ending(&bot, CAT, &duel).await, skip_to_ending(&bot, DEE, &solo).await];
        bot.state().set_permissions(Channel::OTHER_CHANNEL);
        bot.state().has_had_faults = true;
        Self { bot, card, downtimes: Vec::new(), taps: BTreeSet::new(), rng, seen }
    }

    pub async fn play_under_faults(&mut self) {
        self.inject_one_fault();
        drop(self.bot.tap(ANN, &self.card, "Start"));
        let daily = json!({"channel": Channel::OTHER_CHANNEL.id.to_string()});
        drop(self.bot.command_of("mancala-server", MANAGER, "daily", &daily));
        drop(self.bot.tap(CAT, &self.seen[0], "Auto"));
        drop(self.bot.tap(DEE, &self.seen[1], "Split"));
        for step in 0..STEPS {
            if step % 12 == 0 {
                self.begin_games();
            }
            self.play();
            self.run_side_task();
            // Half the time, the fault is injected while those taps are being handled.
            if self.rng.random() {
                self.wait(0..40).await;
            }
            self.inject_fault().await;
            self.wait(0..8000).await;
        }
    }

    /// Stops injecting faults and tapping.
    pub async fn stop_faults(&mut self) {
        self.clear_lasting_faults();
        self.bot.state().faults.clear();
        self.bot.advance(Duration::from_mins(25)).await;
    }

    fn begin_games(&mut self) {
        let blue = ANN.at(*CHANNELS.choose(&mut self.rng).unwrap());
        let duel = json!({"opponent": BOB.user(), "clock": "1m", "first": "random"});
        drop(self.bot.command(&blue, "challenge", &any_game(duel, &mut self.rng)));
        let alone = CAT.at(*CHANNELS.choose(&mut self.rng).unwrap());
        let is_private = self.rng.random_bool(0.3);
        let solo = json!({"level": "relaxed", "first": "random", "private": is_private});
        drop(self.bot.command(&alone, "play", &any_game(solo, &mut self.rng)));
    }

    fn play(&mut self) {
        let mut newest = BTreeMap::new();
        for board in self.bot.boards() {
            newest.insert(board.state().unwrap().0, board);
        }
        for (game, board) in newest {
            // Some players are slow, and so lose on time.
            let diligence = [0.05, 0.3, 0.6][game as usize % 3];
            if self.rng.random_bool(diligence) {
                self.tap(&board);
                self.seen.push(board);
            }
        }
        if let Some(stale) = self.seen.choose(&mut self.rng).cloned() {
            self.tap(&stale);
        }
    }

    fn tap(&mut self, board: &Message) {
        if self.bot.state().locked.contains(&board.channel.id) {
            return;
        }
        let [blue, red] = self.players(board);
        let anyone = *[blue, red].choose(&mut self.rng).unwrap();
        let (player, label) = if board.offers("Accept") {
            (red, "Accept")
        } else if board.offers("Rematch") && board.find("Standings").is_none() {
            (anyone, "Rematch")
        } else if let Some(&pit) = board.playable().choose(&mut self.rng) {
            let to_move = mover(board, [blue, red]);
            let waiting = if to_move.id == blue.id { red } else { blue };
            match self.rng.random_range(0..10) {
                _ if board.offers("Claim win") => (waiting, "Claim win"),
                0 if board.offers("Nudge") => (waiting, "Nudge"),
                1..5 if board.offers("Finish") => (anyone, "Finish"),
                1 if board.offers("Watch") && self.rng.random_bool(0.3) => (anyone, "Watch"),
                2 => (anyone, "⏬"),
                3..5 if board.offers("Split") => (anyone, "Split"),
                5..9 if board.offers("Auto") => (to_move, "Auto"),
                _ => (to_move, pit),
            }
        } else {
            return;
        };
        let (game, revision) = board.state().unwrap();
        self.taps.insert((label, game, revision));
        drop(self.bot.tap(player, board, label));
    }

    /// Ann stands in for the computer, and for anyone who has deleted their data.
    fn players(&self, board: &Message) -> [&'static Person; 2] {
        let (game, _) = board.state().unwrap();
        let seats = format!(
            "SELECT COALESCE(blue_id, 0), COALESCE(red_id, 0) FROM games WHERE id = {game}"
        );
        let ids = self.bot.database.integers(&seats);
        let has_seat = |player: &&Person, seat| ids.get(seat) == Some(&player.id.cast_signed());
        [0, 1].map(|seat| PLAYERS.into_iter().find(|player| has_seat(player, seat)).unwrap_or(ANN))
    }

    fn run_side_task(&mut self) {
        let t = &self.bot;
        let player = *PLAYERS.choose(&mut self.rng).unwrap();
        match self.rng.random_range(0..200) {
            0..12 => side_tasks::analyse_and_explore(t, player),
            12..15 => side_tasks::delete_data(t, player),
            15..21 => side_tasks::remove(t, ORGANISER, &self.card, player),
            21 => side_tasks::cancel(t, ORGANISER, &self.card),
            22..24 => side_tasks::cancel(t, player, &self.card),
            _ => {}
        }
    }

    async fn inject_fault(&mut self) {
        match self.rng.random_range(0..100) {
            0..45 => self.inject_one_fault(),
            45..55 => self.inject_lasting_fault(),
            55..70 => self.clear_lasting_faults(),
            70..77 => self.crash().await,
            77..79 => {
                self.bot.lock_database();
                self.wait(0..5000).await;
                self.bot.unlock_database();
            }
            79..82 => {
                self.bot.state().archived.insert(self.card.id);
            }
            82 => {
                self.bot.state().locked.insert(self.card.id);
            }
            83 => self.bot.state().automod = Some("Bob"),
            _ => {}
        }
    }

    fn inject_one_fault(&mut self) {
        // The bot assumes that a request arrives within 20 s of its timeout, or never.
        let delay = Duration::from_millis(self.rng.random_range(0..18_000));
        let effects = [
            Effect::Status(500),
            Effect::Status(503),
            Effect::Refusal(400, 99999),
            Effect::InvalidBody,
            Effect::RateLimit(delay / 4 + SECOND / 10),
            Effect::GlobalRateLimit(delay / 4 + SECOND / 10),
            Effect::Delay(delay),
            Effect::Delay(delay / 8),
            Effect::LateAnswer(delay),
            Effect::LostAnswer,
        ];
        let request = REQUESTS.choose(&mut self.rng).unwrap();
        self.bot.inject(request, *effects.choose(&mut self.rng).unwrap());
    }

    fn inject_lasting_fault(&mut self) {
        let lasting_faults = [
            ("", Effect::Status(503)),
            ("", Effect::Status(502)),
            ("", Effect::Ban(5 * SECOND)),
            ("", Effect::BanInJson(5 * SECOND)),
            ("", Effect::Refusal(403, 40333)),
            ("channels", Effect::Status(401)),
            ("channels", Effect::Refusal(403, 50001)),
            ("POST channels", Effect::Refusal(403, 50013)),
            ("callback", Effect::Status(500)),
        ];
        let (on, effect) = *lasting_faults.choose(&mut self.rng).unwrap();
        self.bot.inject_lasting(on, effect);
    }

    fn clear_lasting_faults(&mut self) {
        self.bot.state().lasting_faults.clear();
    }

    async fn crash(&mut self) {
        let died_at = self.bot.state().now();
        self.bot.kill();
        let longest = *[500, 20_000, 200_000].choose(&mut self.rng).unwrap();
        self.wait(0..longest).await;
        self.clear_lasting_faults();
        self.bot.launch().await;
        while !self.bot.state().is_connected() {
            self.wait(50..51).await;
        }
        let back_at = self.bot.state().now();
        self.downtimes.push(died_at..back_at);
    }

    async fn wait(&mut self, milliseconds: Range<u64>) {
        self.bot.advance(Duration::from_millis(self.rng.random_range(milliseconds))).await;
    }
}

/// Makes a command's `options` ask for Oware, or for a short game of Kalah. Avalanche is often
/// decided within a few turns.
fn any_game(mut options: Value, rng: &mut ChaCha12Rng) -> Value {
    if rng.random_bool(0.4) {
        options["game"] = json!("oware");
    } else {
        options["stones"] = json!(3);
        options["rules"] = json!(["standard", "avalanche"].choose(rng));
    }
    options
}

/// Takes a new game of Oware to where `Auto` and `Split` are offered, which few games reach in time.
async fn skip_to_ending(bot: &SimulatedBot, player: &Person, board: &Message) -> Message {
    let (game, _) = board.state().unwrap();
    let moves = QUIET_MOVES.len();
    bot.database.execute(&format!(
        "UPDATE games SET start = '{QUIET_START}', sowings = '{QUIET_MOVES}', under_way = 1,
             revision = revision + {moves}
         WHERE id = {game}"
    ));
    // A tap on an outdated board only redraws it.
    bot.press(player, board, "A").await
}
