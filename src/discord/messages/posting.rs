//! Posts a message at most once, even across retries and crashes.

use std::time::Duration;

use rand::RngExt;
use tracing::warn;

use super::drawing::Drawing;
use super::outbox::{Outbox, SentMessage};
use super::responder::Responder;
use super::{Result, SendGuard};
use crate::app::Context;
use crate::app::messages::sends::NewMessage;
use crate::app::messages::{failures, posts};
use crate::chat::{Access, Audience, InteractionToken, MessageRef, MessageToken, Obstacle};
use crate::discord::rest::routes::{self, Route};
use crate::discord::rest::{self, Error, Gone};
use crate::game::Phase;
use crate::pending::{MessageRow, Placeholder, Post, PostAttempt, Subject};
use crate::view::notice::{self, Notice};

/// Discord remembers a nonce for "a few minutes".
const NONCE_LIFETIME: Duration = Duration::from_mins(2);

pub struct Poster<'a> {
    pub context: &'a Context,
    pub outbox: &'a Outbox,
    pub guard: &'a SendGuard,
    pub row: &'a MessageRow,
    pub drawing: &'a Drawing,
    pub post: &'a Post,
}

/// Whether a new message shows the drawing just made, or one from an earlier attempt.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shows {
    This,
    AnEarlierOne,
}

impl Poster<'_> {
    pub async fn post(&self) -> Result<()> {
        match &self.post.attempt {
            None if self.drawing.is_worth_posting(self.post.purpose) => self.first_try().await,
            None => Ok(posts::finish(self.context, self.row).await?),
            Some(PostAttempt::Reply(token)) if !token.has_expired(self.context.now()) => {
                self.find_reply(token).await
            }
            Some(PostAttempt::Channel { nonce, first_at })
                if self.context.now() <= *first_at + NONCE_LIFETIME =>
            {
                self.retry_with_nonce(nonce).await
            }
            Some(_) => self.give_up().await,
        }
    }

    /// Posts the message as the interaction's callback or, if that is used, by another route.
    pub async fn reply(&self, responder: &mut Responder<'_>) -> Result<()> {
        if responder.was_answered_elsewhere() {
            return self.start_over(None).await;
        }
        if responder.has_called_back() {
            return self.post().await;
        }
        let audience = Audience::of(self.drawing.is_private);
        let posted = match responder.say(audience, &self.drawing.screen).await {
            Err(Error::AlreadyAcknowledged) => return self.start_over(None).await,
            said => said?,
        };
        match posted {
            Some(sent) => {
                let token = MessageToken::Original(responder.token().clone());
                self.record_posted(&sent, Some(token), Shows::This).await
            }
            None => self.post().await,
        }
    }

    /// Tries the channel, and then each token that can post in it.
    async fn first_try(&self) -> Result<()> {
        let Self { context, row, .. } = *self;
        let mut obstacle = Obstacle::CannotSend;
        if row.place.access == Access::Post && !self.drawing.is_private {
            let nonce = format!("{:x}", context.random.rng().random::<u64>());
            let attempt = PostAttempt::Channel { nonce: nonce.clone(), first_at: context.now() };
            if !self.save_attempt(attempt).await? {
                return Ok(());
            }
            match self.send_in_channel(&nonce).await {
                Ok(sent) => return self.record_posted(&sent, None, Shows::This).await,
                Err(error) => obstacle = self.handle_failure(error).await?.unwrap_or(obstacle),
            }
        }
        for token in self.tokens().await? {
            if !self.save_attempt(PostAttempt::FollowUp).await? {
                return Ok(());
            }
            match self.send_follow_up(&token).await {
                Ok(sent) => {
                    let token = MessageToken::FollowUp(token);
                    return self.record_posted(&sent, Some(token), Shows::This).await;
                }
                Err(error) => obstacle = self.handle_failure(error).await?.unwrap_or(obstacle),
            }
        }
        warn!("cannot post the message: {}", <&str>::from(obstacle));
        Ok(failures::handle_obstacle(context, row, &self.drawing.snapshot, obstacle).await?)
    }

    async fn retry_with_nonce(&self, nonce: &str) -> Result<()> {
        match self.send_in_channel(nonce).await {
            Ok(sent) => self.record_posted(&sent, None, Shows::AnEarlierOne).await,
            Err(error @ Error::Retry(_)) => Err(error.into()),
            Err(_) => self.give_up().await,
        }
    }

    async fn find_reply(&self, token: &InteractionToken) -> Result<()> {
        let lookup = Route::Original(self.outbox.webhook(token)).get();
        match self.outbox.rest.fetch::<SentMessage>(&lookup).await {
            Ok(found) if found.is_placeholder() => self.fill_placeholder(token, &found).await,
            Ok(found) => {
                let token = MessageToken::Original(token.clone());
                self.record_posted(&found, Some(token), Shows::AnEarlierOne).await
            }
            Err(Error::Gone(Gone::Callback)) => self.start_over(None).await,
            Err(Error::Gone(_)) => self.give_up().await,
            // The lookup is safe to retry for as long as the token is valid.
            Err(error) => Err(error.into()),
        }
    }

    /// Edits a deferred "thinking…" reply into the message. An edit cannot ping or become private,
    /// so a post that needs either is sent as a new message, and the reply gets a placeholder.
    async fn fill_placeholder(
        &self,
        token: &InteractionToken,
        placeholder: &SentMessage,
    ) -> Result<()> {
        let is_exposed = self.drawing.is_private && !placeholder.is_private();
        let can_become_it = self.drawing.screen.pings.is_empty() && !is_exposed;
        let screen = if can_become_it { &self.drawing.screen } else { &notice::placeholder() };
        let route = Route::Original(self.outbox.webhook(token));
        match self.outbox.send_in(self.row.place, screen, |message| route.edit(message)).await {
            Ok(_) if can_become_it => {
                let token = MessageToken::Original(token.clone());
                self.record_posted(placeholder, Some(token), Shows::This).await
            }
            Ok(_) => {
                let placeholder = Placeholder { message: placeholder.id(), token: token.clone() };
                self.start_over(Some(placeholder)).await
            }
            Err(error @ Error::Retry(_)) => Err(error.into()),
            Err(_) => self.start_over(None).await,
        }
    }

    async fn record_posted(
        &self,
        posted: &SentMessage,
        token: Option<MessageToken>,
        shows: Shows,
    ) -> Result<()> {
        if let Some(token) = &token
            && posted.is_private()
            && self.drawing.must_be_public()
        {
            return self.explain_hidden(posted, token).await;
        }
        let screen = &self.drawing.screen;
        let lacks_words = self.outbox.detect_dropped_embed(self.row.place.channel, screen, posted);
        // A board with a ping is drawn small, so it is edited to full size afterwards.
        let has_small_board = screen.ping_line.is_some() && screen.board.is_some();
        let posted = NewMessage {
            needs_edit: lacks_words || has_small_board,
            message: MessageRef::new(posted.id(), self.row.place, posted.is_private()),
            token,
            shows: (shows == Shows::This).then(|| self.drawing.snapshot.clone()),
        };
        Ok(posts::record_posted(self.context, self.row, posted).await?)
    }

    /// Handles a public post that Discord made private, which a server can force on an app.
    async fn explain_hidden(&self, hidden: &SentMessage, token: &MessageToken) -> Result<()> {
        let Some(game) = &self.drawing.snapshot.game else { return self.start_over(None).await };
        let is_unseen = game.play.phase == Phase::Challenge && game.placement.message.is_none();
        let notice = if is_unseen { Notice::HiddenChallenge } else { Notice::HiddenBoard };
        if is_unseen {
            failures::cancel_unshown(self.context, game.id, self.post).await?;
        }
        posts::finish(self.context, self.row).await?;
        let screen = notice::screen(notice).in_language(game.placement.language);
        let route = self.outbox.route_by(token, hidden.id());
        let edit = |message| route.edit(message).with_retries();
        if let Err(error) = self.outbox.send(None, &screen, edit).await {
            warn!("cannot explain why a board is hidden: {error}");
        }
        Ok(())
    }

    async fn send_in_channel(&self, nonce: &str) -> rest::Result<SentMessage> {
        let place = self.row.place;
        let post = |message| {
            routes::post(place.channel, message, nonce).preemptible(&self.guard.preempted)
        };
        self.outbox.send_in(place, &self.drawing.screen, post).await?.parse()
    }

    async fn send_follow_up(&self, token: &InteractionToken) -> rest::Result<SentMessage> {
        let webhook = self.outbox.webhook(token);
        let follow_up = |message| webhook.follow_up(message, self.drawing.is_private);
        let channel = Some(self.row.place.channel);
        self.outbox.send(channel, &self.drawing.screen, follow_up).await?.parse()
    }

    async fn tokens(&self) -> Result<Vec<InteractionToken>> {
        if let Some(placeholder) = &self.post.placeholder {
            return Ok(vec![placeholder.token.clone()]);
        }
        let neighbour = self.post.beside.map_or(self.row.subject, Subject::Board);
        Ok(posts::follow_up_tokens(self.context, neighbour, self.row.place).await?)
    }

    /// Stores the attempt before it is sent, in case the process dies during the request.
    async fn save_attempt(&self, attempt: PostAttempt) -> Result<bool> {
        let attempted = Post { attempt: Some(attempt), ..self.post.clone() };
        Ok(posts::save(self.context, self.row, attempted).await?)
    }

    /// Clears the stored attempt if the request certainly failed. Returns the obstacle, or an error
    /// if a retry may work.
    async fn handle_failure(&self, error: Error) -> Result<Option<Obstacle>> {
        if !error.may_have_succeeded() {
            posts::save(self.context, self.row, self.post.clone()).await?;
        }
        match error {
            Error::Retry(_) => Err(error.into()),
            _ => Ok(error.obstacle()),
        }
    }

    /// Starts the post again, once it is certain that the reply did not become the message.
    async fn start_over(&self, placeholder: Option<Placeholder>) -> Result<()> {
        let untried = Post { attempt: None, placeholder, ..self.post.clone() };
        Ok(posts::start_over(self.context, self.row, untried).await?)
    }

    async fn give_up(&self) -> Result<()> {
        warn!("cannot tell whether the message was posted");
        Ok(posts::handle_unknown_outcome(self.context, self.row, self.post, &self.drawing.snapshot)
            .await?)
    }
}
