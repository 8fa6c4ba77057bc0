//! The engine: owns the tables, divides memory among them, and converts yields to values.

use std::num::NonZero;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use strum::VariantArray;

use super::endgames::EndgameTable;
use super::search::{Search, Tables};
use super::threads::{BusyNodes, with_helpers};
use super::transpositions::{Entry, TranspositionTable};
use super::tree::{KalahTree, value_of};
use super::{book, ordering};
use crate::engine::{Score, Stopped, Verdict, Watcher};
use crate::rules::{Pit, Position, Rules, Sowing, Then};

const MEGABYTE: usize = 1 << 20;

/// The size of each search's private table, for the last few stones above the endgame table.
const NEAR_BYTES: usize = MEGABYTE / 2;
const NEAR_STONES: u8 = 6;
/// More threads than this would find too little to share.
const MAX_THREADS: usize = 8;
/// A search runs alone for this many nodes, since most end sooner than other threads could start.
const SOLO_NODES: u64 = 16_000;

/// The tables and the opening book. One engine serves any number of threads.
pub struct Engine {
    /// A table for each rule set, in the order of [`Rules`].
    endgames: Vec<EndgameTable>,
    transpositions: TranspositionTable,
    has_book: bool,
    /// How many threads work on one proof, or on one layer of a table.
    threads: usize,
}

impl Engine {
    /// An engine whose tables take at most `megabytes` in all, or 5 if that is more.
    ///
    /// It plays every rule set at once, and gives most of its memory to `favourite`.
    pub fn new(megabytes: u32, favourite: Rules) -> Self {
        let budget = (megabytes.max(5) as usize).saturating_mul(MEGABYTE);
        let table = |&rules| {
            let percent = if rules == favourite { 86 } else { 4 };
            // Even a small budget must leave room for the transpositions.
            EndgameTable::within(rules, (budget / 100 * percent).min(budget - 4 * MEGABYTE))
        };
        let endgames = Vec::from_iter(Rules::VARIANTS.iter().map(table));
        let endgame_bytes: usize = endgames.iter().map(EndgameTable::bytes).sum();
        let transpositions = TranspositionTable::new(budget - endgame_bytes, Position::MAX_STONES);
        Self { endgames, transpositions, has_book: true, threads: 1 }
    }

    /// The same engine, with up to this many `threads` working on each proof and each table.
    pub fn with_threads(self, threads: NonZero<usize>) -> Self {
        Self { threads: threads.get().min(MAX_THREADS), ..self }
    }

    /// The same engine with its opening book turned off.
    pub fn without_book(self) -> Self {
        Self { has_book: false, ..self }
    }

    /// Builds the endgame table for `rules`. This takes about a second at the default size.
    ///
    /// Searches may run meanwhile, and use as much of the table as is ready. Without this call,
    /// searches build the table a step at a time, when it is likely to save them time.
    pub fn build_endgames(&self, rules: Rules) {
        self.endgames(rules).fill(self.threads);
    }

    /// The mover's final store minus the opponent's, under perfect play.
    pub fn value(
        &self,
        position: Position,
        rules: Rules,
        watcher: &mut Watcher<'_>,
    ) -> Result<i8, Stopped> {
        if let Some(line) = self.book_entry(position, rules) {
            return Ok(value_of(position, line.yielded));
        }
        let yielded = self.solve(rules, watcher, |search| search.exact_yield(position))?;
        Ok(value_of(position, yielded))
    }

    /// The value of a sowing to the player who makes it.
    pub(crate) fn value_after(
        &self,
        sowing: &Sowing,
        rules: Rules,
        watcher: &mut Watcher<'_>,
    ) -> Result<i8, Stopped> {
        let value = self.value(sowing.next(), rules, watcher)?;
        Ok(if sowing.then == Then::Pass { -value } else { value })
    }

    /// The exact value, and the pits that keep it.
    pub(crate) fn prove(
        &self,
        position: Position,
        rules: Rules,
        watcher: &mut Watcher<'_>,
    ) -> Result<Verdict, Stopped> {
        let proved =
            |yielded, pits| Verdict { score: Score::Proved(value_of(position, yielded)), pits };
        if let Some(line) = self.book_entry(position, rules) {
            return Ok(proved(line.yielded, line.pits.clone()));
        }
        let best_pits = |search: &mut Search<'_>| {
            let yielded = search.exact_yield(position)?;
            let mut pits = Vec::new();
            for pit in position.moves() {
                if search.reaches(position, pit, yielded)? {
                    pits.push(pit);
                }
            }
            Ok(proved(yielded, pits))
        };
        self.solve(rules, watcher, best_pits)
    }

    /// What earlier searches have proved: the position's value or a lower bound, and its pit.
    pub(super) fn partial_proof(&self, position: Position, rules: Rules) -> Option<(Score, Pit)> {
        let Entry { bounds, best } =
            self.transpositions.slot(position.without_stores(), rules).read();
        let value = value_of(position, bounds.lower);
        let is_exact = bounds.lower == bounds.upper.min(position.in_play());
        Some((if is_exact { Score::Proved(value) } else { Score::Estimated(value) }, best?))
    }

    /// The heuristic search's view of the game, with as much of the endgame table as is ready.
    pub(super) fn tree(&self, rules: Rules) -> KalahTree<'_> {
        KalahTree { rules, endgames: self.endgames(rules).ready() }
    }

    /// Runs `work` to its end. It is restarted whenever the endgame table grows, and when other
    /// threads join. That loses little, since the transposition table has what was proved.
    fn solve<T>(
        &self,
        rules: Rules,
        watcher: &mut Watcher<'_>,
        work: impl Fn(&mut Search<'_>) -> Result<T, Stopped> + Sync,
    ) -> Result<T, Stopped> {
        let table = self.endgames(rules);
        let threads_after = |nodes| if nodes < SOLO_NODES { 1 } else { self.threads };
        let mut total = 0;
        loop {
            let threads = threads_after(total);
            let earlier = total;
            let mut must_restart = false;
            let mut watch = |nodes| {
                let is_due_to_grow = table.charge(earlier + nodes - total);
                total = earlier + nodes;
                let may_go_on = watcher(total);
                must_restart = may_go_on && (is_due_to_grow || threads != threads_after(total));
                may_go_on && !must_restart
            };
            match self.search_together(rules, threads, &mut watch, &work) {
                Err(Stopped) if must_restart => table.grow(self.threads),
                result => return result,
            }
        }
    }

    /// Runs the same `work` on each of the `threads`, which share their proofs. This thread's result
    /// is returned, and `watcher` gets the nodes of all.
    fn search_together<T>(
        &self,
        rules: Rules,
        threads: usize,
        watcher: &mut Watcher<'_>,
        work: impl Fn(&mut Search<'_>) -> T + Sync,
    ) -> T {
        let endgames = self.endgames(rules).ready();
        let busy = (threads > 1).then(BusyNodes::new);
        let all_nodes = AtomicU64::new(0);
        let run = |watcher: &mut Watcher<'_>| {
            let near = &TranspositionTable::new(NEAR_BYTES, endgames.stones() + NEAR_STONES);
            let shared = &self.transpositions;
            let tables = Tables {
                ordering: &ordering::TRAINED,
                endgames,
                near,
                shared,
                busy: busy.as_ref(),
            };
            let mut counted = 0;
            let mut watch = |own_nodes| {
                all_nodes.fetch_add(own_nodes - counted, Relaxed);
                counted = own_nodes;
                watcher(all_nodes.load(Relaxed))
            };
            work(&mut Search::new(rules, tables, &mut watch))
        };
        let is_done = AtomicBool::new(false);
        let help = || drop(run(&mut |_| !is_done.load(Relaxed)));
        with_helpers(threads - 1, help, || {
            let result = run(watcher);
            is_done.store(true, Relaxed);
            result
        })
    }

    pub(super) fn endgames(&self, rules: Rules) -> &EndgameTable {
        &self.endgames[rules as usize]
    }

    fn book_entry(&self, position: Position, rules: Rules) -> Option<&'static book::BookEntry> {
        if self.has_book && rules == Rules::Standard { book::line(position) } else { None }
    }
}
