//! Queries on `tokens`.

use super::query::query;
use super::value::values;
use super::{Result, Store, Writes};
use crate::chat::{InteractionToken, MessageToken, Timestamp};
use crate::game::GameId;

/// The live tokens of a game's messages: the acknowledged ones first, and then the newest.
pub async fn live(store: &Store, game: GameId, now: Timestamp) -> Result<Vec<MessageToken>> {
    let query = query(
        "SELECT secret, expires_at, message_id, is_original, is_acknowledged FROM tokens
         WHERE game_id = $1 AND expires_at > $2
         ORDER BY is_acknowledged DESC, message_id DESC",
    );
    let token = |(secret, expires_at, message, is_original, is_acknowledged)| MessageToken {
        token: InteractionToken { secret, expires_at },
        message,
        is_original,
        is_acknowledged,
    };
    let rows = query.bind(game).bind(now).all(store).await?;
    Ok(rows.into_iter().map(token).collect())
}

pub fn keep(writes: &mut Writes, game: GameId, kept: &MessageToken) {
    let MessageToken { token, message, is_original, is_acknowledged } = kept.clone();
    writes.add(
        "INSERT INTO tokens (game_id, message_id, is_acknowledged, is_original, secret, expires_at)
         VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (game_id, message_id, is_acknowledged) DO UPDATE SET
             is_original = excluded.is_original, secret = excluded.secret,
             expires_at = excluded.expires_at
         WHERE tokens.expires_at <= excluded.expires_at",
        values![game, message, is_acknowledged, is_original, token.secret, token.expires_at],
    );
}

pub fn forget(writes: &mut Writes, game: GameId, token: &InteractionToken) {
    writes.add(
        "WITH dead (game_id, secret) AS (VALUES ($1, $2))
         DELETE FROM tokens
         WHERE game_id IN (SELECT game_id FROM dead) AND secret IN (SELECT secret FROM dead)",
        values![game, token.secret.clone()],
    );
}

pub fn forget_expired(writes: &mut Writes, now: Timestamp) {
    writes.add(
        "WITH clock (now) AS (VALUES ($1))
         DELETE FROM tokens WHERE expires_at <= (SELECT MAX(now) FROM clock)",
        values![now],
    );
}
