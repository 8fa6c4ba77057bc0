//! The daily puzzle, and extra ones.

use super::command::Command;
use super::options::options;
use super::{Answer, Request};
use crate::app::Result;
use crate::app::coach::puzzle::{self, PuzzleId};
use crate::app::search_pool::SearchPermit;
use crate::chat::{Audience, MessageRef};
use crate::coach::Day;
use crate::game::GameRefusal;
use crate::rules::{GameKind, Pit};
use crate::view::{self, PuzzleButton, Screen, say};

pub const PUZZLE: Command<PuzzleOptions> = Command {
    name: "puzzle",
    description: || say!("command-puzzle"),
    audience: |_| Audience::Caller,
    handler: |request, options| {
        let today = Day::of(request.context.now());
        Box::pin(open_daily(request, options.game.unwrap_or_default(), today))
    },
};

options! {
    struct PuzzleOptions {
        game: Option<GameKind> = say!("option-game"),
    }
}

pub async fn on_button(
    request: Request<'_>,
    button: PuzzleButton,
    message: MessageRef,
) -> Result<Answer> {
    let Request { context, caller, .. } = request;
    match button {
        PuzzleButton::SolveDaily(kind, day) => {
            open_daily(request, kind, day.unwrap_or(Day::of(message.id.posted_at()))).await
        }
        PuzzleButton::Today(kind) => open_daily(request, kind, Day::of(context.now())).await,
        PuzzleButton::Retry(id) => Ok(Answer::Update(question(request, id).await?)),
        PuzzleButton::Try(attempt) => {
            // Get the permit first, so that no answer is counted when the engine is too busy.
            let permit = context.searches.admit(caller.member.id)?;
            let wrong = puzzle::attempt(context, caller, attempt).await?;
            Ok(Answer::Update(screen(request, &permit, attempt.puzzle, wrong).await?))
        }
        PuzzleButton::Another(kind) => {
            let id = puzzle::another(context, caller, kind).await?;
            Ok(Answer::Update(question(request, id).await?))
        }
        PuzzleButton::Share(kind, day) => {
            let session = puzzle::session(context, caller, PuzzleId::Daily(kind, day)).await?;
            let shared = view::coach::puzzle::shared(&session, &caller.member);
            Ok(Answer::Say(Audience::Everyone, shared.ok_or(GameRefusal::NotNow)?))
        }
    }
}

async fn open_daily(request: Request<'_>, kind: GameKind, day: Day) -> Result<Answer> {
    let id = puzzle::open_daily(request.context, request.caller, kind, day).await?;
    Ok(request.navigate(question(request, id).await?))
}

async fn question(request: Request<'_>, id: PuzzleId) -> Result<Screen> {
    let permit = request.context.searches.admit(request.caller.member.id)?;
    screen(request, &permit, id, None).await
}

/// With a `wrong` pit, the screen shows why that pit fails.
async fn screen(
    request: Request<'_>,
    permit: &SearchPermit<'_>,
    id: PuzzleId,
    wrong: Option<Pit>,
) -> Result<Screen> {
    let session = puzzle::session(request.context, request.caller, id).await?;
    let feedback = puzzle::feedback(permit, &session, wrong).await?;
    let style = request.style().await?;
    Ok(view::coach::puzzle::screen(&session, &feedback, Day::of(request.context.now()), style))
}
