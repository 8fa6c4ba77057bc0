//! What a tournament does with nobody running it.

use super::stored;
use crate::app::change::{Change, until_stored};
use crate::app::play::{consequences, games};
use crate::app::{self, Result};
use crate::chat::{MessageId, Obstacle, Timestamp};
use crate::game::{Game, GameId, Occasion, Placement, Setup, TournamentId, TournamentRound};
use crate::pending::{Announcement, NewMessage, Task, Work};
use crate::rules::{BySide, Side};
use crate::store::{Store, owed, tournaments};
use crate::tournament::{Advance, Stage, Thread, Tournament};

/// Does a [`Task::AdvanceTournament`]. A round is paired in one commit, over the version that was read.
pub async fn advance(store: &Store, id: TournamentId, now: Timestamp) -> Result<Vec<Work>> {
    let tournament = stored::load(store, id).await?;
    let mut owed = Vec::new();
    let to_call_off: Vec<_> =
        tournament.field.undecided().filter(|_| !tournament.is_open()).collect();
    for pairing in to_call_off {
        owed.extend(call_off(store, pairing.game, now).await?);
    }
    owed.extend(until_stored(|| take_step(store, id, now)).await?);
    Ok(owed)
}

/// Ends a game that cannot be played, with no result.
pub async fn call_off(store: &Store, game: GameId, now: Timestamp) -> Result<Vec<Work>> {
    Ok(games::apply(store, game, now, |game| Ok(game.call_off(now))).await?.owed)
}

pub async fn adopt_sign_up(
    store: &Store,
    id: TournamentId,
    message: MessageId,
    now: Timestamp,
) -> Result<Vec<Work>> {
    amend(store, id, now, |tournament| _ = tournament.venue.message.get_or_insert(message)).await
}

/// The answer that was to be the sign-up never came, so one is posted in the channel.
pub async fn post_sign_up_instead(
    store: &Store,
    work: &Work,
    id: TournamentId,
    now: Timestamp,
) -> Result<Vec<Work>> {
    let tournament = stored::load(store, id).await?;
    let mut change = Change::new(store, now);
    owed::finish(&mut change.writes, work);
    change.owe_without_game(
        tournament.version,
        Task::announce(Announcement::SignUp(id), tournament.venue.channel),
    );
    change.commit().await
}

pub async fn note_thread(
    store: &Store,
    id: TournamentId,
    thread: Thread,
    now: Timestamp,
) -> Result<Vec<Work>> {
    amend(store, id, now, |tournament| tournament.venue.thread = thread).await
}

/// To delete a sign-up is to cancel it. A tournament that has begun plays on without its standings.
pub async fn note_message_gone(
    store: &Store,
    id: TournamentId,
    now: Timestamp,
) -> Result<Vec<Work>> {
    amend(store, id, now, |tournament| {
        if tournament.stage == Stage::SignUp {
            tournament.stop(Stage::Cancelled, now).ok();
        }
    })
    .await
}

/// Its channel is gone or closed.
pub async fn stop(
    store: &Store,
    id: TournamentId,
    obstacle: Obstacle,
    now: Timestamp,
) -> Result<Vec<Work>> {
    amend(store, id, now, |tournament| _ = tournament.stop(Stage::Stopped(obstacle), now)).await
}

/// Finishes the `work` of posting a tournament's game, which Discord has refused. From a thread
/// the game moves to the channel, and from there it can go nowhere.
pub async fn note_board_refused(
    store: &Store,
    work: &Work,
    id: TournamentId,
    obstacle: Obstacle,
    now: Timestamp,
) -> Result<Vec<Work>> {
    let home = stored::load(store, id).await?.venue.place();
    let game = games::load(store, work.game, now).await?.game;
    if game.placement.place.is_some_and(|place| place.channel == home.channel) {
        let owed = stop(store, id, obstacle, now).await?;
        app::owed::finish(store, work);
        return Ok(owed);
    }
    let mut owed = note_thread(store, id, Thread::Unavailable, now).await?;
    let moved = games::change(store, work.game, now, |draft| {
        draft.game.placement.place = Some(home);
        draft.owe(post_board(&draft.game, now));
        Ok(())
    });
    owed.extend(moved.await?.owed);
    Ok(owed)
}

async fn amend(
    store: &Store,
    id: TournamentId,
    now: Timestamp,
    amend: impl Fn(&mut Tournament),
) -> Result<Vec<Work>> {
    let amended = stored::change(store, id, now, |tournament| {
        amend(tournament);
        Ok(())
    });
    Ok(amended.await?.1)
}

async fn take_step(store: &Store, id: TournamentId, now: Timestamp) -> Result<Vec<Work>> {
    let before = stored::load(store, id).await?;
    let mut change = Change::new(store, now);
    let pending = tournaments::pending_in(store, before.venue.guild, before.venue.channel).await?;
    let mut tournament = before.clone();
    let is_free = !pending.iter().any(Tournament::is_open);
    let Some(advance) =
        tournament.advance(now, is_free, &mut store.random.rng(), || GameId(store.new_id(now)))
    else {
        // A step that is still to come is owed under this very key.
        if before.due_at.is_none() {
            app::owed::finish(
                store,
                &Work::without_game(before.version, Task::AdvanceTournament(id)),
            );
        }
        return Ok(Vec::new());
    };
    let follower = (advance == Advance::Ended)
        .then(|| tournament.schedule_follower(TournamentId(store.new_id(now)), now));
    stored::save(&mut change, &before, &mut tournament);
    follower.flatten().iter().for_each(|follower| stored::insert(&mut change, follower));

    let announce = |what| Task::announce(what, tournament.venue.channel);
    match advance {
        Advance::Opened => {
            change.owe_without_game(tournament.version, announce(Announcement::SignUp(id)))
        }
        Advance::Paired => begin_games(&mut change, &tournament)?,
        Advance::Ended if tournament.stage == Stage::Finished => {
            for winner in tournament.winners() {
                tournaments::save_entry(&mut change.writes, winner, id, true);
            }
            change.owe_without_game(tournament.version, announce(Announcement::Podium(id)));
        }
        Advance::Ended | Advance::PutOff => {}
    }
    change.commit().await
}

/// Every game of a round has the same start.
fn begin_games(change: &mut Change<'_>, tournament: &Tournament) -> Result<()> {
    let field = &tournament.field;
    let setup = Setup::deal(tournament.plan.options, &mut change.store.random.rng())?;
    let round = TournamentRound { id: tournament.id, number: field.rounds.len() as u8 };
    for pairing in field.undecided() {
        let [Some(blue), Some(red)] =
            [pairing.first, pairing.second].map(|seat| field.entrants[seat].member.clone())
        else {
            unreachable!("whoever deletes their data has left, and is not paired");
        };
        let mut game = Game::paired(pairing.game, BySide { blue, red }, setup, round, change.now);
        game.placement = Placement::new(
            Some(tournament.venue.place_for_games()),
            false,
            tournament.venue.language,
        );
        consequences::of_new_game(change, &game, Some(post_board(&game, change.now)));
    }
    Ok(())
}

fn post_board(game: &Game, now: Timestamp) -> Task {
    let ping = Some(game.ping(Side::Blue, Occasion::Pairing, now));
    Task::PostBoard(NewMessage { ping, ..NewMessage::default() })
}
