//! Serving the daily puzzle, and judging tries at it.

use super::computer::HINT_TIME;
use super::{App, Result, Visit};
use crate::coach::{self, Day, Problem, Refutation, Tries};
use crate::game::Refusal;
use crate::rules::Pit;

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

impl App {
    /// Makes today's puzzle if nobody has asked for it yet.
    pub async fn todays_puzzle(&self, visit: &Visit) -> Result<PuzzleSitting> {
        let day = Day::of(visit.now);
        let stored = self.store.read().await?.puzzle(day).await?;
        if stored.is_none() {
            let puzzle = self
                .searches
                .live(HINT_TIME, move |engine, _| coach::puzzle_for(engine, day))
                .await?;
            let mut tx = self.store.write().await?;
            tx.save_puzzle(day, &puzzle).await?;
            tx.commit().await?;
        }
        self.puzzle(visit, day).await
    }

    pub async fn puzzle(&self, visit: &Visit, day: Day) -> Result<PuzzleSitting> {
        let (mut db, user) = (self.store.read().await?, visit.member.id);
        let puzzle = db.puzzle(day).await?.ok_or(Refusal::UnknownButton)?;
        let streak = coach::solving_streak(&db.solved_days(user).await?, Day::of(visit.now));
        Ok(PuzzleSitting {
            day,
            puzzle,
            tries: db.tries(user, day).await?,
            streak,
            refutation: None,
        })
    }

    /// A try at a step that the user is no longer at changes nothing.
    pub async fn try_puzzle(
        &self,
        visit: &Visit,
        day: Day,
        step: usize,
        pit: Pit,
    ) -> Result<PuzzleSitting> {
        let mut tx = self.store.write().await?;
        let puzzle = tx.puzzle(day).await?.ok_or(Refusal::UnknownButton)?;
        let mut tries = tx.tries(visit.member.id, day).await?;
        let is_right =
            puzzle.answer(step).filter(|_| step == tries.step()).map(|answer| answer == pit);
        if let Some(is_right) = is_right {
            tries.add(is_right);
            let solved_on_the_day =
                puzzle.answer(tries.step()).is_none() && day == Day::of(visit.now);
            tx.save_tries(visit.member.id, day, &tries, solved_on_the_day).await?;
        }
        tx.commit().await?;

        let mut sitting = self.puzzle(visit, day).await?;
        if is_right == Some(false) {
            sitting.refutation = Some(self.refute(&puzzle, step, pit).await?);
        }
        Ok(sitting)
    }

    async fn refute(&self, problem: &Problem, step: usize, pit: Pit) -> Result<Refutation> {
        let board = problem.up_to(step).board();
        let refutation = self
            .searches
            .live(HINT_TIME, move |engine, watcher| coach::refute(engine, board, pit, watcher));
        Ok(refutation.await?.map_err(Refusal::Illegal)?)
    }
}
