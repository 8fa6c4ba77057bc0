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
    /// It speaks for `pit`, or else against the most tempting other one.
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
        let line = &self.reason.line;
        let has_followed = self.reason.pit() == self.pit && line.letters().starts_with(since);
        if !has_followed {
            return None;
        }
        let next = line.moves().get(since.len())?;
        Some(next.sowing.pit)
    }
}

/// A hint for the player to move, or `None` if the game is over.
///
/// It keeps to the line that the `last` hint promised, unless that is proved worse.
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
    let pit = match promised {
        Some(pit) if verdict.pits.contains(&pit) || !verdict.score.is_proved() => pit,
        _ => most_appealing(board.position, rules, verdict.pits.iter().copied())?,
    };

    let line = best_line(engine, board, rules, pit, watcher).ok()?;
    let worse_pits =
        board.position.moves().filter(|other| *other != pit && !verdict.pits.contains(other));
    let mut reason = None;
    if let Some(tempting) = most_appealing(board.position, rules, worse_pits)
        && let Ok(worse_line) = best_line(engine, board, rules, tempting, watcher)
    {
        reason = Reason::between(&line, &worse_line);
    }
    let reason = reason.or_else(|| Reason::within(&line)).unwrap_or_else(|| Reason::gradual(line));
    Some(Hint { after: history.letters(), pit, reason, score: verdict.score })
}
