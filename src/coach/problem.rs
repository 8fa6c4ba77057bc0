//! A position with one right line, as puzzles and lessons both are. The solver is blue.

use super::play_best_while;
use crate::engine::{Engine, Score, Watcher};
use crate::game::{Board, History, Move};
use crate::rules::{IllegalMove, Pit, Position, Rules, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The solver's moves, with red's replies between them.
    pub solution: History,
}

/// A wrong try, red's best answer, and how the game then ends for the solver.
#[derive(Clone, Debug)]
pub struct Refutation {
    pub line: History,
    pub score: Score,
}

impl Problem {
    pub fn new(start: Position, line: impl IntoIterator<Item = Pit>) -> Result<Self, IllegalMove> {
        let setup =
            History::from_board(Board { position: start, mover: Side::Blue }, Rules::Standard)
                .setup();
        Ok(Self { solution: History::replay(setup, line)? })
    }

    /// The moves that the solver has to find.
    pub fn steps(&self) -> impl Iterator<Item = &Move> {
        self.solution.moves().iter().filter(|made| made.side() == Side::Blue)
    }

    /// `None` once the problem is solved.
    pub fn answer(&self, step: usize) -> Option<Pit> {
        self.steps().nth(step).map(|made| made.sowing.pit)
    }

    /// The play so far, when `step` of the solver's moves have been found.
    pub fn up_to(&self, step: usize) -> History {
        let moves = self.solution.moves();
        let mut solvers = (0..moves.len()).filter(|&index| moves[index].side() == Side::Blue);
        self.solution.first(solvers.nth(step).unwrap_or(moves.len()))
    }
}

/// Plays `pit` on `board`, the rest of blue's turn at its best, and red's best turn after that.
pub fn refute(
    engine: &Engine,
    board: Board,
    pit: Pit,
    watcher: &mut Watcher<'_>,
) -> Result<Refutation, IllegalMove> {
    let mut line = History::from_board(board, Rules::Standard);
    line.sow(pit)?;
    for side in [Side::Blue, Side::Red] {
        play_best_while(engine, &mut line, watcher, |line| line.board().mover == side);
    }
    let end = line.board();
    let score = engine.judge(end.position, Rules::Standard, watcher).score;
    Ok(Refutation { score: if end.mover == Side::Blue { score } else { -score }, line })
}
