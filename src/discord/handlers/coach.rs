//! What the coach's commands and buttons do.

use std::time::Duration;

use tokio::sync::{Notify, watch};
use tracing::debug;

use crate::app::{self, PuzzleSitting};
use crate::coach::{Day, Review};
use crate::discord::Result;
use crate::discord::dispatch::Exchange;
use crate::discord::message::Message;
use crate::discord::responder::Audience;
use crate::game::{Game, GameId, Refusal, Style};
use crate::view::coach::{puzzle, review};
use crate::view::{Screen, notice};

/// Well within the limit on edits.
const PROGRESS_EVERY: Duration = Duration::from_millis(1200);

impl Exchange {
    pub async fn style(&self) -> Result<Style> {
        Ok(self.bot.app.preferences(self.visit.member.id).await?.style)
    }

    /// Answers at once. A review that has yet to be worked out shows its progress meanwhile.
    pub async fn open_review(&self, id: GameId) -> Result<()> {
        let ((game, stored), style) =
            (self.bot.app.finished_game(&self.visit, id).await?, self.style().await?);
        if let Some(stored) = stored {
            return self.whisper(&review::summary(&game, &stored, style)).await;
        }
        let (posted, _) = self.responder.post(Audience::Caller, &review::progress(0)).await?;
        let edit = |screen: &Screen| posted.handle.edit(&Message::new(screen, &self.bot.markdown));
        let (percent, done) = (watch::Sender::new(0), Notify::new());
        let work = async {
            let outcome = self.bot.app.review(self.visit.member.id, &game, &percent).await;
            done.notify_one();
            outcome
        };
        // An edit in flight is never dropped, or it might land after the review itself.
        let show_progress = async {
            while tokio::time::timeout(PROGRESS_EVERY, done.notified()).await.is_err() {
                let progress = edit(&review::progress(*percent.borrow()));
                if let Err(fault) = self.bot.rest.send_once(&progress).await {
                    debug!("progress is no longer shown: {fault}");
                    break;
                }
            }
        };
        let screen = match tokio::join!(work, show_progress).0 {
            Ok(worked_out) => review::summary(&game, &worked_out, style),
            Err(app::Error::Refused(refusal)) => notice::refusal(refusal),
            Err(fault) => return Err(fault.into()),
        };
        self.bot.rest.send(&edit(&screen)).await?;
        Ok(())
    }

    /// Turns a review's message to another of its pages.
    pub async fn turn_review(
        &self,
        id: GameId,
        page: impl FnOnce(&Game, &Review, Style) -> Option<Screen>,
    ) -> Result<()> {
        let ((game, stored), style) =
            (self.bot.app.finished_game(&self.visit, id).await?, self.style().await?);
        let screen = stored.and_then(|stored| page(&game, &stored, style));
        self.update(screen.ok_or(Refusal::UnknownButton)?).await
    }

    pub async fn practise(&self, id: GameId, index: u16) -> Result<()> {
        let game = self.bot.app.practise(&self.visit, id, index.into()).await?;
        let _lock = self.bot.locks.lock(game.id).await;
        let screen = self.bot.board(&game).await?;
        self.post_board(game, &screen, None).await.map(drop)
    }

    pub async fn open_puzzle(&self) -> Result<()> {
        let sitting = self.bot.app.todays_puzzle(&self.visit).await?;
        self.whisper(&puzzle::screen(&sitting, self.style().await?)).await
    }

    pub async fn update_puzzle(&self, sitting: PuzzleSitting) -> Result<()> {
        self.update(puzzle::screen(&sitting, self.style().await?)).await
    }

    pub async fn share_puzzle(&self, day: Day) -> Result<()> {
        let sitting = self.bot.app.puzzle(&self.visit, day).await?;
        if !sitting.is_solved() {
            return Err(Refusal::NotNow.into());
        }
        Ok(self
            .responder
            .say(Audience::Everyone, &puzzle::shared(&sitting, &self.visit.member))
            .await?)
    }
}
