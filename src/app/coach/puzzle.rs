//! Serving the daily puzzle and extra ones, and judging tries at them.

use rand::RngExt;

use crate::app::change::{Change, until_stored};
use crate::app::search_pool::COACH_TIME;
use crate::app::{Caller, Refusal, Result, SearchPool};
use crate::coach::{self, Day, ExtraPuzzle, Grade, Problem, Refutation, Tries};
use crate::game::{self, History};
use crate::rules::Pit;
use crate::store::{Store, Writes, puzzles, servers, standings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleId {
    Daily(Day),
    /// A user has one extra puzzle at a time. An older number stands for their present one.
    Extra {
        number: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleTry {
    pub puzzle: PuzzleId,
    pub step: u8,
    pub pit: Pit,
}

/// One user at one puzzle.
#[derive(Debug)]
pub struct PuzzleSitting {
    pub kind: PuzzleKind,
    pub puzzle: Problem,
    pub tries: Tries,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleKind {
    Daily { day: Day, streak: u32 },
    Extra { number: u32, grade: Grade },
}

/// What the solver is to be shown.
#[derive(Debug)]
pub enum Feedback {
    Question,
    Wrong(Refutation),
    /// With the rest of the game, at its best.
    Solved(History),
}

impl PuzzleSitting {
    pub fn id(&self) -> PuzzleId {
        match self.kind {
            PuzzleKind::Daily { day, .. } => PuzzleId::Daily(day),
            PuzzleKind::Extra { number, .. } => PuzzleId::Extra { number },
        }
    }

    pub fn is_solved(&self) -> bool {
        self.puzzle.is_solved_by(&self.tries)
    }
}

/// Makes today's puzzle if nobody has asked for it yet.
pub async fn today(store: &Store, searches: &SearchPool, day: Day) -> Result<Problem> {
    if let Some(puzzle) = puzzles::find(store, day).await? {
        return Ok(puzzle);
    }
    let puzzle = searches.live(COACH_TIME, move |engine, _| coach::puzzle_for(engine, day)).await?;
    store.commit(Writes::of(|writes| puzzles::add(writes, day, &puzzle))).await?;
    Ok(puzzle)
}

/// Gives the caller a fresh extra puzzle, harder or easier as their last one went.
pub async fn another(store: &Store, searches: &SearchPool, caller: &Caller) -> Result<PuzzleId> {
    until_stored(|| async {
        let mut change = Change::new(store, caller.now);
        change.guard(caller.member.id).await?;
        let last = puzzles::extra(store, caller.member.id).await?;
        let seed = store.random.rng().random();
        let next = searches
            .live(COACH_TIME, move |engine, _| ExtraPuzzle::after(last.as_ref(), engine, seed));
        let next = next.await?;
        puzzles::save_extra(&mut change.writes, caller.member.id, &next);
        change.commit().await?;
        Ok(PuzzleId::Extra { number: next.number })
    })
    .await
}

pub async fn sitting(store: &Store, caller: &Caller, id: PuzzleId) -> Result<PuzzleSitting> {
    let user = caller.member.id;
    let PuzzleId::Daily(day) = id else {
        let ExtraPuzzle { number, grade, puzzle, tries } =
            puzzles::extra(store, user).await?.ok_or(Refusal::UnknownPuzzle)?;
        return Ok(PuzzleSitting { kind: PuzzleKind::Extra { number, grade }, puzzle, tries });
    };
    let puzzle = puzzles::find(store, day).await?.ok_or(Refusal::UnknownPuzzle)?;
    let streak =
        coach::solving_streak(&puzzles::solved_days(store, user).await?, Day::of(caller.now));
    let tries = puzzles::tries(store, user, day).await?;
    Ok(PuzzleSitting { kind: PuzzleKind::Daily { day, streak }, puzzle, tries })
}

/// Returns the pit if it was wrong. A try at a step that the user is no longer at changes nothing.
pub async fn attempt(store: &Store, caller: &Caller, attempt: PuzzleTry) -> Result<Option<Pit>> {
    let user = caller.member.id;
    let step = usize::from(attempt.step);
    until_stored(|| async {
        let mut change = Change::new(store, caller.now);
        change.guard(user).await?;
        let sitting = sitting(store, caller, attempt.puzzle).await?;
        let is_current = sitting.id() == attempt.puzzle && step == sitting.tries.step();
        let PuzzleSitting { kind, puzzle, mut tries } = sitting;
        let Some(answer) = puzzle.answer(step).filter(|_| is_current) else { return Ok(None) };
        tries.add(answer == attempt.pit);
        match kind {
            PuzzleKind::Daily { day, .. } => {
                let on_the_day = puzzle.is_solved_by(&tries) && day == Day::of(caller.now);
                let guild = caller.guild().filter(|_| on_the_day);
                puzzles::save_tries(&mut change.writes, user, day, &tries, on_the_day, guild);
                if let Some(guild) = guild {
                    let season = servers::load(store, guild).await?.season;
                    let mut standing = standings::of(store, season, user).await?;
                    standing.puzzles += 1;
                    standings::save(&mut change.writes, season, &caller.member, standing);
                }
            }
            PuzzleKind::Extra { number, grade } => {
                puzzles::save_extra(
                    &mut change.writes,
                    user,
                    &ExtraPuzzle { number, grade, puzzle, tries },
                );
            }
        }
        change.commit().await?;
        Ok(Some(attempt.pit).filter(|&pit| pit != answer))
    })
    .await
}

/// `wrong` is the pit that has just failed, if one has.
pub async fn feedback(
    searches: &SearchPool,
    sitting: &PuzzleSitting,
    wrong: Option<Pit>,
) -> Result<Feedback> {
    let puzzle = sitting.puzzle.clone();
    let step = sitting.tries.step();
    Ok(match wrong {
        _ if sitting.is_solved() => Feedback::Solved(
            searches.live(COACH_TIME, move |engine, _| puzzle.ending(engine)).await?,
        ),
        Some(pit) => {
            let refutation = searches
                .live(COACH_TIME, move |engine, watcher| puzzle.refute(engine, step, pit, watcher));
            Feedback::Wrong(refutation.await?.map_err(game::Refusal::Illegal)?)
        }
        None => Feedback::Question,
    })
}
