//! Tournaments. A tap is answered privately, and the reconciler redraws the card.

use super::command::Command;
use super::options::{Within, options};
use super::{Answer, Request};
use crate::app::tournaments::requests::{self, Opening, TournamentAction};
use crate::app::{Refusal, Result, tournaments};
use crate::chat::{Audience, Weekday};
use crate::discord::rest::routes;
use crate::game::{Clock, Deal, GameChoices, Stones};
use crate::pending::Subject;
use crate::rules::{GameKind, Rules};
use crate::tournament::{StartTime, TournamentRequest};
use crate::view::server::{tournament, tournament_replies as replies};
use crate::view::{Screen, TournamentButton, say};

pub const TOURNAMENT: Command<TournamentOptions> = Command {
    name: "tournament",
    description: || say!("command-tournament"),
    audience: |_| Audience::Everyone,
    handler: |request, options| Box::pin(open_as_typed(request, options)),
};

options! {
    struct TournamentOptions {
        game: Option<GameKind> = say!("option-game"),
        rounds: Option<Within<2, 9>> = say!("option-rounds"),
        clock: Option<Clock> = say!("option-tournament-clock"),
        starts_in: Option<Within<1, { StartTime::MAX_MINUTES }>> = say!("option-starts-in"),
        day: Option<Weekday> = say!("option-day"),
        hour: Option<Within<0, 23>> = say!("option-start-hour", hour = StartTime::USUAL_HOUR),
        weekly: Option<bool> = say!("option-weekly"),
        stones: Option<Stones> = say!("option-stones"),
        rules: Option<Rules> = say!("option-rules"),
        start: Option<Deal> = say!("option-start"),
    }
}

async fn open_as_typed(request: Request<'_>, given: TournamentOptions) -> Result<Answer> {
    let TournamentOptions {
        game,
        rounds,
        clock,
        starts_in,
        day,
        hour,
        weekly,
        stones,
        rules,
        start,
    } = given;
    let choices = GameChoices { game: game.unwrap_or_default(), rules, stones, deal: start };
    let start_time = match (starts_in, day, hour) {
        (None, None, None) => None,
        (Some(Within(minutes)), None, None) => Some(StartTime::InMinutes(minutes)),
        (Some(_), _, _) => return Err(Refusal::TwoStartTimes.into()),
        (None, day, hour) => {
            let hour = hour.map_or(StartTime::USUAL_HOUR, |Within(hour)| hour as u8);
            Some(StartTime::At { hour, day })
        }
    };
    let wanted = TournamentRequest {
        options: TournamentRequest::with_defaults(choices.options()?, start, clock),
        rounds: rounds.map(|Within(rounds)| rounds as u8),
        start: start_time,
        is_weekly: weekly == Some(true),
    };
    open(request, wanted).await
}

pub async fn open(request: Request<'_>, wanted: TournamentRequest) -> Result<Answer> {
    let Request { context, caller, reply, outbox, .. } = request;
    caller.server()?;
    // Permissions can look right where the bot has no access, as in a private thread.
    let read_channel = routes::channel(caller.posting_place()?.channel).with_retries();
    if let Err(error) = outbox.rest.send(&read_channel).await {
        return Ok(Answer::unusable_channel(&error));
    }
    match requests::open(context, caller, wanted, reply).await? {
        Opening::Opened(opened) => Ok(Answer::Post(reply.key(Subject::Card(opened.id)))),
        Opening::Taken(other) => Ok(Answer::private(replies::taken(&other))),
    }
}

pub async fn on_button(request: Request<'_>, button: TournamentButton) -> Result<Answer> {
    let Request { context, caller, .. } = request;
    match button {
        TournamentButton::Act(id, action) => {
            let screen = replies::acted(&requests::act(context, caller, id, action).await?, action);
            Ok(match action {
                TournamentAction::ConfirmCancel | TournamentAction::CancelWeek => {
                    Answer::Update(screen)
                }
                TournamentAction::Join
                | TournamentAction::Leave
                | TournamentAction::Start
                | TournamentAction::Cancel => Answer::private(screen),
            })
        }
        TournamentButton::OwnGame(id) => {
            let (tournament, own) = requests::own_game(context, caller, id).await?;
            Ok(Answer::private(replies::own_game(&tournament, &own, caller.member.id)))
        }
        TournamentButton::Standings(id, page) => {
            let found = tournaments::load(context, id).await?;
            Ok(paged(page, |page| tournament::standings_page(&found, page, caller.member.id)))
        }
        TournamentButton::Pairings(id, page) => {
            let found = tournaments::load(context, id).await?;
            Ok(paged(page, |page| tournament::pairings_page(&found, page)))
        }
        TournamentButton::ListRemovable(id, page) => {
            let candidates = requests::removal_candidates(context, caller, id).await?;
            Ok(paged(page, |page| replies::removal_list(id, candidates, page)))
        }
        TournamentButton::Remove(id, user) => {
            let member = requests::removal_candidate(context, caller, id, user).await?;
            Ok(Answer::Update(replies::removal_question(id, &member)))
        }
        TournamentButton::ConfirmRemove(id, user) => {
            requests::remove(context, caller, id, user).await?;
            Ok(Answer::Update(replies::was_removed()))
        }
    }
}

/// Turns the tapped message to `page`. With no page, opens the first in a new message.
fn paged(page: Option<u16>, screen: impl FnOnce(u16) -> Screen) -> Answer {
    match page {
        Some(page) => Answer::Update(screen(page)),
        None => Answer::private(screen(0)),
    }
}
