//! Gives a game a new message, at most once.

use tracing::warn;

use super::error::Result;
use super::outbox::{NONCE_LIFE, Outbox, Receipt, log_refusal};
use crate::app::play::posts::PostedMessage;
use crate::app::play::{games, posts};
use crate::app::tournaments::running;
use crate::app::{GameView, owed};
use crate::chat::{Access, InteractionToken, MessageRef, MessageToken, Obstacle, Place, Timestamp};
use crate::discord::rest::routes::Route;
use crate::discord::rest::{self, Request, routes};
use crate::game::{Game, Phase, Ping};
use crate::pending::{Attempt, NewMessage, Reply, Task, Work};
use crate::store::Store;
use crate::view::notice::Notice;
use crate::view::{Screen, board, notice};

/// One piece of work that ends in a new message.
pub(super) struct Poster<'a> {
    pub store: &'a Store,
    pub outbox: &'a Outbox,
    pub work: Work,
    pub now: Timestamp,
}

/// How a try at posting ended, unless it is worth another later.
enum Tried {
    Made(Receipt),
    /// Nothing was made, and this way never will.
    Refused(Obstacle),
    /// There may be a message, so there must be no other.
    Unknown,
}

impl Poster<'_> {
    /// Does a [`Task::FindReply`], for an answer whose outcome is not known.
    pub async fn find_reply(&self, reply: &Reply, ping: Option<Ping>) -> Result<Vec<Work>> {
        let GameView { game, presentation } =
            games::load(self.store, self.work.game, self.now).await?;
        let mut call_if_absent = None;
        if !reply.token.has_expired(self.now) {
            let board = self.outbox.message(&board::screen(&game, &presentation));
            let edit = Route::Original(self.outbox.webhook(&reply.token)).edit(board);
            match self.outbox.rest.send_once(&edit).await {
                Ok(body) => {
                    let receipt: Receipt = body.parse()?;
                    if game.placement.is_private && !receipt.is_private() {
                        return self.replace_placeholder(&receipt, reply, None).await;
                    }
                    return self.adopt_by_token(&game, receipt, reply, true).await;
                }
                Err(fault) if !fault.is_final() => return Err(fault.into()),
                // Only then is it certain that nobody has been pinged.
                Err(refusal) if refusal.code() == Some(rest::Error::UNKNOWN_WEBHOOK) => {
                    call_if_absent = ping
                }
                Err(refusal) => log_refusal(&refusal),
            }
        }
        Ok(posts::post_instead(self.store, &self.work, call_if_absent, self.now).await?)
    }

    /// Does a [`Task::PostBoard`] or a [`Task::Call`].
    pub async fn post(&mut self, message: NewMessage) -> Result<Vec<Work>> {
        let GameView { game, presentation } =
            games::load(self.store, self.work.game, self.now).await?;
        let screen = board::screen(&game, &presentation);
        let screen = match (message.ping, message.attempt) {
            // A repeat may now make a second message, which must not ping.
            (_, Some(Attempt::InChannel { first_at })) if first_at + NONCE_LIFE < self.now => {
                screen
            }
            (ping, _) => pinging(self.store, &game, screen, ping).await?,
        };
        let is_first = matches!(self.work.task, Task::PostBoard(_));
        let is_wanted = if is_first {
            game.placement.message <= message.placeholder && game.play.is_open()
        } else {
            !screen.pings.is_empty()
        };
        let place = match (game.placement.place, message.attempt) {
            // Even if it is no longer wanted, the message that it may have made must be found.
            (Some(place), Some(Attempt::InChannel { .. })) => place,
            (Some(place), None) if is_wanted => place,
            _ => return Ok(self.finish()),
        };

        if message.attempt.is_some() || (place.access == Access::Post && !game.placement.is_private)
        {
            let nonce = format!("{:x}-{:x}", game.id.0, self.work.version.0);
            let request = routes::post(place.channel, self.outbox.message(&screen), nonce);
            match self.attempt(message, Attempt::InChannel { first_at: self.now }, request).await? {
                Tried::Made(receipt) => {
                    let shows = message.attempt.is_none().then_some(game.version);
                    let made = PostedMessage {
                        post: MessageRef::new(receipt.id(), place, false),
                        token: None,
                        shows,
                    };
                    return Ok(posts::adopt(self.store, &self.work, &made, self.now).await?);
                }
                Tried::Unknown => return Ok(self.finish()),
                Tried::Refused(obstacle) => {
                    if let Some(round) = game.play.mode.round().filter(|_| is_first) {
                        return Ok(running::note_board_refused(
                            self.store, &self.work, round.id, obstacle, self.now,
                        )
                        .await?);
                    }
                }
            }
        }
        for token in posts::tokens_to_post(self.store, &game, message.follows, self.now).await? {
            let request = self
                .outbox
                .webhook(&token)
                .follow_up(self.outbox.message(&screen), game.placement.is_private);
            match self.attempt(message, Attempt::ByToken, request).await? {
                Tried::Made(receipt) => {
                    return self
                        .adopt_by_token(&game, receipt, &Reply { token, place }, false)
                        .await;
                }
                Tried::Unknown => return Ok(self.finish()),
                Tried::Refused(_) => {}
            }
        }
        if is_first {
            return Ok(posts::cancel_unshown(self.store, &self.work, self.now).await?);
        }
        Ok(self.finish())
    }

    /// Makes a message that shows `game` its own, unless the server has hidden a duel's from the
    /// other player. That depends on its settings and on the member, so only the result tells.
    pub async fn adopt_by_token(
        &self,
        game: &Game,
        receipt: Receipt,
        Reply { token, place }: &Reply,
        is_original: bool,
    ) -> Result<Vec<Work>> {
        let token = made_token(token, &receipt, is_original);
        if receipt.is_private() && game.play.mode.is_between_members() {
            return self.explain_hidden(game, &token).await;
        }
        let made = PostedMessage {
            post: post_of(&receipt, *place),
            token: Some(token),
            shows: Some(game.version),
        };
        Ok(posts::adopt(self.store, &self.work, &made, self.now).await?)
    }

    pub async fn replace_placeholder(
        &self,
        receipt: &Receipt,
        reply: &Reply,
        ping: Option<Ping>,
    ) -> Result<Vec<Work>> {
        let placeholder = (post_of(receipt, reply.place), &made_token(&reply.token, receipt, true));
        Ok(posts::replace_placeholder(self.store, &self.work, placeholder, ping, self.now).await?)
    }

    async fn explain_hidden(&self, game: &Game, token: &MessageToken) -> Result<Vec<Work>> {
        let is_unseen = game.play.phase == Phase::Challenge && game.placement.message.is_none();
        let reason =
            notice::screen(if is_unseen { Notice::HiddenChallenge } else { Notice::HiddenBoard });
        let owed = match is_unseen {
            true => posts::cancel_unshown(self.store, &self.work, self.now).await?,
            false => self.finish(),
        };
        let edit = self
            .outbox
            .way_by(token)
            .edit(self.outbox.message(&reason.in_language(game.placement.language)));
        if let Err(fault) = self.outbox.rest.send(&edit).await {
            warn!("a hidden board was left without its explanation: {fault}");
        }
        Ok(owed)
    }

    /// Sends `request` once, with the attempt on disk first in case the process dies meanwhile.
    async fn attempt(
        &mut self,
        message: NewMessage,
        attempt: Attempt,
        request: Request,
    ) -> Result<Tried> {
        let store = self.store;
        let is_repeat = message.attempt.is_some();
        let attempted = NewMessage { attempt: message.attempt.or(Some(attempt)), ..message };
        if !posts::note_attempt(store, &mut self.work, attempted).await? {
            return Ok(Tried::Unknown);
        }
        let error = match self.outbox.rest.send_once(&request).await.and_then(|body| body.parse()) {
            Ok(receipt) => return Ok(Tried::Made(receipt)),
            Err(error) => error,
        };
        if is_repeat || error.may_have_landed() {
            let can_repeat = request.is_repeatable && !error.is_final();
            return if can_repeat { Err(error.into()) } else { Ok(Tried::Unknown) };
        }
        posts::note_attempt(store, &mut self.work, message).await?;
        if !error.is_final() {
            return Err(error.into());
        }
        log_refusal(&error);
        Ok(Tried::Refused(error.obstacle().unwrap_or(Obstacle::Refused)))
    }

    fn finish(&self) -> Vec<Work> {
        owed::finish(self.store, &self.work);
        Vec::new()
    }
}

/// Makes a board that is about to be posted ping, if `call` still has someone to ping.
pub(super) async fn pinging(
    store: &Store,
    game: &Game,
    screen: Screen,
    ping: Option<Ping>,
) -> Result<Screen> {
    let Some(ping) = ping else { return Ok(screen) };
    Ok(board::pinging(screen, posts::pingable_users(store, game, ping).await?, ping.occasion))
}

fn made_token(token: &InteractionToken, receipt: &Receipt, is_original: bool) -> MessageToken {
    MessageToken { token: token.clone(), message: receipt.id(), is_original, is_acknowledged: true }
}

fn post_of(receipt: &Receipt, place: Place) -> MessageRef {
    MessageRef::new(receipt.id(), place, receipt.is_private())
}
