//! Decides whether a game is rated, and adds results and solved puzzles to records and standings.

use crate::app::Result;
use crate::app::change::Change;
use crate::chat::{GuildId, Member, UserId};
use crate::engine::Rung;
use crate::game::{Computer, Game};
use crate::records::{
    GameResult, LadderStep, League, MAX_RATED_GAMES_PER_DAY, RatingChange, Standing,
};
use crate::rules::{BySide, GameKind, Side};
use crate::store::{deletions, games, results, servers, standings, subscriptions};
use strum::VariantArray;

/// Decides whether a game is rated, at the moment when it begins.
pub async fn decide_if_rated(change: &mut Change<'_>, game: &mut Game) -> Result<()> {
    let players = &game.play.players;
    let (Some(blue), Some(red)) = (players.blue.user(), players.red.user()) else { return Ok(()) };
    if game.ratable_in().is_none() {
        return Ok(());
    }
    for (user, rival) in [(blue, red), (red, blue)] {
        change.guard(user).await?;
        if rated_games_today(change, user, rival, game.play.kind()).await?
            >= MAX_RATED_GAMES_PER_DAY
        {
            return Ok(());
        }
    }
    game.rated_at = Some(change.now);
    Ok(())
}

pub async fn record_results(change: &mut Change<'_>, game: &Game) -> Result<()> {
    if !game.play.counts_for_record() {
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
            let current = results::rung(store, result.user, game.play.kind()).await?;
            let taken = LadderStep::after(result, played, current);
            update_listed_rungs(change, result.user, game.play.kind(), Some(taken.to)).await?;
            join_ladder_leaderboard(change, game, taken.to).await?;
            step = Some(taken);
        }
        results::add(&mut change.writes, game, result, latest, ratings[side], step);
        subscriptions::mark_active(&mut change.writes, result.user, game.timing.touched_at[side]);
    }
    Ok(())
}

/// Adds a solved puzzle to the member's standing. `change` must already guard the member.
pub async fn count_puzzle(
    change: &mut Change<'_>,
    guild: GuildId,
    game: GameKind,
    member: &Member,
) -> Result<()> {
    let league = current_league(change, guild, game).await?;
    let mut standing = standings::of(&change.context.store, league, member.id).await?;
    standing.puzzles += 1;
    standings::save(&mut change.writes, league, member, standing);
    Ok(())
}

/// Takes the user off every server's ladder leaderboards. `change` must already guard the user.
pub async fn leave_ladder_leaderboards(change: &mut Change<'_>, user: UserId) -> Result<()> {
    for &kind in GameKind::VARIANTS {
        update_listed_rungs(change, user, kind, None).await?;
    }
    Ok(())
}

/// A user has one rung in each game, so every leaderboard that lists it must follow it.
async fn update_listed_rungs(
    change: &mut Change<'_>,
    user: UserId,
    kind: GameKind,
    rung: Option<Rung>,
) -> Result<()> {
    let store = &change.context.store;
    for (guild, name) in standings::ladder_servers(store, user, kind).await? {
        let league = current_league(change, guild, kind).await?;
        let standing = standings::of(store, league, user).await?;
        if standing.rung.is_some() {
            standings::save(
                &mut change.writes,
                league,
                &Member { id: user, name },
                Standing { rung, ..standing },
            );
        }
    }
    Ok(())
}

/// Lists the player of a ladder game in its server, unless they played it privately.
async fn join_ladder_leaderboard(change: &mut Change<'_>, game: &Game, rung: Rung) -> Result<()> {
    let server = game.placement.place.and_then(|place| place.guild);
    if let (Some(guild), Some(member)) = (server, game.play.players.blue.member())
        && !game.placement.is_private
    {
        let league = current_league(change, guild, game.play.kind()).await?;
        let standing = standings::of(&change.context.store, league, member.id).await?;
        standings::save(
            &mut change.writes,
            league,
            member,
            Standing { rung: Some(rung), ..standing },
        );
    }
    Ok(())
}

/// How many rated games `user` has begun against `rival` today. Deleting one's data must not reset
/// the count, so if `rival` did that today, games against any deleted user are counted too.
async fn rated_games_today(
    change: &Change<'_>,
    user: UserId,
    rival: UserId,
    kind: GameKind,
) -> Result<u32> {
    let store = &change.context.store;
    let midnight = change.now.midnight();
    let opponents = games::rated_opponents(store, user, kind, midnight).await?;
    let has_come_back = deletions::has_deleted_since(store, rival, midnight).await?;
    let may_be_rival =
        |opponent: &&Option<UserId>| opponent.map_or(has_come_back, |id| id == rival);
    Ok(opponents.iter().filter(may_be_rival).count() as u32)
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
    let league = current_league(change, guild, game.play.kind()).await?;
    let members = BySide { blue, red };
    let mut before = BySide::<Standing>::default();
    for side in Side::BOTH {
        before[side] = standings::of(store, league, members[side].id).await?;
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

/// The current league. The commit conflicts if its season closes first, so a podium stays final.
async fn current_league(change: &mut Change<'_>, guild: GuildId, game: GameKind) -> Result<League> {
    let season = servers::load(&change.context.store, guild).await?.season;
    servers::guard_season(&mut change.writes, season);
    Ok(League { season, game })
}
