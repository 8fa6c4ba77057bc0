//! The internals that benchmarks and tools use. Only the `bench` feature has them: they are no API.

use crate::coach::{Day, Reviewer, puzzle_for};
use crate::engine::{self, Engine};
use crate::game::{History, Options, Setup};
use crate::rules::{IllegalMove, Pit};

/// Reviews the standard game with these sowings, and returns how many of them it proved.
pub fn review(engine: &Engine, pits: &[Pit]) -> Result<usize, IllegalMove> {
    let setup = Setup::deal(Options::default(), &mut rand::rng()).expect("the defaults agree");
    let history = History::replay(setup, pits.iter().copied())?;
    let review = Reviewer::new(&history).finish(engine, |_| {});
    Ok(review.assessments(&history).iter().filter(|made| made.before.is_proved()).count())
}

/// Makes the puzzle for this many days since the Unix epoch.
pub fn puzzle(engine: &Engine, day: u32) {
    std::hint::black_box(puzzle_for(engine, Day(day)));
}

/// Trains the solver's move ordering. `on_round` hears the count of lessons so far.
pub fn train_ordering(on_round: impl FnMut(usize)) -> Vec<u8> {
    engine::train_ordering(on_round).to_vec()
}
