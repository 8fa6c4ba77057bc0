//! Posts that are no game's board: a sign-up, a podium, the daily puzzle.

use super::error::{Error, Result};
use super::outbox::{NONCE_LIFE, Outbox, Receipt};
use super::tournaments::{card, language};
use crate::app::server::{daily, seasons};
use crate::app::tournaments::running;
use crate::app::{self, SearchPool, owed, tournaments};
use crate::chat::{ChannelId, GuildId, MessageId, Obstacle, Timestamp};
use crate::coach::Day;
use crate::discord::rest::{self, Request, routes};
use crate::pending::{Announcement, Task, Work};
use crate::records::Season;
use crate::settings::DailyPost;
use crate::store::Store;
use crate::view::{Screen, server};

/// One piece of work that ends in such a post.
pub(super) struct Announcer<'a> {
    pub store: &'a Store,
    pub searches: &'a SearchPool,
    pub outbox: &'a Outbox,
    pub work: Work,
    pub now: Timestamp,
}

enum Posted {
    As(MessageId),
    Refused(Obstacle),
    /// An earlier try may have made it, so there must be no other.
    Perhaps,
}

impl Announcer<'_> {
    /// Does a [`Task::Announce`].
    pub async fn announce(
        &mut self,
        what: Announcement,
        channel: ChannelId,
        tried_at: Option<Timestamp>,
    ) -> Result<Vec<Work>> {
        let Self { store, searches, outbox, now, .. } = *self;
        let post = |screen: Screen, nonce| routes::post(channel, outbox.message(&screen), nonce);
        let mut owed = Vec::new();
        match what {
            Announcement::SignUp(id) => {
                let tournament = tournaments::load(store, id).await?;
                if tournament.is_open() && tournament.venue.message.is_none() {
                    // Nobody could join without it, so this one is repeated however late.
                    let request = post(card(store, &tournament).await?, format!("s{:x}", id.0));
                    owed = match self.send_once(&request).await? {
                        Posted::As(message) => {
                            running::adopt_sign_up(store, id, message, now).await?
                        }
                        Posted::Refused(obstacle) => {
                            running::stop(store, id, obstacle, now).await?
                        }
                        Posted::Perhaps => running::note_message_gone(store, id, now).await?,
                    };
                }
            }
            Announcement::Podium(id) => {
                let finished = tournaments::load(store, id).await?;
                let podium = server::tournament::podium(&finished)
                    .in_language(language(store, &finished).await?);
                self.at_most_once(&post(podium, format!("p{:x}", id.0)), tried_at).await?;
            }
            Announcement::SeasonPodium { guild, number, language } => {
                let podium = server::season::podium(
                    number,
                    &seasons::podiums(store, Season { guild, number }).await?,
                );
                self.at_most_once(
                    &post(podium.in_language(language), format!("e{:x}-{number:x}", guild.0)),
                    tried_at,
                )
                .await?;
            }
            Announcement::DailyPuzzle(guild) => {
                if let Some(due) = daily::due(store, guild, channel, now).await? {
                    // A try from before midnight belongs to that day.
                    let at = tried_at.unwrap_or(now);
                    let request = daily_request(store, searches, outbox, guild, due, at).await?;
                    let obstacle = match self.at_most_once(&request, tried_at).await? {
                        Posted::Refused(obstacle) => Some(obstacle),
                        Posted::As(_) | Posted::Perhaps => None,
                    };
                    daily::note_posted(store, guild, channel, obstacle, at).await?;
                }
            }
        }
        owed::finish(store, &self.work);
        Ok(owed)
    }

    /// The first try is on disk before it is sent, and is repeated only while its nonce lasts.
    async fn at_most_once(
        &mut self,
        request: &Request,
        tried_at: Option<Timestamp>,
    ) -> Result<Posted> {
        if let Some(at) = tried_at {
            return if at + NONCE_LIFE < self.now {
                Ok(Posted::Perhaps)
            } else {
                Ok(self.send_once(request).await?)
            };
        }
        let untried = self.work.task.clone();
        let mut tried = untried.clone();
        if let Task::Announce { tried_at, .. } = &mut tried {
            *tried_at = Some(self.now);
        }
        if !owed::revise(self.store, &mut self.work, tried).await? {
            return Err(Error::Overtaken);
        }
        let posted = self.send_once(request).await;
        if posted.as_ref().is_err_and(|fault| !fault.may_have_landed()) {
            owed::revise(self.store, &mut self.work, untried).await?;
        }
        Ok(posted?)
    }

    async fn send_once(&self, request: &Request) -> std::result::Result<Posted, rest::Error> {
        posted(self.outbox.rest.send_once(request).await.and_then(|body| body.parse()))
    }
}

/// Makes a daily post's first one, so that a manager hears at once whether it can be made. If
/// Discord does not say, it is still due.
pub async fn first_daily_post(
    store: &Store,
    searches: &SearchPool,
    outbox: &Outbox,
    guild: GuildId,
    daily: DailyPost,
    now: Timestamp,
) -> app::Result<DailyPost> {
    let request = daily_request(store, searches, outbox, guild, daily, now).await?;
    Ok(match posted(outbox.rest.fetch(&request).await) {
        Ok(Posted::Refused(obstacle)) => DailyPost { obstacle: Some(obstacle), ..daily },
        Ok(Posted::As(_) | Posted::Perhaps) => daily.posted(now),
        Err(_) => daily,
    })
}

async fn daily_request(
    store: &Store,
    searches: &SearchPool,
    outbox: &Outbox,
    guild: GuildId,
    daily: DailyPost,
    now: Timestamp,
) -> app::Result<Request> {
    let channel = daily.channel;
    let screen = server::daily::post(&daily::bulletin(store, searches, guild, daily, now).await?);
    Ok(routes::post(
        channel,
        outbox.message(&screen),
        format!("d{:x}-{:x}", channel.0, Day::of(now).0),
    ))
}

/// An error is worth another try.
fn posted(
    answer: std::result::Result<Receipt, rest::Error>,
) -> std::result::Result<Posted, rest::Error> {
    match answer {
        Ok(receipt) => Ok(Posted::As(receipt.id())),
        // The nonce is that of a message which has been deleted.
        Err(error) if error.code() == Some(rest::Error::UNKNOWN_MESSAGE) => Ok(Posted::Perhaps),
        Err(error) => error.obstacle().map(Posted::Refused).ok_or(error),
    }
}
