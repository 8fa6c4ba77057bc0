//! Shows a board, either drawn or in words.

use crate::game::{Board, Move};
use crate::rules::{BySide, Pit, Side};
use crate::settings::BoardStyle;
use crate::view::grid::Grid;
use crate::view::text::{icon, strong, text};
use crate::view::{Button, Intent, Screen, Text, names, say};

pub struct BoardView<'a> {
    pub board: Board,
    pub marks: Marks<'a>,
    pub names: &'a BySide<Text>,
    /// The text board's label for the mover, such as "to move". `None` if nobody is to move.
    pub cue: Option<Text>,
}

#[derive(Clone, Copy)]
pub enum Marks<'a> {
    /// Marks what the turn that led to this board did.
    After(&'a [Move]),
    /// Marks the pit that the mover sowed next.
    Chosen(Pit),
}

impl BoardView<'_> {
    pub fn screen(&self, style: BoardStyle) -> Screen {
        let mut screen = Screen { style, ..Screen::default() };
        match style {
            BoardStyle::Emoji => {
                screen.board = Some(self.grid());
                screen.accent = self.cue.is_some().then_some(self.board.mover);
            }
            BoardStyle::Text => {
                for side in [Side::Red, Side::Blue] {
                    self.spell_out(&mut screen, side);
                }
            }
        }
        screen
    }

    fn grid(&self) -> Grid {
        match self.marks {
            Marks::After(turn) => Grid::of(self.board).with_marks(turn),
            Marks::Chosen(pit) => Grid::of(self.board).pointing_at(self.board.mover, pit),
        }
    }

    /// Writes one side's row in words. A screen reader turns the commas and full stops into pauses.
    fn spell_out(&self, screen: &mut Screen, side: Side) {
        let row = self.board.rows()[side];
        let mut seat = text![strong(self.names[side].clone())];
        if let Some(cue) = self.cue_for(side) {
            seat.push(text![", ", strong(cue)]);
        }
        screen.line(text![seat, ". ", say!("text-store", stones = row.store())]);
        let pits = Pit::ALL.map(|pit| format!("{pit} {}", row.pit(pit)));
        screen.line(say!("text-pits", pits = pits.join(", ")));
    }

    fn cue_for(&self, side: Side) -> Option<Text> {
        if side == self.board.mover { self.cue.clone() } else { None }
    }
}

/// Such as `🔵 Ann 17 – 10 Bob 🔴`, with each name on its own side of the board.
pub fn score(board: Board, names: &BySide<Text>) -> Text {
    let stores = strong(format!("{} – {}", board.score(Side::Blue), board.score(Side::Red)));
    let blue = text![icon(names::colour_emoji(Side::Blue)), names.blue.clone()];
    let red = text![names.red.clone(), " ", names::colour_emoji(Side::Red)];
    text![blue, " ", stores, " ", red]
}

/// A pit's button, which is disabled if the pit may not be sown or it is the other side's move.
pub fn pit_button(board: Board, side: Side, pit: Pit, intent: impl Into<Intent>) -> Button {
    let stones = board.rows()[side].pit(pit);
    let is_legal = side == board.mover && board.allows(pit);
    Button::new(format!("{pit} · {stones}"), intent).coloured(side).enabled_if(is_legal)
}
