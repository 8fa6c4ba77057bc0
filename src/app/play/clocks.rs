//! The jobs that run a game's clock between taps, and the choice of whom they ping.

use super::games::{self, Draft};
use crate::app::{Context, Result};
use crate::chat::{Timestamp, UserId};
use crate::game::{Game, GameId, Phase, Ping, PingReason};
use crate::store::subscriptions::Occasion;
use crate::store::{subscriptions, users};

/// Sends any ping that is due, and applies the game's deadline. Returns when to check again.
pub async fn check(context: &Context, id: GameId) -> Result<Option<Timestamp>> {
    let check = |draft: &mut Draft<'_>| {
        let now = draft.change.now;
        let passed = draft.game.check_deadline(now);
        draft.record(passed);
        let ping = draft.game.check_pings(now);
        draft.record(ping);
        // Always store the game, so that its deadline absorbs past outages before they are pruned.
        draft.mark_dirty();
        Ok(())
    };
    let (view, ()) = games::change(context, id, check).await?;
    Ok(view.game.next_check())
}

pub async fn forfeit(context: &Context, id: GameId) -> Result<()> {
    games::apply(context, id, |game| Ok(game.forfeit(context.now()))).await?;
    Ok(())
}

/// The users to mention for `ping`, without those who have come back since or have muted it.
pub async fn ping_recipients(context: &Context, game: &Game, ping: Ping) -> Result<Vec<UserId>> {
    if let (PingReason::OpenChallenge, Phase::Challenge, Some(place)) =
        (ping.reason, game.play.phase, game.placement.place)
    {
        let occasion = Occasion::Challenge(game.id);
        return Ok(subscriptions::pinged_for(&context.store, place.channel, occasion).await?);
    }
    let mut recipients = Vec::new();
    for user in game.users_to_ping(ping) {
        let chosen = users::preferences(&context.store, user).await?;
        let is_muted = match ping.reason {
            PingReason::Challenge => chosen.mutes_challenges,
            _ => chosen.mutes_turns,
        };
        if !is_muted {
            recipients.push(user);
        }
    }
    Ok(recipients)
}
