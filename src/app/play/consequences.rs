//! What an event means beyond its own game's row. A refusal here still undoes it.

use super::limit;
use crate::app::change::Change;
use crate::app::records::scoring;
use crate::app::{Refusal, Result, tournaments};
use crate::chat::UserId;
use crate::game::{
    Cancellation, Computer, Event, Game, GameId, Mode, Occasion, Phase, Ping, Player,
};
use crate::pending::{NewMessage, Task, Work};
use crate::rules::Side;
use crate::store::{challenge_pings, games, hints, owed, results, users};

pub async fn of_events(change: &mut Change<'_>, game: &Game, events: &[Event]) -> Result<()> {
    for &event in events {
        of_event(change, game, event).await?;
        if event.changes_board() {
            change.owe(game, Task::ShowBoard);
        }
        if let Some(ping) = game.ping_for(event, change.now) {
            change.owe(game, Task::Call(NewMessage { ping: Some(ping), ..NewMessage::default() }));
        }
    }
    schedule_check(change, game);
    Ok(())
}

/// Stores a new game, which `post` is to give a message.
pub fn of_new_game(change: &mut Change<'_>, game: &Game, post: Option<Task>) {
    games::insert(&mut change.writes, game);
    post.into_iter().for_each(|task| change.owe(game, task));
    owe_turn(change, game);
    schedule_check(change, game);
}

async fn of_event(change: &mut Change<'_>, game: &Game, event: Event) -> Result<()> {
    match event {
        Event::Accepted => {
            ensure_room(change, game, Side::Red, Refusal::TooManyGames).await?;
            games::update_indexed(&mut change.writes, game);
            allow_challenge_ping(change, game);
        }
        Event::Cancelled => {
            games::update_indexed(&mut change.writes, game);
            tournaments::stored::record(change, game).await?;
            if game.play.phase == Phase::Cancelled(Cancellation::Unshown) {
                allow_challenge_ping(change, game);
            }
        }
        Event::Ended => {
            games::update_indexed(&mut change.writes, game);
            if game.play.may_have_hint() {
                hints::forget(&mut change.writes, game.id);
            }
            scoring::put_on_record(change, game).await?;
            tournaments::stored::record(change, game).await?;
        }
        Event::Moved => owe_turn(change, game),
        Event::RematchOffered(side) => {
            ensure_room(change, game, side, Refusal::TooManyGames).await?;
        }
        Event::RematchAgreed(side) => {
            ensure_room(change, game, side, Refusal::TooManyGames).await?;
            ensure_room(change, game, !side, Refusal::OpponentHasTooManyGames).await?;
            begin_rematch(change, game).await?;
        }
        Event::PingDue(Ping { side, occasion: Occasion::Nudge, .. }) => {
            if let Some(user) = game.play.players[side].user()
                && users::preferences(change.store, user).await?.mutes_turns
            {
                return Err(Refusal::Muted.into());
            }
        }
        Event::Posted { replaced: Some(post) } => change.owe(game, Task::RemoveMessage(post)),
        _ => {}
    }
    Ok(())
}

async fn begin_rematch(change: &mut Change<'_>, finished: &Game) -> Result<()> {
    let mut next = finished.rematch(GameId(change.store.new_id(change.now)), change.now);
    if next.play.mode == Mode::Ladder
        && let Some(user) = next.play.players.blue.user()
    {
        next.play.players.red =
            Player::Computer(Computer::Ladder(results::rung(change.store, user).await?));
    }
    let ping = next.check_mover(change.now).and_then(|event| next.ping_for(event, change.now));
    let message = NewMessage { ping, follows: Some(finished.id), ..NewMessage::default() };
    of_new_game(change, &next, Some(Task::PostBoard(message)));
    Ok(())
}

fn owe_turn(change: &mut Change<'_>, game: &Game) {
    if game.play.computer_to_move().is_some() {
        change.owe(game, Task::PlayTurn);
    }
}

fn schedule_check(change: &mut Change<'_>, game: &Game) {
    if let Some(at) = game.next_check() {
        owed::schedule(&mut change.writes, &Work::new(game.id, game.version, Task::CheckClock), at);
    }
}

fn allow_challenge_ping(change: &mut Change<'_>, game: &Game) {
    if let Ok(pair) = game.play.users().collect::<Vec<UserId>>().try_into() {
        challenge_pings::forget(&mut change.writes, pair);
    }
}

async fn ensure_room(
    change: &mut Change<'_>,
    game: &Game,
    side: Side,
    refusal: Refusal,
) -> Result<()> {
    match game.play.players[side].user() {
        Some(user) => limit::ensure_room(change, user, refusal).await,
        None => Ok(()),
    }
}
