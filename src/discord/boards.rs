//! Keeps each game on one current message: posting it, moving it, and redrawing it unasked.

use std::sync::Arc;

use tracing::{Instrument, debug};

use super::dispatch::Exchange;
use super::message::Message;
use super::responder::Posted;
use super::rest::{self, Request, Retries};
use super::routes::{Handle, TOKEN_LIFE};
use super::{Bot, Result};
use crate::app::Resumed;
use crate::game::{Game, GameId, Refusal};
use crate::view::{Screen, board, resume};

impl Exchange {
    /// Shows `game` on a new message, which becomes its current one. The caller holds its lock.
    pub async fn post_board(&self, game: Game) -> Result<()> {
        self.post_as(self.bot.board(&game).await?, game).await
    }

    async fn post_as(&self, screen: Screen, game: Game) -> Result<()> {
        let posted = self.responder.post(&screen).await?;
        self.bot.app.note_message(game.id, self.place, posted.id).await?;
        self.bot.redraw_soon(&game);
        self.bot.let_computer_move(game, posted);
        Ok(())
    }

    pub async fn bring_back(&self, id: GameId) -> Result<()> {
        let _lock = self.bot.locks.lock(id).await;
        let game = match self.bot.app.resume(&self.visit, id).await? {
            Resumed::Here(game) => game,
            Resumed::Elsewhere(game) => match self.bot.way_to(&game).await? {
                Some(way) => return self.whisper(&way).await,
                None if self.is_bots_dm => return Err(Refusal::NobodyElseHere.into()),
                None => game,
            },
        };
        // Only the first posting of a challenge notifies, or resuming it would be a way to pester.
        self.post_as(Screen { ping: None, ..self.bot.board(&game).await? }, game).await
    }
}

impl Posted {
    /// The game's message, if the bot can edit it without an interaction.
    pub fn in_channel(game: &Game) -> Option<Self> {
        let (place, id) = (game.place.filter(|place| place.reachable)?, game.message?);
        Some(Self { id, handle: Handle::InChannel(place.channel, id) })
    }
}

impl Bot {
    /// The game's screen, in the style that its players have chosen.
    pub async fn board(&self, game: &Game) -> Result<Screen> {
        Ok(board::screen(game, self.app.style_of(game).await?))
    }

    /// Brings a message up to date: with the newest board, or with a stub if it has been replaced.
    pub async fn redraw(&self, game: GameId, posted: &Posted) -> Result<()> {
        let mut retries = Retries::within(TOKEN_LIFE);
        loop {
            // The lock is let go before any wait, so that the game's own taps are still answered.
            let lock = self.locks.lock(game).await;
            let edit = self.edit(&self.app.game(game).await?, posted).await?;
            let sent = self.rest.send_once(&edit).await;
            drop(lock);
            match sent {
                Ok(_) => return Ok(()),
                Err(error) => retries.wait(error).await?,
            }
        }
    }

    /// Redraws the message that `game` names, where its channel allows. Otherwise its next tap will.
    pub fn redraw_soon(self: &Arc<Self>, game: &Game) {
        let Some(posted) = Posted::in_channel(game) else { return };
        let (bot, game) = (Arc::clone(self), game.id);
        let redraw = async move {
            if let Err(fault) = bot.redraw(game, &posted).await {
                debug!("an old message was left as it is: {fault}");
            }
        };
        tokio::spawn(redraw.in_current_span());
    }

    async fn edit(&self, game: &Game, posted: &Posted) -> Result<Request> {
        let is_current = game.message <= Some(posted.id);
        let screen = if is_current { self.board(game).await? } else { board::superseded(game) };
        Ok(posted.handle.edit(&Message::new(&screen, &self.markdown)))
    }

    /// A link to a duel's channel, or `None` if that is gone. A redraw finds out which.
    async fn way_to(&self, game: &Game) -> Result<Option<Screen>> {
        let failure = match Posted::in_channel(game) {
            Some(posted) => self.rest.send_once(&self.edit(game, &posted).await?).await.err(),
            None => None,
        };
        let message = match failure.and_then(|error| error.code()) {
            Some(rest::Error::UNKNOWN_CHANNEL | rest::Error::MISSING_ACCESS) => return Ok(None),
            Some(rest::Error::UNKNOWN_MESSAGE) => None,
            _ => game.message,
        };
        Ok(game.place.map(|place| resume::elsewhere(place, message)))
    }
}
