//! A user's settings and version, and their removal from every table.

use super::query::query;
use super::value::{columns, values};
use super::{Result, Store, Writes};
use crate::chat::UserId;
use crate::game::Version;
use crate::settings::Preferences;

/// In an order that leaves no reference dangling. Duels stay, for the opponents' sake.
const ERASURES: &[&str] = &[
    "UPDATE results SET rival_id = NULL
     WHERE game_id IN (SELECT game_id FROM results WHERE user_id = $1)
       AND rival_id = $1",
    "DELETE FROM results WHERE user_id = $1",
    "DELETE FROM games WHERE blue_id = $1 AND red_id IS NULL",
    "UPDATE games SET blue_id = NULL, blue_name = NULL, version = version + 1
     WHERE blue_id = $1",
    "DELETE FROM games WHERE red_id = $1 AND blue_id IS NULL",
    "UPDATE games SET red_id = NULL, red_name = NULL, version = version + 1
     WHERE red_id = $1",
    "DELETE FROM standings WHERE user_id = $1",
    "DELETE FROM puzzle_tries WHERE user_id = $1",
    "DELETE FROM extra_puzzles WHERE user_id = $1",
    "DELETE FROM owed
     WHERE kind IN ('review', 'replay', 'shared-replay') AND subject = $1",
    "DELETE FROM challenge_pings
     WHERE challenger_id = $1 OR invited_id = $1",
    "DELETE FROM users WHERE id = $1",
];

pub async fn preferences(store: &Store, user: UserId) -> Result<Preferences> {
    let query =
        query("SELECT style, language, mutes_challenges, mutes_turns FROM users WHERE id = $1");
    let row = query.bind(user).optional(store).await?;
    let (style, language, mutes_challenges, mutes_turns) = row.unwrap_or_default();
    Ok(Preferences { style, language, mutes_challenges, mutes_turns })
}

pub async fn version(store: &Store, user: UserId) -> Result<Version> {
    let query = query("SELECT version FROM users WHERE id = $1");
    Ok(query.bind(user).optional(store).await?.unwrap_or_default())
}

/// Raises the user's version, and conflicts unless it is still the one that was `read`.
pub fn guard(writes: &mut Writes, user: UserId, read: Version) {
    writes.guard(
        "INSERT INTO users (id, version) VALUES ($1, $2)
         ON CONFLICT (id) DO UPDATE SET version = excluded.version
         WHERE users.version = excluded.version - 1",
        values![user, read.next()],
    );
}

pub fn save_preferences(writes: &mut Writes, user: UserId, chosen: Preferences) {
    let columns = columns! {
        style: chosen.style,
        language: chosen.language,
        mutes_challenges: chosen.mutes_challenges,
        mutes_turns: chosen.mutes_turns,
    };
    writes.upsert("users", columns! { id: user }, columns);
}

pub fn erase(writes: &mut Writes, user: UserId) {
    for &erasure in ERASURES {
        writes.add(erasure, values![user]);
    }
}
