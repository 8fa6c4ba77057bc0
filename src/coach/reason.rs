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
const MAX_VISIBLE_LIFTS: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub cause: Cause,
    pub better: Evidence,
    pub worse: Evidence,
}

/// A reason, with what a reader needs to make sense of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub reason: Reason,
    /// What the better pit gains at once, if the reason is a harm that it avoids. This passes the
    /// test of separation too, but may be small.
    pub merit: Option<Reason>,
    /// Whether every pit without the fault is nearly best, so that the reason alone gives the answer.
    pub is_complete: bool,
}

/// How well a mistake's reason teaches, worst first. The variants' names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Clarity {
    /// There is no reason, or a beginner cannot count it out on the board.
    Hidden,
    Visible,
    /// The reason is visible, and [complete](Explanation::is_complete).
    Complete,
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

    fn swing(&self) -> u8 {
        self.cause.swing(self.excess(), self.better.line.setup().start)
    }

    /// Orders reasons from the plainest. Of those about stones that reach a store at once, the
    /// largest is the plainest.
    fn rank(&self) -> (Cause, Reverse<u8>) {
        (self.cause.max(Cause::AllowedChain), Reverse(self.excess()))
    }

    pub fn better_pit(&self) -> Pit {
        self.better.line.moves()[0].sowing.pit
    }

    /// The line that shows the cause.
    pub fn line(&self) -> &History {
        &self.featured_and_other().0.line
    }
}

impl Explanation {
    pub fn clarity(&self) -> Clarity {
        let lifts: usize = self.reason.line().moves().iter().map(|mv| mv.sowing.lifts.len()).sum();
        if !self.reason.cause.is_immediate() || lifts > MAX_VISIBLE_LIFTS {
            return Clarity::Hidden;
        }
        if self.is_complete { Clarity::Complete } else { Clarity::Visible }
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
    pub fn against(&self, worse: Pit) -> Option<Explanation> {
        let best = self.0.iter().filter(|alternative| alternative.loss == 0);
        let explanations = best.filter_map(|best| self.between(best.pit(), worse));
        explanations.min_by_key(|explanation| explanation.reason.rank())
    }

    /// The plainest reason why `worse` is worse than `better`, if any cause passes the tests.
    pub fn between(&self, better: Pit, worse: Pit) -> Option<Explanation> {
        let better = self.of(better)?;
        let worse = self.of(worse).filter(|worse| worse.loss > better.loss)?;
        let (nearly_best, bad): (Vec<_>, Vec<_>) =
            self.0.iter().partition(|other| other.loss <= worse.loss / 2);

        let mut reasons = Vec::from_iter(Cause::VARIANTS.iter().map(|&cause| Reason {
            cause,
            better: cause.evidence(&better.line),
            worse: cause.evidence(&worse.line),
        }));
        reasons.retain(|reason| {
            reason.swing() > 0 && reason.line().moves().len() <= reason.cause.max_sowings()
        });
        reasons.retain(|reason| !nearly_best.iter().any(|other| other.shares_fault(reason)));
        reasons.sort_by_key(Reason::rank);

        let reason = reasons.iter().find(|reason| is_large_enough(reason, better, worse))?.clone();
        let is_merit = |other: &Reason| {
            reason.cause.is_harm() && !other.cause.is_harm() && other.cause.is_immediate()
        };
        let merit = reasons.into_iter().find(is_merit);
        let is_complete = bad.iter().all(|other| other.shares_fault(&reason));
        Some(Explanation { reason, merit, is_complete })
    }

    /// The reason against `worse`, unless it is a gain of a better pit, which would give that away.
    pub fn harm_of(&self, worse: Pit) -> Option<Reason> {
        Some(self.against(worse)?.reason).filter(|reason| reason.cause.is_harm())
    }

    fn of(&self, pit: Pit) -> Option<&Alternative> {
        self.0.iter().find(|alternative| alternative.pit() == pit)
    }
}

impl Alternative {
    /// A pit shares the worse pit's fault unless its amount is nearer to the better pit's.
    fn shares_fault(&self, reason: &Reason) -> bool {
        let amount = reason.cause.evidence(&self.line).amount;
        amount.abs_diff(reason.worse.amount) <= amount.abs_diff(reason.better.amount)
    }

    fn pit(&self) -> Pit {
        self.line.moves()[0].sowing.pit
    }
}

fn is_large_enough(reason: &Reason, better: &Alternative, worse: &Alternative) -> bool {
    let swing = i16::from(reason.swing());
    match Scale::of(better.line.kind()) {
        Scale::Margin => 2 * swing >= i16::from(worse.loss),
        // A chance is not a number of seeds, so the cost is what the two lines store early. A capture
        // that leaves no gap there was only an exchange.
        Scale::Chance => {
            let gap = early_lead(&better.line) - early_lead(&worse.line);
            swing >= gap && (gap > 0 || reason.cause.is_about_rows())
        }
    }
}

/// How far the line's first mover is ahead in the stores, at the horizon.
fn early_lead(line: &History) -> i16 {
    let mover = line.setup().first;
    let board = line.first_turns(HORIZON_TURNS).board();
    i16::from(board.score(mover)) - i16::from(board.score(!mover))
}
