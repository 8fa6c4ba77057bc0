//! Closing a server's season, and taking a member off its leaderboards.

use strum::VariantArray;

use super::stored;
use crate::app::change::{Change, until_stored};
use crate::app::records::leaderboard::{self, Ranked};
use crate::app::{Caller, Context, Refusal, Result, languages};
use crate::chat::{Member, UserId};
use crate::pending::{Post, Subject};
use crate::records::{Ranking, Season};
use crate::settings::Server;
use crate::store::{servers, standings};

/// Everyone in the first three places of each leaderboard.
pub type Podiums = Vec<(Ranking, Vec<Ranked>)>;

/// The present season, if the caller may close it here.
pub async fn closable(context: &Context, caller: &Caller) -> Result<Server> {
    let server = servers::load(&context.store, caller.managed_server()?).await?;
    caller.posting_place()?;
    if podiums(context, server.season).await?.is_empty() {
        return Err(Refusal::EmptySeason.into());
    }
    Ok(server)
}

/// Closes the season with this `number`, and has its podium posted in the caller's channel.
pub async fn close(context: &Context, caller: &Caller, number: u32) -> Result<()> {
    until_stored(|| async {
        // A second tap on Confirm hears that it is closed, not that the new one is empty.
        present(context, caller, number).await?;
        let mut server = closable(context, caller).await?;
        let mut change = Change::new(context);
        if server.season.number != number {
            return Err(Refusal::SeasonIsOver.into());
        }
        server.season.number = number + 1;
        let guild = server.season.guild;
        let place = caller.posting_place()?;
        let language = languages::shared(context, caller).await?;
        change.post(Subject::SeasonPodium { guild, number, language }, place, Post::first());
        stored::commit(change, server).await?;
        Ok(())
    })
    .await
}

/// The present season, if the caller may take `member` off it.
pub async fn removable(context: &Context, caller: &Caller, member: &Member) -> Result<Season> {
    let season = servers::load(&context.store, caller.managed_server()?).await?.season;
    ensure_listed(context, season, member.id).await?;
    Ok(season)
}

/// For the rest of the season with this `number`. Their games are still rated.
pub async fn remove(context: &Context, caller: &Caller, number: u32, user: UserId) -> Result<()> {
    until_stored(|| async {
        let season = present(context, caller, number).await?;
        let mut change = Change::new(context);
        change.guard(user).await?;
        ensure_listed(context, season, user).await?;
        servers::guard_season(&mut change.writes, season);
        standings::remove(&mut change.writes, season, user);
        change.commit().await
    })
    .await
}

/// Those that have anyone on them.
pub async fn podiums(context: &Context, season: Season) -> Result<Podiums> {
    let mut podiums = Vec::new();
    for &by in Ranking::VARIANTS {
        let leaders = leaderboard::podium(context, season, by).await?;
        if !leaders.is_empty() {
            podiums.push((by, leaders));
        }
    }
    Ok(podiums)
}

async fn present(context: &Context, caller: &Caller, number: u32) -> Result<Season> {
    let season = servers::load(&context.store, caller.managed_server()?).await?.season;
    if season.number == number { Ok(season) } else { Err(Refusal::SeasonIsOver.into()) }
}

async fn ensure_listed(context: &Context, season: Season, user: UserId) -> Result<()> {
    let standing = standings::of(&context.store, season, user).await?;
    let is_listed = Ranking::VARIANTS.iter().any(|&by| standing.is_listed(by));
    if is_listed { Ok(()) } else { Err(Refusal::NotOnLeaderboards.into()) }
}
