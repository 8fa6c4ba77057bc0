//! Queries on `games`. Deadlines are read as stored, without time added for outages.

use std::sync::LazyLock;

use super::game_row::PhaseColumns;
use super::outages::Uptime;
use super::value::{Columns, DbRow, FromDbRow, columns, row_struct, values};
use super::{Result, Store, Writes};
use crate::chat::{Access, ChannelId, GuildId, Language, Member, Timestamp, UserId};
use crate::game::{Computer, Difficulty, Game, GameId, Mode};
use crate::pending::QueueKey;
use crate::rules::{BySide, GameKind};
use crate::settings::BoardStyle;

/// A game, with all else that a tap needs to know.
pub struct LoadedGame {
    pub game: Game,
    pub styles: BySide<BoardStyle>,
    /// Whether each player is in their first game of this kind. `false` once both have moved.
    pub newcomers: BySide<bool>,
    /// The language that the player has chosen if the game is private, and otherwise the server's.
    pub chosen_language: Option<Language>,
    pub uptime: Uptime,
}

impl FromDbRow for LoadedGame {
    fn from_db_row(row: &DbRow) -> Result<Self> {
        Ok(Self {
            game: Game::from_db_row(row)?,
            styles: BySide { blue: row.get("blue_style")?, red: row.get("red_style")? },
            newcomers: BySide { blue: row.get("blue_is_new")?, red: row.get("red_is_new")? },
            chosen_language: row.get("chosen_language")?,
            uptime: Uptime::from_db_row(row)?,
        })
    }
}

/// Loads everything in one query, because each is a trip to another thread or machine. The `CAST`
/// stops SQLite from planning the query again for every id, which is slower than running it.
pub async fn load(store: &Store, id: GameId) -> Result<Option<LoadedGame>> {
    static SQL: LazyLock<String> = LazyLock::new(|| {
        format!(
            "SELECT games.*, {blue}, {red},
                 CASE WHEN is_private = 1 THEN (SELECT language FROM users WHERE id = games.blue_id)
                      ELSE (SELECT language FROM servers WHERE id = games.guild_id)
                 END AS chosen_language,
                 alive_at, is_down, usual_silence,
                 (SELECT MAX(ended_at) FROM outages) AS last_outage_end
             FROM games CROSS JOIN globals WHERE games.id = CAST($1 AS BIGINT)",
            blue = seat_columns("blue"),
            red = seat_columns("red"),
        )
    });
    store.optional(SQL.as_str(), values![id]).await
}

fn seat_columns(side: &str) -> String {
    format!(
        "COALESCE((SELECT style FROM users WHERE id = games.{side}_id), 'emoji') AS {side}_style,
         CASE WHEN under_way = 1 OR {side}_id IS NULL THEN FALSE ELSE NOT EXISTS (
             SELECT 1 FROM games AS other
             WHERE (other.blue_id = games.{side}_id OR other.red_id = games.{side}_id)
               AND other.id <> games.id AND other.kind = games.kind
               AND other.phase NOT IN
                   ('challenge', 'declined', 'withdrawn', 'lapsed', 'unshown', 'called-off')
         ) END AS {side}_is_new"
    )
}

/// The user's open games and challenges, latest first. Tournament games and received challenges
/// come last, since they do not count towards the limit.
pub async fn open(store: &Store, user: UserId, limit: u32) -> Result<Vec<Game>> {
    let sql = "SELECT * FROM games
        WHERE (blue_id = $1 AND is_open = 1) OR (red_id = $1 AND is_open = 1)
        ORDER BY phase = 'challenge' AND blue_id <> $1, tournament_id IS NOT NULL,
                 changed_at DESC, id DESC
        LIMIT $2";
    store.all_readable(sql, values![user, limit]).await
}

/// The channel's challenges that anyone may accept, newest first.
pub async fn open_challenges_in(
    store: &Store,
    channel: ChannelId,
    limit: u32,
) -> Result<Vec<Game>> {
    let sql = "SELECT * FROM games
        WHERE channel_id = $1 AND is_open = 1 AND red_id IS NULL AND level IS NULL
        ORDER BY id DESC LIMIT $2";
    store.all_readable(sql, values![channel, limit]).await
}

/// The channel's open games and challenges that are not private, newest first.
pub async fn public_in(store: &Store, channel: ChannelId, limit: u32) -> Result<Vec<Game>> {
    let sql = "SELECT * FROM games WHERE channel_id = $1 AND is_open = 1 AND is_private = 0
        ORDER BY id DESC LIMIT $2";
    store.all_readable(sql, values![channel, limit]).await
}

/// The member's open games in `guild` (`None` for DMs) that show them under a different name.
pub async fn open_under_another_name(
    store: &Store,
    guild: Option<GuildId>,
    member: &Member,
) -> Result<Vec<Game>> {
    let sql = "SELECT * FROM games
        WHERE ((blue_id = $1 AND is_open = 1 AND blue_name <> $2)
               OR (red_id = $1 AND is_open = 1 AND red_name <> $2))
          AND guild_id IS NOT DISTINCT FROM $3";
    store.all_readable(sql, values![member.id, member.name.clone(), guild]).await
}

/// The difficulty of the user's latest game of this `kind` against the computer, ignoring practice.
pub async fn last_difficulty(
    store: &Store,
    user: UserId,
    kind: GameKind,
) -> Result<Option<Difficulty>> {
    let sql = "SELECT level FROM games
        WHERE blue_id = $1 AND kind = $2 AND level IS NOT NULL AND is_practice = 0
        ORDER BY id DESC LIMIT 1";
    store.optional(sql, values![user, kind]).await
}

/// The opponents in the user's rated games of this `kind` `since` then. Deleted users are `None`.
pub async fn rated_opponents(
    store: &Store,
    user: UserId,
    kind: GameKind,
    since: Timestamp,
) -> Result<Vec<Option<UserId>>> {
    let sql = "SELECT red_id FROM games WHERE blue_id = $1 AND rated_at >= $3 AND kind = $2
        UNION ALL
        SELECT blue_id FROM games WHERE red_id = $1 AND rated_at >= $3 AND kind = $2";
    store.all(sql, values![user, kind, since]).await
}

pub async fn all(store: &Store, user: UserId) -> Result<Vec<Game>> {
    let sql = "SELECT * FROM games WHERE blue_id = $1 OR red_id = $1 ORDER BY id";
    store.all_readable(sql, values![user]).await
}

row_struct! {
    /// How much a user has played.
    #[derive(Clone, Copy, Debug)]
    pub struct PlayCounts {
        pub games: u32,
        pub sowings: u32,
        pub reviewed_sowings: u32,
    }
}

pub async fn play_counts(store: &Store, user: UserId) -> Result<PlayCounts> {
    let sql = "SELECT COUNT(*) AS games,
               COALESCE(SUM(length(games.sowings)), 0) AS sowings,
               COALESCE(SUM(CASE WHEN reviews.game_id IS NOT NULL THEN length(games.sowings) END), 0)
                   AS reviewed_sowings
        FROM games LEFT JOIN reviews ON reviews.game_id = games.id
        WHERE blue_id = $1 OR red_id = $1";
    store.one(sql, values![user]).await
}

pub fn insert(writes: &mut Writes, game: &Game) {
    let Game { play, placement, .. } = game;
    let setup = play.history.setup();
    let first_columns = columns! {
        id: game.id,
        version: game.version,
        kind: play.kind(),
        rules: setup.rulebook.rules(),
        stones: setup.stones,
        deal: setup.deal,
        start: setup.start,
        first: setup.first,
        clock: setup.clock,
        stakes: setup.stakes,
        blue_id: play.players.blue.user(),
        level: play.computer().map(Computer::difficulty),
        rung: play.computer().and_then(Computer::rung),
        is_practice: play.mode == Mode::Practice,
        tournament_id: play.mode.round().map(|round| round.id),
        round: play.mode.round().map(|round| round.number),
        series_blue_wins: play.earlier_games.wins.blue,
        series_red_wins: play.earlier_games.wins.red,
        series_draws: play.earlier_games.draws,
        is_private: placement.is_private,
        language: placement.language,
    };
    writes.insert_or_conflict(
        "games",
        first_columns.and(indexed_columns(game)).and(changing_columns(game)),
    );
    writes.add("UPDATE globals SET last_game_id = $1 WHERE last_game_id < $1", values![game.id]);
}

/// Updates a game, and conflicts unless the stored version is the one before `game.version`.
pub fn update(writes: &mut Writes, game: &Game) {
    writes.update_to_version("games", game.id, game.version, changing_columns(game));
}

/// Updates the indexed columns, if any differs from `before`. [`update`] leaves them out, because
/// setting a column rewrites its index even if the value is unchanged.
pub fn update_indexed(writes: &mut Writes, before: &Game, game: &Game) {
    let changed = indexed_columns(game).values;
    if changed != indexed_columns(before).values {
        let sql = "UPDATE games SET red_id = $2, is_open = $3, rated_at = $4, channel_id = $5 WHERE id = $1";
        writes.add(sql, [values![game.id], changed].concat());
    }
}

/// Starts the clock, unless an older send to `message` could have arrived after `begun_at` and
/// hidden this turn. The game's version is not raised, so a concurrent tap does not conflict.
pub fn mark_turn_shown(
    writes: &mut Writes,
    game: &Game,
    message: &QueueKey,
    begun_at: Timestamp,
    now: Timestamp,
) {
    let sql = "UPDATE games SET shown_revision = revision, shown_at = $5
        WHERE id = $1 AND revision = $2 AND shown_revision IS DISTINCT FROM revision
          AND NOT EXISTS (SELECT 1 FROM messages WHERE key = $3 AND doubt_until > $4)";
    writes.add(sql, values![game.id, game.revision, message.clone(), begun_at, now]);
}

pub fn mark_turn_unshown(writes: &mut Writes, game: GameId) {
    writes.add("UPDATE games SET shown_revision = NULL WHERE id = $1", values![game]);
}

pub fn delete_lapsed(writes: &mut Writes, before: Timestamp) {
    writes.add("DELETE FROM games WHERE phase = 'lapsed' AND changed_at < $1", values![before]);
}

fn indexed_columns(game: &Game) -> Columns {
    columns! {
        red_id: game.play.players.red.user(),
        is_open: game.play.is_open(),
        rated_at: game.rated_at,
        channel_id: game.placement.place.map(|place| place.channel),
    }
}

fn changing_columns(game: &Game) -> Columns {
    let Game { play, timing, placement, .. } = game;
    let phase = PhaseColumns::from(play.phase);
    let access = placement.place.map(|place| place.access);
    columns! {
        revision: game.revision,
        sowings: play.history.letters(),
        blue_name: play.players.blue.member().map(|member| member.name.clone()),
        red_name: play.players.red.member().map(|member| member.name.clone()),
        phase: phase.phase,
        forfeiter: phase.forfeiter,
        asking: phase.asking,
        rematched: phase.rematched,
        assisted: play.assisted,
        under_way: play.under_way,
        takeback_sowing: play.takeback.sowing,
        takeback_pending: play.takeback.is_pending,
        split_offerer: play.splits.pending,
        blue_split_at: play.splits.made_at.blue,
        red_split_at: play.splits.made_at.red,
        blue_auto: play.is_on_auto.blue,
        red_auto: play.is_on_auto.red,
        guild_id: placement.place.and_then(|place| place.guild),
        reachable: access >= Some(Access::Edit),
        can_post: access == Some(Access::Post),
        message_id: placement.message,
        changed_at: timing.changed_at,
        deadline: timing.deadline,
        counted_until: timing.counted_until,
        is_overdue: timing.is_overdue,
        has_extra_minute: timing.has_extra_minute,
        has_claim_ping: timing.has_claim_ping,
        is_nearly_due: timing.is_nearly_due,
        reposts: timing.reposts,
        calls: timing.pings_sent,
        blue_touched_at: timing.touched_at.blue,
        red_touched_at: timing.touched_at.red,
        blue_nudged_at: timing.nudged_at.blue,
        red_nudged_at: timing.nudged_at.red,
    }
}
