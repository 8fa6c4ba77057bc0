//! What follows when a message has been deleted, or its channel is closed to the bot.
//!
//! Nobody loses a game by it, and only a channel that is gone, or closed for two weeks, ends anything.

use std::time::Duration;

use super::sends::SubjectSnapshot;
use super::{posts, sends};
use crate::app::play::games::{self, Draft};
use crate::app::server::daily;
use crate::app::tournaments::{running, stored};
use crate::app::{Context, Result};
use crate::chat::{DAY, MessageId, Obstacle, Place, SendPause};
use crate::game::{Game, GameId, Mode, TournamentId};
use crate::pending::{MessageGoal, MessageRow, Post, PostPurpose, Subject};
use crate::store::messages;

const MIN_PAUSE: Duration = Duration::from_mins(3);
/// A rejection says nothing of the channel, so at first it is only tried again.
const RETRY_REJECTIONS_FOR: Duration = Duration::from_mins(10);
const REJECTION_RETRY_DELAY: Duration = Duration::from_secs(20);

/// A message that was to be edited has been deleted.
pub async fn handle_deleted(
    context: &Context,
    row: &MessageRow,
    message: MessageId,
    snapshot: &SubjectSnapshot,
) -> Result<()> {
    if let Some((game, tournament)) = tournament_game(snapshot) {
        let place = stored::load(context, tournament).await?.venue.place_for_games();
        repost(context, game, message, place).await?;
        return sends::delete_row(context, &row.key).await;
    }
    if let Subject::Card(tournament) = row.subject {
        running::handle_card_deleted(context, tournament).await?;
    }
    handle_unreachable(context, row, snapshot).await
}

/// No route to the message is left. A duel's clock starts anyway, since a tap would still show the turn.
pub async fn handle_unreachable(
    context: &Context,
    row: &MessageRow,
    snapshot: &SubjectSnapshot,
) -> Result<()> {
    sends::record_shown(context, &row.key, snapshot).await
}

/// Nothing has been sent, because of `obstacle`.
pub async fn handle_obstacle(
    context: &Context,
    row: &MessageRow,
    snapshot: &SubjectSnapshot,
    obstacle: Obstacle,
) -> Result<()> {
    let pause = SendPause::after(row.pause, obstacle, context.now());
    if obstacle == Obstacle::Rejected && context.now() < pause.since + RETRY_REJECTIONS_FOR {
        return pause_for(context, row, pause, REJECTION_RETRY_DELAY).await;
    }
    if let MessageGoal::Post(Post { purpose: PostPurpose::Ping, .. }) = row.goal {
        return posts::finish(context, row).await;
    }
    if let Some((game, tournament)) = tournament_game(snapshot) {
        return handle_for_tournament_game(context, row, game, tournament, pause).await;
    }
    match (row.subject, &row.goal) {
        (Subject::Board(game), MessageGoal::Post(post)) => {
            cancel_unshown(context, game, post).await?;
            posts::finish(context, row).await
        }
        (Subject::Board(_), _) if pause.is_final(context.now()) => {
            handle_unreachable(context, row, snapshot).await
        }
        (Subject::Board(game), _) => {
            // Nobody can tap in a locked thread, and it is not known since when.
            if obstacle == Obstacle::Refused && row.pause.is_none() {
                games::apply(context, game, |game| Ok(game.reset_clock(context.now()))).await?;
            }
            back_off(context, row, pause).await
        }
        (Subject::Card(tournament), _) => pause_or_stop(context, row, tournament, pause).await,
        // Its count of solvers is not worth a pause.
        (Subject::DailyPost { .. }, MessageGoal::Show(_)) => {
            handle_unreachable(context, row, snapshot).await
        }
        (Subject::DailyPost { guild, .. }, _) => {
            daily::record_obstacle(context, guild, row.place.channel, obstacle).await?;
            posts::finish(context, row).await
        }
        (Subject::Podium(_) | Subject::SeasonPodium { .. }, _) => {
            if pause.is_final(context.now()) {
                return posts::finish(context, row).await;
            }
            back_off(context, row, pause).await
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
async fn handle_for_tournament_game(
    context: &Context,
    row: &MessageRow,
    game: GameId,
    tournament: TournamentId,
    pause: SendPause,
) -> Result<()> {
    let mut venue = stored::load(context, tournament).await?.venue;
    let is_in_thread = row.place.channel != venue.channel;
    // A bot that cannot see a thread cannot see its channel either.
    if is_in_thread && pause.obstacle != Obstacle::CannotView {
        venue = running::leave_thread(context, tournament).await?.venue;
    }
    let place = venue.place_for_games();
    match &row.goal {
        MessageGoal::Show(message) | MessageGoal::Remove(message) => {
            repost(context, game, *message, place).await?;
            sends::delete_row(context, &row.key).await
        }
        MessageGoal::Post(post) if place.channel != row.place.channel => {
            posts::start_over(context, &MessageRow { place, ..row.clone() }, post.clone()).await
        }
        MessageGoal::Post(_) => pause_or_stop(context, row, tournament, pause).await,
    }
}

/// The mover gets their whole time again, from when the new message is shown.
async fn repost(context: &Context, id: GameId, lost: MessageId, place: Place) -> Result<()> {
    let repost = |draft: &mut Draft<'_>| {
        let now = draft.change.now;
        if draft.game.has_clock() && draft.game.placement.message == Some(lost) {
            let reset = draft.game.reset_clock(now);
            draft.record(reset);
            let ping = Some(draft.game.ping_mover(now));
            let post = Post { ping, ..Post::replacing(Some(lost)) };
            draft.change.post_unless_pending(Subject::Board(id), lost.0, place, post);
        }
        Ok(())
    };
    games::change(context, id, repost).await?;
    Ok(())
}

async fn pause_or_stop(
    context: &Context,
    row: &MessageRow,
    tournament: TournamentId,
    pause: SendPause,
) -> Result<()> {
    if pause.is_final(context.now()) {
        running::stop(context, tournament, pause.obstacle).await?;
        return posts::finish(context, row).await;
    }
    pause_for(context, row, pause, MIN_PAUSE).await
}

async fn back_off(context: &Context, row: &MessageRow, pause: SendPause) -> Result<()> {
    let time = context.now().since(pause.since).clamp(MIN_PAUSE, DAY);
    pause_for(context, row, pause, time).await
}

async fn pause_for(
    context: &Context,
    row: &MessageRow,
    pause: SendPause,
    time: Duration,
) -> Result<()> {
    let until = context.now() + time;
    context.write(|writes| messages::pause(writes, &row.key, context.process, pause, until)).await
}

/// The game that was drawn and its tournament, if it is a tournament's and is being played.
fn tournament_game(snapshot: &SubjectSnapshot) -> Option<(GameId, TournamentId)> {
    let Game { id, play, .. } = snapshot.game.as_ref()?;
    match play.mode {
        Mode::Tournament(round) if play.is_open() => Some((*id, round.id)),
        _ => None,
    }
}
