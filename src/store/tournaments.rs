//! Queries on `tournaments` and `tournament_entries`.

use serde::{Deserialize, Serialize};

use super::query::query;
use super::value::{FromRow, Row, Value, values};
use super::{Error, Result, Store, Writes};
use crate::chat::{ChannelId, GuildId, UserId};
use crate::game::{Options, TournamentId};
use crate::tournament::{Field, Follower, Plan, Stage, Tournament, Venue};

#[derive(Serialize, Deserialize)]
struct ProgressColumn {
    field: Field,
    follower: Option<Follower>,
}

impl FromRow for Tournament {
    fn from_row(row: &Row) -> Result<Self> {
        let ProgressColumn { field, follower } =
            serde_json::from_str(&row.get::<String>("progress")?).map_err(Error::decode)?;
        let stage: String = row.get("stage")?;
        let options = Options {
            rules: row.get("rules")?,
            stones: row.get("stones")?,
            deal: row.get("deal")?,
            clock: row.get("clock")?,
            ..Options::default()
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
            },
            venue: Venue {
                guild: row.get("guild_id")?,
                channel: row.get("channel_id")?,
                message: row.get("message_id")?,
                thread: row.get("thread")?,
                language: row.get("language")?,
            },
            stage: stage.parse().or(stage.parse().map(Stage::Stopped)).map_err(Error::decode)?,
            due_at: row.get("due_at")?,
            field,
            follower,
        })
    }
}

pub async fn load(store: &Store, id: TournamentId) -> Result<Option<Tournament>> {
    let query = query("SELECT * FROM tournaments WHERE id = $1");
    query.bind(id).optional(store).await
}

/// The channel's open tournament and its scheduled one, as far as it has them, in that order.
pub async fn pending_in(
    store: &Store,
    guild: GuildId,
    channel: ChannelId,
) -> Result<Vec<Tournament>> {
    let query = query(
        "SELECT * FROM tournaments
         WHERE guild_id = $1 AND channel_id = $2 AND (is_open = 1 OR stage = 'scheduled')
         ORDER BY is_open DESC",
    );
    query.bind(guild).bind(channel).all(store).await
}

/// Latest first.
pub async fn latest_in(store: &Store, guild: GuildId, limit: u32) -> Result<Vec<Tournament>> {
    let query = query("SELECT * FROM tournaments WHERE guild_id = $1 ORDER BY id DESC LIMIT $2");
    query.bind(guild).bind(limit).all(store).await
}

/// Those that the user has organised or entered.
pub async fn all(store: &Store, user: UserId) -> Result<Vec<Tournament>> {
    let query = query(
        "SELECT * FROM tournaments WHERE id IN (
             SELECT id FROM tournaments WHERE organiser_id = $1
             UNION SELECT tournament_id FROM tournament_entries WHERE user_id = $1)
         ORDER BY id",
    );
    query.bind(user).all(store).await
}

pub async fn won_by(store: &Store, user: UserId) -> Result<u32> {
    let query = query("SELECT COUNT(*) FROM tournament_entries WHERE user_id = $1 AND has_won = 1");
    query.bind(user).one(store).await
}

/// Conflicts if it is open, and so is another in its channel.
pub fn insert(writes: &mut Writes, tournament: &Tournament) {
    let Plan { options, rounds, is_weekly, .. } = tournament.plan;
    let venue = tournament.venue;
    let mut values = changing_values(tournament);
    values.extend(values![
        options.rules,
        options.stones,
        options.deal,
        options.clock,
        rounds,
        is_weekly,
        venue.guild,
        venue.channel,
        venue.language
    ]);
    writes.guard(
        "INSERT INTO tournaments (
             id, version, stage, is_open, due_at, organiser_id, opens_at, starts_at, message_id,
             thread, progress, rules, stones, deal, clock, rounds, is_weekly, guild_id, channel_id,
             language)
         VALUES {rows} ON CONFLICT DO NOTHING",
        values,
    );
}

/// Stores a tournament over the version before its own.
pub fn update(writes: &mut Writes, tournament: &Tournament) {
    writes.guard(
        "WITH new (
             id, version, stage, is_open, due_at, organiser_id, opens_at, starts_at, message_id,
             thread, progress) AS (VALUES {rows})
         UPDATE tournaments SET
             version = new.version, stage = new.stage, is_open = new.is_open, due_at = new.due_at,
             organiser_id = new.organiser_id, opens_at = new.opens_at, starts_at = new.starts_at,
             message_id = new.message_id, thread = new.thread, progress = new.progress
         FROM new WHERE tournaments.id = new.id AND tournaments.version = new.version - 1",
        changing_values(tournament),
    );
}

pub fn save_entry(writes: &mut Writes, user: UserId, tournament: TournamentId, has_won: bool) {
    writes.add(
        "INSERT INTO tournament_entries (user_id, tournament_id, has_won) VALUES {rows}
         ON CONFLICT (user_id, tournament_id) DO UPDATE SET has_won = excluded.has_won",
        values![user, tournament, has_won],
    );
}

pub fn forget_entry(writes: &mut Writes, user: UserId, tournament: TournamentId) {
    writes.add(
        "WITH gone (user_id, tournament_id) AS (VALUES {rows})
         DELETE FROM tournament_entries
         WHERE (user_id, tournament_id) IN (SELECT user_id, tournament_id FROM gone)",
        values![user, tournament],
    );
}

fn changing_values(tournament: &Tournament) -> Vec<Value> {
    let Tournament { id, version, stage, due_at, organiser, plan, venue, follower, .. } =
        *tournament;
    let progress =
        serde_json::json!(ProgressColumn { field: tournament.field.clone(), follower }).to_string();
    values![
        id,
        version,
        stage.name().to_owned(),
        tournament.is_open(),
        due_at,
        organiser,
        plan.opens_at,
        plan.starts_at,
        venue.message,
        venue.thread,
        progress
    ]
}
