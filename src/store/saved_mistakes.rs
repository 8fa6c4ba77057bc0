//! Queries on `saved_mistakes`.

use super::value::{DbRow, FromDbRow, columns, values};
use super::{Result, Store, Writes};
use crate::chat::UserId;
use crate::coach::{Day, MAX_SAVED_MISTAKES, Repetition, SavedMistake};

impl FromDbRow for SavedMistake {
    fn from_db_row(row: &DbRow) -> Result<Self> {
        Ok(Self {
            game: row.get("game_id")?,
            index: row.get("move_index")?,
            saved_at: row.get("saved_at")?,
            repetition: Repetition { due: row.get("due_day")?, streak: row.get("streak")? },
        })
    }
}

/// The user's mistakes, with the first to be due first.
pub async fn all(store: &Store, user: UserId) -> Result<Vec<SavedMistake>> {
    let sql =
        "SELECT * FROM saved_mistakes WHERE user_id = $1 ORDER BY due_day, game_id, move_index";
    store.all(sql, values![user]).await
}

pub async fn count_due(store: &Store, user: UserId, today: Day) -> Result<u32> {
    let sql = "SELECT COUNT(*) FROM saved_mistakes WHERE user_id = $1 AND due_day <= $2";
    store.one(sql, values![user, today]).await
}

pub fn save(writes: &mut Writes, user: UserId, mistake: SavedMistake) {
    let key = columns! { user_id: user, game_id: mistake.game, move_index: mistake.index };
    let columns = columns! {
        saved_at: mistake.saved_at,
        due_day: mistake.repetition.due,
        streak: mistake.repetition.streak,
    };
    writes.upsert("saved_mistakes", key, columns);
}

/// Deletes the user's oldest mistakes beyond the limit.
pub fn trim(writes: &mut Writes, user: UserId) {
    let sql = "DELETE FROM saved_mistakes WHERE user_id = $1 AND (game_id, move_index) NOT IN (
        SELECT game_id, move_index FROM saved_mistakes WHERE user_id = $1
        ORDER BY saved_at DESC, game_id DESC, move_index LIMIT $2)";
    writes.add(sql, values![user, MAX_SAVED_MISTAKES]);
}
