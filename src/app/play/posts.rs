//! What is stored about a game's messages, as they are posted and edited.

use std::time::Duration;

use super::games;
use crate::app::Result;
use crate::chat::{InteractionToken, MessageRef, MessageToken, Timestamp, UserId};
use crate::game::{Game, GameId, Occasion, Ping, Version};
use crate::pending::{NewMessage, Task, Work};
use crate::rules::Side;
use crate::store::{Store, Writes, owed, tokens, users};

/// A board is not drawn again for a deadline that has moved by less.
const UNNOTICED: Duration = Duration::from_secs(10);

/// A message that has been made for a game.
#[derive(Debug)]
pub struct PostedMessage {
    pub post: MessageRef,
    pub token: Option<MessageToken>,
    /// The version that it shows, if that is known.
    pub shows: Option<Version>,
}

/// The tokens that are worth a try, the likeliest first.
pub async fn tokens(store: &Store, game: GameId, now: Timestamp) -> Result<Vec<MessageToken>> {
    let mut distinct: Vec<MessageToken> = Vec::new();
    for next in tokens::live(store, game, now).await? {
        if !distinct.iter().any(|kept| (&kept.token, kept.message) == (&next.token, next.message)) {
            distinct.push(next);
        }
    }
    Ok(distinct)
}

/// The tokens that can post beside the game's message, or beside that of the game that it `follows`.
pub async fn tokens_to_post(
    store: &Store,
    game: &Game,
    follows: Option<GameId>,
    now: Timestamp,
) -> Result<Vec<InteractionToken>> {
    // That the latest callback has landed may not be stored yet.
    store.flush().await;
    let found = tokens(store, follows.unwrap_or(game.id), now).await?;
    let mut usable = Vec::new();
    // A game against the computer may have had its older messages in other channels.
    let newest = found.iter().map(|kept| kept.message).max();
    for MessageToken { token, message, .. } in found {
        if (game.play.mode.is_between_members() || Some(message) == newest)
            && !usable.contains(&token)
        {
            usable.push(token);
        }
    }
    Ok(usable)
}

/// A tap's callback has landed, so its token works.
pub fn note_answered(store: &Store, game: GameId, token: &MessageToken) {
    store.commit_later(Writes::of(|writes| tokens::keep(writes, game, token)));
}

pub fn note_dead(store: &Store, game: GameId, token: &InteractionToken) {
    store.commit_later(Writes::of(|writes| tokens::forget(writes, game, token)));
}

/// The users whom `call` is to ping, unless they have come meanwhile or muted its kind.
pub async fn pingable_users(store: &Store, game: &Game, ping: Ping) -> Result<Vec<UserId>> {
    let mut users = Vec::new();
    for side in Side::BOTH
        .into_iter()
        .filter(|&side| side == ping.side || ping.occasion == Occasion::Pairing)
    {
        let Some(user) = game.play.players[side].user().filter(|_| game.still_needs(ping)) else {
            continue;
        };
        let chosen = users::preferences(store, user).await?;
        let is_muted = if ping.occasion == Occasion::Challenge {
            chosen.mutes_challenges
        } else {
            chosen.mutes_turns
        };
        users.extend((!is_muted).then_some(user));
    }
    Ok(users)
}

/// Stores how `work`'s message is being posted. `false` if the work is done or replaced.
pub async fn note_attempt(store: &Store, work: &mut Work, message: NewMessage) -> Result<bool> {
    let task = if matches!(work.task, Task::Call(_)) {
        Task::Call(message)
    } else {
        Task::PostBoard(message)
    };
    crate::app::owed::revise(store, work, task).await
}

/// Finishes `work` by making its message the game's own.
pub async fn adopt(
    store: &Store,
    work: &Work,
    made: &PostedMessage,
    now: Timestamp,
) -> Result<Vec<Work>> {
    finish(store, work, now, |draft| {
        if let Some(token) = &made.token {
            tokens::keep(&mut draft.writes, work.game, token);
        }
        if draft.game.placement.has_newer_than(made.post.id) {
            return draft.owe(Task::RemoveMessage(made.post));
        }
        // Another server may have another language.
        let has_left_its_server =
            draft.game.placement.place.is_some_and(|place| place.guild != made.post.place.guild);
        let deadline = draft.game.timing.deadline;
        let posted = draft.game.adopt(made.post, now);
        draft.note(posted);
        if has_left_its_server
            || made.shows != Some(draft.game.version)
            || draft.game.timing.deadline > deadline + UNNOTICED
        {
            draft.owe(Task::ShowBoard);
        }
    })
    .await
}

/// Finishes a [`Task::FindReply`] that found nothing. A new game is then posted some other way.
pub async fn post_instead(
    store: &Store,
    work: &Work,
    ping: Option<Ping>,
    now: Timestamp,
) -> Result<Vec<Work>> {
    finish(store, work, now, |draft| {
        if draft.game.placement.message.is_none() {
            draft.owe(Task::PostBoard(NewMessage { ping, ..NewMessage::default() }));
        }
    })
    .await
}

/// Finishes a [`Task::FindReply`] whose message can neither ping nor become private. The board is
/// posted beside it instead, and it is removed.
pub async fn replace_placeholder(
    store: &Store,
    work: &Work,
    (post, token): (MessageRef, &MessageToken),
    ping: Option<Ping>,
    now: Timestamp,
) -> Result<Vec<Work>> {
    finish(store, work, now, |draft| {
        tokens::keep(&mut draft.writes, work.game, token);
        draft.owe(Task::PostBoard(NewMessage {
            ping,
            placeholder: Some(post.id),
            ..NewMessage::default()
        }));
        draft.owe(Task::RemoveMessage(post));
    })
    .await
}

/// Finishes `work` with no message. A game that has never had one is cancelled, and if it was a
/// rematch, the game before offers another.
pub async fn cancel_unshown(store: &Store, work: &Work, now: Timestamp) -> Result<Vec<Work>> {
    let mut owed = Vec::new();
    if let Task::PostBoard(NewMessage { follows: Some(before), .. }) = work.task {
        let reopened = games::apply(store, before, now, |game| Ok(game.play.reopen_rematch()));
        owed = reopened.await?.owed;
    }
    let cancel = finish(store, work, now, |draft| {
        let cancelled = draft.game.cancel_unshown(now);
        draft.note(cancelled);
    });
    owed.extend(cancel.await?);
    Ok(owed)
}

async fn finish(
    store: &Store,
    work: &Work,
    now: Timestamp,
    decide: impl Fn(&mut games::Draft),
) -> Result<Vec<Work>> {
    let finished = games::change(store, work.game, now, |draft| {
        draft.keep();
        owed::finish(&mut draft.writes, work);
        decide(draft);
        Ok(())
    });
    Ok(finished.await?.owed)
}
