//! Queries on `servers`.

use super::value::{columns, row_struct, values};
use super::{Result, Store, Writes};
use crate::chat::{ChannelId, GuildId, Language, Obstacle, SendPause, Timestamp, Zone};
use crate::game::Version;
use crate::records::Season;
use crate::settings::{DailyPostSchedule, SeasonLength, SeasonSchedule, Server};

row_struct! {
    struct ServerRow {
        version: Version,
        season: u32,
        language: Option<Language>,
        locale: Option<Language>,
        zone: Zone,
        daily_language: Option<Language>,
        daily_channel_id: Option<ChannelId>,
        daily_hour: Option<u8>,
        daily_next_at: Option<Timestamp>,
        daily_obstacle: Option<Obstacle>,
        daily_paused_at: Option<Timestamp>,
        season_length: Option<SeasonLength>,
        season_channel_id: Option<ChannelId>,
        season_language: Option<Language>,
        season_ends_at: Option<Timestamp>,
        restricts_tournaments: bool,
    }
}

pub async fn load(store: &Store, guild: GuildId) -> Result<Server> {
    let sql = "SELECT * FROM servers WHERE id = $1";
    let Some(row): Option<ServerRow> = store.optional(sql, values![guild]).await? else {
        return Ok(Server::new(guild));
    };
    Ok(Server {
        version: row.version,
        season: Season { guild, number: row.season },
        language: row.language,
        locale: row.locale,
        daily: row.daily(),
        season_schedule: row.season_schedule(),
        restricts_tournaments: row.restricts_tournaments,
        zone: row.zone,
    })
}

impl ServerRow {
    fn season_schedule(&self) -> Option<SeasonSchedule> {
        Some(SeasonSchedule {
            length: self.season_length?,
            channel: self.season_channel_id?,
            language: self.season_language?,
            ends_at: self.season_ends_at?,
        })
    }

    fn daily(&self) -> Option<DailyPostSchedule> {
        let pause = self.daily_obstacle.zip(self.daily_paused_at);
        Some(DailyPostSchedule {
            channel: self.daily_channel_id?,
            hour: self.daily_hour?,
            language: self.daily_language?,
            next_at: self.daily_next_at,
            pause: pause.map(|(obstacle, since)| SendPause { obstacle, since }),
        })
    }
}

/// Conflicts if the season has been closed.
pub fn guard_season(writes: &mut Writes, season: Season) {
    let sql = "INSERT INTO servers (id, version, season) VALUES ($1, 0, $2)
        ON CONFLICT (id) DO UPDATE SET season = $2 WHERE servers.season = $2";
    writes.guard(sql, values![season.guild, season.number]);
}

/// Stores a server, and conflicts unless the stored version is the one before `server.version`.
pub fn save(writes: &mut Writes, server: &Server) {
    let daily = server.daily;
    let pause = daily.and_then(|daily| daily.pause);
    let columns = columns! {
        version: server.version,
        season: server.season.number,
        language: server.language,
        locale: server.locale,
        zone: server.zone.clone(),
        daily_channel_id: daily.map(|daily| daily.channel),
        daily_hour: daily.map(|daily| daily.hour),
        daily_language: daily.map(|daily| daily.language),
        daily_next_at: daily.and_then(|daily| daily.next_at),
        daily_obstacle: pause.map(|pause| pause.obstacle),
        daily_paused_at: pause.map(|pause| pause.since),
        season_length: server.season_schedule.map(|schedule| schedule.length),
        season_channel_id: server.season_schedule.map(|schedule| schedule.channel),
        season_language: server.season_schedule.map(|schedule| schedule.language),
        season_ends_at: server.season_ends_at(),
        restricts_tournaments: server.restricts_tournaments,
    };
    writes.upsert_next_version("servers", columns! { id: server.season.guild }, columns);
}
