//! Oware's ladder, levels and coach: `cargo bench --features bench --bench oware`.

use std::time::{Duration, Instant};

use mancala::bench::RUNGS;
use mancala::bench::oware::{self, Played, Player};
use mancala::engine::Engine;
use mancala::engine::Level::{Classic, Perfect, Relaxed, Sharp};
use mancala::rules::Rules;

const GAMES: u64 = 1_000;
const MASTERS_GAMES: u64 = 2;
const REVIEWS: u64 = 10;

fn main() {
    let engine = &Engine::new(0, Rules::Standard);
    players(engine);
    coach(engine);
    puzzles(engine);
}

fn players(engine: &Engine) {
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

fn coach(engine: &Engine) {
    let mut reviews = Vec::new();
    let mut steps = Vec::new();
    let mut hints = Vec::new();
    let mut replays = Vec::new();
    let mut mistakes = Vec::new();
    let mut moves = 0;
    let mut proved_moves = 0;
    for seed in 0..REVIEWS {
        let game = oware::play(engine, Player::Rung(5), Player::Rung(6), seed).game;
        let reviewed = timed(&mut reviews, || game.review(engine));
        moves += game.moves();
        proved_moves += reviewed.proved_moves();
        mistakes.extend(reviewed.causes_named());
        for index in (0..game.moves()).step_by(25) {
            timed(&mut steps, || reviewed.step(engine, index));
            timed(&mut hints, || game.hint_is_concrete(engine, index));
        }
        timed(&mut replays, || game.replay());
    }
    println!("The coach, on {REVIEWS} games of rung 5 against rung 6");
    report_times("A review", reviews);
    report_times("A step", steps);
    report_times("A hint", hints);
    report_times("A replay", replays);
    let named = mistakes.iter().filter(|&&has_cause| has_cause).count();
    println!("  {proved_moves} of {moves} moves are proved");
    println!("  {named} of {} examined mistakes name a cause", mistakes.len());
}

fn puzzles(engine: &Engine) {
    println!("Making a puzzle");
    let mut times = Vec::new();
    for day in 20_800..20_860 {
        timed(&mut times, || oware::daily_puzzle(engine, day));
    }
    report_times("Daily, of 60", times);
    for grade in 1..=8 {
        let mut times = Vec::new();
        for seed in 0..10 {
            timed(&mut times, || oware::extra_puzzle(engine, grade, seed));
        }
        report_times(&format!("Grade {grade}, of 10"), times);
    }
}

/// The share of points, as a percentage.
fn score(games: &[Played]) -> f64 {
    let half_points: i32 = games.iter().map(|game| game.result as i32 + 1).sum();
    50.0 * f64::from(half_points) / games.len() as f64
}

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let made = work();
    times.push(started.elapsed());
    made
}

fn report_times(what: &str, mut times: Vec<Duration>) {
    times.sort();
    println!(
        "  {what}: median {:.1?}, slowest {:.1?}",
        times[times.len() / 2],
        times[times.len() - 1]
    );
}
