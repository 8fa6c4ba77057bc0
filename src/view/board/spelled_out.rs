//! What the text style says under a game that is being played. A screen reader has no height to
//! keep to, so nothing is left out.

use super::parts::{self, pairing, question, variations};
use super::{hint, narration, rule_notes};
use crate::app::Presentation;
use crate::chat::Access;
use crate::game::{Game, Mode};
use crate::rules::Side;
use crate::view::terms::Detail;
use crate::view::{Block, Screen, Span, Text, names, say};

pub fn add_in_words(
    screen: &mut Screen,
    game: &Game,
    resigning: Option<Side>,
    presentation: &Presentation,
) {
    let play = &game.play;
    let names = names::of(game);
    if let Some(pairing) = pairing(game) {
        screen.blocks.insert(0, Block::Line(pairing));
    }
    narration::add_latest_turns(screen, game);
    if let Some(feeding) = rule_notes::feeding(play.board(), Detail::Full) {
        screen.line(feeding);
    }
    if let Some(question) = question(game, resigning, &names) {
        screen.line(question);
    } else if let Some(winner) = play.board().certain_winner() {
        screen.line(say!("board-certain", name = names[winner].clone()));
    }
    if let Some(hint) = &presentation.hint {
        hint::add(screen, game, hint);
    }
    if let Some(variations) = variations(game, Detail::Full) {
        screen.note(variations);
    }
    let needs_welcome = |side| presentation.newcomers[side] && !play.history.has_moved(side);
    if Side::BOTH.into_iter().any(needs_welcome) {
        screen.note(say!("board-newcomer", game = play.kind(), command = Span::Command("learn")));
    }
    if play.mode.is_between_members() {
        screen.note(deadline_in_words(game));
    }
    if game.timing.is_nearly_due && !game.timing.is_overdue {
        screen.note(say!("board-nearly-due"));
    }
}

fn deadline_in_words(game: &Game) -> Text {
    let time = parts::deadline(game);
    if game.timing.is_overdue {
        return say!("board-was-due", time);
    }
    let access = game.placement.place.map(|place| place.access);
    match game.play.mode {
        Mode::Tournament(_) => say!("board-due-or-lost", time),
        // Without access to the channel, the bot cannot redraw the board when the time is up.
        _ if access == Some(Access::None) => say!("board-due-nudge", time),
        _ => say!("board-due", time),
    }
}
