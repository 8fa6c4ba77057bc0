//! A server's daily post of the puzzle.

use std::time::Duration;

use tokio::time::timeout;

use super::stored;
use crate::app::coach::puzzle;
use crate::app::{Caller, Context, Refusal, Result, languages};
use crate::chat::{ChannelId, GuildId, Language, Member, Obstacle, Place, Timestamp};
use crate::coach::{self, Day, Problem};
use crate::pending::{Key, Post, Subject};
use crate::settings::DailyPost;
use crate::store::{messages, puzzles, servers};

/// How long a manager waits to hear whether the first post could be made.
const WAIT_FOR_FIRST_POST: Duration = Duration::from_secs(5);

/// What one day's post says.
#[derive(Debug)]
pub struct Bulletin {
    pub day: Day,
    pub puzzle: Problem,
    pub yesterdays_solvers: Vec<Member>,
    /// The days in a row on which someone has solved it in the server.
    pub streak: u32,
    pub language: Language,
}

/// `None` unless that day's post is wanted in `channel`, and the day is not over.
pub async fn bulletin(
    context: &Context,
    guild: GuildId,
    channel: ChannelId,
    midnight: Timestamp,
) -> Result<Option<Bulletin>> {
    let store = &context.store;
    let server = servers::load(store, guild).await?;
    let Some(daily) = server.daily else { return Ok(None) };
    let is_today = midnight == context.now().midnight();
    if !is_today || daily.channel != channel || daily.is_done_for(midnight) {
        return Ok(None);
    }
    let day = Day::of(midnight);
    Ok(Some(Bulletin {
        day,
        puzzle: puzzle::of_day(context, day).await?,
        yesterdays_solvers: puzzles::solvers(store, server.season, day.previous()).await?,
        streak: coach::solving_streak(&puzzles::days_solved_in(store, guild).await?, day),
        language: server.language.unwrap_or(daily.language),
    }))
}

/// Begins the posts, with today's unless they go to that channel already and it has been made. If
/// Discord refuses that one, the server keeps the setting that it had.
pub async fn begin(
    context: &Context,
    caller: &Caller,
    channel: ChannelId,
    hour: Option<u8>,
) -> Result<DailyPost> {
    let guild = caller.managed_server()?;
    if caller.place.is_some_and(|place| place.channel == channel) {
        caller.posting_place()?;
    }
    let now = context.now();
    let earlier = servers::load(&context.store, guild).await?.daily;
    let hour = hour.or(earlier.map(|daily| daily.hour)).unwrap_or(now.hour());
    let mut wanted = DailyPost::new(channel, hour, languages::own(context, caller).await?, now);
    if earlier.is_some_and(|earlier| earlier.channel == channel && earlier.is_done_for(now)) {
        wanted.note_posted(now);
    }
    update(context, guild, |daily| *daily = Some(wanted)).await?;

    let first_post = Subject::DailyPost { guild, midnight: now.midnight() }.key_of_post(channel.0);
    timeout(WAIT_FOR_FIRST_POST, until_tried(context, &first_post)).await.unwrap_or(Ok(()))?;
    let present = servers::load(&context.store, guild).await?.daily.unwrap_or(wanted);
    if present.channel == channel
        && let Some(pause) = present.pause
    {
        update(context, guild, |daily| {
            // Another manager may have chosen another channel meanwhile.
            if daily.is_some_and(|daily| daily.channel == channel) {
                *daily = earlier;
            }
        })
        .await?;
        return Err(Refusal::CannotPost(pause.obstacle).into());
    }
    Ok(present)
}

pub async fn end(context: &Context, caller: &Caller) -> Result<()> {
    update(context, caller.managed_server()?, |daily| *daily = None).await?;
    Ok(())
}

/// Has today's post made, if it is due. Returns when the next is.
pub async fn post_if_due(context: &Context, guild: GuildId) -> Result<Option<Timestamp>> {
    // Every update queues the post that is due, so this one has nothing more to decide.
    let daily = update(context, guild, |_| {}).await?;
    Ok(daily.and_then(|daily| daily.next_at))
}

pub(in crate::app) async fn note_posted(
    context: &Context,
    guild: GuildId,
    channel: ChannelId,
    midnight: Timestamp,
) -> Result<()> {
    update_in(context, guild, channel, |daily| daily.note_posted(midnight)).await
}

pub(in crate::app) async fn note_obstacle(
    context: &Context,
    guild: GuildId,
    channel: ChannelId,
    obstacle: Obstacle,
) -> Result<()> {
    update_in(context, guild, channel, |daily| daily.note_obstacle(obstacle, context.now())).await
}

async fn until_tried(context: &Context, post: &Key) -> Result<()> {
    loop {
        let commit = context.next_commit();
        if !messages::is_untried(&context.store, post).await? {
            return Ok(());
        }
        commit.await;
    }
}

/// Changes nothing if a manager has moved the posts to another channel.
async fn update_in(
    context: &Context,
    guild: GuildId,
    channel: ChannelId,
    decide: impl Fn(&mut DailyPost),
) -> Result<()> {
    let decide = |daily: &mut Option<DailyPost>| match daily {
        Some(daily) if daily.channel == channel => decide(daily),
        _ => {}
    };
    update(context, guild, decide).await?;
    Ok(())
}

/// Stores the setting as `decide` leaves it, queues the post that is then due, and schedules the next.
async fn update(
    context: &Context,
    guild: GuildId,
    decide: impl Fn(&mut Option<DailyPost>),
) -> Result<Option<DailyPost>> {
    let server = stored::change(context, guild, |server, change| {
        decide(&mut server.daily);
        let now = change.now;
        if let Some(daily) = &mut server.daily
            && daily.is_due(now)
        {
            let subject = Subject::DailyPost { guild, midnight: now.midnight() };
            let place = Place::for_posts(guild, daily.channel);
            change.post_unless_waiting(subject, daily.channel.0, place, Post::first());
            daily.wait_for_tomorrow(now);
        }
        Ok(())
    });
    Ok(server.await?.daily)
}
