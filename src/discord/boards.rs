//! Keeps each game on one current message: posting it, moving it, and redrawing it unasked.

use std::sync::Arc;

use tracing::{Instrument, debug};

use super::dispatch::Exchange;
use super::message::Message;
use super::responder::Posted;
use super::rest::{self, Retries};
use super::routes::{Handle, TOKEN_LIFE};
use super::{Bot, Result};
use crate::app::Resumed;
use crate::game::{Game, GameId, Refusal};
use crate::view::{Screen, board, resume};

impl Exchange {
    /// Shows `game` on a new message, which becomes its current one. The caller holds its lock.
    pub async fn post_board(&self, game: Game) -> Result<()> {
        self.post_as(board::screen(&game), game).await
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
            Resumed::Elsewhere(game) => match self.bot.way_to(&game).await {
                Some(way) => return self.whisper(&way).await,
                None if self.is_bots_dm => return Err(Refusal::NobodyElseHere.into()),
                None => game,
            },
        };
        // Only the first posting of a challenge notifies, or resuming it would be a way to pester.
        self.post_as(Screen { ping: None, ..board::screen(&game) }, game).await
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
    /// Brings a message up to date: with the newest board, or with a stub if it has been replaced.
    pub async fn redraw(&self, game: GameId, posted: &Posted) -> Result<()> {
        let mut retries = Retries::within(TOKEN_LIFE);
        loop {
            // The lock is let go before any wait, so that the game's own taps are still answered.
            let lock = self.locks.lock(game).await;
            let sent = self.draw_once(&self.app.game(game).await?, posted).await;
            drop(lock);
            match sent {
                Ok(()) => return Ok(()),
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

    async fn draw_once(
        &self,
        game: &Game,
        posted: &Posted,
    ) -> std::result::Result<(), rest::Error> {
        let is_current = game.message <= Some(posted.id);
        let screen = if is_current { board::screen(game) } else { board::superseded(game) };
        let edit = posted.handle.edit(&Message::new(&screen, &self.markdown));
        self.rest.send_once(&edit).await.map(drop)
    }

    /// A link to a duel's channel, or `None` if that is gone. A redraw finds out which.
    async fn way_to(&self, game: &Game) -> Option<Screen> {
        let failure = match Posted::in_channel(game) {
            Some(posted) => self.draw_once(game, &posted).await.err(),
            None => None,
        };
        match failure.and_then(|error| error.code()) {
            Some(rest::Error::UNKNOWN_CHANNEL | rest::Error::MISSING_ACCESS) => None,
            Some(rest::Error::UNKNOWN_MESSAGE) => Some(resume::elsewhere(game.place?, None)),
            _ => Some(resume::elsewhere(game.place?, game.message)),
        }
    }
}
