//! Queries on `finished_lessons`.

use super::value::values;
use super::{Result, Store, Writes};
use crate::chat::UserId;
use crate::coach::Lesson;

pub async fn finished(store: &Store, user: UserId) -> Result<Vec<Lesson>> {
    let sql = "SELECT lesson FROM finished_lessons WHERE user_id = $1";
    let mut lessons: Vec<Lesson> = store.all(sql, values![user]).await?;
    lessons.sort_unstable();
    Ok(lessons)
}

pub fn mark_finished(writes: &mut Writes, user: UserId, lesson: Lesson) {
    let sql =
        "INSERT INTO finished_lessons (user_id, lesson) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    writes.add(sql, values![user, lesson]);
}
