//! Queries on `messages`. The queries for leases and retries are in [`super::queues`].
//!
//! These rows are upserted without being read, to save a tap a second read. A row has a `due_at`
//! for as long as its message may be out of date.

use std::time::Duration;

use super::value::{Columns, DbRow, FromDbRow, JsonText, columns, values};
use super::{Result, Store, Writes};
use crate::chat::{
    ChannelId, MessageId, MessageRef, MessageToken, Obstacle, Place, SendPause, Timestamp,
};
use crate::game::Version;
use crate::pending::{
    LEASE_DURATION, MessageGoal, MessageRow, Post, ProcessId, Queue, QueueKey, Subject,
};

/// A request that timed out is assumed to reach Discord within this time, or never.
pub const MAX_SEND_DELAY: Duration = Duration::from_secs(20);

impl FromDbRow for MessageRow {
    fn from_db_row(row: &DbRow) -> Result<Self> {
        let place = Place {
            guild: row.get("guild_id")?,
            channel: row.get("channel_id")?,
            access: row.get("access")?,
        };
        let pause = match row.get("obstacle")? {
            Some(obstacle) => Some(SendPause { obstacle, since: row.get("paused_at")? }),
            None => None,
        };
        Ok(Self {
            key: row.get("key")?,
            subject: row.get("subject")?,
            place,
            goal: goal(row)?,
            owner: row.get("owner")?,
            token: row.get("token")?,
            unconfirmed_token: row.get("unconfirmed_token")?,
            doubt_until: row.get("doubt_until")?,
            pause,
        })
    }
}

fn goal(row: &DbRow) -> Result<MessageGoal> {
    let Some(message) = row.get::<Option<MessageId>>("message_id")? else {
        let JsonText(post) = row.get("post")?;
        return Ok(MessageGoal::Post(post));
    };
    match row.get::<Option<Version>>("wanted")? {
        Some(_) => Ok(MessageGoal::Show(message)),
        None => Ok(MessageGoal::Remove(message)),
    }
}

pub async fn load(store: &Store, key: &QueueKey) -> Result<Option<MessageRow>> {
    store.optional("SELECT * FROM messages WHERE key = $1", values![key.clone()]).await
}

/// The subject's messages in one channel, newest first.
pub async fn in_channel(
    store: &Store,
    subject: Subject,
    channel: ChannelId,
) -> Result<Vec<MessageRow>> {
    let sql =
        "SELECT * FROM messages WHERE subject = $1 AND channel_id = $2 AND message_id IS NOT NULL
        ORDER BY message_id DESC";
    store.all_readable(sql, values![subject, channel]).await
}

/// The obstacle that has paused a message in the channel, if any.
pub async fn obstacle_in(store: &Store, channel: ChannelId) -> Result<Option<Obstacle>> {
    let sql = "SELECT obstacle FROM messages
        WHERE channel_id = $1 AND obstacle IS NOT NULL AND due_at IS NOT NULL LIMIT 1";
    store.optional(sql, values![channel]).await
}

/// Whether the row is still pending and has had no failure.
pub async fn is_untried(store: &Store, key: &QueueKey) -> Result<bool> {
    let sql = "SELECT EXISTS (SELECT 1 FROM messages WHERE key = $1 AND failures = 0)";
    store.one(sql, values![key.clone()]).await
}

/// A message, and the version of its subject that it should show. `None` means to delete it.
pub struct DesiredMessage {
    pub subject: Subject,
    pub message: MessageRef,
    pub version: Option<Version>,
}

/// Queues an edit. If another process holds the lease, the row is due when its send finishes.
pub fn queue_edit(
    writes: &mut Writes,
    wanted: &DesiredMessage,
    process: ProcessId,
    now: Timestamp,
) {
    let row = wanted.columns(now).and(columns! { due_at: now });
    let on_conflict = format!(
        "{ON_CONFLICT_UPDATE}, due_at = CASE WHEN messages.owner <> ${} THEN messages.due_at
                                     ELSE excluded.due_at END",
        row.names.len() + 1
    );
    writes.insert_or_update("messages", row, &on_conflict, values![process]);
}

/// Queues an edit and leases it to `process`, which is about to send it.
pub fn queue_leased_edit(
    writes: &mut Writes,
    wanted: &DesiredMessage,
    token: Option<MessageToken>,
    process: ProcessId,
    now: Timestamp,
) {
    let lease = columns! {
        due_at: now + LEASE_DURATION,
        owner: process,
        tokens_expire_at: token.as_ref().map(|token| token.interaction().expires_at),
        unconfirmed_token: token,
    };
    let row = wanted.columns(now).and(lease);
    let on_conflict = format!(
        "{ON_CONFLICT_UPDATE}, due_at = excluded.due_at, owner = excluded.owner,
         tokens_expire_at = COALESCE(excluded.tokens_expire_at, messages.tokens_expire_at),
         unconfirmed_token = excluded.unconfirmed_token,
         doubt_until = CASE WHEN messages.owner <> excluded.owner THEN ${}
                            ELSE messages.doubt_until END",
        row.names.len() + 1
    );
    writes.insert_or_update("messages", row, &on_conflict, values![now + MAX_SEND_DELAY]);
}

const ON_CONFLICT_UPDATE: &str =
    "(key) DO UPDATE SET wanted = excluded.wanted, access = excluded.access,
     wanted_at = COALESCE(messages.wanted_at, excluded.wanted_at), faults = 0";

/// Queues a post, unless one with this key is pending. An `owner` gets the lease, to send it.
pub fn add_post(
    writes: &mut Writes,
    key: &QueueKey,
    subject: Subject,
    place: Place,
    post: Post,
    owner: Option<ProcessId>,
    now: Timestamp,
) {
    let queued = columns! {
        post: JsonText(post),
        is_bulk: subject.queue() == Queue::Bulk,
        owner,
        due_at: if owner.is_some() { now + LEASE_DURATION } else { now },
    };
    let row = first_columns(key, subject, place, now).and(queued);
    writes.insert_or_update("messages", row, "DO NOTHING", values![]);
}

/// Stores a post's progress, and conflicts unless `process` still holds the lease.
pub fn save_post(
    writes: &mut Writes,
    key: &QueueKey,
    process: ProcessId,
    place: Place,
    post: Post,
) {
    let sql = "UPDATE messages SET channel_id = $3, post = $4 WHERE key = $1 AND owner = $2";
    writes.guard(sql, values![key.clone(), process, place.channel, JsonText(post)]);
}

/// Call this before leasing a row, since its last holder may have died with a request in flight.
pub fn mark_in_doubt_if_taken_over(
    writes: &mut Writes,
    key: &QueueKey,
    process: ProcessId,
    now: Timestamp,
) {
    let sql = "UPDATE messages SET doubt_until = $3 WHERE key = $1 AND owner <> $2";
    writes.add(sql, values![key.clone(), process, now + MAX_SEND_DELAY]);
}

/// Records that a lost request may arrive `until` that time, when the message is sent again.
pub fn mark_in_doubt(writes: &mut Writes, key: &QueueKey, until: Timestamp) {
    let sql = "UPDATE messages SET doubt_until = $2, due_at = COALESCE(due_at, $2) WHERE key = $1";
    writes.add(sql, values![key.clone(), until]);
}

/// Records that `token` is known to work.
pub fn confirm_token(writes: &mut Writes, key: &QueueKey, token: MessageToken) {
    let sql = "UPDATE messages SET token = $2, unconfirmed_token = NULLIF(unconfirmed_token, $2),
            tokens_expire_at = COALESCE(tokens_expire_at, $3)
        WHERE key = $1";
    writes.add(sql, values![key.clone(), token.clone(), token.interaction().expires_at]);
}

/// Records a successful send of `version`, begun at `begun_at`. The row is due again at once if a
/// newer version is wanted or the lease was lost, and later if an older request may still arrive.
pub fn mark_shown(
    writes: &mut Writes,
    key: &QueueKey,
    process: ProcessId,
    version: Version,
    begun_at: Timestamp,
) {
    let sql = "UPDATE messages SET failures = 0, faults = 0, obstacle = NULL,
            due_at = CASE WHEN wanted <= $3 AND owner = $2
                          THEN CASE WHEN doubt_until > $4 THEN doubt_until END
                          ELSE $4 END,
            wanted_at = CASE WHEN wanted <= $3 THEN NULL ELSE wanted_at END,
            owner = CASE WHEN wanted <= $3 AND owner = $2 THEN NULL ELSE owner END
        WHERE key = $1";
    writes.add(sql, values![key.clone(), process, version, begun_at]);
}

/// Makes the row due now, whoever holds its lease.
pub fn make_due(writes: &mut Writes, key: &QueueKey, now: Timestamp) {
    writes.add("UPDATE messages SET due_at = $2 WHERE key = $1", values![key.clone(), now]);
}

pub fn pause(
    writes: &mut Writes,
    key: &QueueKey,
    process: ProcessId,
    pause: SendPause,
    until: Timestamp,
) {
    let sql = "UPDATE messages SET obstacle = $3, paused_at = $4, due_at = $5, wanted_at = NULL, owner = NULL
        WHERE key = $1 AND owner = $2";
    writes.add(sql, values![key.clone(), process, pause.obstacle, pause.since, until]);
}

pub fn delete(writes: &mut Writes, key: &QueueKey) {
    writes.add("DELETE FROM messages WHERE key = $1", values![key.clone()]);
}

/// Deletes expired tokens, and the rows of up-to-date messages that were kept only for them.
pub fn delete_expired(writes: &mut Writes, now: Timestamp) {
    let sql = "DELETE FROM messages
        WHERE due_at IS NULL AND faults = 0 AND COALESCE(tokens_expire_at, $1) <= $1";
    writes.add(sql, values![now]);
    let sql = "UPDATE messages SET token = NULL, unconfirmed_token = NULL, tokens_expire_at = NULL
        WHERE tokens_expire_at <= $1";
    writes.add(sql, values![now]);
}

impl DesiredMessage {
    pub fn key(&self) -> QueueKey {
        self.subject.key_of_message(self.message.id)
    }

    fn columns(&self, now: Timestamp) -> Columns {
        let first = first_columns(&self.key(), self.subject, self.message.place, now);
        first.and(columns! { message_id: self.message.id, wanted: self.version })
    }
}

fn first_columns(key: &QueueKey, subject: Subject, place: Place, now: Timestamp) -> Columns {
    columns! {
        key: key.clone(),
        subject,
        guild_id: place.guild,
        channel_id: place.channel,
        access: place.access,
        wanted_at: now,
    }
}
