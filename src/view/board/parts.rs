//! What a game's messages have in common.

use super::narration;
use super::table::{Marks, Table};
use crate::app::Tap;
use crate::game::{Action, Game, Mode, Setup};
use crate::rules::Side;
use crate::settings::Style;
use crate::view::text::joined;
use crate::view::{Button, Intent, Screen, Text, names, say, terms};

/// The board and the last turn. The computer replies too fast for the turn before to be read, so
/// that stays too.
pub fn position(game: &Game, style: Style) -> Screen {
    let cue = game.play.mover().map(|_| match game.play.computer_to_move() {
        Some(_) => say!("cue-thinking"),
        None if game.play.mode.is_between_members() => say!("cue-to-move"),
        None => say!("cue-your-move"),
    });
    let names = names::of(game);
    let history = &game.play.history;
    let last = history.moves().last();
    let is_reply =
        !game.play.mode.is_between_members() && last.is_some_and(|made| made.side() == Side::Red);
    let turns = history.turns().rev().take(1 + usize::from(is_reply));
    let told: Vec<Text> = turns.filter_map(|turn| narration::turn(turn, &names)).collect();
    let mut screen =
        Table { board: game.play.board(), marks: Marks::After(last), names, cue }.screen(style);
    told.into_iter().rev().for_each(|turn| screen.line(turn));
    screen
}

pub fn small_print(screen: &mut Screen, game: &Game) {
    let Setup { rules, stones, deal, .. } = game.play.history.setup();
    let mut notes = terms::variations(rules, stones, deal);
    notes.extend(game.play.mode.round().map(|round| say!("variation-round", round = round.number)));
    notes.extend((game.play.mode == Mode::Practice).then(|| say!("variation-practice")));
    notes.extend(game.play.assisted.then(|| say!("variation-assisted")));
    if !notes.is_empty() {
        screen.note(joined(notes, " · "));
    }
}

pub fn button(game: &Game, label: Text, action: Action) -> Button {
    Button::new(label, Intent::Tap(Tap::on(game, action)))
}
