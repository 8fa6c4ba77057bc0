//! A server's daily post of the puzzle.

use crate::app::change::{Change, until_stored};
use crate::app::coach::puzzle;
use crate::app::{Caller, Refusal, Result, SearchPool, languages};
use crate::chat::{ChannelId, GuildId, Language, Member, Obstacle, Timestamp};
use crate::coach::{self, Day, Problem};
use crate::pending::{Announcement, Task, Work};
use crate::settings::{DailyPost, Server};
use crate::store::{Store, owed, puzzles, servers};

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

pub async fn bulletin(
    store: &Store,
    searches: &SearchPool,
    guild: GuildId,
    daily: DailyPost,
    now: Timestamp,
) -> Result<Bulletin> {
    let day = Day::of(now);
    let Server { season, language, .. } = servers::load(store, guild).await?;
    Ok(Bulletin {
        day,
        puzzle: puzzle::today(store, searches, day).await?,
        yesterdays_solvers: puzzles::solvers(store, season, day.previous()).await?,
        streak: coach::solving_streak(&puzzles::days_solved_in(store, guild).await?, day),
        language: language.unwrap_or(daily.language),
    })
}

/// What a manager is asking for. Its first post is due at once, unless today's is in that channel.
pub async fn propose(
    store: &Store,
    caller: &Caller,
    channel: ChannelId,
    hour: Option<u8>,
) -> Result<DailyPost> {
    let present = servers::load(store, caller.managed_server()?).await?.daily;
    if caller.place.is_some_and(|place| place.channel == channel) {
        caller.posting_place()?;
    }
    let hour = hour.or(present.map(|daily| daily.hour)).unwrap_or(caller.now.hour());
    let daily = DailyPost::new(channel, hour, languages::own(store, caller).await?, caller.now);
    let is_done = present
        .is_some_and(|present| present.channel == channel && present.is_done_for(caller.now));
    Ok(if is_done { daily.posted(caller.now) } else { daily })
}

/// `None` stops the posts.
pub async fn set(store: &Store, caller: &Caller, daily: Option<DailyPost>) -> Result<()> {
    if let Some(obstacle) = daily.and_then(|daily| daily.obstacle) {
        return Err(Refusal::CannotPost(obstacle).into());
    }
    until_stored(|| async {
        let server = servers::load(store, caller.managed_server()?).await?;
        save(store, Server { daily, ..server }, caller.now).await
    })
    .await
}

/// Owes the post after the one that was made at `now`. An `obstacle` stops the posts.
pub async fn note_posted(
    store: &Store,
    guild: GuildId,
    channel: ChannelId,
    obstacle: Option<Obstacle>,
    now: Timestamp,
) -> Result<()> {
    until_stored(|| async {
        let server = servers::load(store, guild).await?;
        // A manager's change since then has owed a post of its own.
        let Some(daily) = server.daily.filter(|daily| daily.channel == channel) else {
            return Ok(());
        };
        let daily =
            if obstacle.is_some() { DailyPost { obstacle, ..daily } } else { daily.posted(now) };
        save(store, Server { daily: Some(daily), ..server }, now).await
    })
    .await
}

/// `None` unless a post in `channel` is still wanted, and has not been made.
pub async fn due(
    store: &Store,
    guild: GuildId,
    channel: ChannelId,
    now: Timestamp,
) -> Result<Option<DailyPost>> {
    let daily = servers::load(store, guild).await?.daily;
    Ok(daily.filter(|daily| {
        daily.channel == channel && daily.obstacle.is_none() && daily.next_at <= now
    }))
}

/// Owes the next post in place of any that was owed.
async fn save(store: &Store, server: Server, now: Timestamp) -> Result<()> {
    let server = Server { version: server.version.next(), ..server };
    let mut change = Change::new(store, now);
    let post = Announcement::DailyPuzzle(server.season.guild);
    servers::save(&mut change.writes, &server);
    owed::cancel(&mut change.writes, post.key());
    if let Some(daily) = server.daily.filter(|daily| daily.obstacle.is_none()) {
        let work = Work::without_game(server.version, Task::announce(post, daily.channel));
        owed::schedule(&mut change.writes, &work, daily.next_at);
    }
    change.commit().await.map(drop)
}
