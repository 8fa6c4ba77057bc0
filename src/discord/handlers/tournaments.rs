//! Tournaments. A tap is answered privately, and the public message is owed.

use crate::app::tournaments::requests::{self, Opening, TournamentAction};
use crate::app::{Caller, Result, tournaments};
use crate::chat::InteractionToken;
use crate::discord::delivery::{Answer, Audience, Response};
use crate::game::TournamentId;
use crate::store::Store;
use crate::tournament::Request;
use crate::view::server::{tournament, tournament_replies as replies};

pub async fn open(
    store: &Store,
    caller: &Caller,
    request: Request,
    token: &InteractionToken,
) -> Result<Answer> {
    Ok(match requests::open(store, caller, request, token).await? {
        Opening::Opened(opened, owed) => {
            Answer { response: Response::Say(Audience::Everyone, tournament::card(&opened)), owed }
        }
        Opening::Taken(other) => Answer::private(replies::taken(&other)),
    })
}

pub async fn act(
    store: &Store,
    caller: &Caller,
    id: TournamentId,
    action: TournamentAction,
) -> Result<Answer> {
    let (tournament, owed) = requests::act(store, caller, id, action).await?;
    let answer =
        if action == TournamentAction::ConfirmCancel { Answer::update } else { Answer::private };
    Ok(answer(replies::acted(&tournament, action)).owing(owed))
}

pub async fn own_game(store: &Store, caller: &Caller, id: TournamentId) -> Result<Answer> {
    let (tournament, own) = requests::own_game(store, caller, id).await?;
    Ok(Answer::private(replies::own_game(&tournament, &own, caller.member.id)))
}

/// With no `page`, the first opens in a new message.
pub async fn standings(
    store: &Store,
    caller: &Caller,
    id: TournamentId,
    page: Option<u16>,
) -> Result<Answer> {
    let screen = tournament::standings_page(
        &tournaments::load(store, id).await?,
        page.unwrap_or(0),
        caller.member.id,
    );
    Ok(if page.is_some() { Answer::update(screen) } else { Answer::private(screen) })
}
