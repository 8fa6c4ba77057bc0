//! Works out a review or an analysis, or draws a replay, for the answer that is waiting for it.

use std::ops::Range;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::timeout;
use tracing::{debug, warn};

use crate::app::coach::pages::{self, Reviewed};
use crate::app::coach::{analysis, gate, queue, review};
use crate::app::play::games;
use crate::app::{self, Context};
use crate::chat::{Audience, Language};
use crate::coach::{Stage, Study};
use crate::discord::messages::{Outbox, Result};
use crate::discord::rest::routes::Route;
use crate::discord::rest::{self, Error};
use crate::game::Game;
use crate::pending::{Asker, Job, SlowRequest};
use crate::view::coach::replay;
use crate::view::coach::review::Progress;
use crate::view::notice::{self, Notice};
use crate::view::{self, Screen};

/// Well within the limit on edits.
const PROGRESS_EVERY: Duration = Duration::from_millis(1200);

pub async fn review(context: &Context, outbox: &Outbox, request: &SlowRequest) -> Result<()> {
    let asker = &request.asker;
    let game = games::load(context, request.game).await?.game;
    let (percent, progress) = watch::channel(None);
    let work = review::work_out(context, &game, percent);
    let (review, ()) = tokio::join!(work, show_progress(context, outbox, request, progress));
    let ticket = context.searches.wait_for_coach(Some(asker.user)).await;
    let reviewed = Reviewed::new(game, review?, gate::of(context, asker.user).await?);
    let summary = pages::summary(ticket, reviewed, asker.user).await?;
    let reader = pages::reader(context, asker.user, asker.language).await?;
    Ok(fill_in(outbox, asker, view::coach::page(&summary, reader)).await?)
}

/// Shows the best that has been found after each try, until all is proved or the tries run out.
pub async fn analysis(
    context: &Context,
    outbox: &Outbox,
    asker: &Asker,
    study: Study,
) -> Result<()> {
    let reader = pages::reader(context, asker.user, asker.language).await?;
    let mut shown = None;
    for tries in 1.. {
        let ticket = context.searches.wait_for_coach(Some(asker.user)).await;
        let found = match analysis::attempt(context, ticket, asker.user, study).await {
            Err(app::Error::Refused(refusal)) => {
                return Ok(fill_in(outbox, asker, notice::screen(Notice::Refused(refusal))).await?);
            }
            outcome => outcome?,
        };
        let stage = found.stage_after(tries);
        let screen = view::coach::analysis::screen(&found, stage, reader);
        if shown.as_ref() != Some(&screen) {
            fill_in(outbox, asker, screen.clone()).await?;
            shown = Some(screen);
        }
        if stage == Stage::Final {
            break;
        }
    }
    Ok(())
}

pub async fn replay(
    context: &Context,
    outbox: &Outbox,
    request: &SlowRequest,
    audience: Audience,
) -> Result<()> {
    let is_shared = audience == Audience::Everyone;
    let screen = move |game: &Game, language| replay::screen(game, is_shared, language);
    draw(context, outbox, request, screen).await
}

pub async fn watch(
    context: &Context,
    outbox: &Outbox,
    request: &SlowRequest,
    moves: Range<usize>,
) -> Result<()> {
    let screen = move |game: &Game, language| replay::watched(game, moves, language);
    draw(context, outbox, request, screen).await
}

/// Makes the `screen` on the thread for drawing.
async fn draw(
    context: &Context,
    outbox: &Outbox,
    request: &SlowRequest,
    screen: impl FnOnce(&Game, Language) -> Screen + Send + 'static,
) -> Result<()> {
    let mut game = games::load(context, request.game).await?.game;
    if let Some(sharer) = &request.sharer {
        game.name_players_for(sharer.server, Some(&sharer.member));
    }
    let language = request.asker.language;
    let thread = context.searches.drawing().await;
    let drawn = thread.run(move |_| screen(&game, language)).await?;
    Ok(fill_in(outbox, &request.asker, drawn).await?)
}

/// Ends when the work does. An edit in flight is never dropped, or it might land after the review.
async fn show_progress(
    context: &Context,
    outbox: &Outbox,
    request: &SlowRequest,
    mut percent: watch::Receiver<Option<usize>>,
) {
    while timeout(PROGRESS_EVERY, percent.wait_for(|_| false)).await.is_err() {
        let percent = *percent.borrow();
        if let Err(fault) = show_progress_once(context, outbox, request, percent).await {
            debug!("progress is no longer shown: {fault}");
            return;
        }
    }
}

async fn show_progress_once(
    context: &Context,
    outbox: &Outbox,
    request: &SlowRequest,
    percent: Option<usize>,
) -> Result<()> {
    let progress = match percent {
        Some(percent) => Progress::Working { percent },
        None => {
            let job = Job::Review(request.clone()).key();
            Progress::Waiting { ahead: queue::ahead_of(context, &job).await? }
        }
    };
    Ok(fill_in(outbox, &request.asker, view::coach::review::progress(progress)).await?)
}

/// An error is worth another try.
async fn fill_in(outbox: &Outbox, asker: &Asker, screen: Screen) -> rest::Result<()> {
    let route = Route::Original(outbox.webhook(&asker.token));
    let screen = screen.in_language(asker.language);
    // An answer to an interaction keeps its embed in any channel.
    match outbox.send(None, &screen, |message| route.edit(message)).await {
        Ok(_) => {}
        Err(error @ Error::Retry(_)) => return Err(error),
        Err(refusal) => warn!("the answer is out of reach: {refusal}"),
    }
    Ok(())
}
