//! How each level and each rung picks its move.

use super::Master;
use super::tree::OwareTree;
use crate::engine::heuristic::{self, Evaluator, SearchTable, Value};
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
        Level::Perfect => masters_move(state, seed, watcher),
    }
}

/// The rungs' numbers start at 1.
pub fn rung_move(number: u8, state: &OwareState, seed: u64) -> Option<Pit> {
    let skill = RUNGS[usize::from(number - 1)];
    let table = &mut SearchTable::for_nodes(skill.nodes);
    let nodes = skill.nodes_for(state);
    let go_on = &mut |spent| spent < nodes;
    Some(heuristic::best(state.position, &state.earlier, skill.evaluator(seed), table, go_on)?.pit)
}

fn masters_move(state: &OwareState, seed: u64, watcher: &mut Watcher<'_>) -> Option<Pit> {
    let nodes = MASTER.nodes_for(state);
    let mut master = Master::with(MASTER.evaluator(seed), nodes);
    Some(master.search(state, &mut |spent| spent < nodes && watcher(spent))?.pit())
}

impl Skill {
    fn evaluator(self, seed: u64) -> Evaluator<'static, OwareTree> {
        Evaluator { noise: self.noise, seed, ..OwareTree.evaluator() }
    }

    /// The node limit, which is 0 if there is nothing to choose.
    fn nodes_for(self, state: &OwareState) -> u64 {
        if oware::moves(state.position).count() > 1 { self.nodes } else { 0 }
    }
}
