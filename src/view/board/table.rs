//! A board with its players' names, in tiles or in words.

use crate::game::{Board, Move};
use crate::rules::{BySide, Pit, Rules, Side, Then};
use crate::settings::Style;
use crate::view::grid::Grid;
use crate::view::text::{icon, strong, text};
use crate::view::{Button, Intent, Screen, Text, names, say};

pub const EXTRA_TURN: &str = "🔁";
pub const CAPTURE: &str = "💥";

pub struct Table<'a> {
    pub board: Board,
    pub marks: Marks<'a>,
    pub names: BySide<Text>,
    /// Stands by the mover's name.
    pub cue: Option<Text>,
}

#[derive(Clone, Copy)]
pub enum Marks<'a> {
    /// What the turn that led to this board did.
    After(&'a [Move]),
    /// The pit that the mover went on to sow.
    Chosen(Pit),
}

impl Table<'_> {
    pub fn screen(&self, style: Style) -> Screen {
        let mut screen = Screen { style, ..Screen::default() };
        match style {
            Style::Emoji => {
                screen.board = Some(self.grid());
                screen.accent = self.cue.is_some().then_some(self.board.mover);
                screen.line(self.seat(Side::Red));
                screen.line(self.seat(Side::Blue));
            }
            Style::Text => {
                for side in [Side::Red, Side::Blue] {
                    self.spell_out(&mut screen, side);
                }
                screen.note(say!("text-facing"));
            }
        }
        screen
    }

    fn grid(&self) -> Grid {
        match self.marks {
            Marks::After(turn) => Grid::of(self.board).marking(turn),
            Marks::Chosen(pit) => Grid::of(self.board).pointing_at(self.board.mover, pit),
        }
    }

    fn seat(&self, side: Side) -> Text {
        let score = format!(" · {}", self.board.score(side));
        let mut seat = text![icon(names::disc(side)), strong(self.names[side].clone()), score];
        if let Some(cue) = self.cue_for(side) {
            seat.push(text![" · ", strong(cue)]);
        }
        seat
    }

    /// One side in words, with commas and full stops, which a screen reader turns into pauses.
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

/// The mover's pit, disabled if it is empty.
pub fn pit_button(board: Board, pit: Pit, intent: Intent) -> Button {
    let stones = board.position.mover().pit(pit);
    Button::new(format!("{pit} · {stones}"), intent).coloured(board.mover).enabled_if(stones > 0)
}

/// Marks a pit's button if sowing it would earn an extra turn or capture.
pub fn foretell(button: Button, board: Board, pit: Pit, rules: Rules, style: Style) -> Button {
    let (mark, words) = match board.position.sow(pit, rules) {
        Ok(sowing) if sowing.then == Then::Again => (EXTRA_TURN, say!("foretell-extra-turn")),
        Ok(sowing) if sowing.capture.is_some() => (CAPTURE, say!("foretell-capture")),
        _ => return button,
    };
    match style {
        Style::Emoji => Button { icon: Some(mark), ..button },
        Style::Text => Button { label: text![button.label.clone(), ", ", words], ..button },
    }
}
