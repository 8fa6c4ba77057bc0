//! Why one pit is better than another, in terms that a beginner can check on the board.
//!
//! A reason names a cause only if it passes two tests. It must be large enough to explain half of
//! the cost. It must also separate the good pits from the bad: every pit that shares the fault has
//! to lose more than half as much.

use strum::VariantArray;

use super::line::{HORIZON_TURNS, deterministic_line};
use super::{Cause, Evidence, PitValues};
use crate::engine::{Engine, Scale};
use crate::game::History;
use crate::rules::Pit;
use std::cmp::Reverse;

/// An avalanche is one sowing of many lifts, and each lift has to be counted.
const MAX_LIFTS_IN_PLAIN_SIGHT: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub cause: Cause,
    pub better: Evidence,
    pub worse: Evidence,
}

/// Each legal pit of one position, with its value and the best play after it.
pub(super) struct Alternatives(Vec<Alternative>);

struct Alternative {
    /// How much less the pit is worth than the best.
    loss: u8,
    /// The line starts with the pit.
    line: History,
}

impl Reason {
    /// The evidence that has the cause, and then the evidence that it is contrasted with.
    pub fn featured_and_other(&self) -> (&Evidence, &Evidence) {
        if self.cause.is_harm() { (&self.worse, &self.better) } else { (&self.better, &self.worse) }
    }

    /// By how much the featured evidence exceeds the other.
    fn excess(&self) -> u8 {
        let (featured, other) = self.featured_and_other();
        featured.amount.saturating_sub(other.amount)
    }

    /// Orders reasons from the plainest. Of those about stones that reach a store at once, the
    /// largest is the plainest.
    fn rank(&self) -> (Cause, Reverse<u8>) {
        (self.cause.max(Cause::AllowedChain), Reverse(self.excess()))
    }

    /// Whether a beginner can count the cause out on the board, without looking far ahead.
    pub fn is_in_plain_sight(&self) -> bool {
        let lifts: usize = self.line().moves().iter().map(|mv| mv.sowing.lifts.len()).sum();
        self.cause.is_immediate() && lifts <= MAX_LIFTS_IN_PLAIN_SIGHT
    }

    pub fn better_pit(&self) -> Pit {
        self.better.line.moves()[0].sowing.pit
    }

    /// The line that shows the cause.
    pub fn line(&self) -> &History {
        &self.featured_and_other().0.line
    }
}

impl Alternatives {
    /// `values` belong to the board where the empty history `start` begins.
    pub fn new(engine: &Engine, start: &History, values: &PitValues) -> Self {
        let alternative = |&(pit, _): &(Pit, _)| {
            let line = deterministic_line(engine, start.followed_by(pit).ok()?);
            Some(Alternative { loss: values.loss(pit)?, line })
        };
        Self(values.0.iter().filter_map(alternative).collect())
    }

    /// Replaces the line of the pit that `line` starts with.
    pub fn set_line(&mut self, line: History) {
        if let Some(old) = self.0.iter_mut().find(|old| old.pit() == line.pits()[0]) {
            old.line = line;
        }
    }

    /// The best play after `pit`, starting with that pit.
    pub fn line(&self, pit: Pit) -> Option<&History> {
        Some(&self.of(pit)?.line)
    }

    /// The plainest reason why `worse` is worse than one of the best pits.
    pub fn against(&self, worse: Pit) -> Option<Reason> {
        let best = self.0.iter().filter(|alternative| alternative.loss == 0);
        best.filter_map(|best| self.between(best.pit(), worse)).min_by_key(Reason::rank)
    }

    /// The plainest reason why `worse` is worse than `better`, if any cause passes the tests.
    pub fn between(&self, better: Pit, worse: Pit) -> Option<Reason> {
        let better = self.of(better)?;
        let worse = self.of(worse).filter(|worse| worse.loss > better.loss)?;
        let reasons = Cause::VARIANTS.iter().filter_map(|&cause| {
            let reason = Reason {
                cause,
                better: cause.evidence(&better.line),
                worse: cause.evidence(&worse.line),
            };
            let passes = is_large_enough(&reason, better, worse)
                && reason.line().moves().len() <= cause.max_sowings()
                && self.is_separated_by(&reason, worse.loss);
            passes.then_some(reason)
        });
        reasons.min_by_key(Reason::rank)
    }

    /// Whether each pit that shares the worse pit's fault loses over half of its `cost`. A pit
    /// shares the fault unless its amount is nearer to the better pit's.
    fn is_separated_by(&self, reason: &Reason, cost: u8) -> bool {
        let shares_fault = |alternative: &Alternative| {
            let amount = reason.cause.evidence(&alternative.line).amount;
            amount.abs_diff(reason.worse.amount) <= amount.abs_diff(reason.better.amount)
        };
        let mut nearly_best = self.0.iter().filter(|alternative| alternative.loss <= cost / 2);
        !nearly_best.any(shares_fault)
    }

    fn of(&self, pit: Pit) -> Option<&Alternative> {
        self.0.iter().find(|alternative| alternative.pit() == pit)
    }
}

impl Alternative {
    fn pit(&self) -> Pit {
        self.line.moves()[0].sowing.pit
    }
}

fn is_large_enough(reason: &Reason, better: &Alternative, worse: &Alternative) -> bool {
    let swing = i16::from(reason.cause.swing(reason.excess(), &better.line));
    match Scale::of(better.line.kind()) {
        Scale::Margin => swing > 0 && 2 * swing >= i16::from(worse.loss),
        // A chance is not a number of seeds, so the cost is what the two lines store early. A capture
        // that leaves no gap there was only an exchange.
        Scale::Chance => {
            let gap = early_lead(&better.line) - early_lead(&worse.line);
            swing > 0 && swing >= gap && (gap > 0 || reason.cause.is_about_rows())
        }
    }
}

/// How far the line's first mover is ahead in the stores, at the horizon.
fn early_lead(line: &History) -> i16 {
    let mover = line.setup().first;
    let board = line.first_turns(HORIZON_TURNS).board();
    i16::from(board.score(mover)) - i16::from(board.score(!mover))
}
