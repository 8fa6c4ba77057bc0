//! Why one pit is better than another, in terms that a beginner can check on the board.
//!
//! A reason names a cause only if it passes two tests. It must be large enough to explain half of
//! the cost. It must also separate the good pits from the bad: every pit that shares the fault has
//! to lose more than half as much.

use std::cmp::Reverse;

use strum::VariantArray;

use super::line::{HORIZON_TURNS, deterministic_line};
use super::{Cause, Evidence, PitValues};
use crate::engine::{Engine, Scale};
use crate::game::History;
use crate::rules::Pit;

/// The most handfuls that a beginner can count out. An avalanche is one sowing of many.
pub const MAX_VISIBLE_LIFTS: usize = 6;
/// In Oware, this many seeds make a mistake obvious.
const MIN_OBVIOUS_SEEDS: u8 = 3;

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
    pub clarity: Clarity,
}

/// How well a mistake's reason teaches, worst first. The variants' names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Clarity {
    /// There is no reason, or a beginner cannot count it out on the board.
    Hidden,
    Visible,
    /// The cause is visible and accounts for the whole cost. Unless it is a capture, every bad pit
    /// has the fault too, so that the reason alone leads to a right answer.
    Obvious,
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

    /// Whether the difference between the two pits is one that a reader could learn from.
    fn is_worth_saying(&self) -> bool {
        let is_clear = match self.cause {
            // An even trade of captures explains nothing.
            Cause::AllowedCapture => {
                let own =
                    |evidence: &Evidence| Cause::MissedCapture.evidence(&evidence.line).amount;
                self.excess() + own(&self.better) > own(&self.worse) + 1
            }
            // A game that is over has no rows to compare. Feeding one stone less is no lesson.
            Cause::Feeding | Cause::SpentReserve => {
                let is_over =
                    self.better.line.board().is_over() || self.worse.line.board().is_over();
                !is_over && (self.better.amount == 0 || self.excess() > 1)
            }
            _ => true,
        };
        is_clear && self.swing() > 0 && self.line().moves().len() <= self.cause.max_sowings()
    }

    /// Whether a beginner can count both lines out on the board.
    fn is_visible(&self) -> bool {
        let lifts = |evidence: &Evidence| -> usize {
            evidence.line.moves().iter().map(|mv| mv.sowing.lifts.len()).sum()
        };
        self.cause.is_immediate()
            && lifts(&self.better).max(lifts(&self.worse)) <= MAX_VISIBLE_LIFTS
    }

    /// Whether the stones that a reader can count are enough for the whole `cost`.
    fn accounts_for(&self, cost: u8) -> bool {
        match Scale::of(self.line().kind()) {
            Scale::Margin => self.excess().saturating_mul(2) >= cost,
            Scale::Chance => self.excess() >= MIN_OBVIOUS_SEEDS && !self.cause.is_about_rows(),
        }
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
        reasons.retain(Reason::is_worth_saying);
        reasons.retain(|reason| !nearly_best.iter().any(|other| other.shares_fault(reason)));
        reasons.sort_by_key(Reason::rank);

        let reason = reasons.into_iter().find(|reason| is_large_enough(reason, better, worse))?;
        let is_capture = matches!(reason.cause, Cause::AllowedCapture | Cause::MissedCapture);
        let leads_to_answer = is_capture || bad.iter().all(|other| other.shares_fault(&reason));
        let clarity = match reason.is_visible() {
            true if leads_to_answer && reason.accounts_for(worse.loss) => Clarity::Obvious,
            true => Clarity::Visible,
            false => Clarity::Hidden,
        };
        Some(Explanation { reason, clarity })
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
