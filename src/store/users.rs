//! A user's settings and version, and their removal from every table.

use rand::{Rng, RngExt};

use super::value::{DbRow, FromDbRow, columns, values};
use super::{Result, Store, Writes, game_row};
use crate::chat::UserId;
use crate::game::{GameOptions, Version};
use crate::settings::{PickerChoices, Preferences};

/// The statements that erase a user, ordered so that no foreign key is broken. Duels are kept
/// without the user's name, for the opponent's history.
const ERASURES: &[&str] = &[
    "UPDATE results SET rival_id = NULL
     WHERE game_id IN (SELECT game_id FROM results WHERE user_id = $1)
       AND rival_id = $1",
    "DELETE FROM results WHERE user_id = $1",
    r#"DELETE FROM messages WHERE message_id IS NULL AND subject IN (
           SELECT '{"board":' || id || '}' FROM games WHERE blue_id = $1 AND red_id IS NULL)"#,
    "DELETE FROM games WHERE blue_id = $1 AND red_id IS NULL",
    "UPDATE games SET blue_id = NULL, blue_name = NULL, version = version + 1
     WHERE blue_id = $1",
    "DELETE FROM games WHERE red_id = $1 AND blue_id IS NULL",
    "UPDATE games SET red_id = NULL, red_name = NULL, version = version + 1
     WHERE red_id = $1",
    "DELETE FROM standings WHERE user_id = $1",
    "DELETE FROM puzzle_tries WHERE user_id = $1",
    "DELETE FROM extra_puzzles WHERE user_id = $1",
    "DELETE FROM finished_lessons WHERE user_id = $1",
    "DELETE FROM reviewed_games WHERE user_id = $1",
    "DELETE FROM saved_mistakes WHERE user_id = $1",
    "DELETE FROM jobs WHERE user_id = $1",
    // This waits for any challenge that is pinging the subscriber, so the next one sees its row.
    "DELETE FROM subscriptions WHERE user_id = $1",
    "DELETE FROM challenge_pings
     WHERE challenger_id = $1 OR invited_id = $1",
    "DELETE FROM picker_choices WHERE user_id = $1",
    "DELETE FROM users WHERE id = $1",
];

/// Every user id that is stored, with repeats and nulls. Not everyone has a row in `users`.
pub(super) const ALL_IDS: &str = "(
    SELECT id FROM users
    UNION ALL SELECT blue_id FROM games
    UNION ALL SELECT red_id FROM games
    UNION ALL SELECT user_id FROM standings
    UNION ALL SELECT user_id FROM puzzle_tries
    UNION ALL SELECT user_id FROM extra_puzzles
    UNION ALL SELECT user_id FROM tournament_entries
    UNION ALL SELECT organiser_id FROM tournaments
    UNION ALL SELECT user_id FROM jobs) AS all_ids";

pub async fn all_ids(store: &Store) -> Result<Vec<UserId>> {
    let sql = format!("SELECT DISTINCT id FROM {ALL_IDS} WHERE id IS NOT NULL");
    store.all(&sql, values![]).await
}

pub async fn is_known(store: &Store, user: UserId) -> Result<bool> {
    let sql = format!("SELECT EXISTS (SELECT 1 FROM {ALL_IDS} WHERE id = $1)");
    store.one(&sql, values![user]).await
}

pub async fn preferences(store: &Store, user: UserId) -> Result<Preferences> {
    let sql = "SELECT style, language, mutes_challenges, mutes_turns FROM users WHERE id = $1";
    let row = store.optional(sql, values![user]).await?;
    let (style, language, mutes_challenges, mutes_turns) = row.unwrap_or_default();
    Ok(Preferences { style, language, mutes_challenges, mutes_turns })
}

impl FromDbRow for PickerChoices {
    fn from_db_row(row: &DbRow) -> Result<Self> {
        let options = GameOptions {
            rulebook: game_row::rulebook(row)?,
            stones: row.get("stones")?,
            deal: row.get("deal")?,
            first: row.get("first")?,
            is_private: row.get("is_private")?,
            ..GameOptions::default()
        };
        Ok(Self { options, difficulty: row.get("level")? })
    }
}

pub async fn picker_choices(store: &Store, user: UserId) -> Result<Option<PickerChoices>> {
    store.optional("SELECT * FROM picker_choices WHERE user_id = $1", values![user]).await
}

/// `None` if the user has no row: they are new, or have deleted their data.
pub async fn version(store: &Store, user: UserId) -> Result<Option<Version>> {
    store.optional("SELECT version FROM users WHERE id = $1", values![user]).await
}

/// Raises the user's version, and conflicts unless it is still the version that was `read`.
pub fn guard_version(writes: &mut Writes, user: UserId, read: Version) {
    writes.update_to_version("users", user, read.next(), columns! {});
}

/// Inserts the user's row, and conflicts if it exists. The version starts at random, so that it
/// cannot match one read from a row that was deleted.
pub fn guard_absent(writes: &mut Writes, user: UserId, rng: &mut impl Rng) {
    let version = Version(rng.random_range(0..1 << 30));
    writes.insert_or_conflict("users", columns! { id: user, version });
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

pub fn save_picker_choices(writes: &mut Writes, user: UserId, choices: PickerChoices) {
    let PickerChoices { options, difficulty } = choices;
    let columns = columns! {
        kind: options.rulebook.kind(),
        rules: options.rulebook.rules(),
        stones: options.stones,
        deal: options.deal,
        first: options.first,
        level: difficulty,
        is_private: options.is_private,
    };
    writes.upsert("picker_choices", columns! { user_id: user }, columns);
}

pub fn erase(writes: &mut Writes, user: UserId) {
    for &erasure in ERASURES {
        writes.add(erasure, values![user]);
    }
}
