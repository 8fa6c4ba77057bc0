//! Shows a hint under the board.

use super::caption::Caption;
use super::reason;
use crate::app::coach::pages::LineOrigin;
use crate::coach::{AnalysisPosition, Hint, Reason};
use crate::engine::Scale;
use crate::game::Game;
use crate::rules::Side;
use crate::view::text::{icon, sentences, text};
use crate::view::{Button, Screen, Text, names, say, scores};

pub fn add(screen: &mut Screen, game: &Game, hint: &Hint) {
    screen.line(advice(game, hint));
    screen.note(scores::outlook_in_full(hint.score, Scale::of(game.play.kind())));
    if game.play.assisted {
        screen.note(say!("hint-assisted"));
    }
}

pub fn add_briefly(caption: &mut Caption, game: &Game, hint: &Hint) {
    caption.must_show(advice(game, hint));
    let mut outlook = scores::outlook(hint.score, Scale::of(game.play.kind()));
    if game.play.assisted {
        outlook.push(text![" · ", say!("variation-assisted")]);
    }
    caption.must_show(outlook);
}

/// The button that plays the hint's line. It holds a copy of the position, so Undo does not affect
/// it.
pub fn show_me(game: &Game, hint: &Hint) -> Button {
    reason::show_me(LineOrigin::Position(AnalysisPosition::of(game.play.board())), hint.pits())
}

fn advice(game: &Game, hint: &Hint) -> Text {
    let pit = hint.pit;
    let is_forced = game.play.board().moves().count() == 1;
    let advice = if is_forced { say!("hint-only-move", pit) } else { say!("hint-try", pit) };
    let rival = names::player(game, Side::Red);
    let why = hint.reason.as_ref().map(|reason| match reason {
        Reason::Slow(theme) => say!("hint-slow", theme = reason::theme(*theme, game.play.kind())),
        _ => reason::sentence(reason, &rival, game.play.kind()),
    });
    text![icon("💡"), sentences([advice].into_iter().chain(why))]
}
