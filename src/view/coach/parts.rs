//! What the pages of reviews and analyses have in common.

use crate::app::coach::pages::{Request, ReviewPage, Scene};
use crate::chat::UserId;
use crate::coach::PitValues;
use crate::engine::Score;
use crate::game::{Game, History, Move};
use crate::rules::{BySide, Pit, Side};
use crate::settings::Style;
use crate::view::board::caption::Caption;
use crate::view::board::narration;
use crate::view::board::table::{Marks, Table};
use crate::view::text::sentences;
use crate::view::{Button, Colour, Intent, Screen, Text, names, say};

/// The coach speaks of both players in the third person, so the terminal's player is not "you".
pub fn players(game: &Game, style: Style) -> BySide<Text> {
    let mut names = names::in_style(game, style);
    if game.play.players.blue.user() == Some(UserId::TERMINAL) {
        names.blue = colours().blue;
    }
    names
}

pub fn colours() -> BySide<Text> {
    BySide { blue: say!("name-blue"), red: say!("name-red") }
}

pub fn players_in(scene: &Scene, style: Style) -> BySide<Text> {
    scene.game.as_ref().map_or_else(colours, |game| players(game, style))
}

/// The board that `line` has led to.
pub fn board_after(line: &History, marks: Marks<'_>, names: &BySide<Text>, style: Style) -> Screen {
    let board = line.board();
    let cue = if board.is_over() { None } else { Some(say!("cue-to-move")) };
    Table { board, marks, names, cue }.screen(style)
}

/// Tells one side's `moves`, and the end of the game if they bring it.
pub fn narrate(caption: &mut Caption, moves: &[Move], names: &BySide<Text>, style: Style) {
    let told = match style {
        Style::Emoji => narration::brief_turn(moves, names),
        Style::Text => narration::turn(moves, names),
    };
    if let Some(told) = told {
        caption.must_show(told);
    }
    let Some(last) = moves.last() else { return };
    if let Some(sweep) = narration::sweep(last, names) {
        caption.must_show(sweep);
    }
    if last.after().is_over() {
        caption.must_show(say!("explore-end"));
    }
}

pub fn button(label: impl Into<Text>, request: Request) -> Button {
    Button::new(label, Intent::Page(request))
}

pub fn review_button(game: &Game, label: Text, page: ReviewPage) -> Button {
    button(label, Request::Review(game.id, page))
}

/// A button for each of the pits of `mover`, with its value. The best are green.
pub fn offer_pits(
    screen: &mut Screen,
    mover: Side,
    values: &PitValues,
    request: impl Fn(Pit) -> Request,
) {
    let best = values.best().map(|(_, score)| score.value());
    let buttons = Pit::ALL.map(|pit| {
        let Some(score) = values.of(pit) else {
            return button(format!("{pit} · –"), request(pit)).enabled_if(false);
        };
        let colour = if Some(score.value()) == best { Colour::Green } else { Colour::Grey };
        button(format!("{pit} · {}", margin(score)), request(pit)).coloured(colour)
    });
    screen.pits(mover, buttons);
}

/// What the figures on the pits' buttons mean.
pub fn legend(mover: Text, values: &PitValues) -> Text {
    let legend = say!("step-values", name = mover);
    if values.are_proved() { legend } else { sentences([legend, say!("step-estimates")]) }
}

fn margin(score: Score) -> String {
    let doubt = if score.is_proved() { "" } else { "~" };
    match score.value() {
        0 => format!("{doubt}0"),
        margin => format!("{doubt}{margin:+}"),
    }
}
