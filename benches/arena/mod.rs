//! Seeded games between players of the public API.

#![allow(dead_code, reason = "each benchmark uses a part of this")]

use std::time::{Duration, Instant};

use mancala::engine::{Engine, Level};
use mancala::rules::{Pit, Position, Rules, Then};
use rand::rngs::ChaCha12Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

/// The time that the bot gives the computer for a move.
const MOVE_TIME: Duration = Duration::from_secs(2);

/// An engine of the bot's size, which `MANCALA_MEMORY_MB` changes here too.
pub fn engine() -> Engine {
    let megabytes =
        std::env::var("MANCALA_MEMORY_MB").map_or(160, |text| text.parse().expect("a number"));
    Engine::new(megabytes, Rules::Standard)
}

pub fn even_start(stones: u8) -> Position {
    let row = format!("{}0", format!("{stones},").repeat(6));
    format!("{row}/{row}").parse().expect("an even start is a position")
}

pub fn fair_starts() -> impl Iterator<Item = Position> {
    let lines = include_str!("../../src/game/fair_starts.txt").lines();
    lines.map(|line| line.parse().expect("a fair start is a position"))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    Random,
    /// Banks the most that one sowing can, preferring an extra turn among equals.
    Greedy,
    Computer(Level),
    #[cfg(feature = "bench")]
    Rung(u8),
}

/// One game, from the side of the player under test.
pub struct Played {
    pub moved_first: bool,
    pub margin: i32,
    pub move_times: Vec<Duration>,
    pub proved_moves: usize,
    /// The pits that both players sowed, in order.
    pub pits: Vec<Pit>,
}

pub struct Arena<'a> {
    pub engine: &'a Engine,
    pub rules: Rules,
    pub stones: u8,
}

impl Arena<'_> {
    /// Plays `games` seeded games. `player` moves first in the even ones.
    pub fn series(&self, player: Player, rival: Player, games: u64) -> Vec<Played> {
        (0..games).map(|seed| self.play(even_start(self.stones), player, rival, seed)).collect()
    }

    /// `player` moves first if `seed` is even.
    pub fn play(&self, start: Position, player: Player, rival: Player, seed: u64) -> Played {
        let mut rng = ChaCha12Rng::seed_from_u64(seed);
        let moved_first = seed.is_multiple_of(2);
        let mut played = Played {
            moved_first,
            margin: 0,
            move_times: Vec::new(),
            proved_moves: 0,
            pits: Vec::new(),
        };
        let mut position = start;
        let mut is_players_move = moved_first;
        while !position.is_over() {
            let mover = if is_players_move { player } else { rival };
            let started = Instant::now();
            let (pit, is_proved) = self.choose(mover, position, &mut rng);
            if is_players_move {
                played.move_times.push(started.elapsed());
                played.proved_moves += usize::from(is_proved);
            }
            let pit = pit.expect("the game is not over");
            let sowing = position.sow(pit, self.rules).expect("a legal pit");
            played.pits.push(pit);
            if sowing.then == Then::Pass {
                is_players_move = !is_players_move;
            }
            position = sowing.next();
        }
        let lead = i32::from(position.mover().store()) - i32::from(position.opponent().store());
        played.margin = if is_players_move { lead } else { -lead };
        played
    }

    /// The pit, and whether it is proved best.
    fn choose(
        &self,
        player: Player,
        position: Position,
        rng: &mut ChaCha12Rng,
    ) -> (Option<Pit>, bool) {
        let started = Instant::now();
        let in_time = &mut |_| started.elapsed() < MOVE_TIME;
        let unproved_pit = match player {
            Player::Computer(Level::Perfect) => {
                let verdict = self.engine.judge(position, self.rules, in_time);
                let pit = verdict.pits.into_iter().choose(rng);
                return (pit, verdict.score.is_proved());
            }
            Player::Computer(level) => {
                self.engine.choose(position, self.rules, level, rng.random(), in_time)
            }
            Player::Random => position.moves().choose(rng),
            Player::Greedy => self.greediest_pit(position, rng),
            #[cfg(feature = "bench")]
            Player::Rung(number) => {
                mancala::bench::rung_move(number, position, self.rules, rng.random())
            }
        };
        (unproved_pit, false)
    }

    fn greediest_pit(&self, position: Position, rng: &mut ChaCha12Rng) -> Option<Pit> {
        let appeal = |pit| {
            let sowing = position.sow(pit, self.rules).ok()?;
            Some((sowing.board.mover().store(), sowing.then == Then::Again))
        };
        let best = position.moves().filter_map(appeal).max();
        position.moves().filter(|&pit| appeal(pit) == best).choose(rng)
    }
}

/// The share of points, a draw counting half, as a percentage.
pub fn score(games: &[Played]) -> f64 {
    let half_points: i32 = games.iter().map(|game| game.margin.signum() + 1).sum();
    50.0 * f64::from(half_points) / games.len() as f64
}
