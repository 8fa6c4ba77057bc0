//! Queries on `servers`.

use super::query::query;
use super::value::{columns, row_struct};
use super::{Result, Store, Writes};
use crate::chat::{ChannelId, GuildId, Language, Obstacle, Timestamp};
use crate::game::Version;
use crate::records::Season;
use crate::settings::{DailyPost, Server};

row_struct! {
    struct ServerRow {
        version: Version,
        season: u32,
        language: Option<Language>,
        daily_language: Option<Language>,
        daily_channel_id: Option<ChannelId>,
        daily_hour: Option<u8>,
        daily_next_at: Option<Timestamp>,
        daily_posted_at: Option<Timestamp>,
        daily_obstacle: Option<Obstacle>,
    }
}

pub async fn load(store: &Store, guild: GuildId) -> Result<Server> {
    let query = query("SELECT * FROM servers WHERE id = $1").bind(guild);
    let Some(row): Option<ServerRow> = query.optional(store).await? else {
        return Ok(Server::new(guild));
    };
    let daily = || {
        Some(DailyPost {
            channel: row.daily_channel_id?,
            hour: row.daily_hour?,
            language: row.daily_language?,
            next_at: row.daily_next_at?,
            posted_at: row.daily_posted_at,
            obstacle: row.daily_obstacle,
        })
    };
    Ok(Server {
        version: row.version,
        season: Season { guild, number: row.season },
        language: row.language,
        daily: daily(),
    })
}

/// Stores a server over the version before its own.
pub fn save(writes: &mut Writes, server: &Server) {
    let daily = server.daily;
    let columns = columns! {
        version: server.version,
        season: server.season.number,
        language: server.language,
        daily_channel_id: daily.map(|daily| daily.channel),
        daily_hour: daily.map(|daily| daily.hour),
        daily_language: daily.map(|daily| daily.language),
        daily_next_at: daily.map(|daily| daily.next_at),
        daily_posted_at: daily.and_then(|daily| daily.posted_at),
        daily_obstacle: daily.and_then(|daily| daily.obstacle),
    };
    writes.upsert_next_version("servers", columns! { id: server.season.guild }, columns);
}
