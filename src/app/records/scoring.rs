//! What a game's end, or a solved puzzle, adds to records and standings, in the same commit.

use crate::app::Result;
use crate::app::change::Change;
use crate::chat::{GuildId, Member};
use crate::game::{Computer, Game};
use crate::records::{GameResult, LadderStep, League, RATED_GAMES_A_DAY, RatingChange, Standing};
use crate::rules::{BySide, GameKind, Side};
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
    let store = &change.context.store;
    for side in Side::BOTH {
        let Some(result) = GameResult::of(&game.play, side) else { continue };
        let latest = results::latest(store, result.user, game.play.kind()).await?;
        let mut step = None;
        if let Some(Computer::Ladder(played)) = game.play.computer()
            && game.play.history.setup().is_ranked()
        {
            let present = results::rung(store, result.user, game.play.kind()).await?;
            step = Some(LadderStep::after(result, played, present));
        }
        results::add(&mut change.writes, game, result, latest, ratings[side], step);
    }
    Ok(())
}

/// The change must guard the member already.
pub async fn count_puzzle(
    change: &mut Change<'_>,
    guild: GuildId,
    game: GameKind,
    member: &Member,
) -> Result<()> {
    let league = present_league(change, guild, game).await?;
    let mut standing = standings::of(&change.context.store, league, member.id).await?;
    standing.puzzles += 1;
    standings::save(&mut change.writes, league, member, standing);
    Ok(())
}

async fn rate(
    change: &mut Change<'_>,
    game: &Game,
    guild: GuildId,
) -> Result<BySide<Option<RatingChange>>> {
    let store = &change.context.store;
    let now = change.now;
    let players = &game.play.players;
    let mut changes = BySide::default();
    let (Some(blue), Some(red)) = (players.blue.member(), players.red.member()) else {
        return Ok(changes);
    };
    let league = present_league(change, guild, game.play.kind()).await?;
    let members = BySide { blue, red };
    let mut before = BySide::<Standing>::default();
    for side in Side::BOTH {
        let user = members[side].id;
        let rival = members[!side].id;
        let rated_today =
            results::rated_games_since(store, user, rival, league.game, now.midnight()).await?;
        if rated_today >= RATED_GAMES_A_DAY {
            return Ok(changes);
        }
        before[side] = standings::of(store, league, user).await?;
    }
    for side in Side::BOTH {
        if let Some(result) = GameResult::of(&game.play, side) {
            let (standing, rated) = before[side].after(result, before[!side], now);
            standings::save(&mut change.writes, league, members[side], standing);
            changes[side] = Some(rated);
        }
    }
    Ok(changes)
}

/// Makes the change depend on the season staying open, so that nothing is added behind its podium.
async fn present_league(change: &mut Change<'_>, guild: GuildId, game: GameKind) -> Result<League> {
    let season = servers::load(&change.context.store, guild).await?.season;
    servers::guard_season(&mut change.writes, season);
    Ok(League { season, game })
}
