//! The best pit, with a reason taken from the line that follows it.

use super::Reason;
use super::line::{best_line, most_appealing};
use crate::engine::{Engine, Score, Watcher};
use crate::game::History;
use crate::rules::Pit;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The game's sowings when it was given.
    pub after: String,
    pub pit: Pit,
    /// For `pit`, or else against the most tempting other one.
    pub reason: Reason,
    pub score: Score,
}

impl Hint {
    pub fn is_for(&self, history: &History) -> bool {
        self.after == history.letters()
    }

    /// The next pit of the line that this hint stated, if the game has followed it so far.
    fn promised(&self, history: &History) -> Option<Pit> {
        let letters = history.letters();
        let since = letters.strip_prefix(&self.after)?;
        let has_followed =
            self.reason.pit() == self.pit && self.reason.line.letters().starts_with(since);
        Some(self.reason.line.moves().get(since.len()).filter(|_| has_followed)?.sowing.pit)
    }
}

/// It keeps to what the `last` hint promised, unless that is proved worse. `None` if the game is over.
pub fn hint(
    engine: &Engine,
    history: &History,
    last: Option<&Hint>,
    watcher: &mut Watcher<'_>,
) -> Option<Hint> {
    let board = history.board();
    let rules = history.setup().rules;
    let verdict = engine.judge(board.position, rules, watcher);
    let promised = last.and_then(|last| last.promised(history));
    let pit = promised
        .filter(|pit| verdict.pits.contains(pit) || !verdict.score.is_proved())
        .or_else(|| most_appealing(board.position, rules, verdict.pits.iter().copied()))?;

    let line = best_line(engine, board, rules, pit, watcher).ok()?;
    let worse =
        board.position.moves().filter(|other| *other != pit && !verdict.pits.contains(other));
    let tempting = most_appealing(board.position, rules, worse)
        .and_then(|other| best_line(engine, board, rules, other, watcher).ok());
    let reason = tempting
        .and_then(|tempting| Reason::between(&line, &tempting))
        .or_else(|| Reason::within(&line))
        .unwrap_or_else(|| Reason::gradual(line));
    Some(Hint { after: history.letters(), pit, reason, score: verdict.score })
}
