//! Oware's ladder and levels: `cargo bench --features bench --bench oware`.

use mancala::bench::RUNGS;
use mancala::bench::oware::{self, Played, Player};
use mancala::engine::Engine;
use mancala::engine::Level::{Classic, Perfect, Relaxed, Sharp};
use mancala::rules::Rules;

const GAMES: u64 = 1_000;
const MASTERS_GAMES: u64 = 2;

fn main() {
    let engine = &Engine::new(0, Rules::Standard);
    let report = |player: Player, rival: Player, games: u64| {
        let games = Vec::from_iter((0..games).map(|seed| oware::play(engine, player, rival, seed)));
        let slowest = games.iter().map(|game| game.slowest_move).max().unwrap_or_default();
        let score = score(&games);
        let count = games.len();
        println!(
            "  {player:?} against {rival:?}: {score:.1}% of {count}, slowest move {slowest:.1?}"
        );
    };
    println!("Score with seats alternating, a draw counting half");
    let (lowest, highest) = RUNGS.into_inner();
    for below in lowest..highest {
        report(Player::Rung(below + 1), Player::Rung(below), GAMES);
    }
    report(Player::Greedy, Player::Level(Relaxed), GAMES);
    report(Player::Level(Classic), Player::Level(Relaxed), GAMES);
    report(Player::Level(Sharp), Player::Level(Classic), GAMES);
    report(Player::Level(Perfect), Player::Level(Sharp), MASTERS_GAMES);
}

/// The share of points, as a percentage.
fn score(games: &[Played]) -> f64 {
    let half_points: i32 = games.iter().map(|game| game.result as i32 + 1).sum();
    50.0 * f64::from(half_points) / games.len() as f64
}
