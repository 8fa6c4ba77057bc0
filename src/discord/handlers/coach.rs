//! Reviews, puzzles and lessons.

use crate::app::puzzle::PuzzleTry;
use crate::app::{self, Result, SearchPool, Visit, preferences};
use crate::coach::{Day, Lesson};
use crate::discord::delivery::{Answer, Audience, Response};
use crate::game::{GameId, InteractionToken, Refusal, Style};
use crate::rules::Pit;
use crate::store::Store;
use crate::view::coach::{lesson, puzzle, review};
use crate::view::notice::{self, Notice};
use crate::view::{ReviewPage, Screen};

/// Answers at once. A review that has yet to be worked out shows its progress meanwhile.
pub async fn open_review(
    store: &Store,
    visit: &Visit,
    id: GameId,
    token: &InteractionToken,
) -> Result<Answer> {
    Ok(match app::review::finished_game(store, visit, id).await? {
        (game, Some(found)) => {
            Answer::private(review::summary(&game, &found, style(store, visit).await?))
        }
        (game, None) => {
            let owed = app::review::request(store, visit, &game, token).await?;
            Answer::private(review::progress(0)).owing(owed)
        }
    })
}

pub async fn turn_review(
    store: &Store,
    visit: &Visit,
    id: GameId,
    page: ReviewPage,
) -> Result<Answer> {
    let (game, found) = app::review::finished_game(store, visit, id).await?;
    let style = style(store, visit).await?;
    Ok(update_if_known(found.and_then(|found| match page {
        ReviewPage::Summary => Some(review::summary(&game, &found, style)),
        ReviewPage::Move { index } => review::step(&game, &found, index, style),
        ReviewPage::Mistake { from } => review::mistake(&game, &found, from, style),
    })))
}

pub async fn todays_puzzle(store: &Store, searches: &SearchPool, visit: &Visit) -> Result<Answer> {
    let sitting = app::puzzle::today(store, searches, visit).await?;
    Ok(Answer::private(puzzle::screen(&sitting, style(store, visit).await?)))
}

pub async fn puzzle(store: &Store, visit: &Visit, day: Day) -> Result<Answer> {
    let sitting = app::puzzle::sitting(store, visit, day).await?;
    Ok(Answer::update(puzzle::screen(&sitting, style(store, visit).await?)))
}

pub async fn try_puzzle(
    store: &Store,
    searches: &SearchPool,
    visit: &Visit,
    attempt: PuzzleTry,
) -> Result<Answer> {
    let sitting = app::puzzle::attempt(store, searches, visit, attempt).await?;
    Ok(Answer::update(puzzle::screen(&sitting, style(store, visit).await?)))
}

pub async fn share_puzzle(store: &Store, visit: &Visit, day: Day) -> Result<Answer> {
    let sitting = app::puzzle::sitting(store, visit, day).await?;
    if !sitting.is_solved() {
        return Err(Refusal::NotNow.into());
    }
    Ok(Response::Say(Audience::Everyone, puzzle::shared(&sitting, &visit.member)).into())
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
    Ok(update_if_known(lesson::outcome(which, step, pit, style(store, visit).await?)))
}

async fn style(store: &Store, visit: &Visit) -> Result<Style> {
    Ok(preferences::read(store, visit.member.id).await?.style)
}

fn update_if_known(page: Option<Screen>) -> Answer {
    page.map_or_else(|| Answer::private(notice::screen(Notice::UnknownButton)), Answer::update)
}
