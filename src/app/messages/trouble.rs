//! What follows when a message has been deleted, or its channel is closed to the bot.
//!
//! Nobody loses a game by it, and only a channel that is gone, or closed for two weeks, ends anything.

use std::time::Duration;

use super::sends::Snapshot;
use super::{posts, sends};
use crate::app::play::games::{self, Draft};
use crate::app::server::daily;
use crate::app::tournaments::{running, stored};
use crate::app::{Context, Result};
use crate::chat::{DAY, MessageId, Obstacle, Pause, Place};
use crate::game::{Game, GameId, Mode, TournamentId};
use crate::pending::{Goal, Post, Purpose, Subject, Tracked};
use crate::store::messages;

const SHORTEST_PAUSE: Duration = Duration::from_mins(3);
/// A rejection says nothing of the channel, so at first it is only tried again.
const REJECTION_MAY_PASS: Duration = Duration::from_mins(10);
const AFTER_REJECTION: Duration = Duration::from_secs(20);

/// A message that was to be edited has been deleted.
pub async fn note_deleted(
    context: &Context,
    tracked: &Tracked,
    message: MessageId,
    snapshot: &Snapshot,
) -> Result<()> {
    if let Some((game, tournament)) = tournament_game(snapshot) {
        let place = stored::load(context, tournament).await?.venue.place_for_games();
        post_anew(context, game, message, place).await?;
        return sends::forget(context, &tracked.key).await;
    }
    if let Subject::Card(tournament) = tracked.subject {
        running::note_card_deleted(context, tournament).await?;
    }
    note_out_of_reach(context, tracked, snapshot).await
}

/// No route to the message is left. A duel's clock starts anyway, since a tap would still show the turn.
pub async fn note_out_of_reach(
    context: &Context,
    tracked: &Tracked,
    snapshot: &Snapshot,
) -> Result<()> {
    sends::note_shown(context, &tracked.key, snapshot).await
}

/// Nothing has been sent, because of `obstacle`.
pub async fn note_obstacle(
    context: &Context,
    tracked: &Tracked,
    snapshot: &Snapshot,
    obstacle: Obstacle,
) -> Result<()> {
    let pause = Pause::after(tracked.pause, obstacle, context.now());
    if obstacle == Obstacle::Rejected && context.now() < pause.since + REJECTION_MAY_PASS {
        return wait(context, tracked, pause, AFTER_REJECTION).await;
    }
    if let Goal::Post(Post { purpose: Purpose::Ping, .. }) = tracked.goal {
        return posts::conclude(context, tracked).await;
    }
    if let Some((game, tournament)) = tournament_game(snapshot) {
        return for_tournament_game(context, tracked, game, tournament, pause).await;
    }
    match (tracked.subject, &tracked.goal) {
        (Subject::Board(game), Goal::Post(post)) => {
            cancel_unshown(context, game, post).await?;
            posts::conclude(context, tracked).await
        }
        (Subject::Board(_), _) if pause.is_final(context.now()) => {
            note_out_of_reach(context, tracked, snapshot).await
        }
        (Subject::Board(game), _) => {
            // Nobody can tap in a locked thread, and it is not known since when.
            if obstacle == Obstacle::Refused && tracked.pause.is_none() {
                games::apply(context, game, |game| Ok(game.reset_clock(context.now()))).await?;
            }
            wait_ever_longer(context, tracked, pause).await
        }
        (Subject::Card(tournament), _) => pause_or_stop(context, tracked, tournament, pause).await,
        // Its count of solvers is not worth a pause.
        (Subject::DailyPost { .. }, Goal::Show(_)) => {
            note_out_of_reach(context, tracked, snapshot).await
        }
        (Subject::DailyPost { guild, .. }, _) => {
            daily::note_obstacle(context, guild, tracked.place.channel, obstacle).await?;
            posts::conclude(context, tracked).await
        }
        (Subject::Podium(_) | Subject::SeasonPodium { .. }, _) => {
            if pause.is_final(context.now()) {
                return posts::conclude(context, tracked).await;
            }
            wait_ever_longer(context, tracked, pause).await
        }
    }
}

/// A game that has never had a message is cancelled. If it was a rematch, the game before offers another.
pub async fn cancel_unshown(context: &Context, id: GameId, post: &Post) -> Result<()> {
    let view = games::apply(context, id, |game| Ok(game.cancel_unshown(context.now()))).await?;
    if let Some(before) = post.beside
        && view.game.placement.message.is_none()
    {
        games::apply(context, before, |game| Ok(game.play.reopen_rematch())).await?;
    }
    Ok(())
}

/// The game is posted anew, so that its players are pinged when it can go on. It leaves a thread
/// that refuses it for the tournament's own channel.
async fn for_tournament_game(
    context: &Context,
    tracked: &Tracked,
    game: GameId,
    tournament: TournamentId,
    pause: Pause,
) -> Result<()> {
    let mut venue = stored::load(context, tournament).await?.venue;
    let is_in_thread = tracked.place.channel != venue.channel;
    // A bot that cannot see a thread cannot see its channel either.
    if is_in_thread && pause.obstacle != Obstacle::CannotView {
        venue = running::leave_thread(context, tournament).await?.venue;
    }
    let place = venue.place_for_games();
    match &tracked.goal {
        Goal::Show(message) | Goal::Remove(message) => {
            post_anew(context, game, *message, place).await?;
            sends::forget(context, &tracked.key).await
        }
        Goal::Post(post) if place.channel != tracked.place.channel => {
            posts::start_over(context, &Tracked { place, ..tracked.clone() }, post.clone()).await
        }
        Goal::Post(_) => pause_or_stop(context, tracked, tournament, pause).await,
    }
}

/// The mover gets their whole time again, from when the new message is shown.
async fn post_anew(context: &Context, id: GameId, lost: MessageId, place: Place) -> Result<()> {
    let repost = |draft: &mut Draft<'_>| {
        let now = draft.change.now;
        if draft.game.has_clock() && draft.game.placement.message == Some(lost) {
            let reset = draft.game.reset_clock(now);
            draft.note(reset);
            let ping = Some(draft.game.ping_mover(now));
            let post = Post { ping, ..Post::replacing(Some(lost)) };
            draft.change.post_unless_waiting(Subject::Board(id), lost.0, place, post);
        }
        Ok(())
    };
    games::change(context, id, repost).await?;
    Ok(())
}

async fn pause_or_stop(
    context: &Context,
    tracked: &Tracked,
    tournament: TournamentId,
    pause: Pause,
) -> Result<()> {
    if pause.is_final(context.now()) {
        running::stop(context, tournament, pause.obstacle).await?;
        return posts::conclude(context, tracked).await;
    }
    wait(context, tracked, pause, SHORTEST_PAUSE).await
}

async fn wait_ever_longer(context: &Context, tracked: &Tracked, pause: Pause) -> Result<()> {
    let time = context.now().since(pause.since).clamp(SHORTEST_PAUSE, DAY);
    wait(context, tracked, pause, time).await
}

async fn wait(context: &Context, tracked: &Tracked, pause: Pause, time: Duration) -> Result<()> {
    let until = context.now() + time;
    context
        .write(|writes| messages::pause(writes, &tracked.key, context.process, pause, until))
        .await
}

/// The game that was drawn and its tournament, if it is a tournament's and is being played.
fn tournament_game(snapshot: &Snapshot) -> Option<(GameId, TournamentId)> {
    let Game { id, play, .. } = snapshot.game.as_ref()?;
    match play.mode {
        Mode::Tournament(round) if play.is_open() => Some((*id, round.id)),
        _ => None,
    }
}
