//! Queries on `servers`.

use super::query::query;
use super::value::{row_struct, values};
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
pub fn save(writes: &mut Writes, &Server { version, season, language, daily }: &Server) {
    writes.guard(
        "INSERT INTO servers (
             id, version, season, daily_channel_id, daily_hour, daily_next_at, daily_posted_at,
             daily_obstacle, daily_language, language)
         VALUES {rows} ON CONFLICT (id) DO UPDATE SET
             version = excluded.version, season = excluded.season,
             daily_channel_id = excluded.daily_channel_id, daily_hour = excluded.daily_hour,
             daily_next_at = excluded.daily_next_at, daily_posted_at = excluded.daily_posted_at,
             daily_obstacle = excluded.daily_obstacle, daily_language = excluded.daily_language,
             language = excluded.language
         WHERE servers.version = excluded.version - 1",
        values![
            season.guild,
            version,
            season.number,
            daily.map(|daily| daily.channel),
            daily.map(|daily| daily.hour),
            daily.map(|daily| daily.next_at),
            daily.and_then(|daily| daily.posted_at),
            daily.and_then(|daily| daily.obstacle),
            daily.map(|daily| daily.language),
            language,
        ],
    );
}
