//! A mistake set as a question: the position before it, in which the player must find a better pit.

use super::reason::Alternatives;
use super::{Assessment, Cause, Clarity, Explanation, PitValues, Reason};
use crate::engine::{Engine, Scale};
use crate::game::History;
use crate::rules::Pit;

/// One of a game's larger mistakes, with what the review found out about its position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// 0 for the game's first move.
    pub index: usize,
    pub values: PitValues,
    pub cause: Option<Cause>,
    pub clarity: Clarity,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// An empty history that starts at the board before the mistake.
    pub start: History,
    pub mistake: Assessment,
    pub values: PitValues,
}

/// Why a good pit is better than the one that was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub pit: Pit,
    /// This may be about another good pit, if no reason passes for this one.
    pub explanation: Option<Explanation>,
}

/// What comes of a wrong pit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setback {
    /// The wrong pit, judged as if it had been played.
    pub attempt: Assessment,
    /// The wrong pit's turn, and the opponent's reply.
    pub line: History,
    /// `None` if there is no reason, or if it would give the answer away.
    pub reason: Option<Reason>,
}

impl Question {
    /// Whether `pit` is about as good as the best. It must also cost at most half as much as the
    /// mistake, and not give away a proved win or draw.
    pub fn accepts(&self, pit: Pit) -> bool {
        let Some(attempt) = self.assess(pit) else { return false };
        let changes_result = attempt.is_proved() && attempt.changes_result();
        attempt.cost() <= tolerance(attempt.scale()).min(self.mistake.cost() / 2) && !changes_result
    }

    /// Explains a `pit` that is [accepted](Self::accepts) or, with `None`, a best pit.
    pub fn solution(&self, engine: &Engine, pit: Option<Pit>) -> Solution {
        let alternatives = Alternatives::new(engine, &self.start, &self.values);
        let played = self.mistake.played;
        let own = pit.and_then(|pit| alternatives.between(pit, played));
        let explanation = own.or_else(|| alternatives.against(played));
        let best =
            explanation.as_ref().map_or(self.mistake.best, |found| found.reason.better_pit());
        Solution { pit: pit.unwrap_or(best), explanation }
    }

    /// Shows what the opponent does after a wrong `pit`. `None` if the pit is not legal.
    pub fn setback(&self, engine: &Engine, pit: Pit) -> Option<Setback> {
        let alternatives = Alternatives::new(engine, &self.start, &self.values);
        let reason = alternatives.harm_of(pit);
        let line = match &reason {
            Some(reason) if reason.cause == Cause::AllowedCapture => reason.line().clone(),
            _ => alternatives.line(pit)?.first_turns(2),
        };
        Some(Setback { attempt: self.assess(pit)?, line, reason })
    }

    fn assess(&self, pit: Pit) -> Option<Assessment> {
        Some(Assessment { played: pit, after: self.values.of(pit)?, ..self.mistake })
    }
}

/// The most that a pit can cost, and still be about as good as the best.
pub(super) fn tolerance(scale: Scale) -> u8 {
    match scale {
        Scale::Margin => 2,
        Scale::Chance => scale.min_mistake_cost() - 1,
    }
}
