//! The engine: owns the tables, divides memory among them, and converts yields to values.

use std::sync::OnceLock;

use super::endgames::EndgameTable;
use super::search::{Search, Tables};
use super::transpositions::TranspositionTable;
use super::{book, estimate, ordering};
use crate::engine::{Score, Stopped, Verdict, Watcher};
use crate::rules::{Position, Rules, Sowing, Then};

const MEGABYTE: usize = 1 << 20;

/// The size of each search's private table, for the last few stones above the endgame table.
const NEAR_BYTES: usize = MEGABYTE / 2;
const NEAR_STONES: u8 = 6;

/// The tables and the opening book. One engine serves any number of threads.
pub struct Engine {
    endgames: Vec<PlannedTable>,
    transpositions: TranspositionTable,
    has_book: bool,
}

struct PlannedTable {
    rules: Rules,
    stones: u8,
    table: OnceLock<EndgameTable>,
}

impl Engine {
    /// An engine whose tables take at most `megabytes` in all, or 5 if that is more.
    ///
    /// It plays every rule set at once, and gives most of its memory to `favourite`.
    pub fn new(megabytes: u32, favourite: Rules) -> Self {
        let budget = (megabytes.max(5) as usize).saturating_mul(MEGABYTE);
        let plan = |rules| {
            let percent = if rules == favourite { 86 } else { 4 };
            // Even a small budget must leave room for the transpositions.
            let share = (budget / 100 * percent).min(budget - 4 * MEGABYTE);
            PlannedTable {
                rules,
                stones: EndgameTable::stones_within(rules, share),
                table: OnceLock::new(),
            }
        };
        let endgames = Vec::from(EndgameTable::RULES.map(plan));
        let endgame_bytes: usize =
            endgames.iter().map(|planned| EndgameTable::bytes(planned.stones)).sum();
        let transpositions = TranspositionTable::new(budget - endgame_bytes, Position::MAX_STONES);
        Self { endgames, transpositions, has_book: true }
    }

    /// The same engine with its opening book turned off.
    pub fn without_book(self) -> Self {
        Self { has_book: false, ..self }
    }

    /// Builds the endgame table for `rules`, if that rule set has one. This takes a few seconds.
    ///
    /// Searches may run meanwhile. They are just as exact without the table, but slower.
    pub fn build_endgames(&self, rules: Rules) {
        if let Some(planned) = self.planned(rules) {
            planned.table.get_or_init(|| EndgameTable::build(rules, planned.stones));
        }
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
        let yielded = self.search(rules, watcher, |search| search.exact_yield(position))?;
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

    /// The exact value, and the pits that keep it. If time runs out, some pits may be missing.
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
        self.search(rules, watcher, |search| {
            let yielded = search.exact_yield(position)?;
            let mut pits = Vec::new();
            for pit in position.moves() {
                // Even when time is up, the tables show which pit proved the yield.
                if search.reaches(position, pit, yielded) == Ok(true) {
                    pits.push(pit);
                }
            }
            if pits.is_empty() && !position.is_over() {
                Err(Stopped)
            } else {
                Ok(proved(yielded, pits))
            }
        })
    }

    /// A proof, if there is time for it. Otherwise an estimate from about this many `nodes`, or the
    /// lower bound from the unfinished proof if that is higher.
    pub(crate) fn best_so_far(
        &self,
        position: Position,
        rules: Rules,
        nodes: u64,
        watcher: &mut Watcher<'_>,
    ) -> Verdict {
        if let Ok(verdict) = self.prove(position, rules, watcher) {
            return verdict;
        }
        let guess = estimate(position, rules, nodes);
        match self.search(rules, watcher, |search| search.proved_lower_bound(position)) {
            Some((yielded, pit)) if value_of(position, yielded) >= guess.score.value() => {
                Verdict { score: Score::Estimated(value_of(position, yielded)), pits: vec![pit] }
            }
            _ => guess,
        }
    }

    fn search<T>(
        &self,
        rules: Rules,
        watcher: &mut Watcher<'_>,
        work: impl FnOnce(&mut Search<'_>) -> T,
    ) -> T {
        let no_endgames = EndgameTable::default();
        let built = self.planned(rules).and_then(|planned| planned.table.get());
        let endgames = built.unwrap_or(&no_endgames);
        let near = &TranspositionTable::new(NEAR_BYTES, endgames.stones() + NEAR_STONES);
        let tables =
            Tables { ordering: &ordering::TRAINED, endgames, near, shared: &self.transpositions };
        work(&mut Search::new(rules, tables, &mut |nodes| watcher(nodes)))
    }

    fn planned(&self, rules: Rules) -> Option<&PlannedTable> {
        self.endgames.iter().find(|planned| planned.rules == rules)
    }

    fn book_entry(&self, position: Position, rules: Rules) -> Option<&'static book::BookEntry> {
        if self.has_book && rules == Rules::Standard { book::line(position) } else { None }
    }
}

/// The final margin, if the mover gets `yielded` of the stones in play and the opponent the rest.
fn value_of(position: Position, yielded: u8) -> i8 {
    position.lead() + yielded as i8 - (position.in_play() - yielded) as i8
}
