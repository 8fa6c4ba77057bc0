//! Puzzles and lessons.

use crate::app::coach::puzzle::{PuzzleId, PuzzleTry};
use crate::app::records::preferences;
use crate::app::{self, Caller, Result, SearchPool};
use crate::coach::{Day, Lesson};
use crate::discord::delivery::{Answer, Audience, Response};
use crate::game::Refusal;
use crate::rules::Pit;
use crate::settings::Style;
use crate::store::Store;
use crate::view::coach::{lesson, puzzle};
use crate::view::notice::Notice;
use crate::view::{Screen, notice};

pub async fn todays_puzzle(
    store: &Store,
    searches: &SearchPool,
    caller: &Caller,
) -> Result<Answer> {
    let day = Day::of(caller.now);
    app::coach::puzzle::today(store, searches, day).await?;
    puzzle_screen(store, searches, caller, PuzzleId::Daily(day), None).await.map(Answer::private)
}

pub async fn another_puzzle(
    store: &Store,
    searches: &SearchPool,
    caller: &Caller,
) -> Result<Answer> {
    puzzle(store, searches, caller, app::coach::puzzle::another(store, searches, caller).await?)
        .await
}

pub async fn puzzle(
    store: &Store,
    searches: &SearchPool,
    caller: &Caller,
    id: PuzzleId,
) -> Result<Answer> {
    puzzle_screen(store, searches, caller, id, None).await.map(Answer::update)
}

pub async fn try_puzzle(
    store: &Store,
    searches: &SearchPool,
    caller: &Caller,
    attempt: PuzzleTry,
) -> Result<Answer> {
    let wrong = app::coach::puzzle::attempt(store, caller, attempt).await?;
    puzzle_screen(store, searches, caller, attempt.puzzle, wrong).await.map(Answer::update)
}

pub async fn share_puzzle(store: &Store, caller: &Caller, day: Day) -> Result<Answer> {
    let sitting = app::coach::puzzle::sitting(store, caller, PuzzleId::Daily(day)).await?;
    let screen = puzzle::shared(&sitting, &caller.member).ok_or(Refusal::NotNow)?;
    Ok(Response::Say(Audience::Everyone, screen).into())
}

pub async fn first_lesson(store: &Store, caller: &Caller) -> Result<Answer> {
    Ok(Answer::private(lesson::opening(Lesson::Sowing, style(store, caller).await?)))
}

pub async fn lesson(store: &Store, caller: &Caller, which: Lesson) -> Result<Answer> {
    Ok(Answer::update(lesson::opening(which, style(store, caller).await?)))
}

pub async fn try_lesson(
    store: &Store,
    caller: &Caller,
    which: Lesson,
    step: u8,
    pit: Pit,
) -> Result<Answer> {
    let outcome = lesson::outcome(which, step, pit, style(store, caller).await?);
    Ok(outcome
        .map_or_else(|| Answer::private(notice::screen(Notice::UnknownButton)), Answer::update))
}

async fn puzzle_screen(
    store: &Store,
    searches: &SearchPool,
    caller: &Caller,
    id: PuzzleId,
    wrong: Option<Pit>,
) -> Result<Screen> {
    let sitting = app::coach::puzzle::sitting(store, caller, id).await?;
    let feedback = app::coach::puzzle::feedback(searches, &sitting, wrong).await?;
    Ok(puzzle::screen(&sitting, &feedback, Day::of(caller.now), style(store, caller).await?))
}

async fn style(store: &Store, caller: &Caller) -> Result<Style> {
    Ok(preferences::read(store, caller.member.id).await?.style)
}
