//! What puzzles and lessons have in common.

use crate::game::{History, Move};
use crate::rules::{BySide, Pit};
use crate::settings::BoardStyle;
use crate::view::board::board_view::{BoardView, Marks};
use crate::view::board::{board_view, narration};
use crate::view::terms::Detail;
use crate::view::{Intent, Screen, Text, say};

/// Whether a problem's board is waiting for the user's move.
#[derive(Clone, Copy)]
pub enum ProblemStage {
    Asking,
    Answered,
}

/// A problem's board after `history`, with the moves in `description` described under it.
pub fn board(
    history: &History,
    description: &[Move],
    stage: ProblemStage,
    style: BoardStyle,
) -> Screen {
    let names = names();
    let last = history.moves().last();
    let cue = match stage {
        ProblemStage::Asking => Some(say!("cue-your-move")),
        ProblemStage::Answered => None,
    };
    let view = BoardView {
        board: history.board(),
        marks: Marks::After(history.last_turn()),
        names: &names,
        cue,
    };
    let mut screen = view.screen(style);
    for turn in description.chunk_by(|a, b| a.side() == b.side()) {
        // Be brief while the pits' buttons are shown, since they leave little room.
        let line = match (stage, style) {
            (ProblemStage::Asking, BoardStyle::Emoji) => narration::brief_turn(turn, &names),
            _ => narration::turn(turn, &names),
        };
        if let Some(line) = line {
            screen.line(line);
        }
    }
    let notes = match (stage, style) {
        (ProblemStage::Asking, BoardStyle::Emoji) => {
            [last.and_then(narration::remark), narration::feeding(history.board(), Detail::Brief)]
        }
        (ProblemStage::Asking, BoardStyle::Text) => {
            [narration::feeding(history.board(), Detail::Full), None]
        }
        (ProblemStage::Answered, _) => {
            [last.and_then(|last| narration::ending(last, &names)), None]
        }
    };
    for note in notes.into_iter().flatten() {
        screen.line(note);
    }
    screen
}

pub fn names() -> BySide<Text> {
    BySide { blue: say!("name-you"), red: say!("name-red") }
}

/// The user's latest move, and the replies to it.
pub fn since_solvers_move(history: &History) -> &[Move] {
    let solver = history.setup().first;
    let moves = history.moves();
    let latest = moves.iter().rposition(|mv| mv.side() == solver).unwrap_or(0);
    &moves[latest..]
}

pub fn offer_pits<I: Into<Intent>>(
    screen: &mut Screen,
    history: &History,
    intent: impl Fn(Pit) -> I,
) {
    let board = history.board();
    let button = |pit| board_view::pit_button(board, board.mover, pit, intent(pit));
    screen.pits(board.mover, Pit::ALL.map(button));
}
