//! A hint, as it stands under the board.

use super::reason;
use crate::coach::Hint;
use crate::engine::Score;
use crate::game::Game;
use crate::view::text::{icon, sentences, text};
use crate::view::{Screen, names, say, terms};

pub fn add(screen: &mut Screen, game: &Game, hint: &Hint) {
    let pit = hint.pit;
    let is_forced = game.play.board().position.moves().count() == 1;
    let advice = if is_forced { say!("hint-only-move", pit) } else { say!("hint-try", pit) };
    let rival = names::player(&game.play.players.red);
    let why = reason::sentence(&hint.reason, &rival);
    screen.line(text![icon("💡"), sentences([advice, why])]);
    reason::add_line(screen, &hint.reason);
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
