//! A game's message in each phase, and the screens for resuming a game.

pub(super) mod board_view;
pub(super) mod caption;
mod challenge;
mod controls;
mod finished;
mod hint;
pub(super) mod narration;
mod parts;
mod playing;
pub(super) mod reason;
pub mod resume;

use crate::app::Presentation;
use crate::chat::{Language, UserId};
use crate::game::{Game, Phase, PingReason};
use crate::view::{Button, GameButton, Screen, Span, say};

pub fn screen(game: &Game, presentation: &Presentation) -> Screen {
    let screen = match game.play.phase {
        Phase::Challenge => challenge::open(game),
        Phase::Cancelled(why) => challenge::cancelled(game, why),
        Phase::Playing { resigning } => playing::screen(game, resigning, presentation),
        Phase::Finished { ending, rematch } => {
            finished::screen(game, ending, rematch, presentation)
        }
    };
    Screen { style: presentation.style, ..screen }.in_language(presentation.language)
}

/// Adds a line to a board that is about to be posted, which pings `users`.
pub fn with_ping(
    mut screen: Screen,
    game: &Game,
    users: Vec<UserId>,
    reason: PingReason,
) -> Screen {
    let Some(&user) = users.first() else { return screen };
    let name = Span::Mention(user);
    screen.pings = users;
    let line = match reason {
        PingReason::Pairing if screen.board.is_some() => {
            return Screen { ping_line: parts::pairing(game), ..screen };
        }
        // These messages already mention their players outside the embed, so they need no extra
        // line.
        PingReason::Challenge | PingReason::Pairing => return screen,
        PingReason::Turn | PingReason::Nudge => say!("call-turn", name),
        PingReason::Reminder => say!("call-reminder", name),
        PingReason::Claim => say!("call-claim", name),
        PingReason::Takeback => say!("call-takeback", name),
        PingReason::End => say!("call-end", name),
        PingReason::RematchOffer => say!("call-rematch", name),
    };
    Screen { ping_line: Some(line), ..screen }
}

/// What is left of a message once a newer one shows the game.
pub fn superseded(game: &Game, language: Language) -> Screen {
    let mut screen = Screen::default().in_language(language);
    screen.note(say!("board-superseded"));
    screen.row([Button::new(say!("button-show-board"), GameButton::Show(game.id))]);
    screen
}
