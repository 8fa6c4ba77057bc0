//! How each level and each rung picks its move.

use super::search::{self, Outlook};
use super::table::Table;
use super::value::Value;
use crate::engine::{Level, Watcher};
use crate::rules::Pit;
use crate::rules::oware::{self, State};

/// How well a player plays. Even the best has a little noise, so that its games differ.
#[derive(Clone, Copy)]
struct Sight {
    /// About how many positions are searched, beyond those one move ahead.
    nodes: u64,
    /// The most random error that is added to each evaluation.
    blur: Value,
}

/// The skill of each rung, lowest first. `benches/oware.rs` checks that each beats the one below.
const RUNGS: [Sight; 15] = [
    Sight { nodes: 0, blur: 5_500 },
    Sight { nodes: 0, blur: 2_700 },
    Sight { nodes: 0, blur: 1_700 },
    Sight { nodes: 0, blur: 1_200 },
    Sight { nodes: 0, blur: 850 },
    Sight { nodes: 0, blur: 600 },
    Sight { nodes: 0, blur: 400 },
    Sight { nodes: 0, blur: 260 },
    Sight { nodes: 0, blur: 150 },
    Sight { nodes: 20, blur: 370 },
    Sight { nodes: 20, blur: 245 },
    Sight { nodes: 20, blur: 150 },
    Sight { nodes: 30, blur: 75 },
    Sight { nodes: 100, blur: 50 },
    Sight { nodes: 300, blur: 40 },
];

/// Master's node limit. A game has over sixty moves a side, and more nodes would seldom change one.
const MASTER: Sight = Sight { nodes: 8_000_000, blur: 4 };

/// The strongest player, with a table that it keeps for a whole game.
pub struct Master {
    table: Table,
    outlook: Outlook<'static>,
}

impl Master {
    pub fn new() -> Self {
        Self { table: Table::for_nodes(u64::MAX), outlook: Outlook::clear() }
    }

    /// The best pit found before `watcher` stops the search, or `None` if the game is over.
    pub fn choose(&mut self, state: &State, watcher: &mut Watcher<'_>) -> Option<Pit> {
        choose(state, self.outlook, &mut self.table, watcher)
    }
}

/// Only Master uses `watcher`. The other levels are rungs, and play the same on any machine.
pub fn level_move(
    level: Level,
    state: &State,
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
pub fn rung_move(number: u8, state: &State, seed: u64) -> Option<Pit> {
    RUNGS[usize::from(number - 1)].choose(state, seed, &mut |_| true)
}

impl Sight {
    fn choose(self, state: &State, seed: u64, watcher: &mut Watcher<'_>) -> Option<Pit> {
        let outlook = Outlook { blur: self.blur, seed, ..Outlook::clear() };
        let table = &mut Table::for_nodes(self.nodes);
        choose(state, outlook, table, &mut |nodes| nodes < self.nodes && watcher(nodes))
    }
}

fn choose(
    state: &State,
    outlook: Outlook<'_>,
    table: &mut Table,
    watcher: &mut Watcher<'_>,
) -> Option<Pit> {
    let has_choice = oware::moves(state.position).count() > 1;
    let best = search::best(state, outlook, table, &mut |nodes| has_choice && watcher(nodes))?;
    Some(best.pit)
}
