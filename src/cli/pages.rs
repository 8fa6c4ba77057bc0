//! A review in the terminal. It has the bot's pages, with a numbered key for each button.

use tokio::sync::watch;

use super::console::Console;
use crate::app::coach::pages::{self, PageRequest, Reader, ReviewPage};
use crate::app::coach::review;
use crate::app::{self, Caller, Context};
use crate::game::GameId;
use crate::view::coach::review::ReviewProgress;
use crate::view::{self, Screen, terminal};

pub struct Browser<'a> {
    pub context: &'a Context,
    pub caller: &'a Caller,
    pub console: &'a Console,
    pub reader: Reader,
}

impl Browser<'_> {
    /// Computes the review, and returns its summary page.
    pub async fn open_review(&self, id: GameId) -> app::Result<Screen> {
        let game = review::reviewable_game(self.context, self.caller, id).await?;
        let progress = view::coach::review::progress(ReviewProgress::Waiting { ahead: 0 });
        // An error is ignored here, because the next screen will report it.
        self.console.show([&progress]).ok();
        review::compute(self.context, &game, watch::Sender::new(None)).await?;
        self.page(PageRequest::Review(id, ReviewPage::Summary)).await
    }

    /// Shows pages, starting from `first`, until the reader quits.
    pub async fn browse(&self, first: Screen) -> anyhow::Result<()> {
        let mut open = vec![first];
        while let Some(screen) = open.last() {
            self.console.show([screen, &terminal::choices(screen)])?;
            let request = match self.console.key()? {
                None => break,
                Some('Q') => {
                    open.pop();
                    continue;
                }
                Some(key) => terminal::chosen(screen, key),
            };
            let Some(request) = request else { continue };
            if !request.opens_a_message() {
                open.pop();
            }
            open.push(self.page(request).await?);
        }
        Ok(())
    }

    async fn page(&self, request: PageRequest) -> app::Result<Screen> {
        let content = pages::content(self.context, self.caller, request).await?;
        Ok(view::coach::page(&content, self.reader))
    }
}
