//! What each button of `/mancala settings` does.

use crate::discord::Result;
use crate::discord::dispatch::Exchange;
use crate::discord::responder::Posted;
use crate::game::{Preferences, Style};
use crate::view::Screen;
use crate::view::Setting;
use crate::view::records::export;
use crate::view::records::settings;

impl Exchange {
    pub async fn settings(&self) -> Result<Screen> {
        Ok(settings::screen(self.bot.app.preferences(self.visit.member.id).await?))
    }

    pub async fn change(&self, setting: Setting) -> Result<()> {
        let (app, visit) = (&self.bot.app, &self.visit);
        let screen = match setting {
            Setting::Open => self.settings().await?,
            Setting::EmojiBoard => self.prefer(|chosen| chosen.style = Style::Emoji).await?,
            Setting::TextBoard => self.prefer(|chosen| chosen.style = Style::Text).await?,
            Setting::Mute => self.prefer(|chosen| chosen.is_muted = true).await?,
            Setting::Unmute => self.prefer(|chosen| chosen.is_muted = false).await?,
            Setting::Export => {
                // A large file could take longer to upload than Discord waits for an answer.
                self.responder.defer().await?;
                return self.whisper(&export::screen(&app.export(visit).await?)).await;
            }
            Setting::Reset => settings::confirm_reset(),
            Setting::Delete => settings::confirm_delete(),
            Setting::ConfirmReset => {
                app.reset_record(visit).await?;
                settings::was_reset()
            }
            Setting::ConfirmDelete => {
                for game in app.delete_data(visit).await? {
                    self.bot.redraw_soon(game.id, Posted::in_channel(&game));
                }
                settings::was_deleted()
            }
        };
        self.update(screen).await
    }

    async fn prefer(&self, change: fn(&mut Preferences)) -> Result<Screen> {
        Ok(settings::screen(self.bot.app.change_preferences(self.visit.member.id, change).await?))
    }
}
