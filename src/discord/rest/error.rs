//! The kinds of failure, each of which calls for something else.

use std::time::Duration;

use anyhow::anyhow;

use crate::chat::Obstacle;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The same request may work later. Anything unknown is taken for this.
    #[error(transparent)]
    Retry(#[from] RetryCause),
    #[error("Discord does not know the {0}")]
    Gone(Gone),
    #[error("the channel is closed to the bot: {}", <&str>::from(.0))]
    Forbidden(Obstacle),
    /// The thread takes no edit until it is reopened.
    #[error("the thread is archived")]
    Archived,
    /// The fault is in what was sent: the bot's own mistake, or a word that AutoMod blocks.
    #[error("Discord rejected it: {0}")]
    Rejected(String),
    /// An earlier try has landed.
    #[error("it has been done already")]
    AlreadyDone,
    /// It had been done before the first try, as by another process.
    #[error("someone else has done it")]
    AlreadyAcknowledged,
}

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Gone {
    Channel,
    Message,
    /// It has expired, or is used up.
    Token,
    /// The token's callback never landed, so it has made no message.
    Callback,
}

#[derive(Debug, thiserror::Error)]
pub enum RetryCause {
    #[error("Discord asked for a wait of {wait:.1?}")]
    RateLimited { wait: Duration, is_global: bool },
    /// It holds for every request from this machine.
    #[error("the proxy before Discord shuts this machine out")]
    Banned { wait: Option<Duration> },
    #[error("Discord does not accept the bot's token")]
    Unauthorized,
    #[error("Discord answered {answer}")]
    Failed { answer: String, may_have_succeeded: bool },
    #[error("the request could not be sent: {0:#}")]
    Unsent(anyhow::Error),
    #[error("no answer came from Discord: {0:#}")]
    Unanswered(anyhow::Error),
    #[error("Discord's answer cannot be read: {0}")]
    Unreadable(String),
}

impl Error {
    pub fn may_have_succeeded(&self) -> bool {
        match self {
            Self::Retry(RetryCause::Failed { may_have_succeeded: may_have_landed, .. }) => {
                *may_have_landed
            }
            Self::Retry(RetryCause::Unanswered(_) | RetryCause::Unreadable(_)) => true,
            _ => false,
        }
    }

    /// How long Discord has asked the bot to wait.
    pub fn retry_after(&self) -> Option<Duration> {
        match self {
            Self::Retry(RetryCause::RateLimited { wait, .. }) => Some(*wait),
            Self::Retry(RetryCause::Banned { wait }) => *wait,
            _ => None,
        }
    }

    /// What keeps the bot from sending this in the channel. `None` if that is not what failed.
    pub fn obstacle(&self) -> Option<Obstacle> {
        match self {
            Self::Gone(Gone::Channel) => Some(Obstacle::ChannelGone),
            Self::Forbidden(obstacle) => Some(*obstacle),
            Self::Archived => Some(Obstacle::Refused),
            Self::Rejected(_) => Some(Obstacle::Rejected),
            Self::Retry(_) | Self::Gone(_) | Self::AlreadyDone | Self::AlreadyAcknowledged => None,
        }
    }

    /// For a host whose bot cannot start.
    pub fn with_advice(self) -> anyhow::Error {
        match self {
            Self::Retry(RetryCause::Unauthorized) => anyhow!(
                "Discord does not accept DISCORD_TOKEN. Press Reset Token on the Bot page at https://discord.com/developers/applications, and use the new one"
            ),
            Self::Retry(RetryCause::Unsent(_) | RetryCause::Unanswered(_)) => anyhow!(
                "cannot reach Discord. Check the network, and DISCORD_API_URL if it is set: {self}"
            ),
            other => other.into(),
        }
    }
}
