//! An engine for one command, which builds its table only if needed and shows its progress.

use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar};

use crate::engine::Engine;
use crate::rules::{Position, Rules};

/// A search of this many nodes takes a few hundredths of a second, far less than building a table.
const EASY_NODES: u64 = 200_000;
/// A search shows no progress until it has run this long.
const SPINNER_DELAY: Duration = Duration::from_millis(500);

pub struct LazySolver {
    pub engine: Engine,
    rules: Rules,
    has_table: bool,
}

impl LazySolver {
    pub fn new(engine: Engine, rules: Rules) -> Self {
        Self { engine, rules, has_table: false }
    }

    /// Builds the endgame table, unless `position` can be solved quickly without it.
    pub fn prepare_for(&mut self, position: Position) {
        if self.has_table {
            return;
        }
        let quick_try = self.engine.value(position, self.rules, &mut |nodes| nodes < EASY_NODES);
        if quick_try.is_ok() {
            return;
        }
        let spinner = spinner().with_message("Building the endgame table");
        self.engine.build_endgames(self.rules);
        spinner.finish_and_clear();
        self.has_table = true;
    }
}

/// Returns a watcher that never stops the search, and shows its node count once it has run for a
/// while.
pub fn progress(position: Position) -> impl FnMut(u64) -> bool {
    let started = Instant::now();
    let mut shown = None;
    move |nodes| {
        if started.elapsed() > SPINNER_DELAY {
            let message = format!("Solving {position}: {} nodes", HumanCount(nodes));
            shown.get_or_insert_with(spinner).set_message(message);
        }
        true
    }
}

/// Clears itself when dropped, and draws nothing unless standard error is a terminal.
fn spinner() -> ProgressBar {
    let spinner = ProgressBar::new_spinner();
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}
