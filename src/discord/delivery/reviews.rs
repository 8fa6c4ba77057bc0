//! Works a review out, and shows its progress and then its summary.

use std::time::Duration;

use tokio::sync::watch;
use tracing::debug;

use super::error::Result;
use super::outbox::Outbox;
use crate::app::play::games;
use crate::app::records::preferences;
use crate::app::{self, SearchPool, WallClock, owed};
use crate::chat::UserId;
use crate::coach::Review;
use crate::game::Game;
use crate::pending::{SlowRequest, Work};
use crate::store::Store;
use crate::view::Screen;
use crate::view::coach::review;

/// Well within the limit on edits.
const PROGRESS_EVERY: Duration = Duration::from_millis(1200);

/// Does a `Review`.
pub(super) async fn finish(
    store: &Store,
    searches: &SearchPool,
    outbox: &Outbox,
    clock: &WallClock,
    work: &Work,
    request: &SlowRequest,
) -> Result<Vec<Work>> {
    let game = games::load(store, work.game, clock.now()).await?.game;
    let (percent, mut progress) = watch::channel(0);
    // An edit in flight is never dropped, or it might land after the review itself.
    let show_progress = async {
        while tokio::time::timeout(PROGRESS_EVERY, progress.wait_for(|_| false)).await.is_err() {
            let screen = review::progress(*progress.borrow());
            if let Err(fault) = outbox.fill_in(request, screen).await {
                return debug!("progress is no longer shown: {fault}");
            }
        }
    };
    if !request.token.has_expired(clock.now()) {
        let (found, ()) = tokio::join!(
            app::coach::review::work_out(store, searches, &game, percent),
            show_progress
        );
        let summary = summary(store, searches, &game, &found?, request.user).await?;
        outbox.fill_in(request, summary).await?;
    }
    owed::finish(store, work);
    Ok(Vec::new())
}

pub async fn summary(
    store: &Store,
    searches: &SearchPool,
    game: &Game,
    found: &Review,
    reader: UserId,
) -> app::Result<Screen> {
    let style = preferences::read(store, reader).await?.style;
    let turning_points = app::coach::review::turning_points(searches, game, found).await?;
    Ok(review::summary(game, found, &turning_points, game.play.side_of(reader), style))
}
