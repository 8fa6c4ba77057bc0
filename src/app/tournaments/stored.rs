//! Loading a tournament, and the one way to store it.

use crate::app::change::{Change, until_stored};
use crate::app::owed::LATEST_LANDING;
use crate::app::{Refusal, Result};
use crate::chat::Timestamp;
use crate::game::{Game, TournamentId};
use crate::pending::{Task, Work};
use crate::store::{Store, owed, tournaments};
use crate::tournament::{Stage, Tournament};

pub async fn load(store: &Store, id: TournamentId) -> Result<Tournament> {
    Ok(tournaments::load(store, id).await?.ok_or(Refusal::UnknownTournament)?)
}

/// Loads a tournament, lets `decide` change it, and stores it if it differs and nobody else has
/// changed it meanwhile. If somebody has, it all begins again.
pub async fn change(
    store: &Store,
    id: TournamentId,
    now: Timestamp,
    decide: impl Fn(&mut Tournament) -> Result<()>,
) -> Result<(Tournament, Vec<Work>)> {
    until_stored(|| async { decide_and_commit(Change::new(store, now), id, &decide).await }).await
}

/// One try at that, as part of a `change` that has been begun.
pub async fn decide_and_commit(
    mut change: Change<'_>,
    id: TournamentId,
    decide: impl Fn(&mut Tournament) -> Result<()>,
) -> Result<(Tournament, Vec<Work>)> {
    let before = load(change.store, id).await?;
    let mut tournament = before.clone();
    decide(&mut tournament)?;
    if tournament == before {
        return Ok((tournament, Vec::new()));
    }
    save(&mut change, &before, &mut tournament);
    Ok((tournament, change.commit().await?))
}

/// Gives a tournament the result of a game that has just closed, in the commit that closes it.
pub async fn record(change: &mut Change<'_>, game: &Game) -> Result<()> {
    if let Some(round) = game.play.mode.round() {
        let before = load(change.store, round.id).await?;
        let mut tournament = before.clone();
        tournament.record(game.id, &game.play, change.now);
        save(change, &before, &mut tournament);
    }
    Ok(())
}

/// Stores it with what it then owes: its message, and its next step.
pub fn save(change: &mut Change<'_>, before: &Tournament, tournament: &mut Tournament) {
    tournament.version = before.version.next();
    tournaments::update(&mut change.writes, tournament);
    for (one, other, is_entered) in [(&*tournament, before, true), (before, tournament, false)] {
        let users = one.field.entrants.iter().filter_map(|entrant| entrant.user());
        for user in users.filter(|&user| other.field.seat_of(user).is_none()) {
            match is_entered {
                true => tournaments::save_entry(&mut change.writes, user, tournament.id, false),
                false => tournaments::forget_entry(&mut change.writes, user, tournament.id),
            }
        }
    }
    if tournament.venue.message.is_some() {
        change.owe_without_game(tournament.version, Task::ShowTournament(tournament.id));
        let is_in_reach = !matches!(tournament.stage, Stage::Stopped(_));
        let at = is_in_reach.then_some(change.now + LATEST_LANDING);
        owe_at(change, tournament, Task::RecheckTournament(tournament.id), at);
    }
    if tournament.due_at != before.due_at {
        owe_next_step(change, tournament);
    }
}

pub fn insert(change: &mut Change<'_>, tournament: &Tournament) {
    tournaments::insert(&mut change.writes, tournament);
    owe_next_step(change, tournament);
}

fn owe_next_step(change: &mut Change<'_>, tournament: &Tournament) {
    owe_at(change, tournament, Task::AdvanceTournament(tournament.id), tournament.due_at);
}

/// In place of any such task that was owed.
fn owe_at(change: &mut Change<'_>, tournament: &Tournament, task: Task, at: Option<Timestamp>) {
    let work = Work::without_game(tournament.version, task);
    owed::cancel(&mut change.writes, work.key());
    if let Some(at) = at {
        owed::schedule(&mut change.writes, &work, at);
    }
}
