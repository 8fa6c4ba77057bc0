//! Edits or deletes a message, trying each route to it in turn.

use tracing::warn;

use super::drawing::Drawing;
use super::outbox::Outbox;
use super::{Result, SendGuard};
use crate::app::Context;
use crate::app::messages::{failures, sends};
use crate::chat::{Access, MessageId, MessageToken, Obstacle};
use crate::discord::rest::routes::Route;
use crate::discord::rest::{self, Error, Gone};
use crate::pending::MessageRow;

pub struct Editor<'a> {
    pub context: &'a Context,
    pub outbox: &'a Outbox,
    pub guard: &'a SendGuard,
    pub row: &'a MessageRow,
    pub drawing: &'a Drawing,
    pub message: MessageId,
}

#[derive(Clone, Copy)]
enum EditAction {
    Edit,
    Delete,
}

/// The result of trying every route. Failures that a retry may fix are errors instead.
enum EditOutcome {
    Done,
    Deleted,
    Blocked(Obstacle),
    NoRoute,
}

impl Editor<'_> {
    pub async fn show(&self) -> Result<()> {
        let Self { context, row, .. } = *self;
        let snapshot = &self.drawing.snapshot;
        match self.try_routes(EditAction::Edit).await? {
            EditOutcome::Done => sends::record_shown(context, &row.key, snapshot).await?,
            EditOutcome::Deleted => {
                failures::handle_deleted(context, row, self.message, snapshot).await?
            }
            EditOutcome::NoRoute => failures::handle_unreachable(context, row, snapshot).await?,
            EditOutcome::Blocked(obstacle) => {
                warn!("cannot edit the message: {}", <&str>::from(obstacle));
                failures::handle_obstacle(context, row, snapshot, obstacle).await?;
            }
        }
        Ok(())
    }

    /// Deletes the message. If Discord refuses, the message is edited down to a short note.
    pub async fn remove(&self) -> Result<()> {
        if let EditOutcome::Blocked(_) = self.try_routes(EditAction::Delete).await?
            && let EditOutcome::Blocked(obstacle) = self.try_routes(EditAction::Edit).await?
        {
            warn!("cannot delete or edit a replaced message: {}", <&str>::from(obstacle));
        }
        Ok(sends::delete_row(self.context, &self.row.key).await?)
    }

    async fn try_routes(&self, action: EditAction) -> rest::Result<EditOutcome> {
        let mut outcome = Ok(EditOutcome::NoRoute);
        for route in self.routes() {
            match self.send(action, route).await {
                Ok(()) => return Ok(EditOutcome::Done),
                Err(Error::Gone(Gone::Message)) => return Ok(EditOutcome::Deleted),
                Err(Error::Gone(Gone::Channel)) => {
                    return Ok(EditOutcome::Blocked(Obstacle::ChannelGone));
                }
                Err(error) if error.may_have_succeeded() => return Err(error),
                Err(error @ Error::Retry(_)) => outcome = Err(error),
                Err(error) => {
                    if let (Ok(_), Some(obstacle)) = (&outcome, error.obstacle()) {
                        outcome = Ok(EditOutcome::Blocked(obstacle));
                    }
                }
            }
        }
        outcome
    }

    /// The routes in the order to try them. A confirmed token goes first, because it does not use
    /// the channel's rate limit. An unconfirmed one goes last, because it may not work.
    fn routes(&self) -> Vec<Route<'_>> {
        let MessageRow { place, token, unconfirmed_token, .. } = self.row;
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

    async fn send(&self, action: EditAction, route: Route<'_>) -> rest::Result<()> {
        match action {
            EditAction::Edit => self.edit(route).await?,
            EditAction::Delete => {
                self.outbox.rest.send(&route.delete().preemptible(&self.guard.preempted)).await?;
            }
        }
        Ok(())
    }

    /// Edits the message, and edits again without an embed if the channel turns out to drop embeds.
    async fn edit(&self, route: Route<'_>) -> rest::Result<()> {
        let place = self.row.place;
        let screen = &self.drawing.screen;
        let edit = |message| route.edit(message).preemptible(&self.guard.preempted);
        let edited = self.outbox.send_in(place, screen, edit).await?;
        if let Ok(sent) = edited.parse()
            && self.outbox.detect_dropped_embed(place.channel, screen, &sent)
        {
            self.outbox.send_in(place, screen, edit).await?;
        }
        Ok(())
    }
}
