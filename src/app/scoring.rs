//! What a game's end adds to records and ratings, in the transaction that ends it.

use super::Result;
use crate::game::{Game, GuildId, RATED_GAMES_A_DAY, RatingChange};
use crate::rules::{BySide, Side};
use crate::store::Writer;

pub async fn put_on_record(tx: &mut Writer, game: &Game) -> Result<()> {
    let changes = match game.rated_in() {
        Some(guild) => rate(tx, game, guild).await?,
        None => BySide::default(),
    };
    for side in Side::BOTH {
        if let Some(result) = game.result(side) {
            tx.add_result(game, result, changes[side]).await?;
        }
    }
    Ok(())
}

async fn rate(
    tx: &mut Writer,
    game: &Game,
    guild: GuildId,
) -> Result<BySide<Option<RatingChange>>> {
    let mut changes = BySide::default();
    let (Some(blue), Some(red)) = (game.players.blue.member(), game.players.red.member()) else {
        return Ok(changes);
    };
    for (user, rival) in [(blue.id, red.id), (red.id, blue.id)] {
        if tx.rated_games_since(user, rival, game.changed_at.midnight()).await? >= RATED_GAMES_A_DAY
        {
            return Ok(changes);
        }
    }
    let before = BySide {
        blue: tx.standing(guild, blue.id).await?.unwrap_or_default(),
        red: tx.standing(guild, red.id).await?.unwrap_or_default(),
    };
    for (side, member) in [(Side::Blue, blue), (Side::Red, red)] {
        if let Some(result) = game.result(side) {
            let (standing, change) = before[side].after(result, before[!side].rating);
            tx.save_standing(guild, member, standing).await?;
            changes[side] = Some(change);
        }
    }
    Ok(changes)
}
