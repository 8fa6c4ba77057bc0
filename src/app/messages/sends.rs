//! Loads a message's row, and records the result of an edit.

use std::time::Duration;

use crate::app::{Context, Result};
use crate::chat::{MessageRef, MessageToken, Timestamp};
use crate::game::{Game, Mode, Version};
use crate::pending::{Job, MessageRow, QueueKey};
use crate::store::messages::{self, MAX_SEND_DELAY};
use crate::store::{Writes, games, jobs};

/// After an edit slower than this, the board is redrawn, since its deadline is now too early.
const SLOW_SEND: Duration = Duration::from_secs(5);

/// A subject as it was when it was drawn.
#[derive(Clone, Debug)]
pub struct SubjectSnapshot {
    pub version: Version,
    /// The game that was drawn, if the subject is a board.
    pub game: Option<Game>,
    pub taken_at: Timestamp,
}

/// A message that a post has made.
#[derive(Debug)]
pub struct NewMessage {
    pub message: MessageRef,
    pub token: Option<MessageToken>,
    /// What the message shows. `None` if an earlier attempt posted it, so its content is unknown.
    pub shows: Option<SubjectSnapshot>,
    /// Whether to edit the message at once, even if its subject has not changed.
    pub needs_edit: bool,
}

impl NewMessage {
    pub(super) fn shows_version(&self, version: Version) -> bool {
        self.shows.as_ref().is_some_and(|shown| shown.version == version)
    }
}

impl SubjectSnapshot {
    pub fn of_game(game: Game, taken_at: Timestamp) -> Self {
        Self { version: game.version, game: Some(game), taken_at }
    }
}

pub async fn load(context: &Context, key: &QueueKey) -> Result<Option<MessageRow>> {
    let row = messages::load(&context.store, key).await?;
    if row.as_ref().is_none_or(|row| row.unconfirmed_token.is_none()) {
        return Ok(row);
    }
    // Flush first: the token's confirmation may still be queued.
    context.store.flush().await;
    Ok(messages::load(&context.store, key).await?)
}

pub async fn record_shown(
    context: &Context,
    key: &QueueKey,
    snapshot: &SubjectSnapshot,
) -> Result<()> {
    context.write(|writes| write_shown(writes, context, key, snapshot)).await
}

/// Records that a tap's callback showed the board. The write joins the next commit, to save a sync.
/// If a crash loses it, the board is redrawn when its lease expires.
pub fn record_shown_by_tap(
    context: &Context,
    key: &QueueKey,
    snapshot: &SubjectSnapshot,
    token: MessageToken,
) {
    let mut writes = Writes::default();
    write_shown(&mut writes, context, key, snapshot);
    messages::confirm_token(&mut writes, key, token);
    context.store.commit_later(writes);
}

/// Queues an edit for a tap that was only acknowledged. `token` is set if Discord confirmed that.
pub async fn record_deferred(
    context: &Context,
    key: &QueueKey,
    token: Option<MessageToken>,
) -> Result<()> {
    let mut writes = Writes::default();
    if let Some(token) = token {
        messages::confirm_token(&mut writes, key, token);
    }
    messages::make_due(&mut writes, key, context.now());
    context.commit(writes).await
}

/// Records a send that timed out, and so may still overwrite a newer edit. Nothing else records
/// that risk, so this retries until the database is back.
pub async fn record_unanswered(context: &Context, key: &QueueKey) -> Result<()> {
    loop {
        let mut writes = Writes::default();
        messages::mark_in_doubt(&mut writes, key, context.now() + MAX_SEND_DELAY);
        messages::make_due(&mut writes, key, context.now());
        match context.commit(writes).await {
            Err(error) if error.is_outage() || error.is_conflict() => {}
            outcome => return outcome,
        }
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}

pub async fn delete_row(context: &Context, key: &QueueKey) -> Result<()> {
    context.write(|writes| messages::delete(writes, key)).await
}

pub(super) fn write_shown(
    writes: &mut Writes,
    context: &Context,
    key: &QueueKey,
    snapshot: &SubjectSnapshot,
) {
    let now = context.now();
    let timed_game = snapshot.game.as_ref().filter(|game| game.has_clock());
    let starting_game = timed_game.filter(|game| game.timing.shown_at.is_none());
    if let Some(game) = starting_game {
        games::mark_turn_shown(writes, game, key, snapshot.taken_at, now);
    }
    messages::mark_shown(writes, key, context.process, snapshot.version, snapshot.taken_at);
    if starting_game.is_some() && now.since(snapshot.taken_at) > SLOW_SEND {
        messages::make_due(writes, key, now);
    }
    if let Some(game) = timed_game
        && game.timing.is_overdue
        && matches!(game.play.mode, Mode::Tournament(_))
    {
        jobs::schedule(writes, &Job::Forfeit(game.id), now);
    }
}
