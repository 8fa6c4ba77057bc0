//! Members' requests about a tournament: to open, join, leave or cancel it, or remove a player.

use super::{running, stored};
use crate::app::change::{Change, retry_on_conflict};
use crate::app::play::games;
use crate::app::{Caller, Context, Refusal, Result, languages};
use crate::chat::{Member, Timestamp, UserId, Zone};
use crate::game::{Game, Setup, TournamentId};
use crate::pending::{Post, Reply, Subject};
use crate::settings::Server;
use crate::store::{servers, tournaments};
use crate::tournament::{
    Plan, ThreadState, Tournament, TournamentRefusal, TournamentRequest, Venue,
};

/// The variants' names appear in button ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum TournamentAction {
    Join,
    Leave,
    Start,
    /// Cancels at once, or asks for confirmation if anything would be lost.
    Cancel,
    /// Cancels the tournament and, if it is weekly, the whole series.
    ConfirmCancel,
    CancelWeek,
}

#[derive(Debug)]
pub enum Opening {
    /// The tournament was opened, and the reply becomes its card.
    Opened(Tournament),
    /// The channel already has this open tournament or, for a weekly request, this scheduled one.
    Taken(Tournament),
}

/// Where an entrant stands in the present round.
#[derive(Debug)]
pub enum OwnGame {
    Paired(Box<Game>),
    Bye,
    Waiting,
}

/// What a member needs to know before they open a tournament in their channel.
#[derive(Debug)]
pub struct TournamentOutlook {
    pub zone: Zone,
    pub now: Timestamp,
    /// The channel's open tournament, or else its next weekly one.
    pub pending: Option<Tournament>,
    pub may_be_weekly: bool,
}

pub async fn outlook(context: &Context, caller: &Caller) -> Result<TournamentOutlook> {
    let guild = caller.server()?;
    let channel = caller.posting_place()?.channel;
    let server = servers::load(&context.store, guild).await?;
    let pending = tournaments::pending_in(&context.store, guild, channel).await?.into_iter().next();
    if !pending.as_ref().is_some_and(Tournament::is_open) {
        ensure_may_organise(caller, &server)?;
    }
    let may_be_weekly = caller.rights.is_manager && pending.is_none();
    Ok(TournamentOutlook { zone: server.zone, now: context.now(), pending, may_be_weekly })
}

pub async fn open(
    context: &Context,
    caller: &Caller,
    request: TournamentRequest,
    reply: &Reply,
) -> Result<Opening> {
    let guild = caller.server()?;
    let channel = caller.posting_place()?.channel;
    if request.is_weekly && !caller.rights.is_manager {
        return Err(Refusal::WeeklyNeedsManager.into());
    }
    // Deal once now, so that impossible options are refused before the first round.
    Setup::deal(request.options, &mut context.random.rng())?;
    let may_start = caller.rights.may_start_thread();
    let thread = if may_start { ThreadState::Wanted } else { ThreadState::Unavailable };
    let language = languages::own(context, caller).await?;
    let server = servers::load(&context.store, guild).await?;
    ensure_may_organise(caller, &server)?;
    let plan = Plan::new(request, &server.zone, context.now());
    let venue = Venue { guild, channel, message: None, thread, language };
    retry_on_conflict(|| async {
        let mut change = Change::guarding(context, caller.member.id).await?;
        let others = tournaments::pending_in(&context.store, guild, channel).await?;
        if let Some(other) = others.into_iter().find(|other| other.is_open() || plan.is_weekly) {
            return Ok(Opening::Taken(other));
        }
        let id = TournamentId(context.new_id());
        let tournament = Tournament::new(id, Some(caller.member.id), plan, venue);
        stored::insert(&mut change, &tournament);
        change.post_as_reply(Subject::Card(id), reply, Post::first());
        change.commit().await?;
        Ok(Opening::Opened(tournament))
    })
    .await
}

/// Applies `action`, and returns the changed tournament.
pub async fn act(
    context: &Context,
    caller: &Caller,
    id: TournamentId,
    action: TournamentAction,
) -> Result<Tournament> {
    let user = caller.member.id;
    retry_on_conflict(|| async {
        // The guard stops this from storing the member's id just as they delete their data.
        let change = Change::guarding(context, user).await?;
        let before = stored::load(context, id).await?;
        if !matches!(action, TournamentAction::Join | TournamentAction::Leave) {
            before.ensure_run_by(user, caller.rights)?;
        }
        let mut tournament = before.clone();
        match action {
            TournamentAction::Join => tournament.join(&caller.member)?,
            TournamentAction::Leave => tournament.leave(user)?,
            TournamentAction::Start => tournament.start_early(change.now)?,
            TournamentAction::Cancel if tournament.needs_confirmation_to_cancel() => {}
            TournamentAction::Cancel | TournamentAction::ConfirmCancel => tournament.cancel()?,
            TournamentAction::CancelWeek => return running::cancel_week(context, &before).await,
        }
        stored::commit_if_changed(change, &before, tournament).await
    })
    .await
}

pub async fn own_game(
    context: &Context,
    caller: &Caller,
    id: TournamentId,
) -> Result<(Tournament, OwnGame)> {
    let tournament = stored::load(context, id).await?;
    let field = &tournament.field;
    let seat = field.seat_of(caller.member.id).ok_or(TournamentRefusal::NotEntered)?;
    if field.barred.contains(&caller.member.id) {
        return Err(TournamentRefusal::Removed.into());
    }
    if !tournament.is_open() {
        return Err(TournamentRefusal::Over.into());
    }
    let has_bye = field.rounds.last().is_some_and(|round| round.bye == Some(seat));
    let own = match field.game_of(seat) {
        Some(game) => OwnGame::Paired(Box::new(games::load(context, game).await?.game)),
        None if has_bye => OwnGame::Bye,
        None => OwnGame::Waiting,
    };
    Ok((tournament, own))
}

/// The entrants whom the caller may remove.
pub async fn removal_candidates(
    context: &Context,
    caller: &Caller,
    id: TournamentId,
) -> Result<Vec<Member>> {
    let tournament = stored::load(context, id).await?;
    tournament.ensure_run_by(caller.member.id, caller.rights)?;
    Ok(tournament.removable()?)
}

/// Finds `user` among the [`removal_candidates`].
pub async fn removal_candidate(
    context: &Context,
    caller: &Caller,
    id: TournamentId,
    user: UserId,
) -> Result<Member> {
    let candidates = removal_candidates(context, caller, id).await?;
    let found = candidates.into_iter().find(|member| member.id == user);
    Ok(found.ok_or(TournamentRefusal::NobodyToRemove)?)
}

pub async fn remove(
    context: &Context,
    caller: &Caller,
    id: TournamentId,
    user: UserId,
) -> Result<()> {
    let remover = caller.member.id;
    retry_on_conflict(|| async {
        // The remover's id is stored, so guard against their deleting their data at this moment.
        let change = Change::guarding(context, remover).await?;
        let before = stored::load(context, id).await?;
        before.ensure_run_by(remover, caller.rights)?;
        let mut tournament = before.clone();
        tournament.remove(user, remover)?;
        stored::commit_if_changed(change, &before, tournament).await
    })
    .await?;
    Ok(())
}

fn ensure_may_organise(caller: &Caller, server: &Server) -> Result<()> {
    if server.restricts_tournaments && !caller.rights.is_manager {
        return Err(Refusal::TournamentsNeedManager.into());
    }
    Ok(())
}
