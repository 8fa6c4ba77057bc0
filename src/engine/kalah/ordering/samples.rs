//! Training samples for the move ordering: positions from real searches, with the cost of each
//! move.

use std::cmp::Reverse;

use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::{Features, Network};
use crate::engine::Stopped;
use crate::engine::kalah::endgames::EndgameTable;
use crate::engine::kalah::search::{Search, SearchedNode, Tables};
use crate::engine::kalah::transpositions::TranspositionTable;
use crate::rules::{Pit, Position, Rules};

/// The most nodes under a sampled position, since trying every move of a larger one would be too
/// slow. Smaller positions are sampled in proportion to their nodes.
const MAX_SAMPLE_NODES: u64 = 2000;
/// The node limit for one start, so that no single position dominates the samples.
const NODES_PER_START: u64 = 1_000_000;
/// A move's cost is capped at this many times the cheapest move's.
const MAX_COST_RATIO: u64 = 5;

/// The moves of one position, each with the logarithm of its cost divided by the cheapest move's.
pub struct Sample(pub Vec<(Features, f32)>);

/// Searches a seeded position from early in a standard game, and samples some of the positions
/// under it.
pub fn gather(endgames: &EndgameTable, ordering: &Network, seed: u64) -> Vec<Sample> {
    let rng = &mut StdRng::seed_from_u64(seed);
    let start = early_position(rng);
    let mut choices = Vec::new();
    let mut sample = |node: SearchedNode| {
        let is_choice = node.is_reached && node.position.moves().count() > 1;
        if is_choice {
            let threshold = rng.random_range(0..2 * MAX_SAMPLE_NODES).max(2);
            if (threshold..MAX_SAMPLE_NODES).contains(&node.nodes) {
                choices.push(node);
            }
        }
        Ok(())
    };
    let table = &TranspositionTable::new(8 << 20, Position::MAX_STONES);
    let tables = Tables { endgames, ordering, near: table, shared: table };
    let mut watcher = |nodes| nodes < NODES_PER_START;
    let mut search = Search::new(Rules::Standard, tables, &mut watcher).observed_by(&mut sample);
    // An unfinished search teaches as much as a finished one, so being stopped is no error.
    search.exact_yield(start).ok();
    choices.into_iter().filter_map(|choice| measure_moves(tables, choice)).collect()
}

fn early_position(rng: &mut StdRng) -> Position {
    let in_play = rng.random_range(34..=46);
    let mut position =
        if rng.random() { Position::even_start(4) } else { Position::random_start(4, rng) };
    while position.in_play() > in_play
        && let Some(pit) = position.moves().choose(rng)
        && let Ok(sowing) = position.sow(pit, Rules::Standard)
    {
        position = sowing.next();
    }
    position
}

/// Measures each move with an empty table. `None` if no move reaches the target within the limit.
fn measure_moves(
    tables: Tables<'_>,
    SearchedNode { position, target, nodes, .. }: SearchedNode,
) -> Option<Sample> {
    let describe = |pit| {
        let step = position.step(pit, Rules::Standard);
        (pit, Features::of(pit, step.board, step.then, target))
    };
    let mut moves: Vec<_> = position.moves().map(describe).collect();
    moves.sort_by_key(|&(_, features)| Reverse(tables.ordering.priority(features)));

    let mut cheapest = None;
    let mut trials = Vec::new();
    for (pit, features) in moves {
        let limit = MAX_COST_RATIO * cheapest.unwrap_or(MAX_COST_RATIO * nodes);
        let (reaches, cost) = try_move(tables, position, pit, target, limit);
        if reaches && cheapest.is_none_or(|cheapest| cost < cheapest) {
            cheapest = Some(cost);
        }
        trials.push((features, reaches, cost));
    }
    let cheapest = cheapest?;
    let regret = |(features, reaches, cost): (Features, bool, u64)| {
        // After a move that fails, another must still be searched.
        let cost = if reaches { cost } else { cost + cheapest * 4 / 3 };
        let ratio = cost.min(MAX_COST_RATIO * cheapest) as f32 / cheapest as f32;
        (features, ratio.ln())
    };
    Some(Sample(trials.into_iter().map(regret).collect()))
}

/// Whether `pit` is shown to reach `target` within `limit` nodes, and the nodes that were spent.
fn try_move(
    tables: Tables<'_>,
    position: Position,
    pit: Pit,
    target: u8,
    limit: u64,
) -> (bool, u64) {
    let table = &TranspositionTable::new(64 << 10, position.in_play());
    let mut cost = 1;
    let mut count = |_| {
        cost += 1;
        if cost < limit { Ok(()) } else { Err(Stopped) }
    };
    let tables = Tables { near: table, shared: table, ..tables };
    let mut watcher = |_| true;
    let mut search = Search::new(Rules::Standard, tables, &mut watcher).observed_by(&mut count);
    let reaches = search.reaches(position, pit, target);
    (reaches == Ok(true), cost)
}
