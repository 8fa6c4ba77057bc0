//! A game's message in each phase, and the screens for resuming a game.

pub(super) mod board_view;
pub(super) mod caption;
mod controls;
mod finished;
pub(super) mod narration;
mod parts;
mod playing;
pub(super) mod reason;
pub mod resume;

use self::parts::{button, variations};
use crate::app::Presentation;
use crate::chat::{Language, UserId};
use crate::game::{Action, Cancellation, Game, Phase, PingReason};
use crate::rules::{BySide, Side};
use crate::view::server::tournament::standings_button;
use crate::view::terms::Detail;
use crate::view::text::{icon, sentences, text};
use crate::view::{Button, Colour, GameButton, Screen, Span, names, say, terms};

pub fn screen(game: &Game, presentation: &Presentation) -> Screen {
    let screen = match game.play.phase {
        Phase::Challenge => challenge(game),
        Phase::Cancelled(why) => cancelled(game, why),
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
        // These messages already mention their players outside the embed.
        PingReason::Challenge | PingReason::Pairing => return screen,
        PingReason::OpenChallenge => names::subscribers(&screen.pings),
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

fn challenge(game: &Game) -> Screen {
    let setup = game.play.history.setup();
    let names = names::of(game);
    let invited = game.play.players.red.user();
    let kind = game.play.kind();
    let challenger = names.blue.clone();
    let invitation = match invited {
        Some(user) => {
            say!("challenge-member", game = kind, challenger, invited = Span::Mention(user))
        }
        None => say!("challenge-anyone", game = kind, challenger),
    };
    let mut screen = Screen::with_line(text![icon("⚔️"), invitation]);
    let first = match (setup.first, invited) {
        (Side::Red, None) => say!("challenge-taker-first"),
        (side, _) => say!("challenge-first", name = names[side].clone()),
    };
    screen.line(sentences([first, say!("clock-allowance", clock = terms::clock(setup.clock))]));
    if game.ratable_in().is_some() {
        screen.line(say!("challenge-rated"));
    } else {
        screen.line(say!("challenge-unrated"));
    }
    if let Some(variations) = variations(game, Detail::Full) {
        screen.line(variations);
    }
    screen.note(say!("challenge-lapses", time = Span::Time(game.timing.deadline)));

    let accept = button(game, say!("button-accept"), Action::Accept).coloured(Colour::Green);
    let decline = button(game, say!("button-decline"), Action::Decline);
    let withdraw = button(game, say!("button-withdraw"), Action::Withdraw);
    if invited.is_some() {
        screen.row([accept, decline, withdraw]);
    } else {
        screen.row([accept, withdraw]);
        screen.row([Button::new(say!("button-play-meanwhile"), GameButton::PlayMeanwhile(kind))]);
    }
    screen
}

fn cancelled(game: &Game, why: Cancellation) -> Screen {
    let BySide { blue, red } = names::of(game);
    let mut screen = Screen::with_line(match why {
        Cancellation::Declined => say!("challenge-declined", invited = red, challenger = blue),
        Cancellation::Withdrawn => say!("challenge-withdrawn", challenger = blue),
        Cancellation::Lapsed => say!("challenge-lapsed", challenger = blue),
        Cancellation::CalledOff => say!("game-called-off", blue, red),
        Cancellation::Unshown => say!("game-unshown"),
    });
    let standings = game.play.mode.round().map(|round| standings_button(round.id));
    screen.row(standings.into_iter().chain([Button::menu_beside()]));
    screen
}
