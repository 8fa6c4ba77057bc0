//! What members ask of a tournament.

use super::stored;
use crate::app::change::{Change, until_stored};
use crate::app::play::games;
use crate::app::{Caller, Refusal, Result, languages};
use crate::chat::InteractionToken;
use crate::game::{Game, Setup, TournamentId};
use crate::pending::{Task, Work};
use crate::store::{Store, tournaments};
use crate::tournament::{self, Plan, Request, Stage, Thread, Tournament, Venue};

/// The names are part of button ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum TournamentAction {
    Join,
    Leave,
    Start,
    Cancel,
    /// Games would be called off, so `Cancel` has asked first.
    ConfirmCancel,
}

#[derive(Debug)]
pub enum Opening {
    /// The answer is to be its sign-up.
    Opened(Tournament, Vec<Work>),
    /// The channel has this one open or, where a weekly one was asked for, scheduled.
    Taken(Tournament),
}

/// Where an entrant stands in the present round.
#[derive(Debug)]
pub enum OwnGame {
    Paired(Box<Game>),
    Bye,
    Waiting,
}

/// `token` is about to make the sign-up's message.
pub async fn open(
    store: &Store,
    caller: &Caller,
    request: Request,
    token: &InteractionToken,
) -> Result<Opening> {
    let guild = caller.server()?;
    let channel = caller.posting_place()?.channel;
    if request.is_weekly && !caller.rights.is_manager {
        return Err(Refusal::WeeklyNeedsManager.into());
    }
    Setup::deal(request.options, &mut store.random.rng())?;
    let thread =
        if caller.rights.may_start_thread() { Thread::Wanted } else { Thread::Unavailable };
    let language = languages::own(store, caller).await?;
    let plan = Plan::new(request, caller.now);
    let venue = Venue { guild, channel, message: None, thread, language };
    until_stored(|| async {
        let mut change = Change::new(store, caller.now);
        change.guard(caller.member.id).await?;
        let mut pending = tournaments::pending_in(store, guild, channel).await?.into_iter();
        if let Some(other) = pending.find(|other| other.is_open() || plan.is_weekly) {
            return Ok(Opening::Taken(other));
        }
        let id = TournamentId(store.new_id(caller.now));
        let tournament = Tournament::new(id, Some(caller.member.id), plan, venue);
        stored::insert(&mut change, &tournament);
        change.owe_without_game(
            tournament.version,
            Task::FindSignUp { tournament: id, token: token.clone() },
        );
        Ok(Opening::Opened(tournament, change.commit().await?))
    })
    .await
}

/// The tournament afterwards, and the work that is owed.
pub async fn act(
    store: &Store,
    caller: &Caller,
    id: TournamentId,
    action: TournamentAction,
) -> Result<(Tournament, Vec<Work>)> {
    let user = caller.member.id;
    let now = caller.now;
    let decide = |tournament: &mut Tournament| {
        if !matches!(action, TournamentAction::Join | TournamentAction::Leave) {
            tournament.ensure_run_by(user, caller.rights.is_manager)?;
        }
        Ok(match action {
            TournamentAction::Join => tournament.join(&caller.member),
            TournamentAction::Leave => tournament.leave(user),
            TournamentAction::Start => tournament.start_early(now),
            TournamentAction::Cancel if tournament.stage == Stage::Running => Ok(()),
            TournamentAction::Cancel | TournamentAction::ConfirmCancel => {
                tournament.stop(Stage::Cancelled, now)
            }
        }?)
    };
    until_stored(|| async {
        // The member may be deleting their data at this moment.
        let mut change = Change::new(store, now);
        change.guard(user).await?;
        stored::decide_and_commit(change, id, decide).await
    })
    .await
}

pub async fn own_game(
    store: &Store,
    caller: &Caller,
    id: TournamentId,
) -> Result<(Tournament, OwnGame)> {
    let tournament = stored::load(store, id).await?;
    let seat = tournament.field.seat_of(caller.member.id).ok_or(tournament::Refusal::NotEntered)?;
    let round = tournament.field.rounds.last();
    let pairing = round.and_then(|round| {
        round.pairings.iter().find(|pairing| pairing.opponent_of(seat).is_some())
    });
    let own = match pairing {
        _ if !tournament.is_open() => return Err(tournament::Refusal::Over.into()),
        Some(pairing) if pairing.decision.is_none() => {
            OwnGame::Paired(Box::new(games::load(store, pairing.game, caller.now).await?.game))
        }
        _ if round.is_some_and(|round| round.bye == Some(seat)) => OwnGame::Bye,
        _ => OwnGame::Waiting,
    };
    Ok((tournament, own))
}
