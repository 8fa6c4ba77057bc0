//! Oware's players, puzzles and training.

use std::cmp::Ordering;
use std::time::{Duration, Instant};

use rand::rngs::ChaCha12Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::Game;
use crate::app::search_pool::MOVE_TIME;
use crate::coach::{self, AnalysisPosition, Day, Grade};
use crate::engine::{self, Engine, Level, Rung};
use crate::rules::{GameKind, Pit, Position, Rulebook, Side, Sowing, State};

/// Who chooses a side's pits.
#[derive(Clone, Copy, Debug)]
pub enum Player {
    /// Captures the most that one sowing can.
    Greedy,
    /// One of the computer's levels.
    Level(Level),
    /// The rung with this number.
    Rung(u8),
}

/// One game, from the side of the player under test.
pub struct Played {
    /// How the player's final store compares with the rival's.
    pub result: Ordering,
    /// The longest time that the player took over a move.
    pub slowest_move: Duration,
    /// The finished game, for benchmarks of the coach.
    pub game: Game,
}

/// Plays one game. `player` moves first if `seed` is even.
pub fn play(engine: &Engine, player: Player, rival: Player, seed: u64) -> Played {
    let rng = &mut ChaCha12Rng::seed_from_u64(seed);
    let own = if seed.is_multiple_of(2) { Side::Blue } else { Side::Red };
    let mut history =
        AnalysisPosition { position: Position::even_start(4), rulebook: Rulebook::Oware }.start();
    let mut slowest_move = Duration::ZERO;
    while !history.board().is_over() {
        let is_own_move = history.board().mover == own;
        let started = Instant::now();
        let pit = choose(engine, if is_own_move { player } else { rival }, history.state(), rng);
        if is_own_move {
            slowest_move = slowest_move.max(started.elapsed());
        }
        history.sow(pit.expect("the game is not over")).expect("a player sows legal pits");
    }
    let end = history.board();
    Played { result: end.score(own).cmp(&end.score(!own)), slowest_move, game: Game(history) }
}

fn choose(engine: &Engine, player: Player, state: &State, rng: &mut ChaCha12Rng) -> Option<Pit> {
    let started = Instant::now();
    match player {
        Player::Level(level) => {
            engine.level_move(level, state, rng.random(), &mut |_| started.elapsed() < MOVE_TIME)
        }
        Player::Rung(number) => Rung::new(number)?.choose(state, rng.random()),
        Player::Greedy => {
            let captured = |(sowing, _): (Sowing, State)| {
                (sowing.pit, sowing.capture.map_or(0, |capture| capture.stones))
            };
            let captures = Vec::from_iter(state.sowings().map(captured));
            let most = captures.iter().map(|&(_, seeds)| seeds).max()?;
            let (pit, _) = captures.into_iter().filter(|&(_, seeds)| seeds == most).choose(rng)?;
            Some(pit)
        }
    }
}

/// Makes the puzzle for this many days since the Unix epoch.
pub fn daily_puzzle(engine: &Engine, day: u32) {
    std::hint::black_box(coach::puzzle_for(engine, GameKind::Oware, Day(day)));
}

/// Makes an extra puzzle, of a grade from 1 to 8.
pub fn extra_puzzle(engine: &Engine, grade: u8, seed: u64) {
    let grade = Grade::new(grade).expect("there is such a grade");
    std::hint::black_box(coach::puzzle_of_grade(engine, GameKind::Oware, grade, seed));
}

/// Trains the network. `on_round` is called with each round's number and typical error.
pub fn train(rounds: u16, on_round: impl FnMut(u16, f32)) -> Vec<u8> {
    engine::train_oware(rounds, on_round)
}
