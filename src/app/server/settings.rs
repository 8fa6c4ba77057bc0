//! A server's settings as a whole.

use super::stored;
use crate::app::{Caller, Context, Refusal, Result};
use crate::chat::{Language, Obstacle, Zone};
use crate::settings::Server;
use crate::store::{messages, servers, tournaments};
use crate::tournament::Tournament;

/// As many as `/mancala-server show` has room for.
const TOURNAMENTS_SHOWN: u32 = 3;

pub struct Overview {
    pub server: Server,
    /// What has paused a message in the channel of the seasons' podiums, if something has.
    pub podium_obstacle: Option<Obstacle>,
    /// The latest, each with what has paused it if something has.
    pub tournaments: Vec<(Tournament, Option<Obstacle>)>,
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
    Ok(Overview { server, podium_obstacle, tournaments: latest })
}

/// `None` leaves each message in the language of whoever begins it.
pub async fn set_language(
    context: &Context,
    caller: &Caller,
    language: Option<Language>,
) -> Result<()> {
    stored::change(context, caller.managed_server()?, |server, _| {
        server.language = language;
        Ok(())
    })
    .await?;
    Ok(())
}

/// Takes note of what Discord says the caller's server is set to. Writes nothing unless it has changed.
pub async fn save_locale(
    context: &Context,
    caller: &Caller,
    locale: Option<Language>,
) -> Result<()> {
    let Some(guild) = caller.guild() else { return Ok(()) };
    if servers::load(&context.store, guild).await?.locale != locale {
        stored::change(context, guild, |server, _| {
            server.locale = locale;
            Ok(())
        })
        .await?;
    }
    Ok(())
}

pub async fn set_zone(context: &Context, caller: &Caller, name: &str) -> Result<Server> {
    let guild = caller.managed_server()?;
    let zone = Zone::named(name).ok_or(Refusal::UnknownZone)?;
    stored::change(context, guild, |server, _| {
        server.set_zone(zone.clone());
        Ok(())
    })
    .await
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
