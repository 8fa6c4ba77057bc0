//! Tournaments. A tap is answered privately, and the reconciler redraws the card.

use super::answer::Answer;
use super::reach;
use crate::app::tournaments::removal;
use crate::app::tournaments::requests::{self, Opening, TournamentAction};
use crate::app::{Caller, Context, Result, tournaments};
use crate::discord::rest::Rest;
use crate::game::TournamentId;
use crate::pending::{Reply, Subject};
use crate::tournament::TournamentRequest;
use crate::view::server::{self, tournament, tournament_replies as replies};
use crate::view::{Removal, Screen};

pub async fn open(
    context: &Context,
    rest: &Rest,
    caller: &Caller,
    request: TournamentRequest,
    reply: &Reply,
) -> Result<Answer> {
    caller.server()?;
    if let Err(error) = reach::try_reading(rest, caller.posting_place()?.channel).await {
        return Ok(reach::refusal(&error));
    }
    match requests::open(context, caller, request, reply).await? {
        Opening::Opened(opened) => Ok(Answer::Post(reply.key(Subject::Card(opened.id)))),
        Opening::Taken(other) => Ok(Answer::private(replies::taken(&other))),
    }
}

pub async fn act(
    context: &Context,
    caller: &Caller,
    id: TournamentId,
    action: TournamentAction,
) -> Result<Answer> {
    let tournament = requests::act(context, caller, id, action).await?;
    let screen = replies::acted(&tournament, action);
    match action {
        TournamentAction::ConfirmCancel | TournamentAction::CancelWeek => {
            Ok(Answer::Update(screen))
        }
        _ => Ok(Answer::private(screen)),
    }
}

pub async fn own_game(context: &Context, caller: &Caller, id: TournamentId) -> Result<Answer> {
    let (tournament, own) = requests::own_game(context, caller, id).await?;
    Ok(Answer::private(replies::own_game(&tournament, &own, caller.member.id)))
}

pub async fn standings(
    context: &Context,
    caller: &Caller,
    id: TournamentId,
    page: Option<u16>,
) -> Result<Answer> {
    let tournament = tournaments::load(context, id).await?;
    let screen = tournament::standings_page(&tournament, page.unwrap_or(0), caller.member.id);
    Ok(turned_to(page, screen))
}

pub async fn pairings(context: &Context, id: TournamentId, page: Option<u16>) -> Result<Answer> {
    let tournament = tournaments::load(context, id).await?;
    Ok(turned_to(page, tournament::pairings_page(&tournament, page.unwrap_or(0))))
}

pub async fn remove(
    context: &Context,
    caller: &Caller,
    id: TournamentId,
    step: Removal,
) -> Result<Answer> {
    match step {
        Removal::List { page } => {
            let candidates = removal::candidates(context, caller, id).await?;
            Ok(turned_to(page, server::removal::list(id, candidates, page.unwrap_or(0))))
        }
        Removal::Ask(user) => {
            let member = removal::candidate(context, caller, id, user).await?;
            Ok(Answer::Update(server::removal::question(id, &member)))
        }
        Removal::Confirm(user) => {
            removal::remove(context, caller, id, user).await?;
            Ok(Answer::Update(server::removal::done()))
        }
    }
}

/// With no `page`, the first opens in a new message.
fn turned_to(page: Option<u16>, screen: Screen) -> Answer {
    if page.is_some() { Answer::Update(screen) } else { Answer::private(screen) }
}
