//! Serving the daily puzzle and extra puzzles, and checking answers to them.

use rand::RngExt;

use crate::app::change::{Change, retry_on_conflict};
use crate::app::records::scoring;
use crate::app::search_pool::SearchPermit;
use crate::app::{Caller, Context, Refusal, Result};
use crate::chat::UserId;
use crate::coach::{self, DailyProgress, Day, ExtraPuzzle, Grade, Problem, Refutation, Tries};
use crate::engine::{Engine, Watcher};
use crate::game::{GameRefusal, History};
use crate::pending::Job;
use crate::rules::{GameKind, Pit};
use crate::store::{puzzles, subscriptions};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleId {
    Daily(GameKind, Day),
    /// A user has one extra puzzle per game, so an older number loads their current one.
    Extra(GameKind, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleTry {
    pub puzzle: PuzzleId,
    pub step: u8,
    pub pit: Pit,
}

/// A puzzle, and one user's tries at it so far.
#[derive(Debug)]
pub struct PuzzleSession {
    pub kind: PuzzleKind,
    pub puzzle: Problem,
    pub tries: Tries,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleKind {
    /// `streak` is `None` if it is too late for this puzzle to count for the streak.
    Daily {
        day: Day,
        streak: Option<u32>,
    },
    Extra {
        number: u32,
        grade: Grade,
    },
}

/// What the solver is to be shown.
#[derive(Debug)]
pub enum Feedback {
    Question,
    Wrong(Box<Refutation>),
    /// Holds the rest of the game, with best play by both sides.
    Solved(History),
}

impl PuzzleId {
    pub fn game(self) -> GameKind {
        let (Self::Daily(game, _) | Self::Extra(game, _)) = self;
        game
    }
}

impl PuzzleSession {
    pub fn id(&self) -> PuzzleId {
        let game = self.puzzle.kind();
        match self.kind {
            PuzzleKind::Daily { day, .. } => PuzzleId::Daily(game, day),
            PuzzleKind::Extra { number, .. } => PuzzleId::Extra(game, number),
        }
    }

    pub fn is_solved(&self) -> bool {
        self.puzzle.is_solved_by(&self.tries)
    }
}

/// How a user stands with one game's daily puzzles.
#[derive(Clone, Copy, Debug, Default)]
pub struct PuzzleStreak {
    pub days: u32,
    pub has_solved_today: bool,
}

pub async fn streak(context: &Context, user: UserId, game: GameKind) -> Result<PuzzleStreak> {
    let today = Day::of(context.now());
    let solved_days = puzzles::solved_days(&context.store, user, game).await?;
    let has_solved_today = solved_days.first() == Some(&today);
    Ok(PuzzleStreak { days: coach::solving_streak(&solved_days, today), has_solved_today })
}

/// Loads the day's puzzle, and generates it if nobody has asked for it yet.
pub async fn of_day(context: &Context, game: GameKind, day: Day) -> Result<Problem> {
    if let Some(puzzle) = puzzles::find(&context.store, game, day).await? {
        return Ok(puzzle);
    }
    let permit = context.searches.wait_for_coach(None).await;
    // Many users may ask at midnight, so check again whether one of them has stored the puzzle.
    if let Some(puzzle) = puzzles::find(&context.store, game, day).await? {
        return Ok(puzzle);
    }
    let puzzle = permit.live(move |engine, _| coach::puzzle_for(engine, game, day)).await?;
    context.write(|writes| puzzles::add(writes, day, &puzzle)).await?;
    Ok(puzzle)
}

/// Opens a daily puzzle, and marks it as begun if it is today's. A future day gives today's puzzle.
pub async fn open_daily(
    context: &Context,
    caller: &Caller,
    game: GameKind,
    day: Day,
) -> Result<PuzzleId> {
    let user = caller.member.id;
    let today = Day::of(context.now());
    let day = day.min(today);
    of_day(context, game, day).await?;
    if day < today {
        return Ok(PuzzleId::Daily(game, day));
    }
    retry_on_conflict(|| async {
        let mut change = Change::guarding(context, user).await?;
        if puzzles::daily_progress(&context.store, user, game, day).await?.is_some() {
            return Ok(());
        }
        let begun = DailyProgress::begin(game, day, today);
        puzzles::save_daily_progress(&mut change.writes, user, &begun);
        change.commit().await
    })
    .await?;
    Ok(PuzzleId::Daily(game, day))
}

/// Gives the caller a new extra puzzle: harder after a clean solution, and easier after misses.
pub async fn another(context: &Context, caller: &Caller, game: GameKind) -> Result<PuzzleId> {
    let user = caller.member.id;
    let last = puzzles::extra(&context.store, user, game).await?;
    let seed = context.random.rng().random();
    let search = move |engine: &Engine, _: &mut Watcher<'_>| {
        ExtraPuzzle::after(last.as_ref(), engine, game, seed)
    };
    let next = context.searches.admit(user)?.live(search).await?;
    retry_on_conflict(|| async {
        let mut change = Change::guarding(context, user).await?;
        let current = puzzles::extra(&context.store, user, game).await?;
        // Of two taps at once, the first to be stored chooses the puzzle for both.
        if current.is_none_or(|current| current.number < next.number) {
            puzzles::save_extra(&mut change.writes, user, &next);
        }
        change.commit().await
    })
    .await?;
    Ok(PuzzleId::Extra(game, next.number))
}

pub async fn session(context: &Context, caller: &Caller, id: PuzzleId) -> Result<PuzzleSession> {
    let user = caller.member.id;
    let game = id.game();
    let PuzzleId::Daily(_, day) = id else {
        let ExtraPuzzle { number, grade, puzzle, tries } =
            puzzles::extra(&context.store, user, game).await?.ok_or(Refusal::UnknownPuzzle)?;
        return Ok(PuzzleSession { kind: PuzzleKind::Extra { number, grade }, puzzle, tries });
    };
    let puzzle = puzzles::find(&context.store, game, day).await?.ok_or(Refusal::UnknownPuzzle)?;
    let today = Day::of(context.now());
    let progress = daily_progress(context, user, game, day).await?;
    let is_solved = puzzle.is_solved_by(&progress.tries);
    let counts = if is_solved { progress.has_counted } else { progress.would_count(today) };
    let streak = counts.then_some(streak(context, user, game).await?.days);
    Ok(PuzzleSession { kind: PuzzleKind::Daily { day, streak }, puzzle, tries: progress.tries })
}

/// Records an answer unless its message is outdated, and returns the pit if it was wrong.
pub async fn attempt(
    context: &Context,
    caller: &Caller,
    attempt: PuzzleTry,
) -> Result<Option<Pit>> {
    let user = caller.member.id;
    let game = attempt.puzzle.game();
    let step = usize::from(attempt.step);
    retry_on_conflict(|| async {
        let mut change = Change::guarding(context, user).await?;
        let session = session(context, caller, attempt.puzzle).await?;
        let is_current = session.id() == attempt.puzzle && step == session.tries.step();
        let PuzzleSession { kind, puzzle, mut tries } = session;
        let Some(answer) = puzzle.answer(step).filter(|_| is_current) else { return Ok(None) };
        tries.add(answer == attempt.pit);
        subscriptions::mark_active(&mut change.writes, user, change.now);
        match kind {
            PuzzleKind::Daily { day, .. } => {
                let mut progress =
                    DailyProgress { tries, ..daily_progress(context, user, game, day).await? };
                if puzzle.is_solved_by(&progress.tries) && progress.would_count(Day::of(change.now))
                {
                    progress.has_counted = true;
                    progress.server = caller.guild();
                }
                puzzles::save_daily_progress(&mut change.writes, user, &progress);
                if let Some(guild) = progress.server {
                    scoring::count_puzzle(&mut change, guild, game, &caller.member).await?;
                    change
                        .schedule(&Job::CountSolvers { guild, midnight: day.start() }, change.now);
                }
            }
            PuzzleKind::Extra { number, grade } => {
                let extra = ExtraPuzzle { number, grade, puzzle, tries };
                puzzles::save_extra(&mut change.writes, user, &extra);
            }
        }
        change.commit().await?;
        Ok((attempt.pit != answer).then_some(attempt.pit))
    })
    .await
}

/// Works out what to show next. `wrong` is the pit that the user has just tried in vain, if any.
pub async fn feedback(
    permit: &SearchPermit<'_>,
    session: &PuzzleSession,
    wrong: Option<Pit>,
) -> Result<Feedback> {
    let puzzle = session.puzzle.clone();
    if session.is_solved() {
        let ending = permit.live(move |engine, _| puzzle.ending(engine));
        return Ok(Feedback::Solved(ending.await?));
    }
    let Some(pit) = wrong else { return Ok(Feedback::Question) };
    let step = session.tries.step();
    let refute = move |engine: &Engine, _: &mut Watcher<'_>| puzzle.refute(engine, step, pit);
    let refutation = permit.live(refute).await?;
    Ok(Feedback::Wrong(Box::new(refutation.map_err(GameRefusal::Illegal)?)))
}

async fn daily_progress(
    context: &Context,
    user: UserId,
    game: GameKind,
    day: Day,
) -> Result<DailyProgress> {
    let stored = puzzles::daily_progress(&context.store, user, game, day).await?;
    Ok(stored.unwrap_or(DailyProgress::begin(game, day, Day::of(context.now()))))
}
