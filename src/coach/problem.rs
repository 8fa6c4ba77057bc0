//! A position with one right line, as puzzles and lessons both are. The solver is blue.

use super::line::{MOST_TOLD, played_out};
use super::reason::Contrast;
use super::{Reason, Tries};
use crate::engine::Engine;
use crate::game::{Board, History, Move};
use crate::rules::{IllegalMove, Pit, Position, Rules, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The solver's moves, with red's replies between them.
    pub solution: History,
}

/// Why a try fails.
#[derive(Clone, Debug)]
pub struct Refutation {
    /// The try and the best play after it, up to the end of red's turn, or as far as words can tell.
    pub reply: History,
    /// There is none if it would give the answer away.
    pub reason: Option<Reason>,
    /// The solver's final margin with best play.
    pub margin: i8,
}

impl Problem {
    pub fn new(start: Position, line: impl IntoIterator<Item = Pit>) -> Result<Self, IllegalMove> {
        let board = Board { position: start, mover: Side::Blue };
        let solution = History::line(board, Rules::Standard, line)?;
        Ok(Self { solution })
    }

    /// The moves that the solver has to find.
    pub fn steps(&self) -> impl Iterator<Item = &Move> {
        self.solution.moves().iter().filter(|made| made.side() == Side::Blue)
    }

    /// The right pit at `step`, or `None` once the problem is solved.
    pub fn answer(&self, step: usize) -> Option<Pit> {
        self.steps().nth(step).map(|made| made.sowing.pit)
    }

    /// The play so far, when `step` of the solver's moves have been found.
    pub fn up_to(&self, step: usize) -> History {
        let moves = self.solution.moves();
        let mut step_indices = (0..moves.len()).filter(|&index| moves[index].side() == Side::Blue);
        let moves_played = step_indices.nth(step).unwrap_or(moves.len());
        self.solution.first(moves_played)
    }

    pub fn is_solved_by(&self, tries: &Tries) -> bool {
        self.answer(tries.step()).is_none()
    }

    /// The rest of the game after the solution, with proved best play.
    pub fn ending(&self, engine: &Engine) -> History {
        let start = History::from_board(self.solution.board(), Rules::Standard);
        played_out(engine, start, &mut |_| true)
    }

    /// Tells what comes of sowing `pit` at `step`, without giving the answer away.
    pub fn refute(
        &self,
        engine: &Engine,
        step: usize,
        pit: Pit,
    ) -> Result<Refutation, IllegalMove> {
        let start = History::from_board(self.up_to(step).board(), Rules::Standard);
        let answer = self.answer(step).ok_or(IllegalMove::GameOver)?;
        let better = played_out(engine, start.followed_by(answer)?, &mut |_| true);
        let worse = played_out(engine, start.followed_by(pit)?, &mut |_| true);
        let margin = final_margin(&worse);
        let cost = final_margin(&better).abs_diff(margin);
        let two_turns: usize = worse.turns().take(2).map(<[Move]>::len).sum();
        let reply = worse.first(two_turns.min(MOST_TOLD));
        let reason = match (Contrast { better, worse, cost }).against_tried() {
            Reason::Wins(_) => None,
            reason => Some(reason),
        };
        Ok(Refutation { reply, reason, margin })
    }
}

impl Refutation {
    /// How the line starts that shows what is meant.
    pub fn pits_to_show(&self) -> Vec<Pit> {
        self.reason.as_ref().and_then(Reason::line).unwrap_or(&self.reply).pits()
    }
}

fn final_margin(line: &History) -> i8 {
    let board = line.board();
    board.score(Side::Blue) as i8 - board.score(Side::Red) as i8
}
