//! What puzzles and lessons have in common.

use crate::game::{History, Move};
use crate::rules::{BySide, Pit};
use crate::settings::Style;
use crate::view::board::table::{Marks, Table};
use crate::view::board::{narration, table};
use crate::view::{Intent, Screen, Text, say};

/// A problem's board as `history` has left it, with `told` in words under it.
pub fn board(history: &History, told: &[Move], is_waiting: bool, style: Style) -> Screen {
    let names = names();
    let last = history.moves().last();
    let cue = is_waiting.then(|| say!("cue-your-move"));
    let mut screen =
        Table { board: history.board(), marks: Marks::After(last), names: names.clone(), cue }
            .screen(style);
    let turns =
        told.chunk_by(|a, b| a.side() == b.side()).filter_map(|turn| narration::turn(turn, &names));
    for line in turns.chain(last.and_then(|last| narration::sweep(last, &names))) {
        screen.line(line);
    }
    screen
}

pub fn names() -> BySide<Text> {
    BySide { blue: say!("name-you"), red: say!("name-red") }
}

/// The solver's latest move, and the replies to it.
pub fn since_solvers_move(history: &History) -> &[Move] {
    let solver = history.setup().first;
    &history.moves()[history.moves().iter().rposition(|made| made.side() == solver).unwrap_or(0)..]
}

pub fn offer_pits(screen: &mut Screen, history: &History, intent: impl Fn(Pit) -> Intent) {
    screen.pits(Pit::ALL.map(|pit| table::pit_button(history.board(), pit, intent(pit))));
}
