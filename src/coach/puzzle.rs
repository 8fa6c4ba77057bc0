//! Finds puzzles: won positions from realistic play, where only one pit wins at each step.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};

use super::{AnalysisPosition, Day, Problem, Tries};
use crate::engine::{Engine, Level};
use crate::game::Move;
use crate::rules::{GameKind, Position, Side, State};

const MIN_LEGAL_MOVES: usize = 3;

/// A puzzle that one user has asked for, beyond the daily one. It does not count for a streak.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExtraPuzzle {
    /// The user's extra puzzles are numbered from 1.
    pub number: u32,
    pub grade: Grade,
    pub puzzle: Problem,
    pub tries: Tries,
}

impl ExtraPuzzle {
    /// The puzzle that follows `last`, at a grade that depends on how that one went.
    pub fn after(last: Option<&Self>, engine: &Engine, kind: GameKind, seed: u64) -> Self {
        let number = last.map_or(1, |last| last.number + 1);
        let grade = last.map_or(Grade::START, Self::next_grade);
        let puzzle = puzzle_of_grade(engine, kind, grade, seed);
        Self { number, grade, puzzle, tries: Tries::default() }
    }

    fn next_grade(&self) -> Grade {
        let is_solved = self.puzzle.is_solved_by(&self.tries);
        self.grade.after(&self.tries, is_solved)
    }
}

pub fn puzzle_for(engine: &Engine, kind: GameKind, day: Day) -> Problem {
    search(engine, kind, day.0.into(), PuzzleCriteria::daily(kind))
}

pub fn puzzle_of_grade(engine: &Engine, kind: GameKind, grade: Grade, seed: u64) -> Problem {
    search(engine, kind, seed, grade.criteria(kind))
}

/// Plays games from `seed` until one reaches a position that meets the criteria.
fn search(engine: &Engine, kind: GameKind, seed: u64, criteria: &PuzzleCriteria) -> Problem {
    let mut rng = ChaCha12Rng::seed_from_u64(seed);
    let rulebook = kind.standard();
    let start = State::new(rulebook, Position::even_start(4));
    let mut state = start.clone();
    loop {
        // Mix two levels to imitate club players: mostly sound, with occasional mistakes.
        let level = if rng.random_bool(0.3) { Level::Relaxed } else { Level::Classic };
        let pit = engine.level_move(level, &state, rng.random(), &mut |_| true);
        if pit.and_then(|pit| state.sow(pit).ok()).is_none() {
            // The game is over, so another begins.
            state = start.clone();
        }
        let root = AnalysisPosition { position: state.position(), rulebook };
        if let Some(puzzle) = puzzle_at(engine, root, criteria) {
            return puzzle;
        }
    }
}

fn puzzle_at(
    engine: &Engine,
    root: AnalysisPosition,
    criteria: &PuzzleCriteria,
) -> Option<Problem> {
    let mut line = root.start();
    if !criteria.stones_in_play.contains(&root.position.in_play())
        || line.board().moves().count() < MIN_LEGAL_MOVES
    {
        return None;
    }
    let mut puzzle = Problem { solution: line.clone() };
    for moves_left in (1..=*criteria.steps.end()).rev() {
        let [pit] = engine.winning_pits(line.state(), moves_left)[..] else { break };
        if line.board().moves().count() == 1 {
            break;
        }
        line.sow(pit).ok()?;
        puzzle.solution = line.clone();
        while line.board().mover == Side::Red
            && let Some(reply) = engine.defence(line.state(), moves_left - 1)
        {
            line.sow(reply).ok()?;
        }
    }
    let is_whole = !puzzle.has_move_limit() || puzzle.solution.board().is_over();
    let is_fit = is_whole
        && criteria.steps.contains(&puzzle.steps().count())
        && puzzle.steps().any(is_not_greediest);
    is_fit.then_some(puzzle)
}

/// Whether another pit would have banked more at once.
fn is_not_greediest(mv: &Move) -> bool {
    let state = State::new(mv.before.rulebook, mv.before.position);
    state.sowings().any(|(other, _)| other.board.mover().store() > mv.sowing.board.mover().store())
}

/// The size and length that a puzzle must have.
pub(super) struct PuzzleCriteria {
    pub steps: RangeInclusive<usize>,
    pub stones_in_play: RangeInclusive<u8>,
}

const GRADES: usize = 8;

const KALAH_GRADES: [PuzzleCriteria; GRADES] = [
    PuzzleCriteria { steps: 1..=1, stones_in_play: 5..=8 },
    PuzzleCriteria { steps: 2..=2, stones_in_play: 6..=9 },
    PuzzleCriteria { steps: 2..=2, stones_in_play: 9..=12 },
    PuzzleCriteria { steps: 3..=3, stones_in_play: 10..=13 },
    PuzzleCriteria { steps: 3..=3, stones_in_play: 13..=16 },
    PuzzleCriteria { steps: 4..=4, stones_in_play: 14..=17 },
    PuzzleCriteria { steps: 4..=5, stones_in_play: 17..=19 },
    PuzzleCriteria { steps: 5..=6, stones_in_play: 18..=20 },
];

const OWARE_GRADES: [PuzzleCriteria; GRADES] = [
    PuzzleCriteria { steps: 2..=2, stones_in_play: 12..=18 },
    PuzzleCriteria { steps: 2..=2, stones_in_play: 19..=28 },
    PuzzleCriteria { steps: 3..=3, stones_in_play: 10..=16 },
    PuzzleCriteria { steps: 3..=3, stones_in_play: 17..=22 },
    PuzzleCriteria { steps: 3..=3, stones_in_play: 23..=30 },
    PuzzleCriteria { steps: 4..=4, stones_in_play: 10..=18 },
    PuzzleCriteria { steps: 4..=4, stones_in_play: 19..=30 },
    PuzzleCriteria { steps: 5..=5, stones_in_play: 12..=30 },
];

impl PuzzleCriteria {
    /// Enough stones to look like a game, and few enough for a person to count out.
    pub fn daily(kind: GameKind) -> &'static Self {
        match kind {
            GameKind::Kalah => &Self { steps: 2..=4, stones_in_play: 10..=18 },
            GameKind::Oware => &Self { steps: 3..=3, stones_in_play: 12..=24 },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade(u8);

impl Grade {
    pub const START: Self = Self(3);
    pub const HIGHEST: Self = Self(GRADES as u8);

    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::HIGHEST.0).contains(&number).then_some(Self(number))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// The next puzzle's grade. It rises after a solution with no miss, and falls after two misses,
    /// or after one if the solver then gave up.
    pub fn after(self, tries: &Tries, is_solved: bool) -> Self {
        let number = match (tries.misses(), is_solved) {
            (0, true) => self.0 + 1,
            (0, false) | (1, true) => self.0,
            _ => self.0 - 1,
        };
        Self::new(number).unwrap_or(self)
    }

    pub(super) fn criteria(self, kind: GameKind) -> &'static PuzzleCriteria {
        let grades = match kind {
            GameKind::Kalah => &KALAH_GRADES,
            GameKind::Oware => &OWARE_GRADES,
        };
        &grades[usize::from(self.0 - 1)]
    }
}
