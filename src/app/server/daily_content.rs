//! What a daily post says, and keeping its count of solvers current.

use std::time::Duration;

use crate::app::change::{Change, retry_on_conflict};
use crate::app::coach::puzzle;
use crate::app::{Context, Result};
use crate::chat::{ChannelId, GuildId, Language, Member, MessageRef, Place, Timestamp};
use crate::coach::{self, Day, Problem};
use crate::game::Version;
use crate::pending::Subject;
use crate::rules::GameKind;
use crate::settings::Server;
use crate::store::{daily_posts, puzzles, servers};

/// A minute, and a little for an edit that is slow to land.
const EDIT_INTERVAL: Duration = Duration::from_secs(65);

#[derive(Debug)]
pub struct DailyPostContent {
    pub version: Version,
    pub day: Day,
    /// The one that is shown. A solver of any game's counts for the rest.
    pub puzzle: Problem,
    pub solvers_so_far: usize,
    pub yesterdays_solvers: Vec<Member>,
    /// The days in a row on which someone has solved it in the server.
    pub streak: u32,
    pub language: Language,
}

/// `None` unless the day's post is wanted in `channel`, has not been made, and the day is not over.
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

/// `None` if the post is too old to be kept current.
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

/// Has the day's posts edited. If that is too soon after the last time, returns when to.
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
