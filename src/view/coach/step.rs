//! One move of a review, with its verdict, and each pit's value on its button.

use super::parts::{self, review_button};
use super::{explanation, judgement};
use crate::app::coach::pages::{LineOrigin, LineSpec, PageRequest, Reader, ReviewPage};
use crate::app::coach::review::ReviewedGame;
use crate::coach::ExplainedMove;
use crate::game::Game;
use crate::settings::BoardStyle;
use crate::view::board::narration;
use crate::view::terms::Detail;
use crate::view::text::{icon, text};
use crate::view::{Button, Colour, GameButton, Screen, say, scores};

/// The board before a move, and what the move was worth.
pub fn played(reviewed: &ReviewedGame, explained: &ExplainedMove, reader: Reader) -> Screen {
    let ExplainedMove { assessment: mv, values, explanation } = explained;
    let game = &reviewed.game;
    let board = game.play.history.moves()[mv.index].before;
    let owners = parts::owners(game, *mv, reader);

    let mut screen = titled_board(game, mv.index, reader.style);
    let mark = icon(if mv.is_mistake() { "⚠️" } else { "✅" });
    screen.line(text![mark, judgement::verdict(*mv, &owners)]);
    if let Some(found) = explanation {
        explanation::add(&mut screen, found, &owners);
    }
    if let Some(feeding) = narration::feeding(board, Detail::Full) {
        screen.note(feeding);
    }
    screen.note(match reader.style {
        BoardStyle::Emoji => scores::legend(mv.scale()),
        BoardStyle::Text => parts::legend(owners.names[mv.side].clone(), values, mv.game),
    });

    let index = mv.index as u16;
    let origin = LineOrigin::Move { game: game.id, index };
    let explore = |pit| PageRequest::Explore(LineSpec { origin, pits: vec![pit] });
    parts::offer_pits(&mut screen, board, values, explore);
    screen.row(navigation(game, index));
    let has_more = reviewed.next_mistake(reader.user, mv.index + 1).is_some();
    let next_mistake =
        review_button(game, say!("button-next-mistake"), ReviewPage::Mistake { from: index + 1 });
    let reason = explanation.as_ref().map(|found| &found.reason);
    let show_me = parts::show_me(game, mv.index, reason, mv.best);
    screen.row([next_mistake.enabled_if(has_more), show_me.coloured(Colour::Blue)]);
    screen.row([Button::new(say!("button-try-from-here"), GameButton::Practise(game.id, index))]);
    screen
}

/// The board before a move, without the values that the gate hides.
pub fn hidden(game: &Game, index: usize, reader: Reader) -> Screen {
    let mut screen = titled_board(game, index, reader.style);
    screen.line(text![icon("🔒"), say!("step-hidden")]);
    screen.row(navigation(game, index as u16));
    screen
}

fn titled_board(game: &Game, index: usize, style: BoardStyle) -> Screen {
    let moves = game.play.history.moves();
    let mover = parts::players(game, style)[moves[index].side()].clone();
    let title = say!("step-title", number = index + 1, moves = moves.len());
    parts::board_before(game, index, Some(moves[index].sowing.pit), style)
        .with_heading(text![title, " · ", mover])
}

fn navigation(game: &Game, index: u16) -> [Button; 3] {
    let earlier = ReviewPage::Move { index: index.saturating_sub(1) };
    let later = ReviewPage::Move { index: index + 1 };
    let has_later = usize::from(index) + 1 < game.play.history.moves().len();
    [
        review_button(game, say!("button-back"), earlier).enabled_if(index > 0),
        review_button(game, say!("button-next"), later).enabled_if(has_later),
        review_button(game, say!("button-summary"), ReviewPage::Summary),
    ]
}
