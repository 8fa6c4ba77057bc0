//! The steps that a tournament takes by itself: opening, pairing rounds and ending.

use super::stored;
use crate::app::change::{Change, retry_on_conflict};
use crate::app::play::{consequences, games};
use crate::app::records::scoring;
use crate::app::{Context, Result, languages};
use crate::chat::{Obstacle, Timestamp};
use crate::game::{Game, GameId, PingReason, Placement, Setup, TournamentId, TournamentRound};
use crate::pending::{Post, Subject};
use crate::rules::{BySide, Side};
use crate::store::{servers, tournaments};
use crate::tournament::{Advance, Seat, ThreadState, Tournament, TournamentStage};

/// Takes the step that is due, if any. Returns when the next one is due.
pub async fn advance(context: &Context, id: TournamentId) -> Result<Option<Timestamp>> {
    let tournament = stored::load(context, id).await?;
    if tournament.is_due_to_call_off() {
        for pairing in tournament.field.undecided() {
            games::apply(context, pairing.game, |game| Ok(game.call_off(context.now()))).await?;
        }
    }
    let _lock = context.lock_tournament(id).await;
    let tournament = retry_on_conflict(|| take_step(context, id)).await?;
    Ok(tournament.next_step_at())
}

pub async fn offer_rematches(context: &Context, id: TournamentId) -> Result<()> {
    let tournament = stored::load(context, id).await?;
    for pairing in tournament.field.rounds.iter().rev().flat_map(|round| &round.pairings) {
        games::redraw(context, pairing.game).await?;
    }
    Ok(())
}

pub async fn set_thread(
    context: &Context,
    id: TournamentId,
    thread: ThreadState,
) -> Result<Tournament> {
    stored::change(context, id, |tournament| tournament.venue.thread = thread).await
}

/// Deleting the card during sign-up cancels the tournament, but not the rest of a weekly series. A
/// tournament that has begun goes on without its card.
pub async fn handle_card_deleted(context: &Context, id: TournamentId) -> Result<Tournament> {
    retry_on_conflict(|| async {
        let tournament = stored::load(context, id).await?;
        if tournament.stage != TournamentStage::SignUp {
            return Ok(tournament);
        }
        cancel_week(context, &tournament).await
    })
    .await
}

/// Cancels this week's tournament and schedules next week's. Conflicts if `before` is stale.
pub(super) async fn cancel_week(context: &Context, before: &Tournament) -> Result<Tournament> {
    let zone = servers::load(&context.store, before.venue.guild).await?.zone;
    let mut change = Change::new(context);
    let mut tournament = before.clone();
    let next_in_series =
        tournament.cancel_week(TournamentId(context.new_id()), &zone, change.now)?;
    stored::save(&mut change, before, &mut tournament);
    if let Some(next_in_series) = next_in_series {
        stored::insert(&mut change, &next_in_series);
    }
    change.commit().await?;
    Ok(tournament)
}

/// Stops a tournament whose channel is deleted, or has been closed to the bot for too long.
pub async fn stop(context: &Context, id: TournamentId, obstacle: Obstacle) -> Result<Tournament> {
    stored::change(context, id, |tournament| tournament.stop(obstacle, context.now())).await
}

/// Takes one step in one commit, so a round is either paired completely or not at all.
async fn take_step(context: &Context, id: TournamentId) -> Result<Tournament> {
    let before = stored::load(context, id).await?;
    let venue = before.venue;
    let neighbours = tournaments::pending_in(&context.store, venue.guild, venue.channel).await?;
    let occupant = neighbours.iter().find(|neighbour| neighbour.is_open());
    let is_channel_free = occupant.is_none_or(Tournament::gives_way_to_weekly);
    let zone = servers::load(&context.store, venue.guild).await?.zone;

    let mut change = Change::new(context);
    let mut tournament = before.clone();
    let mut rng = context.random.rng();
    let new_game_id = || GameId(context.new_id());
    let Some(advance) =
        tournament.advance(change.now, &zone, is_channel_free, &mut rng, new_game_id)
    else {
        return Ok(before);
    };
    let next_in_series = match advance {
        Advance::Ended => {
            tournament.schedule_next_in_series(TournamentId(context.new_id()), &zone, change.now)
        }
        _ => None,
    };
    // Close the channel's other tournament first, since a channel can have only one that is open.
    if let (Advance::Opened, Some(occupant)) = (advance, occupant) {
        let mut closed = occupant.clone();
        closed.give_way();
        stored::save(&mut change, occupant, &mut closed);
    }
    stored::save(&mut change, &before, &mut tournament);
    if let Some(next_in_series) = next_in_series {
        stored::insert(&mut change, &next_in_series);
    }
    match advance {
        Advance::Opened => change.post(Subject::Card(id), venue.place(), Post::first()),
        Advance::Paired => begin_games(&mut change, &tournament).await?,
        Advance::Ended if tournament.stage == TournamentStage::Finished => {
            announce_winners(&mut change, &tournament)
        }
        Advance::Ended | Advance::Postponed => {}
    }
    change.commit().await?;
    Ok(tournament)
}

/// Every game of a round has the same start.
async fn begin_games(change: &mut Change<'_>, tournament: &Tournament) -> Result<()> {
    let Tournament { field, venue, .. } = tournament;
    let setup = Setup::deal(tournament.plan.options, &mut change.context.random.rng())?;
    let round = TournamentRound { id: tournament.id, number: field.rounds.len() as u8 };
    let place = venue.place_for_games();
    let language = languages::of_tournament(change.context, tournament).await?;
    let member = |seat: Seat| {
        let member = field.entrants[seat].member.clone();
        member.expect("a deleted user has left, so is never paired")
    };
    for pairing in field.undecided() {
        let members = BySide { blue: member(pairing.first), red: member(pairing.second) };
        let mut game = Game::paired(pairing.game, members, setup, round, change.now);
        game.placement = Placement::public(Some(place), language);
        scoring::decide_if_rated(change, &mut game).await?;
        consequences::insert_new_game(change, &game);
        let ping = Some(game.ping(Side::Blue, PingReason::Pairing, change.now));
        change.post(Subject::Board(game.id), place, Post { ping, ..Post::first() });
    }
    Ok(())
}

fn announce_winners(change: &mut Change<'_>, tournament: &Tournament) {
    for winner in tournament.winners() {
        tournaments::save_win(&mut change.writes, winner, tournament.id);
    }
    change.post(Subject::Podium(tournament.id), tournament.venue.place(), Post::first());
}
