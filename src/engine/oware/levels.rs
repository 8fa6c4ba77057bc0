//! How each level and each rung picks its move.

use crate::engine::heuristic::search::{self, Evaluator};
use crate::engine::heuristic::table::SearchTable;
use crate::engine::heuristic::value::Value;
use crate::engine::{Level, Watcher};
use crate::rules::Pit;
use crate::rules::oware::{self, OwareState};

/// How well a player plays. Even the best has a little noise, so that its games differ.
#[derive(Clone, Copy)]
struct Skill {
    /// About how many positions are searched, beyond those one move ahead.
    nodes: u64,
    /// The most random error that is added to each evaluation.
    noise: Value,
}

/// The skill of each rung, lowest first. `benches/oware.rs` checks that each beats the one below.
const RUNGS: [Skill; 15] = [
    Skill { nodes: 0, noise: 5_500 },
    Skill { nodes: 0, noise: 2_700 },
    Skill { nodes: 0, noise: 1_700 },
    Skill { nodes: 0, noise: 1_200 },
    Skill { nodes: 0, noise: 850 },
    Skill { nodes: 0, noise: 600 },
    Skill { nodes: 0, noise: 400 },
    Skill { nodes: 0, noise: 260 },
    Skill { nodes: 0, noise: 150 },
    Skill { nodes: 20, noise: 370 },
    Skill { nodes: 20, noise: 245 },
    Skill { nodes: 20, noise: 150 },
    Skill { nodes: 30, noise: 75 },
    Skill { nodes: 100, noise: 50 },
    Skill { nodes: 300, noise: 40 },
];

/// Master's node limit. A game has over sixty moves a side, and more nodes would seldom change one.
const MASTER: Skill = Skill { nodes: 8_000_000, noise: 4 };

/// The strongest player, with a table that it keeps for a whole game.
pub struct Master {
    table: SearchTable,
    evaluator: Evaluator<'static>,
}

impl Master {
    pub fn new() -> Self {
        Self { table: SearchTable::for_nodes(u64::MAX), evaluator: Evaluator::trained() }
    }

    /// The best pit found before `watcher` stops the search, or `None` if the game is over.
    pub fn choose(&mut self, state: &OwareState, watcher: &mut Watcher<'_>) -> Option<Pit> {
        choose(state, self.evaluator, &mut self.table, watcher)
    }
}

/// Only Master uses `watcher`. The other levels are rungs, and play the same on any machine.
pub fn level_move(
    level: Level,
    state: &OwareState,
    seed: u64,
    watcher: &mut Watcher<'_>,
) -> Option<Pit> {
    match level {
        Level::Relaxed => rung_move(3, state, seed),
        Level::Classic => rung_move(7, state, seed),
        Level::Sharp => rung_move(15, state, seed),
        Level::Perfect => MASTER.choose(state, seed, watcher),
    }
}

/// The rungs' numbers start at 1.
pub fn rung_move(number: u8, state: &OwareState, seed: u64) -> Option<Pit> {
    RUNGS[usize::from(number - 1)].choose(state, seed, &mut |_| true)
}

impl Skill {
    fn choose(self, state: &OwareState, seed: u64, watcher: &mut Watcher<'_>) -> Option<Pit> {
        let evaluator = Evaluator { noise: self.noise, seed, ..Evaluator::trained() };
        let table = &mut SearchTable::for_nodes(self.nodes);
        choose(state, evaluator, table, &mut |nodes| nodes < self.nodes && watcher(nodes))
    }
}

fn choose(
    state: &OwareState,
    evaluator: Evaluator<'_>,
    table: &mut SearchTable,
    watcher: &mut Watcher<'_>,
) -> Option<Pit> {
    let has_choice = oware::moves(state.position).count() > 1;
    let best = search::best(state, evaluator, table, &mut |nodes| has_choice && watcher(nodes))?;
    Some(best.pit)
}
