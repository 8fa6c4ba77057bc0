//! Brings a message up to date, or removes it, by the best route that is left.

use tracing::warn;

use super::Result;
use super::drawing::Drawing;
use super::lanes::Lane;
use super::outbox::Outbox;
use crate::app::Context;
use crate::app::messages::{sends, trouble};
use crate::chat::{Access, MessageId, MessageToken, Obstacle};
use crate::discord::rest::routes::Route;
use crate::discord::rest::{self, Error, Gone};
use crate::pending::Tracked;

pub struct Editor<'a> {
    pub context: &'a Context,
    pub outbox: &'a Outbox,
    pub lane: &'a Lane,
    pub tracked: &'a Tracked,
    pub drawing: &'a Drawing,
    pub message: MessageId,
}

#[derive(Clone, Copy)]
enum Action {
    Edit,
    Delete,
}

/// How a try at every route ended, unless it is worth another later.
enum Reach {
    Done,
    Deleted,
    Blocked(Obstacle),
    NoRoute,
}

impl Editor<'_> {
    pub async fn show(&self) -> Result<()> {
        let Self { context, tracked, .. } = *self;
        let snapshot = &self.drawing.snapshot;
        match self.reach(Action::Edit).await? {
            Reach::Done => sends::note_shown(context, &tracked.key, snapshot).await?,
            Reach::Deleted => {
                trouble::note_deleted(context, tracked, self.message, snapshot).await?
            }
            Reach::NoRoute => trouble::note_out_of_reach(context, tracked, snapshot).await?,
            Reach::Blocked(obstacle) => {
                warn!("it cannot be edited: {}", <&str>::from(obstacle));
                trouble::note_obstacle(context, tracked, snapshot, obstacle).await?;
            }
        }
        Ok(())
    }

    /// A message that cannot be deleted is shrunk to a stub.
    pub async fn remove(&self) -> Result<()> {
        if let Reach::Blocked(_) = self.reach(Action::Delete).await?
            && let Reach::Blocked(obstacle) = self.reach(Action::Edit).await?
        {
            warn!("a replaced message is left as it is: {}", <&str>::from(obstacle));
        }
        Ok(sends::forget(self.context, &self.tracked.key).await?)
    }

    async fn reach(&self, action: Action) -> rest::Result<Reach> {
        let mut outcome = Ok(Reach::NoRoute);
        for route in self.routes() {
            match self.send(action, route).await {
                Ok(()) => return Ok(Reach::Done),
                Err(Error::Gone(Gone::Message)) => return Ok(Reach::Deleted),
                Err(Error::Gone(Gone::Channel)) => {
                    return Ok(Reach::Blocked(Obstacle::ChannelGone));
                }
                Err(error) if error.may_have_landed() => return Err(error),
                Err(error @ Error::Retry(_)) => outcome = Err(error),
                Err(error) => {
                    if let (Ok(_), Some(obstacle)) = (&outcome, error.obstacle()) {
                        outcome = Ok(Reach::Blocked(obstacle));
                    }
                }
            }
        }
        outcome
    }

    /// A token is outside the channel's limits, so it goes first unless it may be dead.
    fn routes(&self) -> Vec<Route<'_>> {
        let Tracked { place, token, unconfirmed_token, .. } = self.tracked;
        let in_channel = Route::Channel(place.channel, self.message);
        let routes = [
            self.route_by(token.as_ref()),
            (place.access >= Access::Edit).then_some(in_channel),
            self.route_by(unconfirmed_token.as_ref()),
        ];
        routes.into_iter().flatten().collect()
    }

    fn route_by<'a>(&self, token: Option<&'a MessageToken>) -> Option<Route<'a>> {
        let live = token.filter(|token| !token.interaction().has_expired(self.context.now()))?;
        Some(self.outbox.route_by(live, self.message))
    }

    async fn send(&self, action: Action, route: Route<'_>) -> rest::Result<()> {
        match action {
            Action::Edit => self.edit(route).await?,
            Action::Delete => {
                self.outbox.rest.send(&route.delete().giving_way(&self.lane.give_way)).await?;
            }
        }
        Ok(())
    }

    /// Edits once more if the channel turns out to drop embeds.
    async fn edit(&self, route: Route<'_>) -> rest::Result<()> {
        let place = self.tracked.place;
        let screen = &self.drawing.screen;
        let edit = |message| route.edit(message).giving_way(&self.lane.give_way);
        let edited = self.outbox.send_in(place, screen, edit).await?;
        if let Ok(receipt) = edited.parse()
            && self.outbox.note_lost_words(place.channel, screen, &receipt)
        {
            self.outbox.send_in(place, screen, edit).await?;
        }
        Ok(())
    }
}
