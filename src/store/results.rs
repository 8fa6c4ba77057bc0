//! Queries on `results`, from which records and histories are read. A user's results are numbered
//! in one sequence, and each kind of game has its own record.

use super::value::{DbRow, FromDbRow, columns, row_struct, values};
use super::{Result, Store, Writes};
use crate::chat::{GuildId, UserId};
use crate::engine::Rung;
use crate::game::{Computer, Difficulty, Game, GameId, Series};
use crate::records::{
    GameResult, LadderProgress, LadderStep, Outcome, RatingChange, Record, ShownRating, Tally,
};
use crate::rules::{BySide, GameKind};

/// How many of the latest results a record shows as the player's form.
const FORM_LENGTH: u32 = 5;
const TALLY: &str = "COUNT(*) FILTER (WHERE outcome = 'win') AS wins,
    COUNT(*) FILTER (WHERE outcome = 'loss') AS losses,
    COUNT(*) FILTER (WHERE outcome = 'draw') AS draws";

row_struct! {
    struct TallyRow {
        level: Option<Difficulty>,
        wins: u32,
        losses: u32,
        draws: u32,
        longest_streak: u32,
        best_margin: u8,
        has_feat: bool,
        held_perfect: u32,
        highest_rung: Option<Rung>,
    }
}

impl FromDbRow for Tally {
    fn from_db_row(row: &DbRow) -> Result<Self> {
        Ok(Self { wins: row.get("wins")?, losses: row.get("losses")?, draws: row.get("draws")? })
    }
}

row_struct! {
    /// The range of a user's result numbers. Results up to `reset` are no longer in the record.
    struct ResultRange {
        reset: u32,
        latest: u32,
    }
}

pub async fn record(store: &Store, user: UserId, kind: GameKind) -> Result<Record> {
    let range = result_range(store, user).await?;
    let sql = format!("SELECT level,
               {TALLY},
               MAX(streak) AS longest_streak,
               COALESCE(MAX(margin), 0) AS best_margin,
               MAX(is_feat) AS has_feat,
               COUNT(*) FILTER (WHERE held_perfect = 1) AS held_perfect,
               MAX(CASE WHEN rung_after > rung_before THEN rung_after ELSE rung_before END) AS highest_rung
        FROM results WHERE user_id = $1 AND number > $2 AND number <= $3 AND kind = $4
        GROUP BY level");
    let rows: Vec<TallyRow> =
        store.all(&sql, values![user, range.reset, range.latest, kind]).await?;

    let recent = recent(store, user, kind, &range).await?;
    let mut record = Record {
        current_streak: recent.last().map_or(0, |&(_, streak)| streak),
        form: recent.into_iter().map(|(outcome, _)| outcome).collect(),
        ..Record::default()
    };
    for row in rows {
        let tally = Tally { wins: row.wins, losses: row.losses, draws: row.draws };
        record.tallies.insert(row.level, tally);
        record.longest_streak = record.longest_streak.max(row.longest_streak);
        record.held_perfect += row.held_perfect;
        record.best_margin = record.best_margin.max(row.best_margin);
        if row.has_feat {
            let beaten = row.level.and_then(Difficulty::level);
            record.hardest_beaten = record.hardest_beaten.max(beaten);
        }
        if let Some(highest) = row.highest_rung {
            let current = rung_within(store, user, kind, &range).await?;
            record.ladder = Some(LadderProgress { current, highest });
        }
    }
    Ok(record)
}

/// The rung that the user's next game on the ladder is against.
pub async fn rung(store: &Store, user: UserId, kind: GameKind) -> Result<Rung> {
    let range = result_range(store, user).await?;
    rung_within(store, user, kind, &range).await
}

/// The user's rung before and after each of their latest games on the ladder, latest first.
pub async fn rung_steps(
    store: &Store,
    user: UserId,
    kind: GameKind,
    limit: u32,
) -> Result<Vec<(i32, i32)>> {
    let range = result_range(store, user).await?;
    let sql = "SELECT rung_before, rung_after FROM results
        WHERE user_id = $1 AND number > $2 AND kind = $3 AND rung_after IS NOT NULL
        ORDER BY number DESC LIMIT $4";
    store.all(sql, values![user, range.reset, kind, limit]).await
}

/// Like [`rung_steps`], for the user's rating in `guild`.
pub async fn rating_steps(
    store: &Store,
    user: UserId,
    guild: GuildId,
    kind: GameKind,
    limit: u32,
) -> Result<Vec<(i32, i32)>> {
    let sql = "SELECT rating - rating_change, rating FROM results
        WHERE user_id = $1 AND kind = $3 AND rating IS NOT NULL
          AND (SELECT guild_id FROM games WHERE id = game_id) = $2
        ORDER BY number DESC LIMIT $4";
    store.all(sql, values![user, guild, kind, limit]).await
}

/// Whether the user's record in this game has any result.
pub async fn has_any(store: &Store, user: UserId, kind: GameKind) -> Result<bool> {
    let range = result_range(store, user).await?;
    Ok(!recent(store, user, kind, &range).await?.is_empty())
}

pub async fn ladder_step(store: &Store, game: GameId) -> Result<Option<LadderStep>> {
    let sql =
        "SELECT rung_before, rung_after FROM results WHERE game_id = $1 AND rung_after IS NOT NULL";
    let row = store.optional(sql, values![game]).await?;
    Ok(row.map(|(from, to)| LadderStep { from, to }))
}

/// `user`'s results against `rival`, since `user` last reset their record.
pub async fn head_to_head(
    store: &Store,
    user: UserId,
    rival: UserId,
    kind: GameKind,
) -> Result<Tally> {
    let range = result_range(store, user).await?;
    let sql = format!(
        "SELECT {TALLY} FROM results WHERE user_id = $1 AND number > $2 AND rival_id = $3 AND kind = $4"
    );
    store.one(&sql, values![user, range.reset, rival, kind]).await
}

/// The score between two members in all their duels of this kind up to `game`, ignoring resets.
pub async fn rivalry(store: &Store, players: BySide<UserId>, game: &Game) -> Result<Series> {
    let sql = format!(
        "SELECT {TALLY} FROM results WHERE user_id = $1 AND rival_id = $2 AND kind = $4
          AND number <= (SELECT number FROM results WHERE game_id = $3 AND user_id = $1)"
    );
    let blues: Tally =
        store.one(&sql, values![players.blue, players.red, game.id, game.play.kind()]).await?;
    Ok(Series { wins: BySide { blue: blues.wins, red: blues.losses }, draws: blues.draws })
}

/// The user's finished games, latest first.
pub async fn finished_games(
    store: &Store,
    user: UserId,
    skipped: u32,
    limit: u32,
) -> Result<Vec<Game>> {
    let range = result_range(store, user).await?;
    let newest = range.latest.saturating_sub(skipped);
    let sql = "SELECT games.* FROM results JOIN games ON games.id = game_id
        WHERE user_id = $1 AND number <= $2 ORDER BY number DESC LIMIT $3";
    store.all_readable(sql, values![user, newest, limit]).await
}

pub async fn rating_change(
    store: &Store,
    game: GameId,
    user: UserId,
) -> Result<Option<RatingChange>> {
    let sql = "SELECT rating, is_provisional, rating_change FROM results
        WHERE game_id = $1 AND user_id = $2 AND rating IS NOT NULL";
    let row = store.optional(sql, values![game, user]).await?;
    Ok(row.map(|(value, is_provisional, by)| RatingChange {
        after: ShownRating { value, is_provisional },
        by,
    }))
}

/// Read this before a record's other queries, so that none of them sees a game that ends meanwhile.
async fn result_range(store: &Store, user: UserId) -> Result<ResultRange> {
    let sql = "SELECT COALESCE((SELECT reset_at_result FROM users WHERE id = $1), 0) AS reset,
               COALESCE((SELECT MAX(number) FROM results WHERE user_id = $1), 0) AS latest";
    store.one(sql, values![user]).await
}

async fn rung_within(
    store: &Store,
    user: UserId,
    kind: GameKind,
    range: &ResultRange,
) -> Result<Rung> {
    let sql = "SELECT rung_after FROM results
        WHERE user_id = $1 AND number > $2 AND number <= $3 AND kind = $4 AND rung_after IS NOT NULL
        ORDER BY number DESC LIMIT 1";
    let latest = store.optional(sql, values![user, range.reset, range.latest, kind]).await?;
    Ok(latest.unwrap_or(Rung::START))
}

/// The last few outcomes, oldest first, each with the streak after it.
async fn recent(
    store: &Store,
    user: UserId,
    kind: GameKind,
    range: &ResultRange,
) -> Result<Vec<(Outcome, u32)>> {
    let sql = "SELECT outcome, streak FROM results
        WHERE user_id = $1 AND number > $2 AND number <= $3 AND kind = $4
        ORDER BY number DESC LIMIT $5";
    let mut recent =
        store.all(sql, values![user, range.reset, range.latest, kind, FORM_LENGTH]).await?;
    recent.reverse();
    Ok(recent)
}

/// The number and streak of a user's latest result, from which the next one's are computed.
#[derive(Clone, Copy)]
pub struct LatestResult {
    number: u32,
    streak: u32,
}

pub async fn latest(store: &Store, user: UserId, kind: GameKind) -> Result<LatestResult> {
    let sql = "SELECT COALESCE((SELECT MAX(number) FROM results WHERE user_id = $1), 0),
               COALESCE((SELECT streak FROM results
                         WHERE user_id = $1 AND kind = $2
                           AND number > COALESCE((SELECT reset_at_result FROM users WHERE id = $1), 0)
                         ORDER BY number DESC LIMIT 1), 0)";
    let (number, streak) = store.one(sql, values![user, kind]).await?;
    Ok(LatestResult { number, streak })
}

pub async fn latest_number(store: &Store, user: UserId) -> Result<u32> {
    Ok(result_range(store, user).await?.latest)
}

pub fn add(
    writes: &mut Writes,
    game: &Game,
    result: GameResult,
    previous: LatestResult,
    rated: Option<RatingChange>,
    step: Option<LadderStep>,
) {
    let row = columns! {
        user_id: result.user,
        number: previous.number + 1,
        game_id: game.id,
        kind: game.play.kind(),
        finished_at: game.timing.changed_at,
        level: game.play.computer().map(Computer::difficulty),
        rival_id: game.play.users().find(|&user| user != result.user),
        outcome: result.outcome,
        margin: result.margin,
        streak: result.streak_after(previous.streak),
        is_feat: result.is_standard_win,
        held_perfect: result.held_perfect,
        rating: rated.map(|change| change.after.value),
        is_provisional: rated.map(|change| change.after.is_provisional),
        rating_change: rated.map(|change| change.by),
        rung_before: step.map(|step| step.from),
        rung_after: step.map(|step| step.to),
    };
    writes.insert("results", row);
}

/// Resets the user's record in every kind of game. The results are kept, for the history.
pub fn reset_record(writes: &mut Writes, user: UserId, latest_number: u32) {
    writes.upsert("users", columns! { id: user }, columns! { reset_at_result: latest_number });
}
