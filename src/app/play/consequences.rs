//! Applies a game's events to ratings, jobs, pings and tournaments. A refusal aborts the change.

use super::limit;
use crate::app::change::Change;
use crate::app::coach::gate;
use crate::app::records::scoring;
use crate::app::tournaments::stored;
use crate::app::{Context, Refusal, Result};
use crate::game::{
    Cancellation, Computer, Game, GameEvent, GameId, Mode, Phase, Ping, PingReason, Player,
};
use crate::pending::{Job, Post, Subject};
use crate::rules::Side;
use crate::store::{challenge_pings, games, hints, jobs, results, tournaments, users};
use crate::tournament::TournamentRefusal;

pub async fn apply_events(
    change: &mut Change<'_>,
    before: &Game,
    game: &mut Game,
    events: &[GameEvent],
) -> Result<()> {
    for &event in events {
        apply_event(change, game, event).await?;
    }
    let affects_tournament = |event: &GameEvent| {
        matches!(event, GameEvent::Posted { .. } | GameEvent::Ended | GameEvent::Cancelled)
    };
    if events.iter().any(affects_tournament) {
        stored::update_for_game(change, game).await?;
    }
    let ping = events.iter().rev().find_map(|&event| game.ping_for(event, change.now));
    if let (Some(ping), Some(place)) = (ping, game.placement.place) {
        change.post(Subject::Board(game.id), place, Post::for_ping(ping));
    }
    // An early check reschedules itself, so the job is rewritten only if it must run sooner.
    if let Some(at) = game.next_check()
        && before.next_check().is_none_or(|scheduled| at < scheduled)
    {
        schedule_check(change, game);
    }
    Ok(())
}

/// Stores a new game and schedules its jobs. The caller must queue its message.
pub fn insert_new_game(change: &mut Change<'_>, game: &Game) {
    games::insert(&mut change.writes, game);
    schedule_turn(change, game);
    schedule_check(change, game);
}

async fn apply_event(change: &mut Change<'_>, game: &mut Game, event: GameEvent) -> Result<()> {
    match event {
        GameEvent::Accepted => {
            ensure_below_limit(change, game, Side::Red, Refusal::TooManyGames).await?;
            scoring::decide_if_rated(change, game).await?;
            allow_challenge_ping(change, game);
        }
        GameEvent::Cancelled => {
            close(change, game);
            if game.play.phase == Phase::Cancelled(Cancellation::Unshown) {
                allow_challenge_ping(change, game);
            }
        }
        GameEvent::Ended => {
            scoring::record_results(change, game).await?;
            close(change, game);
        }
        GameEvent::Hinted { .. } => ensure_hint_is_allowed(change.context, game).await?,
        GameEvent::Moved | GameEvent::SplitOffered | GameEvent::SplitDeclined => {
            schedule_turn(change, game)
        }
        GameEvent::RematchOffered(side) => {
            ensure_tournament_is_over(change, game).await?;
            ensure_below_limit(change, game, side, Refusal::TooManyGames).await?;
        }
        GameEvent::RematchAgreed(side) => {
            ensure_tournament_is_over(change, game).await?;
            ensure_below_limit(change, game, side, Refusal::TooManyGames).await?;
            ensure_below_limit(change, game, !side, Refusal::OpponentHasTooManyGames).await?;
            begin_rematch(change, game).await?;
        }
        GameEvent::PingDue(Ping { side, reason: PingReason::Nudge, .. }) => {
            if let Some(user) = game.play.players[side].user()
                && users::preferences(&change.context.store, user).await?.mutes_turns
            {
                return Err(Refusal::Muted.into());
            }
        }
        GameEvent::ClockStopped => games::mark_turn_unshown(&mut change.writes, game.id),
        GameEvent::Posted { replaced: Some(old) } => change.remove(Subject::Board(game.id), old),
        _ => {}
    }
    Ok(())
}

fn close(change: &mut Change<'_>, game: &Game) {
    jobs::cancel(&mut change.writes, &Job::CheckClock(game.id));
    if game.play.may_have_hint() {
        hints::delete(&mut change.writes, game.id);
    }
}

async fn begin_rematch(change: &mut Change<'_>, finished: &Game) -> Result<()> {
    let now = change.now;
    let mut next = finished.rematch(GameId(change.context.new_id()), now);
    if next.play.mode == Mode::Ladder
        && let Some(user) = next.play.players.blue.user()
    {
        let rung = results::rung(&change.context.store, user, next.play.kind()).await?;
        next.play.players.red = Player::Computer(Computer::Ladder(rung));
    }
    let ping = next.check_pings(now).and_then(|event| next.ping_for(event, now));
    scoring::decide_if_rated(change, &mut next).await?;
    insert_new_game(change, &next);
    if let Some(place) = next.placement.place {
        let post = Post { ping, beside: Some(finished.id), ..Post::first() };
        change.post(Subject::Board(next.id), place, post);
    }
    Ok(())
}

/// The terminal plays its own turns and closes its own games, so they have no jobs.
fn has_jobs(game: &Game) -> bool {
    game.placement.place.is_some()
}

fn schedule_turn(change: &mut Change<'_>, game: &Game) {
    if has_jobs(game) && game.play.is_computer_due() {
        change.schedule(&Job::PlayTurn(game.id), change.now);
    }
}

fn schedule_check(change: &mut Change<'_>, game: &Game) {
    if has_jobs(game)
        && let Some(at) = game.next_check()
    {
        change.schedule(&Job::CheckClock(game.id), at);
    }
}

fn allow_challenge_ping(change: &mut Change<'_>, game: &Game) {
    let players = &game.play.players;
    if let (Some(challenger), Some(invited)) = (players.blue.user(), players.red.user()) {
        challenge_pings::delete(&mut change.writes, [challenger, invited]);
    }
}

/// Checks before the commit, so that a refused hint does not mark the game as assisted.
async fn ensure_hint_is_allowed(context: &Context, game: &Game) -> Result<()> {
    let Some(user) = game.play.players.blue.user() else { return Ok(()) };
    context.searches.admit(user)?;
    gate::ensure_hint_helps_no_other(context, user, game).await
}

/// Refuses a rematch during a tournament, because it would keep the players from their next round.
async fn ensure_tournament_is_over(change: &Change<'_>, game: &Game) -> Result<()> {
    if let Mode::Tournament(round) = game.play.mode
        && tournaments::is_open(&change.context.store, round.id).await?
    {
        return Err(TournamentRefusal::RematchWhileRunning.into());
    }
    Ok(())
}

async fn ensure_below_limit(
    change: &mut Change<'_>,
    game: &Game,
    side: Side,
    refusal: Refusal,
) -> Result<()> {
    match game.play.players[side].user() {
        Some(user) => limit::ensure_below_limit(change, user, refusal).await,
        None => Ok(()),
    }
}
