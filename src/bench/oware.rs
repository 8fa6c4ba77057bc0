//! Oware's players.

use std::cmp::Ordering;
use std::time::{Duration, Instant};

use rand::rngs::ChaCha12Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::app::search_pool::Effort;
use crate::coach::AnalysisPosition;
use crate::engine::{Engine, Level, Rung};
use crate::rules::{Pit, Position, Rulebook, Side, Sowing, State};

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
    Played { result: end.score(own).cmp(&end.score(!own)), slowest_move }
}

fn choose(engine: &Engine, player: Player, state: &State, rng: &mut ChaCha12Rng) -> Option<Pit> {
    let started = Instant::now();
    match player {
        Player::Level(level) => engine
            .level_move(level, state, rng.random(), &mut |_| started.elapsed() < Effort::FULL.time),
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
