//! The limit on a user's open games.

use crate::app::change::Change;
use crate::app::{Context, Refusal, Result, uptime};
use crate::chat::UserId;
use crate::game::{Game, Mode, Phase, Play};
use crate::rules::Side;
use crate::store::{games, outages};

/// The most open games and sent challenges that a user may have, apart from tournament games.
pub const MAX_OPEN_GAMES: usize = 20;

/// A Discord select menu has at most this many options.
const MAX_LISTED: u32 = 25;

/// The user's games that are stored as open. Deadlines are applied, so some may have just ended.
pub async fn stored_as_open(context: &Context, user: UserId) -> Result<Vec<Game>> {
    let mut games = games::open(&context.store, user, MAX_LISTED).await?;
    if !games.is_empty() {
        let uptime = outages::uptime(&context.store).await?;
        for game in &mut games {
            uptime::extend_deadline(context, game, uptime).await?;
            game.check_deadline(context.now());
        }
    }
    Ok(games)
}

/// Refuses with `refusal` unless the user may begin another game.
pub async fn ensure_below_limit(
    change: &mut Change<'_>,
    user: UserId,
    refusal: Refusal,
) -> Result<()> {
    change.guard(user).await?;
    let games = stored_as_open(change.context, user).await?;
    let taken = games.iter().filter(|game| counts_towards_limit(&game.play, user)).count();
    if taken < MAX_OPEN_GAMES { Ok(()) } else { Err(refusal.into()) }
}

fn counts_towards_limit(play: &Play, user: UserId) -> bool {
    match (play.mode, play.phase) {
        (Mode::Tournament(_), _) => false,
        (_, Phase::Challenge) => play.side_of(user) == Some(Side::Blue),
        _ => play.is_open(),
    }
}
