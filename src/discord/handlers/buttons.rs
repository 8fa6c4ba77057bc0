//! What each button and menu choice does.

use serenity::all::{ComponentInteractionData, ComponentInteractionDataKind};

use crate::app::{Tap, TapOutcome, Tapped};
use crate::discord::dispatch::Exchange;
use crate::discord::responder::Posted;
use crate::discord::{Result, custom_id};
use crate::engine::Level;
use crate::game::{Action, Game, GameId, MessageId, Options, Player, Refusal};
use crate::view::board::resume;
use crate::view::coach::{hint, lesson, review};
use crate::view::{Intent, Screen, board};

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
        let (app, visit) = (&self.bot.app, &self.visit);
        match id.and_then(|id| custom_id::decode(id)).ok_or(Refusal::UnknownButton)? {
            Intent::Tap(tap) => self.tap(tap, message).await,
            Intent::Show(game) => self.bring_back(game).await,
            Intent::Settings(setting) => self.change(setting).await,
            Intent::Leave(game) => self.update(resume::confirm_leaving(game)).await,
            Intent::ConfirmLeave(game) => self.show_from_afar(&app.leave(visit, game).await?).await,
            Intent::Claim(game) => self.claim(game).await,
            Intent::Help(topic) => self.update(self.help(topic)).await,
            Intent::Leaderboard(by, page) => self.update(self.leaderboard(by, page).await?).await,
            Intent::History(page) => self.update(self.history(page).await?).await,
            Intent::Review(game) => self.open_review(game).await,
            Intent::ReviewSummary(game) => {
                self.turn_review(game, |game, found, style| {
                    Some(review::summary(game, found, style))
                })
                .await
            }
            Intent::ReviewMove(game, index) => {
                self.turn_review(game, |game, found, style| review::step(game, found, index, style))
                    .await
            }
            Intent::ReviewMistake(game, from) => {
                self.turn_review(game, |game, found, style| {
                    review::mistake(game, found, from, style)
                })
                .await
            }
            Intent::Practise(game, index) => self.practise(game, index).await,
            Intent::Puzzle(day) => self.update_puzzle(app.puzzle(visit, day).await?).await,
            Intent::PuzzleTry(day, step, pit) => {
                self.update_puzzle(app.try_puzzle(visit, day, step.into(), pit).await?).await
            }
            Intent::SharePuzzle(day) => self.share_puzzle(day).await,
            Intent::Lesson(lesson) => {
                self.update(lesson::opening(lesson, self.style().await?)).await
            }
            Intent::LessonTry(lesson, step, pit) => {
                self.update(lesson::outcome(lesson, step, pit, self.style().await?)?).await
            }
            Intent::PlayRelaxed => {
                self.start(Player::Computer(Level::Relaxed), Options::default()).await
            }
        }
    }

    async fn claim(&self, id: GameId) -> Result<()> {
        let claim = Tap::on(&self.bot.app.game(id).await?, Action::ClaimWin);
        self.show_from_afar(&self.bot.app.tap(&self.visit, claim, None).await?.game).await
    }

    /// Shows what a button outside the game's channel has done, both here and there.
    async fn show_from_afar(&self, game: &Game) -> Result<()> {
        self.bot.redraw_soon(game.id, Posted::in_channel(game));
        self.update(Screen { buttons: Vec::new(), ..self.bot.board(game).await? }).await
    }

    /// If the answer is lost, the board is brought up to date through its channel.
    async fn answer_with(&self, game: &Game, board: Screen) -> Result<()> {
        let answered = self.update(board).await;
        answered.inspect_err(|_| self.bot.redraw_soon(game.id, Posted::in_channel(game)))
    }

    async fn tap(&self, tap: Tap, message: MessageId) -> Result<()> {
        let _lock = self.bot.locks.lock(tap.game).await;
        let Tapped { game, outcome } = self.bot.app.tap(&self.visit, tap, Some(message)).await?;
        let tapped = Posted { id: message, handle: self.responder.original() };
        match outcome {
            TapOutcome::Redraw => {
                let shown = self.answer_with(&game, self.bot.board(&game).await?).await;
                // The computer moves even if the answer was lost.
                self.bot.let_computer_move(game, tapped);
                shown
            }
            TapOutcome::Superseded => self.update(board::superseded(&game)).await,
            // The old message stays a whole board until the new one is known to be there.
            TapOutcome::Summon(user) => {
                let screen = self.bot.board(&game).await?;
                self.answer_with(&game, screen.clone()).await?;
                self.post_board(game, &board::summoning(screen, user), Some(tapped)).await.map(drop)
            }
            TapOutcome::Hint { hint, is_first_help } => {
                self.bot.redraw_soon(game.id, Posted::in_channel(&game).filter(|_| is_first_help));
                self.whisper(&hint::screen(&hint, is_first_help)).await
            }
            TapOutcome::Rematch { next, summoned } => {
                self.answer_with(&game, self.bot.board(&game).await?).await?;
                let _lock = self.bot.locks.lock(next.id).await;
                let screen =
                    summoned.into_iter().fold(self.bot.board(&next).await?, board::summoning);
                self.post_board(*next, &screen, None).await.map(drop)
            }
        }
    }
}
