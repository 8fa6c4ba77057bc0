//! A server's settings as a whole, and the one way to save them.

use crate::app::change::{Change, retry_on_conflict};
use crate::app::{Caller, Context, Refusal, Result};
use crate::chat::{GuildId, Language, Member, Obstacle, Zone};
use crate::pending::Job;
use crate::settings::Server;
use crate::store::{messages, servers, standings, tournaments};
use crate::tournament::Tournament;

/// The most tournaments that `/mancala-server show` lists.
const TOURNAMENTS_SHOWN: u32 = 3;
/// The most removed members that it lists, which is all that a Discord select holds.
const REMOVED_SHOWN: u32 = 25;

pub struct Overview {
    pub server: Server,
    /// Why the bot cannot post in the podiums' channel, if it cannot.
    pub podium_obstacle: Option<Obstacle>,
    /// The latest tournaments, each with the reason why its posts are paused, if they are.
    pub tournaments: Vec<(Tournament, Option<Obstacle>)>,
    /// The members who are off this season's leaderboards.
    pub removed: Vec<Member>,
}

pub async fn overview(context: &Context, caller: &Caller) -> Result<Overview> {
    let guild = caller.managed_server()?;
    let mut latest = Vec::new();
    for tournament in tournaments::latest_in(&context.store, guild, TOURNAMENTS_SHOWN).await? {
        let obstacle = obstacle(context, &tournament).await?;
        latest.push((tournament, obstacle));
    }
    let server = servers::load(&context.store, guild).await?;
    let podium_obstacle = match server.season_schedule {
        Some(schedule) => messages::obstacle_in(&context.store, schedule.channel).await?,
        None => None,
    };
    let removed = standings::removed(&context.store, server.season, REMOVED_SHOWN).await?;
    Ok(Overview { server, podium_obstacle, tournaments: latest, removed })
}

/// Sets the server's language. With `None`, each message is in the language of whoever starts it.
pub async fn set_language(
    context: &Context,
    caller: &Caller,
    language: Option<Language>,
) -> Result<()> {
    update(context, caller.managed_server()?, |server| server.language = language).await?;
    Ok(())
}

pub async fn restrict_tournaments(
    context: &Context,
    caller: &Caller,
    is_restricted: bool,
) -> Result<()> {
    update(context, caller.managed_server()?, |server| {
        server.restricts_tournaments = is_restricted
    })
    .await?;
    Ok(())
}

/// Stores the server's locale as Discord reports it. Writes nothing if it is unchanged.
pub async fn save_locale(
    context: &Context,
    caller: &Caller,
    locale: Option<Language>,
) -> Result<()> {
    let Some(guild) = caller.guild() else { return Ok(()) };
    if servers::load(&context.store, guild).await?.locale != locale {
        update(context, guild, |server| server.locale = locale).await?;
    }
    Ok(())
}

pub async fn set_zone(context: &Context, caller: &Caller, name: &str) -> Result<Server> {
    let guild = caller.managed_server()?;
    let zone = Zone::typed(name).ok_or(Refusal::UnknownZone)?;
    update(context, guild, |server| server.set_zone(zone.clone())).await
}

async fn obstacle(context: &Context, tournament: &Tournament) -> Result<Option<Obstacle>> {
    if !tournament.is_open() {
        return Ok(None);
    }
    let venue = tournament.venue;
    let for_games = messages::obstacle_in(&context.store, venue.place_for_games().channel).await?;
    let for_card = messages::obstacle_in(&context.store, venue.channel).await?;
    Ok(for_games.or(for_card))
}

/// Like [`change`], for an `edit` that cannot be refused and needs no other writes.
pub async fn update(
    context: &Context,
    guild: GuildId,
    edit: impl Fn(&mut Server),
) -> Result<Server> {
    change(context, guild, |server, _| {
        edit(server);
        Ok(())
    })
    .await
}

/// Loads a server, lets `decide` change it and add writes, and commits. Retries on a conflict.
pub async fn change(
    context: &Context,
    guild: GuildId,
    decide: impl Fn(&mut Server, &mut Change<'_>) -> Result<()>,
) -> Result<Server> {
    retry_on_conflict(|| async {
        let mut server = servers::load(&context.store, guild).await?;
        let mut change = Change::new(context);
        decide(&mut server, &mut change)?;
        commit(change, server).await
    })
    .await
}

/// Stores the server, and schedules its next daily post and the end of its season.
pub async fn commit(mut change: Change<'_>, mut server: Server) -> Result<Server> {
    let guild = server.season.guild;
    server.version = server.version.next();
    // The server's row is written first, so that two changes cannot deadlock.
    let decided = std::mem::take(&mut change.writes);
    servers::save(&mut change.writes, &server);
    change.writes.append(decided);
    change.schedule_or_cancel(&Job::DailyPost(guild), server.next_post_at());
    change.schedule_or_cancel(&Job::EndSeason(guild), server.season_ends_at());
    change.commit().await?;
    Ok(server)
}
