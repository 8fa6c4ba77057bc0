//! A position with one right line, as puzzles and lessons both are. The solver is blue.

use super::line::{best_line, play_best_while};
use super::{Reason, Tries};
use crate::engine::{Engine, Score, Watcher};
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
    /// The try, the rest of blue's turn at its best, and red's best turn after that.
    pub reply: History,
    pub reason: Reason,
    /// How the game then ends for the solver.
    pub score: Score,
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
        let mut line = History::from_board(self.solution.board(), Rules::Standard);
        play_best_while(engine, &mut line, |_| true);
        line
    }

    /// Tells what comes of sowing `pit` at `step`, without giving the answer away.
    pub fn refute(
        &self,
        engine: &Engine,
        step: usize,
        pit: Pit,
        watcher: &mut Watcher<'_>,
    ) -> Result<Refutation, IllegalMove> {
        let board = self.up_to(step).board();
        let answer = self.answer(step).ok_or(IllegalMove::GameOver)?;
        let worse = best_line(engine, board, Rules::Standard, pit, watcher)?;
        let better = best_line(engine, board, Rules::Standard, answer, watcher)?;
        let tried = worse.first(1).board();
        let score = engine.judge(tried.position, Rules::Standard, watcher).score;
        let moves_in_two_turns = worse.turns().take(2).map(|turn| turn.len()).sum();
        Ok(Refutation {
            reply: worse.first(moves_in_two_turns),
            score: if tried.mover == Side::Blue { score } else { -score },
            reason: Reason::against(&worse, &better).unwrap_or_else(|| Reason::gradual(worse)),
        })
    }
}
