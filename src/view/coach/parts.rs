//! What the pages of reviews and analyses have in common.

use crate::app::coach::pages::{LineOrigin, PageRequest, PlayedLine, Reader, ReviewPage};
use crate::chat::UserId;
use crate::coach::{Assessment, PitValues, Reason};
use crate::engine::Scale;
use crate::game::{Board, Game, History, Move};
use crate::rules::{BySide, GameKind, Pit};
use crate::settings::BoardStyle;
use crate::view::board::board_view::{BoardView, Marks};
use crate::view::board::caption::Caption;
use crate::view::board::narration;
use crate::view::board::reason::{self, PitOwners};
use crate::view::terms::Detail;
use crate::view::text::sentences;
use crate::view::{Button, Colour, ReviewButton, Screen, Text, names, say, scores};

/// The players' names in the third person, so the terminal's player is "Blue" and not "you".
pub fn players(game: &Game, style: BoardStyle) -> BySide<Text> {
    let mut names = names::in_style(game, style);
    if game.play.players.blue.user() == Some(UserId::TERMINAL) {
        names.blue = colours().blue;
    }
    names
}

/// The owners of pits in a sentence about `mv`. Pits are "your" only when the move is the reader's.
pub fn owners(game: &Game, mv: Assessment, reader: Reader) -> PitOwners {
    let own_side = game.play.side_of(reader.user).filter(|&side| side == mv.side);
    PitOwners { names: players(game, reader.style), reader: own_side, style: reader.style }
}

/// The board before move `index`, with `chosen` marked as lifted.
pub fn board_before(game: &Game, index: usize, chosen: Option<Pit>, style: BoardStyle) -> Screen {
    let marks = chosen.map_or(Marks::After(&[]), Marks::Chosen);
    board_after(&game.play.history.prefix(index), marks, &players(game, style), style)
}

/// The button that shows a reason's line or, with no reason, the best play after `pit`.
pub fn show_me(game: &Game, index: usize, reason: Option<&Reason>, pit: Pit) -> Button {
    let origin = LineOrigin::Move { game: game.id, index: index as u16 };
    reason::show_me(origin, reason.map_or(vec![pit], |reason| reason.line().pits()))
}

pub fn colours() -> BySide<Text> {
    BySide { blue: say!("name-blue"), red: say!("name-red") }
}

pub fn players_in(played: &PlayedLine, style: BoardStyle) -> BySide<Text> {
    played.game.as_ref().map_or_else(colours, |game| players(game, style))
}

/// The board that `line` has led to.
pub fn board_after(
    line: &History,
    marks: Marks<'_>,
    names: &BySide<Text>,
    style: BoardStyle,
) -> Screen {
    let board = line.board();
    let cue = if board.is_over() { None } else { Some(say!("cue-to-move")) };
    BoardView { board, marks, names, cue }.screen(style)
}

/// Describes one side's `moves`, any special rules that they involve, and the end of the game.
pub fn narrate(caption: &mut Caption, moves: &[Move], names: &BySide<Text>, style: BoardStyle) {
    let description = match style {
        BoardStyle::Emoji => narration::brief_turn(moves, names),
        BoardStyle::Text => narration::turn(moves, names),
    };
    if let Some(description) = description {
        caption.must_show(description);
    }
    let Some(last) = moves.last() else { return };
    let remark = narration::remark(last).filter(|_| style == BoardStyle::Emoji);
    let feeding = narration::feeding(last.after(), Detail::Brief);
    for note in [remark, feeding, narration::ending(last, names)].into_iter().flatten() {
        caption.must_show(note);
    }
    if last.after().is_over() {
        caption.must_show(say!("explore-end"));
    }
}

pub fn button(label: impl Into<Text>, request: PageRequest) -> Button {
    Button::new(label, ReviewButton::Page(request))
}

pub fn review_button(game: &Game, label: Text, page: ReviewPage) -> Button {
    button(label, PageRequest::Review(game.id, page))
}

/// A button for each of the mover's pits on `board`, with its value. The best are green.
pub fn offer_pits(
    screen: &mut Screen,
    board: Board,
    values: &PitValues,
    request: impl Fn(Pit) -> PageRequest,
) {
    let best = values.best().map(|(_, score)| score.value());
    let buttons = Pit::ALL.map(|pit| {
        let Some(score) = values.of(pit) else {
            return button(format!("{pit} · –"), request(pit)).enabled_if(false);
        };
        let colour = if Some(score.value()) == best { Colour::Green } else { Colour::Grey };
        let label = format!("{pit} · {}", scores::label(score, Scale::of(board.kind())));
        button(label, request(pit)).coloured(colour)
    });
    screen.pits(board.mover, buttons);
}

/// What the figures on the pits' buttons mean.
pub fn legend(mover: Text, values: &PitValues, game: GameKind) -> Text {
    let legend = match Scale::of(game) {
        Scale::Margin => say!("step-values", name = mover),
        Scale::Chance => say!("step-chances", name = mover),
    };
    if values.are_proved() { legend } else { sentences([legend, say!("step-estimates")]) }
}
