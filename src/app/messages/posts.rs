//! Recording how a post is being made, and giving the new message to its subject.

use super::sends::{self, Retouch, Snapshot};
use crate::app::change::{Change, until_stored};
use crate::app::play::games::{self, Draft};
use crate::app::server::daily;
use crate::app::tournaments::stored;
use crate::app::{Context, Result, queues};
use crate::chat::{InteractionToken, MessageRef, MessageToken, Place};
use crate::game::{GameId, Mode, TournamentId, Version};
use crate::pending::{Goal, Post, Purpose, Queue, Subject, Tracked};
use crate::store::messages;

/// A message that a post has made.
#[derive(Debug)]
pub struct NewMessage {
    pub message: MessageRef,
    pub token: Option<MessageToken>,
    /// `None` if an earlier try made it, from a drawing that is no longer known.
    pub shows: Option<Snapshot>,
    pub retouch: Retouch,
}

/// The tokens that can post beside `subject`'s messages in this place, the likeliest first.
pub async fn tokens_beside(
    context: &Context,
    subject: Subject,
    place: Place,
) -> Result<Vec<InteractionToken>> {
    // That the latest callback has landed may not be stored yet.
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

/// Stores how far the post has come. `false` if another process has taken it over.
pub async fn save(context: &Context, tracked: &Tracked, post: Post) -> Result<bool> {
    let Tracked { key, place, .. } = tracked;
    context
        .try_write(|writes| messages::save_post(writes, key, context.process, *place, post))
        .await
}

/// Has the reconciler begin again, with this `post`.
pub async fn start_over(context: &Context, tracked: &Tracked, post: Post) -> Result<()> {
    save(context, tracked, post).await?;
    queues::release(context, Queue::Messages, &tracked.key).await
}

/// The post is over, whether or not it has made a message.
pub async fn conclude(context: &Context, tracked: &Tracked) -> Result<()> {
    concluding(context, tracked).commit().await
}

/// A message may have been made, and cannot be found. A tournament could not go on without its
/// card and boards, so they are posted anew, with no ping. Anything else is left at that.
pub async fn note_unknown(
    context: &Context,
    tracked: &Tracked,
    post: &Post,
    snapshot: &Snapshot,
) -> Result<()> {
    let mode = snapshot.game.as_ref().map(|game| game.play.mode);
    let is_needed = matches!(tracked.subject, Subject::Card(_))
        || matches!((mode, post.purpose), (Some(Mode::Tournament(_)), Purpose::Show { .. }));
    if is_needed {
        let silent = Post { ping: None, attempt: None, ..post.clone() };
        return start_over(context, tracked, silent).await;
    }
    if let Subject::DailyPost { guild, midnight } = tracked.subject {
        daily::note_posted(context, guild, midnight, tracked.place.channel, None).await?;
    }
    conclude(context, tracked).await
}

/// The subject takes the message first. Should the process die after that, the post is run again,
/// and finds the same message.
pub async fn note_made(context: &Context, tracked: &Tracked, made: NewMessage) -> Result<()> {
    let adopted = match tracked.subject {
        Subject::Board(game) => adopt_board(context, game, tracked, &made).await?,
        Subject::Card(tournament) => adopt_card(context, tournament, &made).await?,
        Subject::DailyPost { guild, midnight } => {
            let message = Some((made.message.id, made.retouch));
            daily::note_posted(context, guild, midnight, tracked.place.channel, message).await?;
            return conclude(context, tracked).await;
        }
        Subject::Podium(_) | Subject::SeasonPodium { .. } => {
            return conclude(context, tracked).await;
        }
    };
    let mut change = Change::new(context);
    let key = tracked.subject.key_of_message(made.message.id);
    if let Some(until) = tracked.doubt_until {
        messages::doubt(&mut change.writes, &key, until);
    }
    match (adopted, made.shows) {
        (Adopted::No, _) => change.remove(tracked.subject, made.message),
        (Adopted::Current(version), Some(shown)) => {
            sends::record_shown(&mut change.writes, context, &key, &Snapshot { version, ..shown });
        }
        _ => messages::make_due(&mut change.writes, &key, change.now),
    }
    if made.retouch == Retouch::Needed {
        messages::make_due(&mut change.writes, &key, change.now);
    }
    if let Some(token) = made.token {
        messages::confirm_token(&mut change.writes, &key, token);
    }
    change.writes.append(concluding(context, tracked).writes);
    change.commit().await
}

/// Whether a new message has become its subject's own.
enum Adopted {
    /// The subject has a better one.
    No,
    /// It shows all of the subject, which is now at this version.
    Current(Version),
    Behind,
}

async fn adopt_board(
    context: &Context,
    id: GameId,
    tracked: &Tracked,
    made: &NewMessage,
) -> Result<Adopted> {
    let adopt = |draft: &mut Draft<'_>| {
        if draft.game.placement.has_newer_than(made.message.id) {
            return Ok(Adopted::No);
        }
        // Another server may have another language.
        let old_server = draft.game.placement.place.and_then(|place| place.guild);
        let is_current =
            made.shows_version(draft.game.version) && old_server == made.message.place.guild;
        let posted = draft.game.adopt(made.message);
        draft.note(posted);
        if let Goal::Post(Post { player: Some(player), .. }) = &tracked.goal {
            draft.game.play.rename(player);
        }
        draft.redraw_by_caller(made.token.clone());
        if is_current {
            return Ok(Adopted::Current(draft.game.version.next()));
        }
        // The old message is about to go, and the new one may not show the turn.
        let stopped = draft.game.stop_clock(draft.change.now);
        draft.note(stopped);
        Ok(Adopted::Behind)
    };
    let (_, adopted) = games::change(context, id, adopt).await?;
    Ok(adopted)
}

async fn adopt_card(context: &Context, id: TournamentId, made: &NewMessage) -> Result<Adopted> {
    until_stored(|| async {
        let before = stored::load(context, id).await?;
        if before.venue.message.is_some_and(|own| own != made.message.id) {
            return Ok(Adopted::No);
        }
        let mut change = Change::new(context);
        let mut tournament = before.clone();
        tournament.adopt(made.message.id, change.now);
        stored::save(&mut change, &before, &mut tournament);
        change.show_by_caller(
            Subject::Card(id),
            made.message,
            tournament.version,
            made.token.clone(),
        );
        change.commit().await?;
        if made.shows_version(before.version) && tournament.due_at == before.due_at {
            Ok(Adopted::Current(tournament.version))
        } else {
            Ok(Adopted::Behind)
        }
    })
    .await
}

fn concluding<'a>(context: &'a Context, tracked: &Tracked) -> Change<'a> {
    let mut change = Change::new(context);
    messages::forget(&mut change.writes, &tracked.key);
    if let Goal::Post(Post { placeholder: Some(placeholder), .. }) = &tracked.goal {
        let message = MessageRef { id: placeholder.message, place: tracked.place };
        let token = MessageToken::Original(placeholder.token.clone());
        change.remove(tracked.subject, message);
        messages::confirm_token(
            &mut change.writes,
            &tracked.subject.key_of_message(message.id),
            token,
        );
    }
    change
}

impl NewMessage {
    fn shows_version(&self, version: Version) -> bool {
        self.shows.as_ref().is_some_and(|shown| shown.version == version)
    }
}
