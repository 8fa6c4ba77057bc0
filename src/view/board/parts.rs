//! What a game's messages have in common.

use super::narration;
use super::table::{Marks, Table};
use crate::app::Tap;
use crate::game::{Action, Game, Mode};
use crate::rules::Side;
use crate::settings::Style;
use crate::view::text::joined;
use crate::view::{Button, Intent, Screen, Text, names, say, terms};

/// The board and the last turn. After the computer's turn the player's is told too, since the reply
/// comes too fast for it to have been read.
pub fn position(game: &Game, style: Style) -> Screen {
    let names = names::of(game);
    let history = &game.play.history;
    let last = history.moves().last();
    let table = Table {
        board: game.play.board(),
        marks: Marks::After(history.last_turn()),
        names: names.clone(),
        cue: cue(game),
    };
    let mut screen = table.screen(style);

    let computer_moved_last =
        !game.play.mode.is_between_members() && last.is_some_and(|made| made.side() == Side::Red);
    let turns_told = if computer_moved_last { 2 } else { 1 };
    let latest_first: Vec<_> = history.turns().rev().take(turns_told).collect();
    for turn in latest_first.into_iter().rev() {
        if let Some(told) = narration::turn(turn, &names) {
            screen.line(told);
        }
    }
    screen
}

/// What stands by the mover's name. `None` once the game is over.
fn cue(game: &Game) -> Option<Text> {
    let mover = game.play.mover()?;
    let is_computers_turn = game.play.players[mover].computer().is_some();
    Some(match game.play.mode {
        _ if is_computers_turn => say!("cue-thinking"),
        Mode::Duel | Mode::Tournament(_) => say!("cue-to-move"),
        Mode::Computer | Mode::Ladder | Mode::Practice => say!("cue-your-move"),
    })
}

pub fn small_print(screen: &mut Screen, game: &Game) {
    let setup = game.play.history.setup();
    let mut notes = terms::variations(setup.rules, setup.stones, setup.deal);
    match game.play.mode {
        Mode::Tournament(round) => notes.push(say!("variation-round", round = round.number)),
        Mode::Practice => notes.push(say!("variation-practice")),
        Mode::Ladder if !setup.is_ranked() => notes.push(say!("variation-unranked")),
        Mode::Computer | Mode::Ladder | Mode::Duel => {}
    }
    if game.play.assisted {
        notes.push(say!("variation-assisted"));
    }
    if !notes.is_empty() {
        screen.note(joined(notes, " · "));
    }
}

pub fn button(game: &Game, label: Text, action: Action) -> Button {
    Button::new(label, Intent::Tap(Tap::on(game, action)))
}
