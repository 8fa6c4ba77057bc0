//! `/mancala-server`, whose answers are all private.

use crate::app::server::{daily, seasons};
use crate::app::{self, Result, SearchPool, Visit};
use crate::chat::UserId;
use crate::discord::delivery::{Answer, Outbox, first_daily_post};
use crate::discord::render::commands::ServerCommand;
use crate::store::Store;
use crate::view::server::{self, overview, season};

pub async fn command(
    store: &Store,
    searches: &SearchPool,
    outbox: &Outbox,
    visit: &Visit,
    command: ServerCommand,
) -> Result<Answer> {
    Ok(Answer::private(match command {
        ServerCommand::Daily { channel, hour } => {
            let mut wanted = None;
            if let Some(channel) = channel {
                let proposed = daily::propose(store, visit, channel, hour).await?;
                wanted = Some(match proposed.posted_at {
                    Some(_) => proposed,
                    None => {
                        first_daily_post(
                            store,
                            searches,
                            outbox,
                            visit.server()?,
                            proposed,
                            visit.now,
                        )
                        .await?
                    }
                });
            }
            daily::set(store, visit, wanted).await?;
            server::daily::confirmation(wanted)
        }
        ServerCommand::NewSeason => {
            season::confirm_closing(seasons::closable(store, visit).await?.season)
        }
        ServerCommand::Remove { member } => {
            season::confirm_removal(seasons::removable(store, visit, &member).await?, &member)
        }
        ServerCommand::Language(language) => {
            app::server::settings::set_language(store, visit, language).await?;
            overview::language_was_set(language)
        }
        ServerCommand::Show => {
            let (server, tournaments) = app::server::settings::overview(store, visit).await?;
            overview::screen(&server, &tournaments, visit.rights)
        }
    }))
}

pub async fn close_season(store: &Store, visit: &Visit, number: u32) -> Result<Answer> {
    let owed = seasons::close(store, visit, number).await?;
    Ok(Answer::update(season::was_closed(number)).owing(owed))
}

pub async fn remove(store: &Store, visit: &Visit, number: u32, user: UserId) -> Result<Answer> {
    seasons::remove(store, visit, number, user).await?;
    Ok(Answer::update(season::was_removed()))
}
