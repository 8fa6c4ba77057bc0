//! Queries on `daily_posts`.

use super::value::{columns, row_struct, values};
use super::{Result, Store, Writes};
use crate::chat::{ChannelId, GuildId, Language, MessageId, Timestamp};
use crate::coach::Day;
use crate::game::Version;

row_struct! {
    /// One day's post in one channel.
    #[derive(Clone, Copy, Debug)]
    pub struct DailyPostRow {
        pub guild_id: GuildId,
        pub day: Day,
        pub channel_id: ChannelId,
        /// `None` if the post's outcome is unknown.
        pub message_id: Option<MessageId>,
        pub language: Language,
        pub version: Version,
        /// When the post was made, or its latest edit was queued.
        pub shown_at: Timestamp,
    }
}

/// The posts of one day. There are several if a manager moved the post to another channel that day.
pub async fn of_day(store: &Store, guild: GuildId, day: Day) -> Result<Vec<DailyPostRow>> {
    let sql = "SELECT * FROM daily_posts WHERE guild_id = $1 AND day = $2";
    store.all(sql, values![guild, day]).await
}

pub async fn find(
    store: &Store,
    guild: GuildId,
    day: Day,
    channel: ChannelId,
) -> Result<Option<DailyPostRow>> {
    let posts = of_day(store, guild, day).await?;
    Ok(posts.into_iter().find(|post| post.channel_id == channel))
}

/// Does nothing if the channel has that day's post.
pub fn add(writes: &mut Writes, post: DailyPostRow) {
    let row = columns! {
        guild_id: post.guild_id,
        day: post.day,
        channel_id: post.channel_id,
        message_id: post.message_id,
        language: post.language,
        version: post.version,
        shown_at: post.shown_at,
    };
    writes.insert_or_update("daily_posts", row, "DO NOTHING", values![]);
}

/// Updates a post, and conflicts unless the stored version is the one before `post.version`.
pub fn update(writes: &mut Writes, post: DailyPostRow) {
    let sql = "UPDATE daily_posts SET version = $4, shown_at = $5
        WHERE guild_id = $1 AND day = $2 AND channel_id = $3 AND version = $4 - 1";
    writes
        .guard(sql, values![post.guild_id, post.day, post.channel_id, post.version, post.shown_at]);
}

pub fn delete_before(writes: &mut Writes, day: Day) {
    writes.add("DELETE FROM daily_posts WHERE day < $1", values![day]);
}
