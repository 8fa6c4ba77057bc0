//! A challenge's message, until it becomes a board.

use super::parts::{button, variations};
use crate::game::{Action, Cancellation, Game};
use crate::rules::{BySide, Side};
use crate::view::server::tournament::standings_button;
use crate::view::terms::Detail;
use crate::view::text::{icon, sentences, text};
use crate::view::{Colour, Screen, Span, names, say, terms};

pub fn open(game: &Game) -> Screen {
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
        screen.note(variations);
    }
    screen.note(say!("challenge-lapses", time = Span::Time(game.timing.deadline)));

    let accept = button(game, say!("button-accept"), Action::Accept).coloured(Colour::Green);
    let decline = button(game, say!("button-decline"), Action::Decline);
    let withdraw = button(game, say!("button-withdraw"), Action::Withdraw);
    if invited.is_some() {
        screen.row([accept, decline, withdraw]);
    } else {
        screen.row([accept, withdraw]);
    }
    screen
}

pub fn cancelled(game: &Game, why: Cancellation) -> Screen {
    let BySide { blue, red } = names::of(game);
    let mut screen = Screen::with_line(match why {
        Cancellation::Declined => say!("challenge-declined", invited = red, challenger = blue),
        Cancellation::Withdrawn => say!("challenge-withdrawn", challenger = blue),
        Cancellation::Lapsed => say!("challenge-lapsed", challenger = blue),
        Cancellation::CalledOff => say!("game-called-off", blue, red),
        Cancellation::Unshown => say!("game-unshown"),
    });
    screen.row(game.play.mode.round().map(|round| standings_button(round.id)));
    screen
}
