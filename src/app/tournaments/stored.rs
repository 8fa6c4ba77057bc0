//! Loading a tournament, and the one way to store it.

use crate::app::change::{Change, retry_on_conflict};
use crate::app::{Context, Refusal, Result};
use crate::game::{Game, Mode, TournamentId};
use crate::pending::{Job, Subject};
use crate::store::tournaments;
use crate::tournament::{Tournament, TournamentStage};

pub async fn load(context: &Context, id: TournamentId) -> Result<Tournament> {
    let found = tournaments::load(&context.store, id).await?;
    Ok(found.ok_or(Refusal::UnknownTournament)?)
}

/// Loads a tournament, lets `decide` change it, and stores any change. Retries on a conflict.
pub async fn change(
    context: &Context,
    id: TournamentId,
    decide: impl Fn(&mut Tournament),
) -> Result<Tournament> {
    retry_on_conflict(|| async {
        let before = load(context, id).await?;
        let mut tournament = before.clone();
        decide(&mut tournament);
        commit_if_changed(Change::new(context), &before, tournament).await
    })
    .await
}

pub async fn commit_if_changed(
    mut change: Change<'_>,
    before: &Tournament,
    mut tournament: Tournament,
) -> Result<Tournament> {
    if tournament != *before {
        save(&mut change, before, &mut tournament);
        change.commit().await?;
    }
    Ok(tournament)
}

/// Copies a game's message and result to its tournament, in the same commit as the game.
pub async fn update_for_game(change: &mut Change<'_>, game: &Game) -> Result<()> {
    let Mode::Tournament(round) = game.play.mode else { return Ok(()) };
    let before = load(change.context, round.id).await?;
    let mut tournament = before.clone();
    if let Some(board) = game.placement.message_ref() {
        tournament.field.set_board(game.id, board);
    }
    if !game.play.is_open() {
        tournament.record(game.id, &game.play, change.now);
    }
    if tournament != before {
        save(change, &before, &mut tournament);
    }
    Ok(())
}

/// Stores the tournament, queues an edit of its card, and schedules its next step.
pub fn save(change: &mut Change<'_>, before: &Tournament, tournament: &mut Tournament) {
    let id = tournament.id;
    tournament.version = before.version.next();
    tournaments::update(&mut change.writes, tournament);
    let users = tournament.field.users();
    let users_before = before.field.users();
    for &joined in users.difference(&users_before) {
        tournaments::save_entry(&mut change.writes, joined, id);
    }
    for &left in users_before.difference(&users) {
        tournaments::delete_entry(&mut change.writes, left, id);
    }
    if let Some(card) = tournament.venue.card() {
        change.show(Subject::Card(id), card, tournament.version);
    }
    let is_over =
        matches!(tournament.stage, TournamentStage::Finished | TournamentStage::Cancelled);
    if before.stage == TournamentStage::Running && is_over {
        change.schedule(&Job::OfferRematches(id), change.now);
    }
    if is_open_for_entries(before) != is_open_for_entries(tournament) {
        change.schedule_or_cancel(&Job::RemindSubscribers(id), tournament.reminder_at(change.now));
    }
    schedule_next_step(change, tournament);
}

pub fn insert(change: &mut Change<'_>, tournament: &Tournament) {
    tournaments::insert(&mut change.writes, tournament);
    schedule_next_step(change, tournament);
}

fn is_open_for_entries(tournament: &Tournament) -> bool {
    tournament.stage == TournamentStage::SignUp && tournament.venue.message.is_some()
}

fn schedule_next_step(change: &mut Change<'_>, tournament: &Tournament) {
    change.schedule_or_cancel(&Job::AdvanceTournament(tournament.id), tournament.next_step_at());
}
