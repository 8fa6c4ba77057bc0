//! Takes a tournament's next step, and starts its thread before a round.

use tracing::warn;

use crate::app::tournaments::{self, running};
use crate::app::{Context, languages};
use crate::chat::Timestamp;
use crate::discord::messages::{Outbox, Result};
use crate::discord::rest::{Error, routes};
use crate::game::TournamentId;
use crate::tournament::ThreadState;
use crate::view::server::tournament::title;

pub async fn advance(
    context: &Context,
    outbox: &Outbox,
    id: TournamentId,
) -> Result<Option<Timestamp>> {
    let tournament = tournaments::load(context, id).await?;
    let venue = tournament.venue;
    if let Some(card) = venue.card()
        && venue.thread == ThreadState::Wanted
        && tournament.is_due_to_pair(context.now())
    {
        let language = languages::of_tournament(context, &tournament).await?;
        let request = routes::start_thread(card, &title(&tournament).plain(language));
        let thread = match outbox.rest.send(&request.with_retries()).await {
            Ok(_) | Err(Error::AlreadyDone | Error::AlreadyAcknowledged) => ThreadState::Started,
            Err(error) => {
                warn!("this round has no thread: {error}");
                if matches!(error, Error::Retry(_)) {
                    ThreadState::Wanted
                } else {
                    ThreadState::Unavailable
                }
            }
        };
        running::set_thread(context, id, thread).await?;
    }
    Ok(running::advance(context, id).await?)
}
