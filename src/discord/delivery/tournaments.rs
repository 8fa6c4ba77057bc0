//! The requests that a tournament makes by itself: for its message and its thread.

use tracing::debug;

use super::error::Result;
use super::outbox::{Outbox, Receipt};
use crate::app::tournaments::running;
use crate::app::{languages, owed, tournaments};
use crate::chat::{InteractionToken, Language, Timestamp};
use crate::discord::rest::routes::Route;
use crate::discord::rest::{Error, routes};
use crate::game::TournamentId;
use crate::pending::Work;
use crate::store::Store;
use crate::tournament::{Thread, Tournament};
use crate::view::Screen;
use crate::view::server::tournament;

/// Does a `FindSignUp`. Discord answers an edit with the message.
pub async fn find_sign_up(
    store: &Store,
    outbox: &Outbox,
    work: &Work,
    id: TournamentId,
    token: &InteractionToken,
    now: Timestamp,
) -> Result<Vec<Work>> {
    let sign_up = outbox.message(&card(store, &tournaments::load(store, id).await?).await?);
    if !token.has_expired(now) {
        let edit = Route::Original(outbox.webhook(token)).edit(sign_up);
        match outbox.rest.send_once(&edit).await.and_then(|body| body.parse::<Receipt>()) {
            Ok(receipt) if !receipt.is_private() => {
                let owed = running::adopt_sign_up(store, id, receipt.id(), now).await?;
                owed::finish(store, work);
                return Ok(owed);
            }
            Err(fault) if !fault.is_final() => return Err(fault.into()),
            _ => {}
        }
    }
    Ok(running::post_sign_up_instead(store, work, id, now).await?)
}

/// Does a `ShowTournament` or a `RecheckTournament`.
pub async fn show(
    store: &Store,
    outbox: &Outbox,
    work: &Work,
    id: TournamentId,
    now: Timestamp,
) -> Result<Vec<Work>> {
    let shown = tournaments::load(store, id).await?;
    let mut owed = Vec::new();
    if let Some(post) = shown.venue.post() {
        let edit = Route::Channel(post.place.channel, post.id)
            .edit(outbox.message(&card(store, &shown).await?));
        owed = match outbox.rest.send_once(&edit).await {
            // Whoever owes the newer version may have sent it before this one landed.
            Ok(_) if tournaments::load(store, id).await?.version > shown.version => {
                return Ok(vec![work.clone()]);
            }
            Ok(_) => Vec::new(),
            Err(error) if error.code() == Some(Error::UNKNOWN_MESSAGE) => {
                running::note_message_gone(store, id, now).await?
            }
            Err(error) => running::stop(store, id, error.obstacle().ok_or(error)?, now).await?,
        };
    }
    owed::finish(store, &Work { version: shown.version, ..work.clone() });
    Ok(owed)
}

/// Does an `AdvanceTournament`. If Discord is slow to start the thread, the round goes without it.
pub async fn advance(
    store: &Store,
    outbox: &Outbox,
    id: TournamentId,
    now: Timestamp,
) -> Result<Vec<Work>> {
    let tournament = tournaments::load(store, id).await?;
    let mut owed = Vec::new();
    if let Some(post) = tournament.venue.post()
        && tournament.venue.thread == Thread::Wanted
        && tournament.is_due_to_pair(now)
    {
        let name = tournament::title(&tournament).plain(language(store, &tournament).await?);
        let thread = match outbox.rest.send(&routes::start_thread(post, &name)).await {
            Err(error) if error.code() != Some(Error::THREAD_EXISTS) => {
                debug!("no thread was started: {error}");
                if error.is_final() { Thread::Unavailable } else { Thread::Wanted }
            }
            _ => Thread::Started,
        };
        owed = running::note_thread(store, id, thread, now).await?;
    }
    owed.extend(running::advance(store, id, now).await?);
    Ok(owed)
}

pub async fn card(store: &Store, shown: &Tournament) -> Result<Screen> {
    Ok(tournament::card(shown).in_language(language(store, shown).await?))
}

pub async fn language(store: &Store, Tournament { venue, .. }: &Tournament) -> Result<Language> {
    Ok(languages::in_server(store, venue.guild, venue.language).await?)
}
