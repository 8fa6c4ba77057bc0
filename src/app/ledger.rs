//! The bookkeeping that every use case shares, inside its transaction.

use super::{Result, Visit, scoring};
use crate::game::{Game, GameId, Phase, Refusal, Timestamp, UserId};
use crate::rules::Side;
use crate::store::Writer;

/// Open games and challenges made, for one user. Challenges received block nobody.
pub const MAX_OPEN_GAMES: usize = 20;

/// As many as one menu can offer.
const MAX_LISTED: u32 = 25;

pub async fn load(tx: &mut Writer, id: GameId) -> Result<Game> {
    Ok(tx.game(id).await?.ok_or(Refusal::UnknownGame)?)
}

/// Stores what became of `before`, with the results if that ended the game.
pub async fn settle(tx: &mut Writer, before: &Game, game: &Game) -> Result<()> {
    if game != before {
        tx.save_game(game).await?;
    }
    if before.is_open() && game.counts() {
        scoring::put_on_record(tx, game).await?;
    }
    Ok(())
}

/// Ends an open game for the visitor, who will not come back to it.
pub async fn leave(tx: &mut Writer, before: &Game, visit: &Visit) -> Result<Game> {
    let mut game = before.clone();
    game.leave(visit.member.id, visit.now);
    settle(tx, before, &game).await?;
    Ok(game)
}

/// The user's open games, once those that have waited too long are closed.
pub async fn open_games(tx: &mut Writer, user: UserId, now: Timestamp) -> Result<Vec<Game>> {
    let mut open = Vec::new();
    for before in tx.open_games(user, MAX_LISTED).await? {
        let mut game = before.clone();
        game.expire(now);
        settle(tx, &before, &game).await?;
        if game.is_open() {
            open.push(game);
        }
    }
    Ok(open)
}

/// Refuses with `refusal` unless the user may begin another game.
pub async fn ensure_room(
    tx: &mut Writer,
    user: UserId,
    now: Timestamp,
    refusal: Refusal,
) -> Result<()> {
    let is_received =
        |game: &Game| game.phase == Phase::Challenge && game.side_of(user) == Some(Side::Red);
    let games = open_games(tx, user, now).await?;
    let own = games.iter().filter(|game| !is_received(game)).count();
    if own < MAX_OPEN_GAMES { Ok(()) } else { Err(refusal.into()) }
}
