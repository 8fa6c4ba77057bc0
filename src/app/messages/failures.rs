//! What the bot does when one of its messages has been deleted, or it may not post in a channel.
//!
//! Nobody loses a game because of it. A tournament or a daily post stops only if its channel is
//! deleted, or stays closed to the bot for two weeks.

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
use crate::tournament::ThreadState;

const MIN_PAUSE: Duration = Duration::from_mins(3);
/// A rejected message does not mean that the channel is closed, so it is retried for this long.
const RETRY_REJECTIONS_FOR: Duration = Duration::from_mins(10);
const REJECTION_RETRY_DELAY: Duration = Duration::from_secs(20);

/// Handles an edit that failed because the message has been deleted.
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

/// Gives up on a message that the bot has no way to edit. A duel's clock starts anyway, since any
/// tap would show the current turn.
pub async fn handle_unreachable(
    context: &Context,
    row: &MessageRow,
    snapshot: &SubjectSnapshot,
) -> Result<()> {
    sends::record_shown(context, &row.key, snapshot).await
}

/// Handles a send that Discord refused because of `obstacle`.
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
            // Nobody can tap in a locked thread, and the bot cannot tell when it was locked, so the
            // mover gets their whole time again.
            if obstacle == Obstacle::Refused && row.pause.is_none() {
                games::apply(context, game, |game| Ok(game.reset_clock(context.now()))).await?;
            }
            back_off(context, row, pause).await
        }
        (Subject::Card(tournament), _) => pause_or_stop(context, row, tournament, pause).await,
        // An edit only updates the count of solvers, which is not worth retrying.
        (Subject::DailyPost { .. }, MessageGoal::Show(_)) => {
            handle_unreachable(context, row, snapshot).await
        }
        (Subject::DailyPost { guild, .. }, _) => {
            daily::record_obstacle(context, guild, row.place.channel, obstacle).await?;
            posts::finish(context, row).await
        }
        (Subject::Reminder(_), _) => posts::finish(context, row).await,
        (Subject::Podium(_) | Subject::SeasonPodium { .. }, _) => {
            if pause.is_final(context.now()) {
                return posts::finish(context, row).await;
            }
            back_off(context, row, pause).await
        }
    }
}

/// Cancels a game that could not be posted. If it was a rematch, `Rematch` is offered again.
pub async fn cancel_unshown(context: &Context, id: GameId, post: &Post) -> Result<()> {
    let view = games::apply(context, id, |game| Ok(game.cancel_unshown(context.now()))).await?;
    if let Some(before) = post.beside
        && view.game.placement.message.is_none()
    {
        games::apply(context, before, |game| Ok(game.play.reopen_rematch())).await?;
    }
    Ok(())
}

/// Reposts a tournament's game, so that its players are pinged once it can go on. If the thread
/// refuses the post, the game moves to the tournament's channel.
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
        venue = running::set_thread(context, tournament, ThreadState::Unavailable).await?.venue;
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

/// The ids of the game and its tournament, if the snapshot shows an open tournament game.
fn tournament_game(snapshot: &SubjectSnapshot) -> Option<(GameId, TournamentId)> {
    let Game { id, play, .. } = snapshot.game.as_ref()?;
    match play.mode {
        Mode::Tournament(round) if play.is_open() => Some((*id, round.id)),
        _ => None,
    }
}
