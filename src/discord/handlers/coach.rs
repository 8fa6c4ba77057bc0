//! Puzzles and lessons.

use super::answer::Answer;
use crate::app::coach::puzzle::{self, PuzzleId, PuzzleTry};
use crate::app::records::preferences;
use crate::app::search_pool::Ticket;
use crate::app::{Caller, Context, Result};
use crate::coach::{Day, Lesson};
use crate::discord::messages::Audience;
use crate::game::Refusal;
use crate::rules::{GameKind, Pit};
use crate::settings::Style;
use crate::view::coach::lesson;
use crate::view::notice::{self, Notice};
use crate::view::{self, Screen};

pub async fn daily_puzzle(
    context: &Context,
    caller: &Caller,
    game: GameKind,
    day: Day,
) -> Result<Answer> {
    let id = puzzle::open_daily(context, caller, game, day).await?;
    let ticket = context.searches.admit(caller.member.id)?;
    Ok(Answer::private(puzzle_screen(context, caller, &ticket, id, None).await?))
}

pub async fn another_puzzle(context: &Context, caller: &Caller, game: GameKind) -> Result<Answer> {
    let id = puzzle::another(context, caller, game).await?;
    puzzle(context, caller, id).await
}

pub async fn puzzle(context: &Context, caller: &Caller, id: PuzzleId) -> Result<Answer> {
    let ticket = context.searches.admit(caller.member.id)?;
    Ok(Answer::Update(puzzle_screen(context, caller, &ticket, id, None).await?))
}

pub async fn try_puzzle(context: &Context, caller: &Caller, attempt: PuzzleTry) -> Result<Answer> {
    // The ticket comes first, so that a try which is refused does not count.
    let ticket = context.searches.admit(caller.member.id)?;
    let wrong = puzzle::attempt(context, caller, attempt).await?;
    Ok(Answer::Update(puzzle_screen(context, caller, &ticket, attempt.puzzle, wrong).await?))
}

pub async fn share_puzzle(
    context: &Context,
    caller: &Caller,
    game: GameKind,
    day: Day,
) -> Result<Answer> {
    let sitting = puzzle::sitting(context, caller, PuzzleId::Daily(game, day)).await?;
    let screen = view::coach::puzzle::shared(&sitting, &caller.member).ok_or(Refusal::NotNow)?;
    Ok(Answer::Say(Audience::Everyone, screen))
}

pub async fn first_lesson(context: &Context, caller: &Caller, game: GameKind) -> Result<Answer> {
    Ok(Answer::private(lesson::opening(Lesson::course(game)[0], style(context, caller).await?)))
}

pub async fn lesson(context: &Context, caller: &Caller, which: Lesson) -> Result<Answer> {
    Ok(Answer::Update(lesson::opening(which, style(context, caller).await?)))
}

pub async fn try_lesson(
    context: &Context,
    caller: &Caller,
    which: Lesson,
    step: u8,
    pit: Pit,
) -> Result<Answer> {
    match lesson::outcome(which, step, pit, style(context, caller).await?) {
        Some(screen) => Ok(Answer::Update(screen)),
        None => Ok(Answer::private(notice::screen(Notice::UnknownButton))),
    }
}

async fn puzzle_screen(
    context: &Context,
    caller: &Caller,
    ticket: &Ticket<'_>,
    id: PuzzleId,
    wrong: Option<Pit>,
) -> Result<Screen> {
    let sitting = puzzle::sitting(context, caller, id).await?;
    let feedback = puzzle::feedback(ticket, &sitting, wrong).await?;
    let style = style(context, caller).await?;
    Ok(view::coach::puzzle::screen(&sitting, &feedback, Day::of(context.now()), style))
}

async fn style(context: &Context, caller: &Caller) -> Result<Style> {
    Ok(preferences::read(context, caller.member.id).await?.style)
}
