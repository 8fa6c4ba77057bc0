//! Queries on `games`.

use std::time::Duration;

use super::game_row::PhaseColumns;
use super::{Connection, Result, Session, Writer};
use crate::game::{Game, GameId, Style, Timestamp, UserId};

impl<C: Connection> Session<C> {
    pub async fn game(&mut self, id: GameId) -> Result<Option<Game>> {
        sqlx::query_as("SELECT * FROM games WHERE id = $1")
            .bind(id)
            .fetch_optional(&mut *self.0)
            .await
    }

    /// The user's open games and challenges, latest first, with challenges received after the rest.
    pub async fn open_games(&mut self, user: UserId, limit: u32) -> Result<Vec<Game>> {
        sqlx::query_as(
            "SELECT * FROM games
             WHERE (blue_id = $1 AND is_open = 1) OR (red_id = $1 AND is_open = 1)
             ORDER BY phase = 'challenge' AND blue_id <> $1, changed_at DESC, id DESC
             LIMIT $2",
        )
        .bind(user)
        .bind(limit)
        .fetch_all(&mut *self.0)
        .await
    }

    /// For each of a game's members: their style, and whether they have begun any other game.
    pub async fn audience(&mut self, game: GameId) -> Result<Vec<(UserId, Option<Style>, bool)>> {
        sqlx::query_as(
            "SELECT seat.id, users.style,
                    EXISTS (SELECT 1 FROM games
                            WHERE (blue_id = seat.id OR red_id = seat.id) AND id <> $1
                              AND phase NOT IN ('challenge', 'declined', 'withdrawn', 'lapsed'))
             FROM (SELECT blue_id AS id FROM games WHERE id = $1
                   UNION ALL SELECT red_id FROM games WHERE id = $1) AS seat
             LEFT JOIN users ON users.id = seat.id
             WHERE seat.id IS NOT NULL",
        )
        .bind(game)
        .fetch_all(&mut *self.0)
        .await
    }

    pub async fn all_games(&mut self, user: UserId) -> Result<Vec<Game>> {
        let query =
            sqlx::query_as("SELECT * FROM games WHERE blue_id = $1 OR red_id = $1 ORDER BY id");
        query.bind(user).fetch_all(&mut *self.0).await
    }

    /// Posted games in which the computer is to move, or that changed within `margin` of the last.
    pub async fn interrupted_games(&mut self, margin: Duration) -> Result<Vec<Game>> {
        sqlx::query_as(
            "SELECT * FROM games
             WHERE channel_id IS NOT NULL
               AND (computer_to_move = 1
                    OR changed_at >= (SELECT MAX(changed_at) FROM games) - $1)",
        )
        .bind(margin.as_secs().cast_signed())
        .fetch_all(&mut *self.0)
        .await
    }
}

impl Writer {
    /// Ids keep up with the clock, so that none is given out again after a backup is restored.
    pub async fn new_game_id(&mut self, now: Timestamp) -> Result<GameId> {
        const IDS_A_SECOND: i64 = 1000;
        sqlx::query_scalar(
            "UPDATE globals
             SET last_game_id = CASE WHEN last_game_id < $1 THEN $1 ELSE last_game_id + 1 END
             RETURNING last_game_id",
        )
        .bind(now.0 * IDS_A_SECOND)
        .fetch_one(&mut *self.0)
        .await
    }

    /// Stores a new game, or the changes to an old one.
    pub async fn save_game(&mut self, game: &Game) -> Result<()> {
        let setup = game.history.setup();
        let (blue, red) = (game.players.blue.member(), game.players.red.member());
        let phase = PhaseColumns::from(game.phase);
        sqlx::query(
            "INSERT INTO games (
                 id, rules, stones, deal, start, first, level,
                 revision, sowings, blue_id, blue_name, red_id, red_name,
                 phase, forfeiter, asking, rematched, assisted, under_way,
                 is_open, computer_to_move, guild_id, channel_id, reachable, message_id,
                 changed_at, deadline, blue_touched_at, red_touched_at, blue_nudged_at,
                 red_nudged_at, clock, is_practice)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17,
                     $18, $19, $20, $21, $22, $23, $24, $25, $26, $27, $28, $29, $30, $31, $32, $33)
             ON CONFLICT (id) DO UPDATE SET
                 revision = $8, sowings = $9, red_name = $13, phase = $14, forfeiter = $15,
                 asking = $16, rematched = $17, assisted = $18, under_way = $19,
                 computer_to_move = $21, guild_id = $22, channel_id = $23, reachable = $24,
                 message_id = $25, changed_at = $26, deadline = $27, blue_touched_at = $28,
                 red_touched_at = $29, blue_nudged_at = $30, red_nudged_at = $31;
             -- Apart, because setting an indexed column rewrites its index even if it is unchanged.
             UPDATE games SET red_id = $12, is_open = $20
             WHERE id = $1 AND (red_id IS DISTINCT FROM $12 OR is_open <> $20)",
        )
        .bind(game.id)
        .bind(setup.rules)
        .bind(setup.stones)
        .bind(setup.deal)
        .bind(setup.start)
        .bind(setup.first)
        .bind(game.level())
        .bind(game.revision)
        .bind(game.history.letters())
        .bind(blue.map(|member| member.id))
        .bind(blue.map(|member| &member.name))
        .bind(red.map(|member| member.id))
        .bind(red.map(|member| &member.name))
        .bind(phase.phase)
        .bind(phase.forfeiter)
        .bind(phase.asking)
        .bind(phase.rematched)
        .bind(game.assisted)
        .bind(game.under_way)
        .bind(game.is_open())
        .bind(game.computer_to_move().is_some())
        .bind(game.place.and_then(|place| place.guild))
        .bind(game.place.map(|place| place.channel))
        .bind(game.place.is_some_and(|place| place.reachable))
        .bind(game.message)
        .bind(game.changed_at)
        .bind(game.deadline)
        .bind(game.touched_at.blue)
        .bind(game.touched_at.red)
        .bind(game.nudged_at.blue)
        .bind(game.nudged_at.red)
        .bind(setup.clock)
        .bind(game.is_practice)
        .execute(&mut *self.0)
        .await?;
        Ok(())
    }
}
