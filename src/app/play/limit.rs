//! The limit on a user's open games.

use crate::app::change::Change;
use crate::app::{Refusal, Result, uptime};
use crate::chat::{Timestamp, UserId};
use crate::game::{Game, Phase};
use crate::rules::Side;
use crate::store::{Store, games, outages};

/// Open games and challenges made, for one user. Challenges received and tournament games
/// block nobody.
pub const MAX_OPEN_GAMES: usize = 20;

/// As many as one menu can offer.
const MAX_LISTED: u32 = 25;

/// The games that are stored as open, as they stand now. Some may have waited too long.
pub async fn stored_as_open(store: &Store, user: UserId, now: Timestamp) -> Result<Vec<Game>> {
    let mut games = games::open(store, user, MAX_LISTED).await?;
    if !games.is_empty() {
        let uptime = outages::uptime(store).await?;
        for game in &mut games {
            uptime::allow_for_outages(store, game, uptime, now).await?;
            // A forfeit is left to owed work, which first makes sure that the board can be reached.
            if !game.is_due_to_forfeit(now) {
                game.check_deadline(now);
            }
        }
    }
    Ok(games)
}

/// Refuses with `refusal` unless the user may begin another game.
pub async fn ensure_room(change: &mut Change<'_>, user: UserId, refusal: Refusal) -> Result<()> {
    change.guard(user).await?;
    let takes_room = |Game { play, .. }: &&Game| {
        play.is_open()
            && play.mode.round().is_none()
            && (play.phase, play.side_of(user)) != (Phase::Challenge, Some(Side::Red))
    };
    let games = stored_as_open(change.store, user, change.now).await?;
    if games.iter().filter(takes_room).count() < MAX_OPEN_GAMES {
        Ok(())
    } else {
        Err(refusal.into())
    }
}
