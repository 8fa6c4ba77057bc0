//! A position with one correct line of moves: a puzzle or a lesson. The user plays blue.

use super::line::{MAX_DESCRIBED_SOWINGS, played_out};
use super::reason::Alternatives;
use super::{AnalysisPosition, PitValues, Reason, Tries};
use crate::engine::{Engine, has_move_limit};
use crate::game::{History, Move};
use crate::rules::{GameKind, IllegalMove, Pit, Position, Rulebook, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The user's moves, with red's replies between them.
    pub solution: History,
}

/// Why a wrong answer fails.
#[derive(Clone, Debug)]
pub struct Refutation {
    /// The wrong pit and the best play after it, up to the end of red's turn or a few sowings.
    pub reply: History,
    /// `None` if there is no reason, or if it would give the answer away.
    pub reason: Option<Reason>,
    /// The user's final margin with best play. `None` if the answer fails by not winning in time.
    pub margin: Option<i8>,
}

impl Problem {
    pub fn new(
        rulebook: Rulebook,
        start: Position,
        line: impl IntoIterator<Item = Pit>,
    ) -> Result<Self, IllegalMove> {
        let root = AnalysisPosition { position: start, rulebook };
        Ok(Self { solution: root.start().then(line)? })
    }

    pub fn kind(&self) -> GameKind {
        self.solution.kind()
    }

    /// Whether the puzzle must be won within a fixed number of moves, as in Oware.
    pub fn has_move_limit(&self) -> bool {
        has_move_limit(self.kind())
    }

    /// The moves that the user has to find.
    pub fn steps(&self) -> impl Iterator<Item = &Move> {
        self.solution.moves().iter().filter(|mv| mv.side() == Side::Blue)
    }

    /// The right pit at `step`, or `None` once the problem is solved.
    pub fn answer(&self, step: usize) -> Option<Pit> {
        self.steps().nth(step).map(|mv| mv.sowing.pit)
    }

    /// The moves so far, once the user has found `step` of theirs.
    pub fn up_to(&self, step: usize) -> History {
        let moves = self.solution.moves();
        let mut step_indices = (0..moves.len()).filter(|&index| moves[index].side() == Side::Blue);
        let moves_played = step_indices.nth(step).unwrap_or(moves.len());
        self.solution.prefix(moves_played)
    }

    /// Whether sowing `pit` at `step` is the last right answer.
    pub fn is_finished_by(&self, step: usize, pit: Pit) -> bool {
        self.answer(step) == Some(pit) && self.answer(step + 1).is_none()
    }

    pub fn is_solved_by(&self, tries: &Tries) -> bool {
        self.answer(tries.step()).is_none()
    }

    /// The rest of the game after the solution, with proved best play.
    pub fn ending(&self, engine: &Engine) -> History {
        best_play(engine, self.solution.branch())
    }

    /// Tells what comes of sowing `pit` at `step`, without giving the answer away.
    pub fn refute(
        &self,
        engine: &Engine,
        step: usize,
        pit: Pit,
    ) -> Result<Refutation, IllegalMove> {
        let start = self.up_to(step).branch();
        let tried = start.followed_by(pit)?;
        if self.has_move_limit() {
            let defence = engine.defence(tried.state(), self.steps().count() - step - 1);
            return Ok(Refutation { reply: tried.then(defence)?, reason: None, margin: None });
        }
        let line = best_play(engine, tried);
        let reply = line.first_turns(2).prefix(MAX_DESCRIBED_SOWINGS);
        let values = PitValues::at(engine, start.state(), &mut |_| true);
        let reason = Alternatives::new(engine, &start, &values).harm_of(pit);
        Ok(Refutation { reply, reason, margin: Some(final_margin(&line)) })
    }
}

impl Refutation {
    /// The first pits of the line that shows why the answer fails.
    pub fn pits_to_show(&self) -> Vec<Pit> {
        self.reason.as_ref().map_or(&self.reply, Reason::line).pits()
    }
}

/// Extends `line` with best play to the game's end. A problem is too small to need a time limit.
fn best_play(engine: &Engine, line: History) -> History {
    played_out(engine, line, usize::MAX, &mut |_| true)
}

fn final_margin(line: &History) -> i8 {
    let board = line.board();
    board.score(Side::Blue) as i8 - board.score(Side::Red) as i8
}
