//! Duels, games against the computer, a tournament and a daily post, of Kalah and of Oware, while
//! Discord misbehaves in every way and the bot is killed. A seed decides everything, and repeats its
//! run exactly.
//!
//! `SEEDS=0..1000 cargo test --lib faults` runs those seeds instead of the first few.

mod referee;
mod scenario;
mod side_tasks;

use std::ops::Range;

use scenario::Scenario;

use super::harness::BoardShown;
use super::simulated_bot::SimulatedBot;

const QUICK_SEEDS: Range<u64> = 0..2;

/// Returns every request that the bot made, and all that its messages showed.
fn run(make_bot: fn() -> SimulatedBot, seed: u64) -> (Vec<String>, Vec<BoardShown>) {
    // A failed test prints its output, so the last line names the seed that failed.
    println!("seed {seed}");
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_time().start_paused(true).build().unwrap().block_on(async {
        let mut scenario = Scenario::set_up(make_bot(), seed).await;
        scenario.play_under_faults().await;
        scenario.stop_faults().await;
        referee::check_outcome(&scenario).await;
        let mut state = scenario.bot.state();
        (state.requests.clone(), state.history.take().unwrap())
    })
}

fn seeds() -> Range<u64> {
    let Ok(range) = std::env::var("SEEDS") else { return QUICK_SEEDS };
    let (first, end) = range.split_once("..").expect("SEEDS is like 0..1000");
    first.parse().unwrap()..end.parse().unwrap()
}

#[test]
fn all_ends_well_with_even_seeds() {
    for seed in seeds().filter(|seed| seed % 2 == 0) {
        run(SimulatedBot::unstarted, seed);
    }
}

#[test]
fn all_ends_well_with_odd_seeds() {
    for seed in seeds().filter(|seed| seed % 2 == 1) {
        run(SimulatedBot::unstarted, seed);
    }
}

/// This uses SQLite, since PostgreSQL returns rows that are due in the same second in any order.
#[test]
#[ignore = "it takes seconds, so CI runs it"]
fn a_seed_repeats_its_run_exactly() {
    let (requests, sightings) = run(SimulatedBot::on_file, 7);
    let (requests_again, sightings_again) = run(SimulatedBot::on_file, 7);
    for (first, second) in sightings.iter().zip(&sightings_again) {
        assert_eq!(first, second);
    }
    assert_eq!(sightings.len(), sightings_again.len());
    assert_eq!(requests, requests_again);
}
