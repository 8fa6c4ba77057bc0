//! Records a post's progress, and attaches the new message to its game or tournament.

use super::sends::{self, NewMessage, SubjectSnapshot};
use crate::app::change::{Change, retry_on_conflict};
use crate::app::play::games::{self, Draft};
use crate::app::server::daily;
use crate::app::tournaments::stored;
use crate::app::{Context, Result, queues};
use crate::chat::{InteractionToken, MessageRef, MessageToken, Place};
use crate::game::{GameId, Mode, TournamentId, Version};
use crate::pending::{MessageGoal, MessageRow, Post, PostPurpose, Queue, Subject};
use crate::store::messages;

/// The unexpired tokens that can post a follow-up in this channel, with confirmed tokens first.
pub async fn follow_up_tokens(
    context: &Context,
    subject: Subject,
    place: Place,
) -> Result<Vec<InteractionToken>> {
    // Flush first: the latest token's confirmation may still be queued.
    context.store.flush().await;
    let rows = messages::in_channel(&context.store, subject, place.channel).await?;
    let confirmed = rows.iter().flat_map(|row| &row.token);
    let unconfirmed = rows.iter().flat_map(|row| &row.unconfirmed_token);
    let mut tokens = Vec::new();
    for token in confirmed.chain(unconfirmed).map(MessageToken::interaction) {
        if !token.has_expired(context.now()) && !tokens.contains(token) {
            tokens.push(token.clone());
        }
    }
    Ok(tokens)
}

/// Stores the post's progress. Returns `false` if another process has taken over the lease.
pub async fn save(context: &Context, row: &MessageRow, post: Post) -> Result<bool> {
    let MessageRow { key, place, .. } = row;
    let save = |writes: &mut _| messages::save_post(writes, key, context.process, *place, post);
    context.try_write(save).await
}

/// Stores `post` and releases the row, so that a worker starts it again.
pub async fn start_over(context: &Context, row: &MessageRow, post: Post) -> Result<()> {
    save(context, row, post).await?;
    queues::release(context, Queue::Messages, &row.key).await
}

/// Deletes the post's row, whether or not a message was posted.
pub async fn finish(context: &Context, row: &MessageRow) -> Result<()> {
    finishing_change(context, row).commit().await
}

/// Handles a post that may have succeeded, but cannot be found. A tournament needs its card and
/// boards, so those are posted again without a ping. Others are dropped, to avoid a duplicate.
pub async fn handle_unknown_outcome(
    context: &Context,
    row: &MessageRow,
    post: &Post,
    snapshot: &SubjectSnapshot,
) -> Result<()> {
    let mode = snapshot.game.as_ref().map(|game| game.play.mode);
    let is_needed = matches!(row.subject, Subject::Card(_))
        || matches!((mode, post.purpose), (Some(Mode::Tournament(_)), PostPurpose::Show { .. }));
    if is_needed {
        let silent = Post { ping: None, attempt: None, ..post.clone() };
        return start_over(context, row, silent).await;
    }
    if let Subject::DailyPost { guild, midnight } = row.subject {
        daily::record_posted(context, guild, midnight, row.place.channel, None).await?;
    }
    finish(context, row).await
}

/// Attaches a new message to its subject, and then deletes the post's row. If the process dies in
/// between, the post runs again and finds the same message.
pub async fn record_posted(context: &Context, row: &MessageRow, posted: NewMessage) -> Result<()> {
    let attached = match row.subject {
        Subject::Board(game) => attach_board(context, game, row, &posted).await?,
        Subject::Card(tournament) => attach_card(context, tournament, &posted).await?,
        Subject::DailyPost { guild, midnight } => {
            daily::record_posted(context, guild, midnight, row.place.channel, Some(&posted))
                .await?;
            return finish(context, row).await;
        }
        Subject::Podium(_) | Subject::Reminder(_) | Subject::SeasonPodium { .. } => {
            return finish(context, row).await;
        }
    };
    let mut change = Change::new(context);
    let key = row.subject.key_of_message(posted.message.id);
    if let Some(until) = row.doubt_until {
        messages::mark_in_doubt(&mut change.writes, &key, until);
    }
    match (attached, posted.shows) {
        (Attached::No, _) => change.remove(row.subject, posted.message),
        (Attached::Current(version), Some(shown)) => {
            let shown = SubjectSnapshot { version, ..shown };
            sends::write_shown(&mut change.writes, context, &key, &shown);
        }
        _ => messages::make_due(&mut change.writes, &key, change.now),
    }
    if posted.needs_edit {
        messages::make_due(&mut change.writes, &key, change.now);
    }
    if let Some(token) = posted.token {
        messages::confirm_token(&mut change.writes, &key, token);
    }
    change.writes.append(finishing_change(context, row).writes);
    change.commit().await
}

/// Whether a new message has become its subject's current message.
enum Attached {
    /// The subject has another message already, so the new one is deleted.
    No,
    /// The message is attached, and is up to date with this version of the subject.
    Current(Version),
    Behind,
}

async fn attach_board(
    context: &Context,
    id: GameId,
    row: &MessageRow,
    posted: &NewMessage,
) -> Result<Attached> {
    let attach = |draft: &mut Draft<'_>| {
        if draft.game.placement.has_newer_than(posted.message.id) {
            return Ok(Attached::No);
        }
        // A message that has moved to another server is redrawn, since the language may differ.
        let old_server = draft.game.placement.place.and_then(|place| place.guild);
        let is_current =
            posted.shows_version(draft.game.version) && old_server == posted.message.place.guild;
        let event = draft.game.attach_message(posted.message);
        draft.record(event);
        if let MessageGoal::Post(Post { player: Some(player), .. }) = &row.goal {
            draft.game.play.rename(player);
        }
        draft.redraw_by_caller(posted.token.clone());
        if is_current {
            return Ok(Attached::Current(draft.game.version.next()));
        }
        // Stop the clock, since the only message left may not show the current turn.
        let stopped = draft.game.stop_clock(draft.change.now);
        draft.record(stopped);
        Ok(Attached::Behind)
    };
    let (_, attached) = games::change(context, id, attach).await?;
    Ok(attached)
}

async fn attach_card(context: &Context, id: TournamentId, posted: &NewMessage) -> Result<Attached> {
    retry_on_conflict(|| async {
        let before = stored::load(context, id).await?;
        if before.venue.message.is_some_and(|own| own != posted.message.id) {
            return Ok(Attached::No);
        }
        let mut change = Change::new(context);
        let mut tournament = before.clone();
        tournament.attach_card(posted.message.id, change.now);
        stored::save(&mut change, &before, &mut tournament);
        let token = posted.token.clone();
        change.show_by_caller(Subject::Card(id), posted.message, tournament.version, token);
        change.commit().await?;
        if posted.shows_version(before.version) && tournament.due_at == before.due_at {
            Ok(Attached::Current(tournament.version))
        } else {
            Ok(Attached::Behind)
        }
    })
    .await
}

fn finishing_change<'a>(context: &'a Context, row: &MessageRow) -> Change<'a> {
    let mut change = Change::new(context);
    messages::delete(&mut change.writes, &row.key);
    if let MessageGoal::Post(Post { placeholder: Some(placeholder), .. }) = &row.goal {
        let message = MessageRef { id: placeholder.message, place: row.place };
        let token = MessageToken::Original(placeholder.token.clone());
        change.remove(row.subject, message);
        messages::confirm_token(&mut change.writes, &row.subject.key_of_message(message.id), token);
    }
    change
}
