//! A puzzle: a won position from realistic play, where only one pit wins at each step.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::grade::Demands;
use super::line::play_on;
use super::{Day, Grade, Problem, Tries};
use crate::engine::{Engine, Level};
use crate::game::{Board, History, Move};
use crate::rules::{Pit, Position, Rules, Side};

/// Enough stones to look like a game, and few enough for a person to count out.
const DAILY: Demands = Demands { steps: 2..=4, stones_in_play: 10..=18 };
const FEWEST_CHOICES: usize = 3;

/// A puzzle that one user has asked for. It is no part of a streak.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExtraPuzzle {
    /// 1 for their first, and so on.
    pub number: u32,
    pub grade: Grade,
    pub puzzle: Problem,
    pub tries: Tries,
}

impl ExtraPuzzle {
    /// The puzzle that follows `last`, at a grade that depends on how that one went.
    pub fn after(last: Option<&Self>, engine: &Engine, seed: u64) -> Self {
        let number = last.map_or(1, |last| last.number + 1);
        let grade = last.map_or(Grade::START, Self::next_grade);
        let puzzle = puzzle_of_grade(engine, grade, seed);
        Self { number, grade, puzzle, tries: Tries::default() }
    }

    fn next_grade(&self) -> Grade {
        let is_solved = self.puzzle.is_solved_by(&self.tries);
        self.grade.after(&self.tries, is_solved)
    }
}

pub fn puzzle_for(engine: &Engine, day: Day) -> Problem {
    search(engine, day.0.into(), &DAILY)
}

pub fn puzzle_of_grade(engine: &Engine, grade: Grade, seed: u64) -> Problem {
    search(engine, seed, grade.demands())
}

/// Plays games from `seed` until one passes through a puzzle.
fn search(engine: &Engine, seed: u64, demands: &Demands) -> Problem {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut position = Position::even_start(4);
    loop {
        // Two club players: sound, with a lapse now and then.
        let level = if rng.random_bool(0.3) { Level::Relaxed } else { Level::Classic };
        let pit = engine.choose(position, Rules::Standard, level, rng.random(), &mut |_| true);
        let sowing = pit.and_then(|pit| position.sow(pit, Rules::Standard).ok());
        position = match sowing {
            Some(sowing) => sowing.next(),
            // The game is over, so another begins.
            None => Position::even_start(4),
        };
        if let Some(puzzle) = puzzle_at(engine, position, demands) {
            return puzzle;
        }
    }
}

fn puzzle_at(engine: &Engine, position: Position, demands: &Demands) -> Option<Problem> {
    if !demands.stones_in_play.contains(&position.in_play())
        || position.moves().count() < FEWEST_CHOICES
    {
        return None;
    }
    let mut line = History::from_board(Board { position, mover: Side::Blue }, Rules::Standard);
    let mut puzzle = Problem { solution: line.clone() };
    let first_best_pit = |position, rules| {
        let mut verdict = engine.judge(position, rules, &mut |_| true);
        verdict.pits.truncate(1);
        verdict
    };
    for _ in 0..*demands.steps.end() {
        let Some(pit) = only_winning_pit(engine, line.board().position) else { break };
        line.sow(pit).ok()?;
        puzzle.solution = line.clone();
        play_on(&mut line, |line| line.board().mover == Side::Red, first_best_pit);
    }
    let is_fit =
        demands.steps.contains(&puzzle.steps().count()) && puzzle.steps().any(defies_greed);
    is_fit.then_some(puzzle)
}

/// The pit that wins, if just one does and there are others to choose from.
fn only_winning_pit(engine: &Engine, position: Position) -> Option<Pit> {
    let wins = |&pit: &Pit| {
        let Ok(sowing) = position.sow(pit, Rules::Standard) else { return false };
        let value = engine.value_after(&sowing, Rules::Standard, &mut |_| true);
        value.is_ok_and(|value| value > 0)
    };
    let mut winners = position.moves().filter(wins);
    let winner = winners.next()?;
    if position.moves().count() == 1 || winners.next().is_some() {
        return None;
    }
    Some(winner)
}

/// Whether another pit would have banked more at once.
fn defies_greed(made: &Move) -> bool {
    let position = made.before.position;
    let banked = |pit| position.step(pit, Rules::Standard).board.mover().store();
    position.moves().any(|pit| banked(pit) > banked(made.sowing.pit))
}
