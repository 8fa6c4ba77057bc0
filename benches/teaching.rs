//! Questions and accuracy: `cargo bench --features bench --bench teaching`.
//!
//! `ONLY=questions` or `ONLY=accuracy` runs one part, and `GAME=oware` one game. `NODE_DIVISOR=10`
//! gives each review a tenth of its nodes.

mod arena;

use std::collections::BTreeMap;
use std::env;
use std::time::Instant;

use mancala::bench::RUNGS;
use mancala::bench::teaching::Trial;
use mancala::engine::Engine;
use mancala::rules::Rules;
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;

const BEGINNERS_GAMES: u64 = 200;
const GAMES_PER_RUNG: u64 = 100;
/// The tests use the seeds below this.
const FIRST_SEED: u64 = 1_000;

fn main() {
    let engine = &arena::engine();
    engine.build_endgames(Rules::Standard);
    engine.build_endgames(Rules::Avalanche);
    let node_divisor = env::var("NODE_DIVISOR").map_or(1, |text| text.parse().expect("a number"));
    let is_wanted = |variable, name| env::var(variable).ok().is_none_or(|only| only == name);
    for rulebook in
        ["standard", "avalanche", "oware"].into_iter().filter(|name| is_wanted("GAME", *name))
    {
        let trial = Trial { rulebook, rungs: [2, 3], is_fair_start: false, node_divisor };
        if is_wanted("ONLY", "questions") {
            questions(engine, trial);
        }
        if is_wanted("ONLY", "accuracy") && rulebook != "avalanche" {
            accuracy(engine, Trial { is_fair_start: true, ..trial });
        }
    }
}

/// A beginner on rung 1, 2 or 3 plays rung 3 or 7, which are about as strong as Relaxed and Classic.
fn questions(engine: &Engine, trial: Trial<'_>) {
    let mut games = Vec::new();
    let mut times = Vec::new();
    for seed in FIRST_SEED..FIRST_SEED + BEGINNERS_GAMES {
        let rungs = [1 + (seed % 3) as u8, if seed.is_multiple_of(2) { 3 } else { 7 }];
        let started = Instant::now();
        games.push(Trial { rungs, ..trial }.run(engine, seed));
        times.push(started.elapsed());
    }
    times.sort_unstable();
    let first_questions =
        Vec::from_iter(games.iter().filter_map(|game| game.questions().first().copied()));
    let with_cause = first_questions.iter().filter(|(_, cause)| cause.is_some()).count();
    let in_opening = first_questions.iter().filter(|&&(index, _)| index < 2).count();
    let mut causes = BTreeMap::new();
    let mut questions = Vec::new();
    for game in &games {
        for (index, cause) in game.questions() {
            *causes.entry(cause.unwrap_or("none")).or_insert(0) += 1;
            questions.push((game, index));
        }
    }
    println!("{BEGINNERS_GAMES} beginners' games of {}", trial.rulebook);
    println!(
        "  a game and its review: median {:.2?}, slowest {:.2?}",
        times[times.len() / 2],
        times[times.len() - 1]
    );
    println!(
        "  {} have a question, and {with_cause} a first one with a cause",
        first_questions.len()
    );
    println!("  {in_opening} first questions are about move 1 or 2");
    println!("  all {} questions, by cause: {causes:?}", questions.len());

    let rng = &mut ChaCha12Rng::seed_from_u64(0);
    for (game, index) in questions.sample(rng, 20) {
        println!("    {}", game.verdict(engine, *index).unwrap_or_default());
    }
    for game in games.sample(rng, 4) {
        println!("    {}", game.first_page());
    }
}

/// Each rung plays itself, as the ladder matches a player with their equal.
fn accuracy(engine: &Engine, trial: Trial<'_>) {
    println!("Mean accuracy in {GAMES_PER_RUNG} games of {} a rung", trial.rulebook);
    for rung in RUNGS {
        let trial = Trial { rungs: [rung; 2], ..trial };
        let seeds = FIRST_SEED..FIRST_SEED + GAMES_PER_RUNG;
        let all = Vec::from_iter(seeds.flat_map(|seed| trial.run(engine, seed).accuracies()));
        let sum: f64 = all.iter().copied().map(f64::from).sum();
        println!("  rung {rung}: {:.1}", sum / all.len() as f64);
    }
}
