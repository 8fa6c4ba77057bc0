//! Queries on `reviewed_games`.

use super::value::{DbRow, FromDbRow, columns, values};
use super::{Error, Result, Store, Writes, game_row};
use crate::chat::UserId;
use crate::coach::Performance;
use crate::game::GameId;
use crate::rules::GameKind;

impl FromDbRow for Performance {
    fn from_db_row(row: &DbRow) -> Result<Self> {
        let names: String = row.get("causes")?;
        let causes = names.split_whitespace().map(|name| name.parse().map_err(Error::decode));
        Ok(Self {
            game: row.get("game_id")?,
            rulebook: game_row::rulebook(row)?,
            accuracy: row.get("accuracy")?,
            causes: causes.collect::<Result<_>>()?,
        })
    }
}

/// Up to `limit` of the user's latest reviewed games, oldest first.
pub async fn latest(
    store: &Store,
    user: UserId,
    kind: GameKind,
    limit: u32,
) -> Result<Vec<Performance>> {
    let sql = "SELECT game_id, games.kind, rules, accuracy, causes
        FROM reviewed_games JOIN games ON games.id = game_id
        WHERE user_id = $1 AND reviewed_games.kind = $2 ORDER BY game_id DESC LIMIT $3";
    let mut games = store.all(sql, values![user, kind, limit]).await?;
    games.reverse();
    Ok(games)
}

pub async fn contains(store: &Store, user: UserId, kind: GameKind, game: GameId) -> Result<bool> {
    let sql = "SELECT EXISTS (SELECT 1 FROM reviewed_games WHERE user_id = $1 AND kind = $2 AND game_id = $3)";
    store.one(sql, values![user, kind, game]).await
}

pub fn insert(writes: &mut Writes, user: UserId, performance: &Performance) {
    let causes = Vec::from_iter(performance.causes.iter().map(<&str>::from));
    let row = columns! {
        user_id: user,
        kind: performance.rulebook.kind(),
        game_id: performance.game,
        accuracy: performance.accuracy,
        causes: causes.join(" "),
    };
    writes.insert("reviewed_games", row);
}

pub fn delete_all(writes: &mut Writes, user: UserId) {
    writes.add("DELETE FROM reviewed_games WHERE user_id = $1", values![user]);
}
