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

/// The content for a new post. `None` if the post is turned off in `channel`, is already made, or
/// its day is over.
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

/// Queues edits that update the count of solvers. If the last edit was too recent, returns when to
/// try again instead.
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
