//! What each button and menu choice does.

use serenity::all::{ComponentInteractionData, ComponentInteractionDataKind};

use super::dispatch::Exchange;
use super::responder::Posted;
use super::{Result, custom_id};
use crate::app::{Sequel, Tap, Tapped};
use crate::game::{MessageId, Refusal};
use crate::view::{Intent, board, help, notice};

impl Exchange {
    pub async fn press(
        &self,
        control: &ComponentInteractionData,
        message: MessageId,
    ) -> Result<()> {
        let id = match &control.kind {
            ComponentInteractionDataKind::StringSelect { values } => values.first(),
            _ => Some(&control.custom_id),
        };
        match id.and_then(|id| custom_id::decode(id)).ok_or(Refusal::UnknownButton)? {
            Intent::Tap(tap) => self.tap(tap, message).await,
            Intent::Show(game) => self.bring_back(game).await,
            Intent::Settings(setting) => self.change(setting).await,
            Intent::Help(topic) => self.update(help::screen(topic)).await,
            Intent::Leaderboard(by, page) => self.update(self.leaderboard(by, page).await?).await,
            Intent::History(page) => self.update(self.history(page).await?).await,
        }
    }

    async fn tap(&self, tap: Tap, message: MessageId) -> Result<()> {
        let _lock = self.bot.locks.lock(tap.game).await;
        let Tapped { game, sequel } = self.bot.app.tap(&self.visit, tap, Some(message)).await?;
        let tapped = Posted { id: message, handle: self.responder.original() };
        match sequel {
            Sequel::Redraw => {
                let shown = self.update(self.bot.board(&game).await?).await;
                // The computer moves even if the answer was lost. The next tap then shows both.
                self.bot.let_computer_move(game, tapped);
                shown
            }
            Sequel::Superseded => self.update(board::superseded(&game)).await,
            // The old message stays a whole board until the new one is known to be there.
            Sequel::Summon(user) => {
                let screen = self.bot.board(&game).await?;
                self.update(screen.clone()).await?;
                self.post_board(game, &board::summoning(screen, user), Some(tapped)).await.map(drop)
            }
            Sequel::Hint { pit, is_first_help } => {
                self.bot.redraw_soon(game.id, Posted::in_channel(&game).filter(|_| is_first_help));
                self.whisper(&notice::hint(pit, is_first_help)).await
            }
            Sequel::Rematch { next, summoned } => {
                self.update(self.bot.board(&game).await?).await?;
                let _lock = self.bot.locks.lock(next.id).await;
                let screen =
                    summoned.into_iter().fold(self.bot.board(&next).await?, board::summoning);
                self.post_board(*next, &screen, None).await.map(drop)
            }
        }
    }
}
