//! A server's daily puzzle post: its schedule, what it says, and its count of solvers.

use std::time::Duration;

use tokio::time::timeout;

use super::settings;
use crate::app::change::{Change, retry_on_conflict};
use crate::app::coach::puzzle;
use crate::app::messages::sends::NewMessage;
use crate::app::{Caller, Context, Refusal, Result, languages};
use crate::chat::{ChannelId, GuildId, Language, Member, MessageRef, Obstacle, Place, Timestamp};
use crate::coach::{self, Day, Problem};
use crate::game::Version;
use crate::pending::{Job, Post, QueueKey, Subject};
use crate::rules::GameKind;
use crate::settings::{DailyPostSchedule, Server};
use crate::store::daily_posts::{self, DailyPostRow};
use crate::store::{messages, puzzles, servers};

/// How long the command waits to learn whether the first post succeeded.
const FIRST_POST_TIMEOUT: Duration = Duration::from_secs(5);

/// Whether today's post had been made by the time that the command answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstPost {
    Made,
    Pending,
}

/// Turns the daily post on, and posts today's unless the channel has it already. If Discord refuses
/// that post, the previous setting is restored.
pub async fn begin(
    context: &Context,
    caller: &Caller,
    channel: ChannelId,
    hour: Option<u8>,
) -> Result<FirstPost> {
    let guild = caller.managed_server()?;
    if caller.place.is_some_and(|place| place.channel == channel) {
        caller.posting_place()?;
    }
    let now = context.now();
    let earlier = servers::load(&context.store, guild).await?;
    let hour = hour.or(earlier.daily.map(|daily| daily.hour)).unwrap_or(earlier.zone.hour_at(now));
    let wanted = DailyPostSchedule::new(channel, hour, languages::own(context, caller).await?, now);
    settings::change(context, guild, |server, change| {
        server.daily = Some(wanted);
        queue_if_due(server, change);
        Ok(())
    })
    .await?;

    let first_post = Subject::DailyPost { guild, midnight: now.midnight() }.key_of_post(channel.0);
    timeout(FIRST_POST_TIMEOUT, until_tried(context, &first_post)).await.unwrap_or(Ok(()))?;
    let current = servers::load(&context.store, guild).await?;
    if let Some(pause) = current.daily_in(channel).and_then(|daily| daily.pause) {
        change_in(context, guild, channel, |daily| *daily = earlier.daily).await?;
        return Err(Refusal::CannotPost(pause.obstacle).into());
    }
    match daily_posts::find(&context.store, guild, Day::of(now), channel).await? {
        Some(_) => Ok(FirstPost::Made),
        None => Ok(FirstPost::Pending),
    }
}

/// Changes the hour. If that has passed and today's post is still to come, it is posted at once.
pub async fn set_hour(context: &Context, caller: &Caller, hour: u8) -> Result<Server> {
    settings::change(context, caller.managed_server()?, |server, _| {
        let running = server.daily.as_mut().filter(|daily| daily.next_at.is_some());
        let daily = running.ok_or(Refusal::NoDailyPost)?;
        daily.hour = hour;
        daily.reschedule(&server.zone);
        Ok(())
    })
    .await
}

pub async fn end(context: &Context, caller: &Caller) -> Result<()> {
    settings::update(context, caller.managed_server()?, |server| server.daily = None).await?;
    Ok(())
}

/// Queues today's post if it is due. Returns when the next one is due.
pub async fn post_if_due(context: &Context, guild: GuildId) -> Result<Option<Timestamp>> {
    let server = settings::change(context, guild, |server, change| {
        queue_if_due(server, change);
        Ok(())
    });
    Ok(server.await?.next_post_at())
}

/// Records a daily post. `posted` is `None` if the post may have succeeded but cannot be found.
pub(in crate::app) async fn record_posted(
    context: &Context,
    guild: GuildId,
    midnight: Timestamp,
    channel: ChannelId,
    posted: Option<&NewMessage>,
) -> Result<()> {
    settings::change(context, guild, |server, change| {
        let post = DailyPostRow {
            guild_id: guild,
            day: Day::of(midnight),
            channel_id: channel,
            message_id: posted.map(|posted| posted.message.id),
            language: server.daily.map(|daily| daily.language).unwrap_or_default(),
            version: Version::default(),
            shown_at: change.now,
        };
        daily_posts::add(&mut change.writes, post);
        if let Some(posted) = posted.filter(|posted| posted.needs_edit) {
            let message = MessageRef { place: Place::for_posts(guild, channel), ..posted.message };
            change.show(Subject::DailyPost { guild, midnight }, message, post.version);
        }
        // Recount, since someone may have solved the puzzle after the post was drawn.
        change.schedule(&Job::CountSolvers { guild, midnight }, change.now);
        if let Some(daily) = server.daily_in(channel) {
            server.daily = Some(DailyPostSchedule { pause: None, ..daily });
        }
        Ok(())
    })
    .await?;
    Ok(())
}

pub(in crate::app) async fn record_obstacle(
    context: &Context,
    guild: GuildId,
    channel: ChannelId,
    obstacle: Obstacle,
) -> Result<()> {
    let pause = |daily: &mut Option<DailyPostSchedule>| {
        if let Some(daily) = daily {
            daily.record_obstacle(obstacle, context.now());
        }
    };
    change_in(context, guild, channel, pause).await
}

fn queue_if_due(server: &mut Server, change: &mut Change<'_>) {
    let guild = server.season.guild;
    let now = change.now;
    if let Some(daily) = &mut server.daily
        && daily.take_due(&server.zone, now)
    {
        let subject = Subject::DailyPost { guild, midnight: now.midnight() };
        let place = Place::for_posts(guild, daily.channel);
        change.post_unless_pending(subject, daily.channel.0, place, Post::first());
    }
}

async fn until_tried(context: &Context, post: &QueueKey) -> Result<()> {
    loop {
        let commit = context.next_commit();
        if !messages::is_untried(&context.store, post).await? {
            return Ok(());
        }
        commit.await;
    }
}

/// Changes the schedule, unless a manager has moved the post to another channel meanwhile.
async fn change_in(
    context: &Context,
    guild: GuildId,
    channel: ChannelId,
    decide: impl Fn(&mut Option<DailyPostSchedule>),
) -> Result<()> {
    settings::update(context, guild, |server| {
        if server.daily_in(channel).is_some() {
            decide(&mut server.daily);
        }
    })
    .await?;
    Ok(())
}

/// A post is edited at most once a minute. The extra seconds allow for a slow request.
const EDIT_INTERVAL: Duration = Duration::from_secs(65);

#[derive(Debug)]
pub struct DailyPostContent {
    pub version: Version,
    pub day: Day,
    /// The puzzle that the post shows. The counts below include solvers of any game's puzzle.
    pub puzzle: Problem,
    pub solvers_so_far: usize,
    pub yesterdays_solvers: Vec<Member>,
    /// How many days in a row someone in the server has solved the puzzle.
    pub streak: u32,
    pub language: Language,
}

/// The content for a new post, or `None` if it is turned off, already made, or out of date.
pub async fn to_post(
    context: &Context,
    guild: GuildId,
    day: Day,
    channel: ChannelId,
) -> Result<Option<DailyPostContent>> {
    let server = servers::load(&context.store, guild).await?;
    let Some(daily) = server.daily_in(channel) else { return Ok(None) };
    let is_made = daily_posts::find(&context.store, guild, day, channel).await?.is_some();
    if is_made || day != Day::of(context.now()) {
        return Ok(None);
    }
    Ok(Some(compose(context, &server, day, daily.language).await?))
}

/// The content for an edit. `None` if the post is so old that its row has been pruned.
pub async fn to_edit(
    context: &Context,
    guild: GuildId,
    day: Day,
    channel: ChannelId,
) -> Result<Option<DailyPostContent>> {
    let Some(post) = daily_posts::find(&context.store, guild, day, channel).await? else {
        return Ok(None);
    };
    let server = servers::load(&context.store, guild).await?;
    let content = compose(context, &server, day, post.language).await?;
    Ok(Some(DailyPostContent { version: post.version, ..content }))
}

/// Queues edits of the count of solvers or, if the last was too recent, returns when to retry.
pub async fn count_solvers(
    context: &Context,
    guild: GuildId,
    day: Day,
) -> Result<Option<Timestamp>> {
    retry_on_conflict(|| async {
        let mut change = Change::new(context);
        let posts = daily_posts::of_day(&context.store, guild, day).await?;
        let Some(shown_at) = posts.iter().map(|post| post.shown_at).max() else { return Ok(None) };
        if !puzzles::is_solved_in(&context.store, guild, day).await? {
            return Ok(None);
        }
        if change.now < shown_at + EDIT_INTERVAL {
            return Ok(Some(shown_at + EDIT_INTERVAL));
        }
        for mut post in posts {
            let Some(id) = post.message_id else { continue };
            post.version = post.version.next();
            post.shown_at = change.now;
            daily_posts::update(&mut change.writes, post);
            let message = MessageRef { id, place: Place::for_posts(guild, post.channel_id) };
            change.show(Subject::DailyPost { guild, midnight: day.start() }, message, post.version);
        }
        change.commit().await?;
        Ok(None)
    })
    .await
}

async fn compose(
    context: &Context,
    server: &Server,
    day: Day,
    asked_in: Language,
) -> Result<DailyPostContent> {
    let store = &context.store;
    let season = server.season;
    let days_solved = puzzles::days_solved_in(store, season.guild, day).await?;
    Ok(DailyPostContent {
        version: Version::default(),
        day,
        puzzle: puzzle::of_day(context, GameKind::default(), day).await?,
        solvers_so_far: puzzles::solvers(store, season, day).await?.len(),
        yesterdays_solvers: puzzles::solvers(store, season, day.previous()).await?,
        streak: coach::solving_streak(&days_solved, day),
        language: server.language_for_scheduled_posts(asked_in),
    })
}
