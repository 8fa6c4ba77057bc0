//! Whether the bot can get at a channel that it is to post in later.

use tracing::warn;

use super::answer::Answer;
use crate::app::Refusal;
use crate::chat::ChannelId;
use crate::discord::messages::{Outbox, Receipt};
use crate::discord::rest::routes::{self, Route};
use crate::discord::rest::{Error, Rest, Result};
use crate::view::Screen;
use crate::view::notice::{self, Notice};

/// Permissions can look right where the bot is not, as in a private thread, so only a request tells.
pub async fn try_reading(rest: &Rest, channel: ChannelId) -> Result<()> {
    rest.send(&routes::channel(channel).persistent()).await?;
    Ok(())
}

/// Posts `screen` and deletes it again. That is the only test of a channel that a command names,
/// because serenity drops the bot's permissions there from the gateway's events.
pub async fn try_posting(
    outbox: &Outbox,
    channel: ChannelId,
    screen: &Screen,
    nonce: &str,
) -> Result<()> {
    let post = |message| routes::post(channel, message, nonce).persistent();
    let posted: Receipt = outbox.send(None, screen, post).await?.parse()?;
    let deletion = Route::Channel(channel, posted.id()).delete().persistent();
    if let Err(fault) = outbox.rest.send(&deletion).await {
        warn!("a trial post is left in its channel: {fault}");
    }
    Ok(())
}

/// What to answer when one of those tries has failed.
pub fn refusal(error: &Error) -> Answer {
    warn!("a channel is out of reach: {error}");
    let notice = match error.obstacle() {
        Some(obstacle) => Notice::Refused(Refusal::CannotPost(obstacle)),
        None => Notice::Apology,
    };
    Answer::private(notice::screen(notice))
}
