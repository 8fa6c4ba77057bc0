//! Keeps each game on one current message: posting it, moving it, and redrawing it unasked.

use std::sync::Arc;

use tracing::{Instrument, debug};

use crate::app::Resumed;
use crate::discord::dispatch::Exchange;
use crate::discord::message::Message;
use crate::discord::responder::{Audience, Posted};
use crate::discord::rest::{self, Request, Retries};
use crate::discord::routes::{Handle, TOKEN_LIFE};
use crate::discord::{Bot, Result};
use crate::game::{Game, GameId, Phase, Place, Refusal, UserId};
use crate::view::board::resume;
use crate::view::{Screen, board, notice};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Posting {
    Shown,
    /// The server kept a duel's message private, so it was turned into an explanation.
    Hidden,
}

impl Exchange {
    /// Shows a game on a new message, and shrinks the one `replaced`. The caller holds its lock.
    pub async fn post_board(
        &self,
        game: Game,
        screen: &Screen,
        replaced: Option<Posted>,
    ) -> Result<Posting> {
        let meant_for = if game.is_practice { Audience::Caller } else { Audience::Everyone };
        let (posted, audience) = self.responder.post(meant_for, screen).await?;
        // Whether a server does that depends on its settings and the member, so the result decides.
        if audience == Audience::Caller && game.is_duel() {
            let refusal = match game.phase {
                Phase::Challenge => Refusal::HiddenChallenge,
                _ => Refusal::HiddenBoard,
            };
            let reason = Message::new(&notice::refusal(refusal), &self.bot.markdown);
            self.bot.rest.send(&posted.handle.edit(&reason)).await?;
            return Ok(Posting::Hidden);
        }
        // Only an interaction's token can edit a private message.
        let place = Place {
            reachable: self.place.reachable && audience == Audience::Everyone,
            ..self.place
        };
        self.bot.app.note_message(game.id, place, posted.id).await?;
        self.bot.redraw_soon(game.id, replaced);
        self.bot.let_computer_move(game, posted);
        Ok(Posting::Shown)
    }

    pub async fn bring_back(&self, id: GameId) -> Result<()> {
        let _lock = self.bot.locks.lock(id).await;
        let user = self.visit.member.id;
        let game = match self.bot.app.resume(&self.visit, id).await? {
            Resumed::Here(game) => game,
            Resumed::Elsewhere(game) => match self.bot.link_to_game(&game, user).await? {
                Some(way) => return self.whisper(&way).await,
                // It may not leave its server, whose ratings it counts for.
                None if self.is_bots_dm
                    || game.place.map(|place| place.guild) != Some(self.place.guild) =>
                {
                    return self.whisper(&resume::channel_gone(&game, user)).await;
                }
                None => game,
            },
        };
        let (screen, old) = (self.bot.board(&game).await?, Posted::in_channel(&game));
        self.post_board(game, &screen, old).await.map(drop)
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
        Ok(board::screen(game, self.app.presentation(game).await?))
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

    /// Redraws in the background, if there is a way to. Otherwise the message's next tap will.
    pub fn redraw_soon(self: &Arc<Self>, game: GameId, posted: Option<Posted>) {
        let (bot, Some(posted)) = (Arc::clone(self), posted) else { return };
        let redraw = async move {
            if let Err(fault) = bot.redraw(game, &posted).await {
                debug!("an old message was left as it is: {fault}");
            }
        };
        self.tasks.spawn(redraw.in_current_span());
    }

    async fn edit(&self, game: &Game, posted: &Posted) -> Result<Request> {
        let is_current = game.message <= Some(posted.id);
        let screen = if is_current { self.board(game).await? } else { board::superseded(game) };
        Ok(posted.handle.edit(&Message::new(&screen, &self.markdown)))
    }

    /// A link to a duel's channel, or `None` if that is gone. A redraw finds out which.
    async fn link_to_game(&self, game: &Game, user: UserId) -> Result<Option<Screen>> {
        let failure = match Posted::in_channel(game) {
            Some(posted) => self.rest.send_once(&self.edit(game, &posted).await?).await.err(),
            None => None,
        };
        let message = match failure.and_then(|error| error.code()) {
            Some(rest::Error::UNKNOWN_CHANNEL) => return Ok(None),
            Some(rest::Error::UNKNOWN_MESSAGE) => None,
            _ => game.message,
        };
        Ok(game.place.map(|place| resume::elsewhere(game, user, place, message)))
    }
}
