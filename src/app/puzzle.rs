//! Serving the daily puzzle, and judging tries at it.

use super::change::{Change, until_stored};
use super::computer::HINT_TIME;
use super::{Refusal, Result, SearchPool, Visit};
use crate::coach::{self, Day, Problem, Refutation, Tries};
use crate::game;
use crate::rules::Pit;
use crate::store::{Store, Writes, puzzles};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleTry {
    pub day: Day,
    pub step: u8,
    pub pit: Pit,
}

/// One user at one day's puzzle.
#[derive(Debug)]
pub struct PuzzleSitting {
    pub day: Day,
    pub puzzle: Problem,
    pub tries: Tries,
    pub streak: u32,
    /// Why the try that has just been made fails.
    pub refutation: Option<Refutation>,
}

impl PuzzleSitting {
    pub fn is_solved(&self) -> bool {
        self.puzzle.answer(self.tries.step()).is_none()
    }
}

/// Makes today's puzzle if nobody has asked for it yet.
pub async fn today(store: &Store, searches: &SearchPool, visit: &Visit) -> Result<PuzzleSitting> {
    let day = Day::of(visit.now);
    if puzzles::find(store, day).await?.is_none() {
        let puzzle =
            searches.live(HINT_TIME, move |engine, _| coach::puzzle_for(engine, day)).await?;
        store.commit(Writes::of(|writes| puzzles::add(writes, day, &puzzle))).await?;
    }
    sitting(store, visit, day).await
}

pub async fn sitting(store: &Store, visit: &Visit, day: Day) -> Result<PuzzleSitting> {
    let user = visit.member.id;
    let puzzle = puzzles::find(store, day).await?.ok_or(Refusal::UnknownPuzzle)?;
    let streak =
        coach::solving_streak(&puzzles::solved_days(store, user).await?, Day::of(visit.now));
    let tries = puzzles::tries(store, user, day).await?;
    Ok(PuzzleSitting { day, puzzle, tries, streak, refutation: None })
}

/// A try at a step that the user is no longer at changes nothing.
pub async fn attempt(
    store: &Store,
    searches: &SearchPool,
    visit: &Visit,
    attempt: PuzzleTry,
) -> Result<PuzzleSitting> {
    let (day, step, pit) = (attempt.day, usize::from(attempt.step), attempt.pit);
    let is_wrong = until_stored(|| async {
        let mut change = Change::new(store, visit.now);
        change.guard(visit.member.id).await?;
        let PuzzleSitting { puzzle, mut tries, .. } = sitting(store, visit, day).await?;
        let Some(answer) = puzzle.answer(step).filter(|_| step == tries.step()) else {
            return Ok(false);
        };
        tries.add(answer == pit);
        let on_the_day = puzzle.answer(tries.step()).is_none() && day == Day::of(visit.now);
        puzzles::save_tries(&mut change.writes, visit.member.id, day, &tries, on_the_day);
        change.commit().await?;
        Ok(answer != pit)
    })
    .await?;

    let mut sitting = sitting(store, visit, day).await?;
    if is_wrong {
        let board = sitting.puzzle.up_to(step).board();
        let refutation = searches
            .live(HINT_TIME, move |engine, watcher| coach::refute(engine, board, pit, watcher));
        sitting.refutation = Some(refutation.await?.map_err(game::Refusal::Illegal)?);
    }
    Ok(sitting)
}
