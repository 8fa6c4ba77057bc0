//! Whom a ping reaches.

use crate::app::{Context, Result};
use crate::chat::UserId;
use crate::game::{Game, Ping, PingReason};
use crate::store::users;

/// Leaves out whoever has come to the game since, or has muted this kind of ping.
pub async fn ping_recipients(context: &Context, game: &Game, ping: Ping) -> Result<Vec<UserId>> {
    let mut recipients = Vec::new();
    for user in game.users_to_ping(ping) {
        let chosen = users::preferences(&context.store, user).await?;
        let is_muted = match ping.occasion {
            PingReason::Challenge => chosen.mutes_challenges,
            _ => chosen.mutes_turns,
        };
        if !is_muted {
            recipients.push(user);
        }
    }
    Ok(recipients)
}
