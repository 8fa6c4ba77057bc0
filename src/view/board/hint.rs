//! A hint, as it stands under the board.

use super::caption::Caption;
use super::reason;
use crate::coach::Hint;
use crate::engine::Score;
use crate::game::Game;
use crate::view::text::{icon, sentences, text};
use crate::view::{Screen, Text, names, say, terms};

pub fn add(screen: &mut Screen, game: &Game, hint: &Hint) {
    screen.line(advice(game, hint));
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

pub fn add_briefly(caption: &mut Caption, game: &Game, hint: &Hint) {
    caption.must_show(advice(game, hint));
    if let Some(line) = reason::untold_line(&hint.reason) {
        caption.must_show(line);
    }
    let mut prospect = match hint.score {
        Score::Proved(margin) => {
            let outcome = terms::outcome(margin.into());
            say!("hint-proved-brief", outcome, stones = margin.unsigned_abs())
        }
        Score::Estimated(_) => say!("hint-estimated-brief"),
    };
    if game.play.assisted {
        prospect.push(text![" · ", say!("variation-assisted")]);
    }
    caption.must_show(prospect);
}

fn advice(game: &Game, hint: &Hint) -> Text {
    let pit = hint.pit;
    let is_forced = game.play.board().position.moves().count() == 1;
    let advice = if is_forced { say!("hint-only-move", pit) } else { say!("hint-try", pit) };
    let rival = names::player(&game.play.players.red);
    text![icon("💡"), sentences([advice, reason::sentence(&hint.reason, &rival)])]
}
