//! Jobs that compute a review, an analysis or a replay, and then edit it into the user's reply.

use std::ops::Range;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::timeout;
use tracing::{debug, warn};

use crate::app::coach::review::ReviewedGame;
use crate::app::coach::{gate, pages, queue, review};
use crate::app::play::games;
use crate::app::{self, Context};
use crate::chat::{Audience, Language};
use crate::coach::{AnalysisPosition, AnalysisStage, Reading};
use crate::discord::messages::{Outbox, Result};
use crate::discord::rest::routes::Route;
use crate::discord::rest::{self, Error};
use crate::game::Game;
use crate::pending::{GameRequest, Job, Requester};
use crate::view::coach::replay;
use crate::view::coach::review::ReviewProgress;
use crate::view::notice::{self, Notice};
use crate::view::{self, Screen};

/// Progress is shown this often, which is well within Discord's rate limit on edits.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(1200);

pub async fn review(context: &Context, outbox: &Outbox, request: &GameRequest) -> Result<()> {
    let requester = &request.requester;
    let game = games::load(context, request.game).await?.game;
    let (percent, progress) = watch::channel(None);
    let work = review::compute(context, &game, percent);
    let (review, ()) = tokio::join!(work, show_progress(context, outbox, request, progress));
    let gate = gate::load(context, requester.user).await?;
    let reviewed = ReviewedGame { game, review: review?, gate };
    let summary = pages::summary(context, reviewed, requester.user).await?;
    let reader = pages::reader(context, requester.user, requester.language).await?;
    Ok(edit_answer(outbox, requester, view::coach::page(&summary, reader)).await?)
}

/// Analyses in rounds and shows each result, until every value is proved or the rounds run out.
pub async fn analysis(
    context: &Context,
    outbox: &Outbox,
    requester: &Requester,
    root: AnalysisPosition,
    readings: &[Reading],
) -> Result<()> {
    let reader = pages::reader(context, requester.user, requester.language).await?;
    let mut shown = None;
    for tries in 1.. {
        let permit = context.searches.wait_for_coach(Some(requester.user)).await;
        let found = match pages::analyse_once(context, permit, requester.user, root).await {
            Err(app::Error::Refused(refusal)) => {
                let screen = notice::screen(Notice::Refused(refusal));
                return Ok(edit_answer(outbox, requester, screen).await?);
            }
            outcome => outcome?,
        };
        let stage = found.stage_after(tries);
        let mut screen = view::coach::analysis::screen(&found, stage, reader);
        view::coach::analysis::offer_readings(&mut screen, root, readings);
        if shown.as_ref() != Some(&screen) {
            edit_answer(outbox, requester, screen.clone()).await?;
            shown = Some(screen);
        }
        if stage == AnalysisStage::Final {
            break;
        }
    }
    Ok(())
}

pub async fn replay(
    context: &Context,
    outbox: &Outbox,
    request: &GameRequest,
    audience: Audience,
) -> Result<()> {
    let is_shared = audience == Audience::Everyone;
    let screen = move |game: &Game, language| replay::screen(game, is_shared, language);
    draw(context, outbox, request, screen).await
}

pub async fn watch(
    context: &Context,
    outbox: &Outbox,
    request: &GameRequest,
    moves: Range<usize>,
) -> Result<()> {
    let screen = move |game: &Game, language| replay::watched(game, moves, language);
    draw(context, outbox, request, screen).await
}

/// Builds `screen` on the drawing thread, and edits it into the reply.
async fn draw(
    context: &Context,
    outbox: &Outbox,
    request: &GameRequest,
    screen: impl FnOnce(&Game, Language) -> Screen + Send + 'static,
) -> Result<()> {
    let mut game = games::load(context, request.game).await?.game;
    if let Some(sharer) = &request.sharer {
        game.name_players_for(sharer.server, Some(&sharer.member));
    }
    let language = request.requester.language;
    let thread = context.searches.drawing().await;
    let mut drawn = thread.run(move |_| screen(&game, language)).await?;
    drawn.offer_menu_if_dead_end();
    Ok(edit_answer(outbox, &request.requester, drawn).await?)
}

/// Shows progress until the review is done. An edit in flight is awaited and never dropped, so that
/// it cannot overwrite the finished review.
async fn show_progress(
    context: &Context,
    outbox: &Outbox,
    request: &GameRequest,
    mut percent: watch::Receiver<Option<usize>>,
) {
    while timeout(PROGRESS_INTERVAL, percent.wait_for(|_| false)).await.is_err() {
        let percent = *percent.borrow();
        if let Err(error) = show_progress_once(context, outbox, request, percent).await {
            debug!("progress is no longer shown: {error}");
            return;
        }
    }
}

async fn show_progress_once(
    context: &Context,
    outbox: &Outbox,
    request: &GameRequest,
    percent: Option<usize>,
) -> Result<()> {
    let progress = match percent {
        Some(percent) => ReviewProgress::Working { percent },
        None => {
            let job = Job::Review(request.clone()).key();
            ReviewProgress::Waiting { ahead: queue::ahead_of(context, &job).await? }
        }
    };
    Ok(edit_answer(outbox, &request.requester, view::coach::review::progress(progress)).await?)
}

/// Edits the reply. Only errors that a retry may fix are returned, and the rest are logged.
async fn edit_answer(outbox: &Outbox, requester: &Requester, screen: Screen) -> rest::Result<()> {
    let route = Route::Original(outbox.webhook(&requester.token));
    let screen = screen.in_language(requester.language);
    // No channel is passed, since a reply keeps its embed even without Embed Links.
    match outbox.send(None, &screen, |message| route.edit(message)).await {
        Ok(_) => {}
        Err(error @ Error::Retry(_)) => return Err(error),
        Err(refusal) => warn!("cannot edit the reply: {refusal}"),
    }
    Ok(())
}
