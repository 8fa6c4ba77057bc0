//! What each button and menu choice does.

use serenity::all::{ComponentInteractionData, ComponentInteractionDataKind};

use super::dispatch::Exchange;
use super::responder::Posted;
use super::{Result, custom_id};
use crate::app::{Tap, Tapped};
use crate::game::{MessageId, Preferences, Refusal, Style};
use crate::view::settings::{self, Setting};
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
            Intent::Help(topic) => Ok(self.responder.update(&help::screen(topic)).await?),
        }
    }

    async fn change(&self, setting: Setting) -> Result<()> {
        let change = |preferences: &mut Preferences| match setting {
            Setting::EmojiBoard => preferences.style = Style::Emoji,
            Setting::TextBoard => preferences.style = Style::Text,
        };
        let preferences = self.bot.app.change_preferences(self.visit.member.id, change).await?;
        Ok(self.responder.update(&settings::screen(preferences)).await?)
    }

    async fn tap(&self, tap: Tap, message: MessageId) -> Result<()> {
        let _lock = self.bot.locks.lock(tap.game).await;
        match self.bot.app.tap(&self.visit, tap, Some(message)).await? {
            Tapped::Board(game) => {
                let shown = self.responder.update(&self.bot.board(&game).await?).await;
                // The computer moves even if the answer was lost. The next tap then shows both.
                self.bot.let_computer_move(
                    game,
                    Posted { id: message, handle: self.responder.original() },
                );
                shown?;
            }
            Tapped::Superseded(game) => self.responder.update(&board::superseded(&game)).await?,
            Tapped::Hint { game, pit, is_first_help } => {
                self.whisper(&notice::hint(pit, is_first_help)).await?;
                if is_first_help {
                    self.bot.redraw_soon(&game);
                }
            }
            Tapped::Rematch { finished, next } => {
                self.responder.update(&self.bot.board(&finished).await?).await?;
                let _lock = self.bot.locks.lock(next.id).await;
                self.post_board(*next).await?;
            }
        }
        Ok(())
    }
}
