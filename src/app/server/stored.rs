//! The one way to store a server's settings.

use crate::app::change::{Change, retry_on_conflict};
use crate::app::{Context, Result};
use crate::chat::GuildId;
use crate::pending::Job;
use crate::settings::Server;
use crate::store::servers;

/// Loads a server, lets `decide` change it and add writes, and stores all that unless somebody
/// else has changed it meanwhile. If somebody has, it all begins again.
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

/// Stores it over the version that was read, and schedules what it is next to do by itself.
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
