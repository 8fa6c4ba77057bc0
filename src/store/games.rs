//! Queries on `games`. A deadline that is read here has yet to allow for outages.

use super::game_row::PhaseColumns;
use super::outages::Uptime;
use super::query::query;
use super::value::{FromRow, Row, Value, values};
use super::{Result, Store, Writes};
use crate::chat::{Access, GuildId, Language, Member, UserId};
use crate::game::{Computer, Game, GameId, Mode, Version};
use crate::rules::BySide;
use crate::settings::Style;

/// A game, with all else that a tap needs to know.
pub struct Loaded {
    pub game: Game,
    pub styles: BySide<Style>,
    /// The seat's member has begun no other game. It is looked up only until both have moved.
    pub newcomers: BySide<bool>,
    /// The player's if the game is private, and otherwise its server's.
    pub chosen_language: Option<Language>,
    pub uptime: Uptime,
}

impl FromRow for Loaded {
    fn from_row(row: &Row) -> Result<Self> {
        Ok(Self {
            game: Game::from_row(row)?,
            styles: BySide { blue: row.get("blue_style")?, red: row.get("red_style")? },
            newcomers: BySide { blue: row.get("blue_is_new")?, red: row.get("red_is_new")? },
            chosen_language: row.get("chosen_language")?,
            uptime: Uptime::from_row(row)?,
        })
    }
}

macro_rules! seat_columns {
    ($side:literal) => {
        concat!(
            "COALESCE((SELECT style FROM users WHERE id = games.", $side, "_id), 'emoji') AS ",
            $side, "_style,
             CASE WHEN under_way = 1 OR ", $side, "_id IS NULL THEN FALSE ELSE NOT EXISTS (
                 SELECT 1 FROM games AS other
                 WHERE (other.blue_id = games.", $side, "_id OR other.red_id = games.", $side, "_id)
                   AND other.id <> games.id
                   AND other.phase NOT IN ('challenge', 'declined', 'withdrawn', 'lapsed', 'unshown',
                                           'called-off')
             ) END AS ", $side, "_is_new, "
        )
    };
}

/// One query, because each costs a trip to another thread or machine. Without the cast, SQLite would plan it
/// anew for every id, which takes far longer than running it.
pub async fn load(store: &Store, id: GameId) -> Result<Option<Loaded>> {
    let query = query(concat!(
        "SELECT games.*, ",
        seat_columns!("blue"),
        seat_columns!("red"),
        "CASE WHEN is_private = 1 THEN (SELECT language FROM users WHERE id = games.blue_id)
              ELSE (SELECT language FROM servers WHERE id = games.guild_id) END AS chosen_language,
         alive_at, is_down, usual_silence,
         (SELECT MAX(ended_at) FROM outages) AS last_outage_end
         FROM games CROSS JOIN globals WHERE games.id = CAST($1 AS BIGINT)"
    ));
    query.bind(id).optional(store).await
}

pub async fn version(store: &Store, id: GameId) -> Result<Option<Version>> {
    query("SELECT version FROM games WHERE id = $1").bind(id).optional(store).await
}

/// The user's open games and challenges, latest first. Those that take no room come last.
pub async fn open(store: &Store, user: UserId, limit: u32) -> Result<Vec<Game>> {
    let query = query(
        "SELECT * FROM games
         WHERE (blue_id = $1 AND is_open = 1) OR (red_id = $1 AND is_open = 1)
         ORDER BY phase = 'challenge' AND blue_id <> $1, tournament_id IS NOT NULL,
                  changed_at DESC, id DESC
         LIMIT $2",
    );
    query.bind(user).bind(limit).all(store).await
}

/// The member's open games in one server, or in none, in which they have another name.
pub async fn open_under_another_name(
    store: &Store,
    guild: Option<GuildId>,
    member: &Member,
) -> Result<Vec<GameId>> {
    let query = query(
        "SELECT id FROM games
         WHERE ((blue_id = $1 AND is_open = 1 AND blue_name <> $2)
                OR (red_id = $1 AND is_open = 1 AND red_name <> $2))
           AND guild_id IS NOT DISTINCT FROM $3",
    );
    query.bind(member.id).bind(member.name.clone()).bind(guild).all(store).await
}

pub async fn all(store: &Store, user: UserId) -> Result<Vec<Game>> {
    let query = query("SELECT * FROM games WHERE blue_id = $1 OR red_id = $1 ORDER BY id");
    query.bind(user).all(store).await
}

/// The columns that a game's life changes, then their values in the same order.
macro_rules! changing_columns {
    () => {
        "id, version, revision, sowings, blue_name, red_name, phase, forfeiter, asking, rematched,
         assisted, under_way, takeback_sowing, takeback_pending, guild_id, channel_id, reachable,
         can_post, message_id, changed_at, deadline, counted_until, is_overdue, calls,
         blue_touched_at, red_touched_at, blue_nudged_at, red_nudged_at"
    };
}

fn changing_values(game: &Game) -> Vec<Value> {
    let Game { play, timing, placement, .. } = game;
    let phase = PhaseColumns::from(play.phase);
    let access = placement.place.map(|place| place.access);
    values![
        game.id,
        game.version,
        game.revision,
        play.history.letters(),
        play.players.blue.member().map(|member| member.name.clone()),
        play.players.red.member().map(|member| member.name.clone()),
        phase.phase,
        phase.forfeiter,
        phase.asking,
        phase.rematched,
        play.assisted,
        play.under_way,
        play.takeback.sowing,
        play.takeback.is_pending,
        placement.place.and_then(|place| place.guild),
        placement.place.map(|place| place.channel),
        access >= Some(Access::Edit),
        access == Some(Access::Post),
        placement.message,
        timing.changed_at,
        timing.deadline,
        timing.counted_until,
        timing.is_overdue,
        timing.pings_sent,
        timing.touched_at.blue,
        timing.touched_at.red,
        timing.nudged_at.blue,
        timing.nudged_at.red,
    ]
}

pub fn insert(writes: &mut Writes, game: &Game) {
    let play = &game.play;
    let setup = game.play.history.setup();
    let mut values = changing_values(game);
    values.extend(values![
        setup.rules,
        setup.stones,
        setup.deal,
        setup.start,
        setup.first,
        setup.clock,
        setup.stakes,
        play.players.blue.user(),
        play.players.red.user(),
        play.computer().map(Computer::difficulty),
        play.computer().and_then(Computer::rung),
        play.mode == Mode::Practice,
        play.is_open(),
        game.placement.is_private,
        game.placement.language,
        play.mode.round().map(|round| round.id),
        play.mode.round().map(|round| round.number),
    ]);
    writes.guard(
        concat!(
            "INSERT INTO games (",
            changing_columns!(),
            ", rules, stones, deal, start, first, clock, stakes, blue_id, red_id, level, rung,
             is_practice, is_open, is_private, language, tournament_id, round)
             VALUES {rows} ON CONFLICT DO NOTHING"
        ),
        values,
    );
    writes.add(
        "WITH new (id) AS (VALUES {rows})
         UPDATE globals SET last_game_id = (SELECT MAX(id) FROM new)
         WHERE last_game_id < (SELECT MAX(id) FROM new)",
        values![game.id],
    );
}

/// Stores a game over the version before its own.
pub fn update(writes: &mut Writes, game: &Game) {
    writes.guard(
        concat!(
            "WITH new (",
            changing_columns!(),
            ") AS (VALUES {rows})
             UPDATE games SET
                 version = new.version, revision = new.revision, sowings = new.sowings,
                 blue_name = new.blue_name, red_name = new.red_name, phase = new.phase,
                 forfeiter = new.forfeiter, asking = new.asking, rematched = new.rematched,
                 assisted = new.assisted, under_way = new.under_way,
                 takeback_sowing = new.takeback_sowing, takeback_pending = new.takeback_pending,
                 guild_id = new.guild_id, channel_id = new.channel_id, reachable = new.reachable,
                 can_post = new.can_post, message_id = new.message_id, changed_at = new.changed_at,
                 deadline = new.deadline, counted_until = new.counted_until,
                 is_overdue = new.is_overdue, calls = new.calls,
                 blue_touched_at = new.blue_touched_at, red_touched_at = new.red_touched_at,
                 blue_nudged_at = new.blue_nudged_at, red_nudged_at = new.red_nudged_at
             FROM new WHERE games.id = new.id AND games.version = new.version - 1"
        ),
        changing_values(game),
    );
}

/// Apart from [`update`], because setting an indexed column rewrites its index even if it is
/// unchanged. These change only when a game is accepted or closed.
pub fn update_indexed(writes: &mut Writes, game: &Game) {
    writes.add(
        "WITH new (id, red_id, is_open) AS (VALUES {rows})
         UPDATE games SET red_id = new.red_id, is_open = new.is_open
         FROM new WHERE games.id = new.id",
        values![game.id, game.play.players.red.user(), game.play.is_open()],
    );
}
