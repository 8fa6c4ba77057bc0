//! Closing a server's season, by hand or by the calendar, and taking a member off its leaderboards.

use strum::VariantArray;

use super::settings;
use crate::app::change::{Change, retry_on_conflict};
use crate::app::records::leaderboard::{self, Ranked};
use crate::app::{Caller, Context, Refusal, Result, languages};
use crate::chat::{ChannelId, GuildId, Language, Member, Place, Timestamp, UserId};
use crate::pending::{Post, Subject};
use crate::records::{League, Ranking, Season, Standing};
use crate::rules::GameKind;
use crate::settings::{SeasonLength, SeasonSchedule, Server};
use crate::store::{servers, standings};

/// Everyone in the first three places of one leaderboard.
pub struct Podium {
    pub game: GameKind,
    pub by: Ranking,
    pub leaders: Vec<Ranked>,
}

/// Returns the server, if the caller may close its current season in this channel.
pub async fn closable(context: &Context, caller: &Caller) -> Result<Server> {
    let server = servers::load(&context.store, caller.managed_server()?).await?;
    caller.posting_place()?;
    if is_empty(context, server.season).await? {
        return Err(Refusal::EmptySeason.into());
    }
    Ok(server)
}

/// Closes the season with this `number`, and has its podium posted in the caller's channel.
pub async fn close(context: &Context, caller: &Caller, number: u32) -> Result<()> {
    retry_on_conflict(|| async {
        // Check the number first, so that a second tap on Confirm is told "already closed".
        ensure_current(context, caller, number).await?;
        let mut server = closable(context, caller).await?;
        let mut change = Change::new(context);
        if server.season.number != number {
            return Err(Refusal::SeasonIsOver.into());
        }
        let language = languages::shared(context, caller).await?;
        begin_next(&mut server, &mut change, caller.posting_place()?, language);
        settings::commit(change, server).await?;
        Ok(())
    })
    .await
}

/// The channel for podiums: the `chosen` one, else the one already set, else the caller's.
pub async fn podium_channel(
    context: &Context,
    caller: &Caller,
    chosen: Option<ChannelId>,
) -> Result<ChannelId> {
    let server = servers::load(&context.store, caller.managed_server()?).await?;
    let here = caller.place.map(|place| place.channel);
    match chosen.or(server.season_schedule.map(|schedule| schedule.channel)) {
        Some(channel) if Some(channel) != here => Ok(channel),
        _ => Ok(caller.posting_place()?.channel),
    }
}

/// Schedules this season and all later ones to close at the end of a month or quarter.
pub async fn schedule(
    context: &Context,
    caller: &Caller,
    length: SeasonLength,
    channel: ChannelId,
) -> Result<Server> {
    let language = languages::own(context, caller).await?;
    settings::change(context, caller.managed_server()?, |server, change| {
        let ends_at = length.next_end(&server.zone, change.now);
        server.season_schedule = Some(SeasonSchedule { length, channel, language, ends_at });
        Ok(())
    })
    .await
}

pub async fn unschedule(context: &Context, caller: &Caller) -> Result<Server> {
    settings::update(context, caller.managed_server()?, |server| server.season_schedule = None)
        .await
}

/// Closes the season if its end has come and its leaderboards are not empty. Returns the next end.
pub async fn close_if_due(context: &Context, guild: GuildId) -> Result<Option<Timestamp>> {
    retry_on_conflict(|| async {
        let mut server = servers::load(&context.store, guild).await?;
        let mut change = Change::new(context);
        let Some(schedule) =
            server.season_schedule.filter(|schedule| schedule.ends_at <= change.now)
        else {
            return Ok(server.season_ends_at());
        };
        if !is_empty(context, server.season).await? {
            let language = server.language_for_scheduled_posts(schedule.language);
            let place = Place::for_posts(guild, schedule.channel);
            begin_next(&mut server, &mut change, place, language);
        }
        let ends_at = schedule.length.next_end(&server.zone, change.now);
        server.season_schedule = Some(SeasonSchedule { ends_at, ..schedule });
        Ok(settings::commit(change, server).await?.season_ends_at())
    })
    .await
}

/// Returns the current season, if the caller may remove `member` from its leaderboards.
pub async fn removable(context: &Context, caller: &Caller, member: &Member) -> Result<Season> {
    let season = servers::load(&context.store, caller.managed_server()?).await?.season;
    ensure_listed(context, season, member.id).await?;
    Ok(season)
}

/// Removes `user` from the leaderboards of season `number`. Their games are still rated.
pub async fn remove(context: &Context, caller: &Caller, number: u32, user: UserId) -> Result<()> {
    retry_on_conflict(|| async {
        let season = ensure_current(context, caller, number).await?;
        let mut change = Change::guarding(context, user).await?;
        change.guard(caller.member.id).await?;
        ensure_listed(context, season, user).await?;
        servers::guard_season(&mut change.writes, season);
        for &game in GameKind::VARIANTS {
            mark_if_rival(&mut change, League { season, game }, &caller.member, user).await?;
        }
        standings::remove(&mut change.writes, season, user);
        change.commit().await
    })
    .await
}

/// Lists a removed `user` on the leaderboards of season `number` again.
pub async fn restore(context: &Context, caller: &Caller, number: u32, user: UserId) -> Result<()> {
    retry_on_conflict(|| async {
        let season = ensure_current(context, caller, number).await?;
        let mut change = Change::guarding(context, user).await?;
        // A removal applies to every game, so any one of them shows it.
        let league = League { season, game: GameKind::default() };
        if !standings::of(&context.store, league, user).await?.is_removed {
            return Ok(());
        }
        servers::guard_season(&mut change.writes, season);
        standings::restore(&mut change.writes, season, user);
        change.commit().await
    })
    .await
}

/// The season's podiums, leaving out empty ones.
pub async fn podiums(context: &Context, season: Season) -> Result<Vec<Podium>> {
    let mut podiums = Vec::new();
    for &game in GameKind::VARIANTS {
        for by in Ranking::SEASONAL {
            let leaders = leaderboard::podium(context, League { season, game }, by).await?;
            if !leaders.is_empty() {
                podiums.push(Podium { game, by, leaders });
            }
        }
    }
    Ok(podiums)
}

/// Begins the next season, and has this one's podium posted.
fn begin_next(server: &mut Server, change: &mut Change<'_>, place: Place, language: Language) {
    let Season { guild, number } = server.season;
    change.post(Subject::SeasonPodium { guild, number, language }, place, Post::first());
    standings::carry_over_rungs(&mut change.writes, server.season);
    server.season.number += 1;
}

/// Bars the `manager` from the league's medals, if `removed` has scored there and ranks at least as
/// high. A manager who has yet to play ranks below everyone.
async fn mark_if_rival(
    change: &mut Change<'_>,
    league: League,
    manager: &Member,
    removed: UserId,
) -> Result<()> {
    let store = &change.context.store;
    let own = standings::of(store, league, manager.id).await?;
    let theirs = standings::of(store, league, removed).await?;
    for &by in Ranking::VARIANTS.iter().filter(|&&by| theirs.has_scored(by)) {
        let is_ahead = own.is_listed(by)
            && standings::rank(store, league, by, manager.id).await?
                < standings::rank(store, league, by, removed).await?;
        if !is_ahead {
            let marked = Standing { has_removed_rival: true, ..own };
            standings::save(&mut change.writes, league, manager, marked);
            break;
        }
    }
    Ok(())
}

async fn is_empty(context: &Context, season: Season) -> Result<bool> {
    Ok(leaderboard::first_not_empty(context, season, &Ranking::SEASONAL).await?.is_none())
}

async fn ensure_current(context: &Context, caller: &Caller, number: u32) -> Result<Season> {
    let season = servers::load(&context.store, caller.managed_server()?).await?.season;
    if season.number == number { Ok(season) } else { Err(Refusal::SeasonIsOver.into()) }
}

async fn ensure_listed(context: &Context, season: Season, user: UserId) -> Result<()> {
    for &game in GameKind::VARIANTS {
        let standing = standings::of(&context.store, League { season, game }, user).await?;
        if Ranking::VARIANTS.iter().any(|&by| standing.is_listed(by)) {
            return Ok(());
        }
    }
    Err(Refusal::NotOnLeaderboards.into())
}
