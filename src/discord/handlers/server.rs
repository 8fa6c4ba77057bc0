//! `/mancala-server`, whose answers are all private.

use crate::app::server::{daily, seasons};
use crate::app::{self, Caller, Result, SearchPool};
use crate::chat::UserId;
use crate::discord::delivery::{Answer, Outbox, first_daily_post};
use crate::discord::render::commands::ServerCommand;
use crate::store::Store;
use crate::view::server::{self, overview, season};

pub async fn command(
    store: &Store,
    searches: &SearchPool,
    outbox: &Outbox,
    caller: &Caller,
    command: ServerCommand,
) -> Result<Answer> {
    Ok(Answer::private(match command {
        ServerCommand::Daily { channel, hour } => {
            let mut wanted = None;
            if let Some(channel) = channel {
                let proposed = daily::propose(store, caller, channel, hour).await?;
                wanted = Some(match proposed.posted_at {
                    Some(_) => proposed,
                    None => {
                        first_daily_post(
                            store,
                            searches,
                            outbox,
                            caller.server()?,
                            proposed,
                            caller.now,
                        )
                        .await?
                    }
                });
            }
            daily::set(store, caller, wanted).await?;
            server::daily::confirmation(wanted)
        }
        ServerCommand::NewSeason => {
            season::confirm_closing(seasons::closable(store, caller).await?.season)
        }
        ServerCommand::Remove { member } => {
            season::confirm_removal(seasons::removable(store, caller, &member).await?, &member)
        }
        ServerCommand::Language(language) => {
            app::server::settings::set_language(store, caller, language).await?;
            overview::language_was_set(language)
        }
        ServerCommand::Show => {
            let (server, tournaments) = app::server::settings::overview(store, caller).await?;
            overview::screen(&server, &tournaments, caller.rights)
        }
    }))
}

pub async fn close_season(store: &Store, caller: &Caller, number: u32) -> Result<Answer> {
    let owed = seasons::close(store, caller, number).await?;
    Ok(Answer::update(season::was_closed(number)).owing(owed))
}

pub async fn remove(store: &Store, caller: &Caller, number: u32, user: UserId) -> Result<Answer> {
    seasons::remove(store, caller, number, user).await?;
    Ok(Answer::update(season::was_removed()))
}
