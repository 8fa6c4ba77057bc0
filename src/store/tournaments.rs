//! Queries on `tournaments` and `tournament_entries`.

use serde::{Deserialize, Serialize};

use super::value::{Columns, DbRow, FromDbRow, JsonText, columns, values};
use super::{Error, Result, Store, Writes, game_row};
use crate::chat::{ChannelId, GuildId, UserId};
use crate::game::{GameOptions, TournamentId};
use crate::rules::GameKind;
use crate::tournament::{Field, NextInSeries, Plan, Tournament, TournamentStage, Venue};

#[derive(Serialize, Deserialize)]
struct StoredProgress {
    field: Field,
    follower: Option<NextInSeries>,
}

impl FromDbRow for Tournament {
    fn from_db_row(row: &DbRow) -> Result<Self> {
        let JsonText(StoredProgress { field, follower }) = row.get("progress")?;
        let name: String = row.get("stage")?;
        let stage = name.parse().or(name.parse().map(TournamentStage::Stopped));
        let options = GameOptions {
            rulebook: game_row::rulebook(row)?,
            stones: row.get("stones")?,
            deal: row.get("deal")?,
            clock: row.get("clock")?,
            ..GameOptions::default()
        };
        Ok(Self {
            id: row.get("id")?,
            version: row.get("version")?,
            organiser: row.get("organiser_id")?,
            plan: Plan {
                options,
                rounds: row.get("rounds")?,
                is_weekly: row.get("is_weekly")?,
                opens_at: row.get("opens_at")?,
                starts_at: row.get("starts_at")?,
                first_start_at: row.get("first_start_at")?,
            },
            venue: Venue {
                guild: row.get("guild_id")?,
                channel: row.get("channel_id")?,
                message: row.get("message_id")?,
                thread: row.get("thread")?,
                language: row.get("language")?,
            },
            stage: stage.map_err(Error::decode)?,
            due_at: row.get("due_at")?,
            field,
            next_in_series: follower,
        })
    }
}

pub async fn load(store: &Store, id: TournamentId) -> Result<Option<Tournament>> {
    let sql = "SELECT * FROM tournaments WHERE id = $1";
    store.optional(sql, values![id]).await
}

pub async fn is_open(store: &Store, id: TournamentId) -> Result<bool> {
    let sql = "SELECT EXISTS (SELECT 1 FROM tournaments WHERE id = $1 AND is_open = 1)";
    store.one(sql, values![id]).await
}

/// The channel's open tournament, and then its scheduled one, if it has them.
pub async fn pending_in(
    store: &Store,
    guild: GuildId,
    channel: ChannelId,
) -> Result<Vec<Tournament>> {
    let sql = "SELECT * FROM tournaments
        WHERE guild_id = $1 AND channel_id = $2 AND (is_open = 1 OR stage = 'scheduled')
        ORDER BY is_open DESC";
    store.all_readable(sql, values![guild, channel]).await
}

/// The server's tournaments, latest first.
pub async fn latest_in(store: &Store, guild: GuildId, limit: u32) -> Result<Vec<Tournament>> {
    let sql = "SELECT * FROM tournaments WHERE guild_id = $1 ORDER BY id DESC LIMIT $2";
    store.all_readable(sql, values![guild, limit]).await
}

/// The server's finished tournaments of one game, latest first.
pub async fn finished_in(
    store: &Store,
    guild: GuildId,
    kind: GameKind,
    skipped: u32,
    limit: u32,
) -> Result<Vec<Tournament>> {
    let sql = "SELECT * FROM tournaments WHERE guild_id = $1 AND kind = $2 AND stage = 'finished'
        ORDER BY id DESC LIMIT $3 OFFSET $4";
    store.all_readable(sql, values![guild, kind, limit, skipped]).await
}

/// The tournaments that the user has organised or entered.
pub async fn all(store: &Store, user: UserId) -> Result<Vec<Tournament>> {
    let sql = "SELECT * FROM tournaments WHERE id IN (
            SELECT id FROM tournaments WHERE organiser_id = $1
            UNION SELECT tournament_id FROM tournament_entries WHERE user_id = $1)
        ORDER BY id";
    store.all_readable(sql, values![user]).await
}

pub async fn won_by(store: &Store, user: UserId, kind: GameKind) -> Result<u32> {
    let sql = "SELECT COUNT(*) FROM tournament_entries JOIN tournaments ON id = tournament_id
        WHERE user_id = $1 AND has_won = 1 AND kind = $2";
    store.one(sql, values![user, kind]).await
}

pub async fn all_won_by(store: &Store, user: UserId) -> Result<Vec<TournamentId>> {
    let sql = "SELECT tournament_id FROM tournament_entries WHERE user_id = $1 AND has_won = 1";
    store.all(sql, values![user]).await
}

/// Inserts a tournament, and conflicts if it would be the channel's second open one.
pub fn insert(writes: &mut Writes, tournament: &Tournament) {
    let Tournament { plan, venue, .. } = tournament;
    let first_columns = columns! {
        id: tournament.id,
        version: tournament.version,
        kind: plan.options.rulebook.kind(),
        rules: plan.options.rulebook.rules(),
        stones: plan.options.stones,
        deal: plan.options.deal,
        clock: plan.options.clock,
        rounds: plan.rounds,
        is_weekly: plan.is_weekly,
        first_start_at: plan.first_start_at,
        guild_id: venue.guild,
        channel_id: venue.channel,
        language: venue.language,
    };
    writes.insert_or_conflict("tournaments", first_columns.and(changing_columns(tournament)));
}

/// Updates a tournament, and conflicts unless the stored version is the one before its own.
pub fn update(writes: &mut Writes, tournament: &Tournament) {
    let columns = changing_columns(tournament);
    writes.update_to_version("tournaments", tournament.id, tournament.version, columns);
}

pub fn save_entry(writes: &mut Writes, user: UserId, tournament: TournamentId) {
    let key = columns! { user_id: user, tournament_id: tournament };
    writes.upsert("tournament_entries", key, columns! { has_won: false });
}

pub fn save_win(writes: &mut Writes, user: UserId, tournament: TournamentId) {
    let key = columns! { user_id: user, tournament_id: tournament };
    writes.upsert("tournament_entries", key, columns! { has_won: true });
}

pub fn delete_entry(writes: &mut Writes, user: UserId, tournament: TournamentId) {
    let sql = "DELETE FROM tournament_entries WHERE user_id = $1 AND tournament_id = $2";
    writes.add(sql, values![user, tournament]);
}

fn changing_columns(tournament: &Tournament) -> Columns {
    let progress =
        StoredProgress { field: tournament.field.clone(), follower: tournament.next_in_series };
    columns! {
        stage: tournament.stage.name().to_owned(),
        is_open: tournament.is_open(),
        due_at: tournament.due_at,
        organiser_id: tournament.organiser,
        opens_at: tournament.plan.opens_at,
        starts_at: tournament.plan.starts_at,
        message_id: tournament.venue.message,
        thread: tournament.venue.thread,
        progress: JsonText(progress),
    }
}
