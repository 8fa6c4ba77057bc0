//! Works out a review or draws a replay, and puts it on the answer that is waiting for it.

use std::ops::Range;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::timeout;
use tracing::{debug, warn};

use crate::app::Context;
use crate::app::coach::review;
use crate::app::play::games;
use crate::chat::Language;
use crate::discord::messages::{Audience, Outbox, Result};
use crate::discord::rest::routes::Route;
use crate::discord::rest::{self, Error};
use crate::game::Game;
use crate::pending::SlowRequest;
use crate::view::coach::replay;
use crate::view::{self, Screen};

/// Well within the limit on edits.
const PROGRESS_EVERY: Duration = Duration::from_millis(1200);

pub async fn review(context: &Context, outbox: &Outbox, request: &SlowRequest) -> Result<()> {
    if request.token.has_expired(context.now()) {
        return Ok(());
    }
    let game = games::load(context, request.game).await?.game;
    let (percent, progress) = watch::channel(0);
    let work = review::work_out(context, &game, percent);
    let (found, ()) = tokio::join!(work, show_progress(outbox, request, progress));
    let summary = crate::discord::review_summary(context, &game, &found?, request.user).await?;
    Ok(fill_in(outbox, request, summary).await?)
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
    if request.token.has_expired(context.now()) {
        return Ok(());
    }
    let mut game = games::load(context, request.game).await?.game;
    if let Some(sharer) = &request.sharer {
        game.name_players_for(sharer.server, Some(&sharer.member));
    }
    let language = request.language;
    let thread = context.searches.drawing().await;
    let drawn = thread.run(move |_| screen(&game, language)).await?;
    Ok(fill_in(outbox, request, drawn).await?)
}

/// Ends when the work does. An edit in flight is never dropped, or it might land after the review.
async fn show_progress(
    outbox: &Outbox,
    request: &SlowRequest,
    mut percent: watch::Receiver<usize>,
) {
    while timeout(PROGRESS_EVERY, percent.wait_for(|_| false)).await.is_err() {
        let screen = view::coach::review::progress(*percent.borrow());
        if let Err(fault) = fill_in(outbox, request, screen).await {
            debug!("progress is no longer shown: {fault}");
            return;
        }
    }
}

/// An error is worth another try.
async fn fill_in(outbox: &Outbox, request: &SlowRequest, screen: Screen) -> rest::Result<()> {
    let route = Route::Original(outbox.webhook(&request.token));
    let screen = screen.in_language(request.language);
    match outbox.send(None, &screen, |message| route.edit(message)).await {
        Ok(_) => {}
        Err(error @ Error::Retry(_)) => return Err(error),
        Err(refusal) => warn!("the answer is out of reach: {refusal}"),
    }
    Ok(())
}
