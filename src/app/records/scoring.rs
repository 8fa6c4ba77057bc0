//! What a game's end adds to records and ratings, in the commit that ends it.

use crate::app::Result;
use crate::app::change::Change;
use crate::chat::GuildId;
use crate::game::{Computer, Game};
use crate::records::{GameResult, LadderStep, RATED_GAMES_A_DAY, RatingChange, Standing};
use crate::rules::{BySide, Side};
use crate::store::{results, servers, standings};

pub async fn put_on_record(change: &mut Change<'_>, game: &Game) -> Result<()> {
    if !game.play.counts() {
        return Ok(());
    }
    for user in game.play.users() {
        change.guard(user).await?;
    }
    let ratings = match game.rated_in() {
        Some(guild) => rate(change, game, guild).await?,
        None => BySide::default(),
    };
    for side in Side::BOTH {
        if let Some(result) = GameResult::of(&game.play, side) {
            let latest = results::latest(change.store, result.user).await?;
            let step = match game.play.computer().and_then(Computer::rung) {
                Some(played) => Some(LadderStep::after(
                    result,
                    played,
                    results::rung(change.store, result.user).await?,
                )),
                None => None,
            };
            results::add(&mut change.writes, game, result, latest, ratings[side], step);
        }
    }
    Ok(())
}

async fn rate(
    change: &mut Change<'_>,
    game: &Game,
    guild: GuildId,
) -> Result<BySide<Option<RatingChange>>> {
    let store = change.store;
    let now = change.now;
    let players = &game.play.players;
    let mut changes = BySide::default();
    let (Some(blue), Some(red)) = (players.blue.member(), players.red.member()) else {
        return Ok(changes);
    };
    let season = servers::load(store, guild).await?.season;
    let members = BySide { blue, red };
    let mut before = BySide::<Standing>::default();
    for side in Side::BOTH {
        let user = members[side].id;
        let rival = members[!side].id;
        if results::rated_games_since(store, user, rival, now.midnight()).await?
            >= RATED_GAMES_A_DAY
        {
            return Ok(changes);
        }
        before[side] = standings::of(store, season, user).await?;
    }
    for side in Side::BOTH {
        if let Some(result) = GameResult::of(&game.play, side) {
            let (standing, rated) = before[side].after(result, before[!side], now);
            standings::save(&mut change.writes, season, members[side], standing);
            changes[side] = Some(rated);
        }
    }
    Ok(changes)
}
