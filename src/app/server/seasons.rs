//! Closing a server's season, and taking a member off its leaderboards.

use strum::VariantArray;

use crate::app::change::{Change, until_stored};
use crate::app::records::leaderboard::{self, Ranked};
use crate::app::{Caller, Refusal, Result, languages};
use crate::chat::{Member, UserId};
use crate::pending::{Announcement, Task, Work};
use crate::records::{Ranking, Season};
use crate::settings::Server;
use crate::store::{Store, servers, standings};

const PODIUM: u32 = 3;

/// The first few of each leaderboard.
pub type Podiums = Vec<(Ranking, Vec<Ranked>)>;

/// The present season, if the caller may close it here.
pub async fn closable(store: &Store, caller: &Caller) -> Result<Server> {
    let server = servers::load(store, caller.managed_server()?).await?;
    caller.posting_place()?;
    if podiums(store, server.season).await?.is_empty() {
        return Err(Refusal::EmptySeason.into());
    }
    Ok(server)
}

/// Closes the season with this `number`, and owes its podium to the caller's channel.
pub async fn close(store: &Store, caller: &Caller, number: u32) -> Result<Vec<Work>> {
    until_stored(|| async {
        // A second tap on Confirm hears that it is closed, not that the new one is empty.
        present(store, caller, number).await?;
        let mut server = closable(store, caller).await?;
        let mut change = Change::new(store, caller.now);
        if server.season.number != number {
            return Err(Refusal::SeasonIsOver.into());
        }
        server.version = server.version.next();
        server.season.number = number + 1;
        servers::save(&mut change.writes, &server);
        let guild = server.season.guild;
        let channel = caller.posting_place()?.channel;
        let language = languages::shared(store, caller).await?;
        change.owe_without_game(
            server.version,
            Task::announce(Announcement::SeasonPodium { guild, number, language }, channel),
        );
        change.commit().await
    })
    .await
}

/// The present season, if the caller may take `member` off it.
pub async fn removable(store: &Store, caller: &Caller, member: &Member) -> Result<Season> {
    let season = servers::load(store, caller.managed_server()?).await?.season;
    ensure_listed(store, season, member.id).await.map(|()| season)
}

/// For the rest of the season with this `number`. Their games are still rated.
pub async fn remove(store: &Store, caller: &Caller, number: u32, user: UserId) -> Result<()> {
    until_stored(|| async {
        let season = present(store, caller, number).await?;
        let mut change = Change::new(store, caller.now);
        change.guard(user).await?;
        ensure_listed(store, season, user).await?;
        standings::remove(&mut change.writes, season, user);
        change.commit().await.map(drop)
    })
    .await
}

/// Those that have anyone on them.
pub async fn podiums(store: &Store, season: Season) -> Result<Podiums> {
    let mut podiums = Vec::new();
    for &by in Ranking::VARIANTS {
        let leaders = leaderboard::leaders(store, season, by, 0..PODIUM, None).await?;
        podiums.extend((!leaders.is_empty()).then_some((by, leaders)));
    }
    Ok(podiums)
}

async fn present(store: &Store, caller: &Caller, number: u32) -> Result<Season> {
    let season = servers::load(store, caller.managed_server()?).await?.season;
    if season.number == number { Ok(season) } else { Err(Refusal::SeasonIsOver.into()) }
}

async fn ensure_listed(store: &Store, season: Season, user: UserId) -> Result<()> {
    let standing = standings::of(store, season, user).await?;
    let is_listed = Ranking::VARIANTS.iter().any(|&by| standing.is_listed(by));
    if is_listed { Ok(()) } else { Err(Refusal::NotOnLeaderboards.into()) }
}
