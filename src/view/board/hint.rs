//! A hint, as it stands under the board.

use super::caption::Caption;
use super::reason;
use crate::app::coach::pages::Origin;
use crate::coach::{Hint, Reason, Study};
use crate::engine::Score;
use crate::game::Game;
use crate::view::text::{icon, sentences, text};
use crate::view::{Argument, Button, Screen, Text, names, say, terms};

pub fn add(screen: &mut Screen, game: &Game, hint: &Hint) {
    screen.line(advice(game, hint));
    match hint.score {
        Score::Proved(margin) => {
            let outcome = terms::outcome(margin.into());
            screen.note(say!("hint-proved", outcome, stones = margin.unsigned_abs()));
        }
        Score::Estimated(_) => screen.note(say!("hint-estimated")),
    }
    if game.play.assisted {
        screen.note(say!("hint-assisted"));
    }
}

pub fn add_briefly(caption: &mut Caption, game: &Game, hint: &Hint) {
    caption.must_show(advice(game, hint));
    let mut prospect = reason::prospect(hint.score);
    if game.play.assisted {
        prospect.push(text![" · ", say!("variation-assisted")]);
    }
    caption.must_show(prospect);
}

/// It shows the line from a copy of the board, which an Undo leaves alone.
pub fn show_me(game: &Game, hint: &Hint) -> Button {
    reason::show_me(Origin::Study(Study::of(game.play.board())), hint.pits())
}

fn advice(game: &Game, hint: &Hint) -> Text {
    let pit = hint.pit;
    let is_forced = game.play.board().moves().count() == 1;
    let advice = if is_forced { say!("hint-only-move", pit) } else { say!("hint-try", pit) };
    let rival = names::player(&game.play.players.red);
    let why = hint.reason.as_ref().map(|reason| match reason {
        Reason::Slow(theme) => say!("hint-slow", theme = Argument::Case(theme.into())),
        _ => reason::sentence(reason, &rival),
    });
    text![icon("💡"), sentences([advice].into_iter().chain(why))]
}
