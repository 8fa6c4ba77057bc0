//! The best pit, and why it is better than the next best.

use super::line::{deterministic_line, most_natural, play_on, turns_completed};
use super::reason::Alternatives;
use super::{PitValues, Reason};
use crate::engine::{Engine, Score, Verdict, Watcher};
use crate::game::History;
use crate::rules::Pit;

/// The node limit for each search for the reason, since only the pit itself has to be exact.
const MAX_REASON_NODES: u64 = 150_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The game's sowings, as letters, at the time of the hint.
    pub after: String,
    pub pit: Pit,
    /// Why `pit` is better than the next best, if any cause passes the tests.
    pub reason: Option<Reason>,
    pub score: Score,
}

impl Hint {
    pub fn is_for(&self, history: &History) -> bool {
        self.after == history.letters()
    }

    /// The sowings that the hint names, starting with its own pit.
    pub fn pits(&self) -> Vec<Pit> {
        match &self.reason {
            Some(reason) if reason.cause.is_harm() => reason.better.line.first_turns(1).pits(),
            Some(reason) => reason.better.line.pits(),
            None => vec![self.pit],
        }
    }

    /// The next pit in this hint's line, if the game has followed that line so far.
    fn promised(&self, history: &History) -> Option<Pit> {
        let played = history.pits();
        let is_same_game = history.letters().starts_with(&self.after);
        let since = played.get(self.after.len()..).filter(|_| is_same_game)?;
        self.pits().strip_prefix(since)?.first().copied()
    }
}

/// A hint for the player to move, or `None` if the game is over.
///
/// If the player followed the `last` hint, the new one continues its line unless proved worse.
pub fn hint(
    engine: &Engine,
    history: &History,
    last: Option<&Hint>,
    watcher: &mut Watcher<'_>,
) -> Option<Hint> {
    let mut verdict = engine.hint_verdict(history.state(), watcher);
    let pit = match last.and_then(|last| last.promised(history)) {
        Some(pit) if verdict.pits.contains(&pit) => pit,
        Some(pit) if !verdict.score.is_proved() => {
            verdict.pits.push(pit);
            pit
        }
        _ => most_natural(history.state(), &verdict.pits)?,
    };
    let start = history.branch();
    let limited = &mut |nodes| nodes < MAX_REASON_NODES && watcher(nodes);
    let reason = reason(engine, &start, pit, &verdict, limited);
    Some(Hint { after: history.letters(), pit, reason, score: verdict.score })
}

fn reason(
    engine: &Engine,
    start: &History,
    pit: Pit,
    verdict: &Verdict,
    watcher: &mut Watcher<'_>,
) -> Option<Reason> {
    // The next hints will follow this turn, so it gets better searches than the other lines.
    let mut turn = start.followed_by(pit).ok()?;
    play_on(
        &mut turn,
        |line| turns_completed(line) == 0,
        |state| engine.timed_verdict(state, watcher),
    );

    let values = PitValues::agreeing_with(verdict, engine, start.state(), watcher);
    let (next_best, _) = values.best_below(verdict.score.value())?;
    let mut alternatives = Alternatives::new(engine, start, &values);
    alternatives.set_line(deterministic_line(engine, turn));
    Some(alternatives.between(pit, next_best)?.reason)
}
