//! Whether the bot can get at a channel that it is to post in later.

use tracing::warn;

use super::answer::Answer;
use crate::app::Refusal;
use crate::chat::ChannelId;
use crate::discord::rest::{Rest, routes};
use crate::view::notice::{self, Notice};

/// What to answer if it cannot. Permissions can look right where the bot is not, as in a private
/// thread, so only a request tells.
pub async fn refusal(rest: &Rest, channel: ChannelId) -> Option<Answer> {
    let error = rest.send(&routes::channel(channel).persistent()).await.err()?;
    warn!("a channel is out of reach: {error}");
    let notice = match error.obstacle() {
        Some(obstacle) => Notice::Refused(Refusal::CannotPost(obstacle)),
        None => Notice::Apology,
    };
    Some(Answer::private(notice::screen(notice)))
}
