//! Makes a message, at most once. No other code knows of nonces and attempts.

use std::time::Duration;

use rand::RngExt;
use tracing::warn;

use super::Result;
use super::drawing::Drawing;
use super::lanes::Lane;
use super::outbox::{Outbox, Receipt};
use super::responder::Responder;
use crate::app::Context;
use crate::app::messages::posts::{self, NewMessage};
use crate::app::messages::sends::Retouch;
use crate::app::messages::trouble;
use crate::chat::{Access, Audience, InteractionToken, MessageRef, MessageToken, Obstacle};
use crate::discord::rest::routes::{self, Route};
use crate::discord::rest::{self, Error, Gone};
use crate::game::Phase;
use crate::pending::{Attempt, Placeholder, Post, Subject, Tracked};
use crate::view::notice::{self, Notice};

/// Discord remembers a nonce for "a few minutes".
const NONCE_LIFE: Duration = Duration::from_mins(2);

pub struct Poster<'a> {
    pub context: &'a Context,
    pub outbox: &'a Outbox,
    pub lane: &'a Lane,
    pub tracked: &'a Tracked,
    pub drawing: &'a Drawing,
    pub post: &'a Post,
}

/// Which drawing a new message shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shows {
    This,
    AnEarlierOne,
}

impl Poster<'_> {
    pub async fn post(&self) -> Result<()> {
        match &self.post.attempt {
            None if self.drawing.is_worth_posting(self.post.purpose) => self.first_try().await,
            None => Ok(posts::conclude(self.context, self.tracked).await?),
            Some(Attempt::Reply(token)) if !token.has_expired(self.context.now()) => {
                self.find_reply(token).await
            }
            Some(Attempt::Channel { nonce, first_at })
                if self.context.now() <= *first_at + NONCE_LIFE =>
            {
                self.repeat(nonce).await
            }
            Some(_) => self.give_up_finding().await,
        }
    }

    /// Posts by the callback of the interaction that asked for it, if that is still to be sent.
    pub async fn reply(&self, responder: &mut Responder<'_>) -> Result<()> {
        if responder.is_forestalled() {
            return self.start_over(None).await;
        }
        if responder.has_called_back() {
            return self.post().await;
        }
        let audience = Audience::of(self.drawing.is_private);
        let made = match responder.say(audience, &self.drawing.screen).await {
            Err(Error::Forestalled) => return self.start_over(None).await,
            said => said?,
        };
        match made {
            Some(receipt) => {
                let token = MessageToken::Original(responder.token().clone());
                self.adopt(&receipt, Some(token), Shows::This).await
            }
            None => self.post().await,
        }
    }

    /// Tries the channel, and then each token that can post in it.
    async fn first_try(&self) -> Result<()> {
        let Self { context, tracked, .. } = *self;
        let mut obstacle = Obstacle::CannotSend;
        if tracked.place.access == Access::Post && !self.drawing.is_private {
            let nonce = format!("{:x}", context.random.rng().random::<u64>());
            if !self
                .store_attempt(Attempt::Channel { nonce: nonce.clone(), first_at: context.now() })
                .await?
            {
                return Ok(());
            }
            match self.send_in_channel(&nonce).await {
                Ok(receipt) => return self.adopt(&receipt, None, Shows::This).await,
                Err(error) => obstacle = self.take_refusal(error).await?.unwrap_or(obstacle),
            }
        }
        for token in self.tokens().await? {
            if !self.store_attempt(Attempt::FollowUp).await? {
                return Ok(());
            }
            match self.send_follow_up(&token).await {
                Ok(receipt) => {
                    let token = MessageToken::FollowUp(token);
                    return self.adopt(&receipt, Some(token), Shows::This).await;
                }
                Err(error) => obstacle = self.take_refusal(error).await?.unwrap_or(obstacle),
            }
        }
        warn!("it cannot be posted: {}", <&str>::from(obstacle));
        Ok(trouble::note_obstacle(context, tracked, &self.drawing.snapshot, obstacle).await?)
    }

    async fn repeat(&self, nonce: &str) -> Result<()> {
        match self.send_in_channel(nonce).await {
            Ok(receipt) => self.adopt(&receipt, None, Shows::AnEarlierOne).await,
            Err(error @ Error::Retry(_)) => Err(error.into()),
            Err(_) => self.give_up_finding().await,
        }
    }

    async fn find_reply(&self, token: &InteractionToken) -> Result<()> {
        let lookup = Route::Original(self.outbox.webhook(token)).get();
        match self.outbox.rest.fetch::<Receipt>(&lookup).await {
            Ok(found) if found.is_placeholder() => self.fill_in(token, &found).await,
            Ok(found) => {
                let token = MessageToken::Original(token.clone());
                self.adopt(&found, Some(token), Shows::AnEarlierOne).await
            }
            Err(Error::Gone(Gone::Callback)) => self.start_over(None).await,
            Err(Error::Gone(_)) => self.give_up_finding().await,
            // To ask again is harmless, for as long as the token lives.
            Err(error) => Err(error.into()),
        }
    }

    /// An edit can neither notify anyone nor make a message private. Where the post must, the
    /// placeholder is used up instead, so that a follow-up makes a message of its own.
    async fn fill_in(&self, token: &InteractionToken, placeholder: &Receipt) -> Result<()> {
        let is_exposed = self.drawing.is_private && !placeholder.is_private();
        let can_become_it = self.drawing.screen.pings.is_empty() && !is_exposed;
        let screen = if can_become_it { &self.drawing.screen } else { &notice::placeholder() };
        let route = Route::Original(self.outbox.webhook(token));
        match self.outbox.send_in(self.tracked.place, screen, |message| route.edit(message)).await {
            Ok(_) if can_become_it => {
                let token = MessageToken::Original(token.clone());
                self.adopt(placeholder, Some(token), Shows::This).await
            }
            Ok(_) => {
                let placeholder = Placeholder { message: placeholder.id(), token: token.clone() };
                self.start_over(Some(placeholder)).await
            }
            Err(error @ Error::Retry(_)) => Err(error.into()),
            Err(_) => self.start_over(None).await,
        }
    }

    async fn adopt(&self, made: &Receipt, token: Option<MessageToken>, shows: Shows) -> Result<()> {
        if let Some(token) = &token
            && made.is_private()
            && self.drawing.must_be_public()
        {
            return self.explain_hidden(made, token).await;
        }
        let screen = &self.drawing.screen;
        let lacks_words = self.outbox.note_lost_words(self.tracked.place.channel, screen, made);
        // A ping has done its work once it is posted, and would keep the board small.
        let has_small_board = screen.call.is_some() && screen.board.is_some();
        let made = NewMessage {
            retouch: if lacks_words || has_small_board {
                Retouch::Needed
            } else {
                Retouch::Needless
            },
            message: MessageRef::new(made.id(), self.tracked.place, made.is_private()),
            token,
            shows: (shows == Shows::This).then(|| self.drawing.snapshot.clone()),
        };
        Ok(posts::note_made(self.context, self.tracked, made).await?)
    }

    /// A server may show an app's answers only to whoever asked, and only the result tells.
    async fn explain_hidden(&self, hidden: &Receipt, token: &MessageToken) -> Result<()> {
        let Some(game) = &self.drawing.snapshot.game else { return self.start_over(None).await };
        let is_unseen = game.play.phase == Phase::Challenge && game.placement.message.is_none();
        let notice = if is_unseen { Notice::HiddenChallenge } else { Notice::HiddenBoard };
        if is_unseen {
            trouble::cancel_unshown(self.context, game.id, self.post).await?;
        }
        posts::conclude(self.context, self.tracked).await?;
        let screen = notice::screen(notice).in_language(game.placement.language);
        let route = self.outbox.route_by(token, hidden.id());
        if let Err(fault) =
            self.outbox.send(None, &screen, |message| route.edit(message).persistent()).await
        {
            warn!("a hidden board was left without its explanation: {fault}");
        }
        Ok(())
    }

    async fn send_in_channel(&self, nonce: &str) -> rest::Result<Receipt> {
        let place = self.tracked.place;
        let post =
            |message| routes::post(place.channel, message, nonce).giving_way(&self.lane.give_way);
        self.outbox.send_in(place, &self.drawing.screen, post).await?.parse()
    }

    async fn send_follow_up(&self, token: &InteractionToken) -> rest::Result<Receipt> {
        let webhook = self.outbox.webhook(token);
        let follow_up = |message| webhook.follow_up(message, self.drawing.is_private);
        let channel = Some(self.tracked.place.channel);
        self.outbox.send(channel, &self.drawing.screen, follow_up).await?.parse()
    }

    async fn tokens(&self) -> Result<Vec<InteractionToken>> {
        if let Some(placeholder) = &self.post.placeholder {
            return Ok(vec![placeholder.token.clone()]);
        }
        let neighbour = self.post.beside.map_or(self.tracked.subject, Subject::Board);
        Ok(posts::tokens_beside(self.context, neighbour, self.tracked.place).await?)
    }

    /// The attempt is on disk before it is sent, in case the process dies meanwhile.
    async fn store_attempt(&self, attempt: Attempt) -> Result<bool> {
        let attempted = Post { attempt: Some(attempt), ..self.post.clone() };
        Ok(posts::save(self.context, self.tracked, attempted).await?)
    }

    /// Takes the attempt back if it has certainly made nothing. An error is worth another try.
    async fn take_refusal(&self, error: Error) -> Result<Option<Obstacle>> {
        if !error.may_have_landed() {
            posts::save(self.context, self.tracked, self.post.clone()).await?;
        }
        match error {
            Error::Retry(_) => Err(error.into()),
            _ => Ok(error.obstacle()),
        }
    }

    /// The reply has certainly not become the message.
    async fn start_over(&self, placeholder: Option<Placeholder>) -> Result<()> {
        let untried = Post { attempt: None, placeholder, ..self.post.clone() };
        Ok(posts::start_over(self.context, self.tracked, untried).await?)
    }

    async fn give_up_finding(&self) -> Result<()> {
        warn!("it may or may not have been posted");
        Ok(posts::note_unknown(self.context, self.tracked, self.post, &self.drawing.snapshot)
            .await?)
    }
}
