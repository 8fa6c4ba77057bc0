//! Puzzles and lessons.

use crate::app::coach::puzzle::{PuzzleId, PuzzleTry};
use crate::app::records::preferences;
use crate::app::{self, Result, SearchPool, Visit};
use crate::coach::{Day, Lesson};
use crate::discord::delivery::{Answer, Audience, Response};
use crate::game::Refusal;
use crate::rules::Pit;
use crate::settings::Style;
use crate::store::Store;
use crate::view::coach::{lesson, puzzle};
use crate::view::notice::Notice;
use crate::view::{Screen, notice};

pub async fn todays_puzzle(store: &Store, searches: &SearchPool, visit: &Visit) -> Result<Answer> {
    let day = Day::of(visit.now);
    app::coach::puzzle::today(store, searches, day).await?;
    puzzle_screen(store, searches, visit, PuzzleId::Daily(day), None).await.map(Answer::private)
}

pub async fn another_puzzle(store: &Store, searches: &SearchPool, visit: &Visit) -> Result<Answer> {
    puzzle(store, searches, visit, app::coach::puzzle::another(store, searches, visit).await?).await
}

pub async fn puzzle(
    store: &Store,
    searches: &SearchPool,
    visit: &Visit,
    id: PuzzleId,
) -> Result<Answer> {
    puzzle_screen(store, searches, visit, id, None).await.map(Answer::update)
}

pub async fn try_puzzle(
    store: &Store,
    searches: &SearchPool,
    visit: &Visit,
    attempt: PuzzleTry,
) -> Result<Answer> {
    let wrong = app::coach::puzzle::attempt(store, visit, attempt).await?;
    puzzle_screen(store, searches, visit, attempt.puzzle, wrong).await.map(Answer::update)
}

pub async fn share_puzzle(store: &Store, visit: &Visit, day: Day) -> Result<Answer> {
    let sitting = app::coach::puzzle::sitting(store, visit, PuzzleId::Daily(day)).await?;
    let screen = puzzle::shared(&sitting, &visit.member).ok_or(Refusal::NotNow)?;
    Ok(Response::Say(Audience::Everyone, screen).into())
}

pub async fn first_lesson(store: &Store, visit: &Visit) -> Result<Answer> {
    Ok(Answer::private(lesson::opening(Lesson::Sowing, style(store, visit).await?)))
}

pub async fn lesson(store: &Store, visit: &Visit, which: Lesson) -> Result<Answer> {
    Ok(Answer::update(lesson::opening(which, style(store, visit).await?)))
}

pub async fn try_lesson(
    store: &Store,
    visit: &Visit,
    which: Lesson,
    step: u8,
    pit: Pit,
) -> Result<Answer> {
    let outcome = lesson::outcome(which, step, pit, style(store, visit).await?);
    Ok(outcome
        .map_or_else(|| Answer::private(notice::screen(Notice::UnknownButton)), Answer::update))
}

async fn puzzle_screen(
    store: &Store,
    searches: &SearchPool,
    visit: &Visit,
    id: PuzzleId,
    wrong: Option<Pit>,
) -> Result<Screen> {
    let sitting = app::coach::puzzle::sitting(store, visit, id).await?;
    let feedback = app::coach::puzzle::feedback(searches, &sitting, wrong).await?;
    Ok(puzzle::screen(&sitting, &feedback, Day::of(visit.now), style(store, visit).await?))
}

async fn style(store: &Store, visit: &Visit) -> Result<Style> {
    Ok(preferences::read(store, visit.member.id).await?.style)
}
