//! One move of a review, with each pit's value on its button.

use super::parts::{self, review_button};
use super::{judgement, review};
use crate::app::coach::pages::{
    LineOrigin, LineSpec, PageRequest, Reader, ReviewPage, ReviewStep, ReviewedGame,
};
use crate::chat::Language;
use crate::coach::{Assessment, ExplainedMove};
use crate::engine::Scale;
use crate::game::Game;
use crate::rules::BySide;
use crate::settings::BoardStyle;
use crate::view::board::board_view::{BoardView, Marks};
use crate::view::board::caption::Caption;
use crate::view::board::{narration, reason};
use crate::view::terms::Detail;
use crate::view::text::{icon, strong, text};
use crate::view::{Button, GameButton, Screen, Text, say, scores};

/// The board before a move, and what the move was worth.
pub fn played(reviewed: &ReviewedGame, step: &ReviewStep, reader: Reader) -> Screen {
    let game = &reviewed.game;
    let mv = step.explained.assessment;
    let board = game.play.history.moves()[mv.index].before;
    let index = mv.index as u16;
    let names = parts::players(game, reader.style);
    let mut screen = board_before(game, mv.index, reader.style);
    let origin = LineOrigin::Move { game: game.id, index };
    let explore = |pit| PageRequest::Explore(LineSpec { origin, pits: vec![pit] });
    parts::offer_pits(&mut screen, board, &step.values, explore);

    let [back, next] = back_and_next(game, index);
    match reader.style {
        BoardStyle::Emoji => {
            caption(game, &names, &step.explained, reader.language).add_to(&mut screen);
            let more = review_button(game, say!("button-more"), ReviewPage::Details { index });
            screen.row([back, next, more]);
            screen
        }
        BoardStyle::Text => {
            screen.row([back, next, to_summary(game)]);
            with_verdict_and_buttons(screen, reviewed, step, reader)
        }
    }
}

/// The board before a move, without the values that the gate hides.
pub fn hidden(game: &Game, index: usize, reader: Reader) -> Screen {
    let mut screen = board_before(game, index, reader.style);
    screen.line(strong(title(game, index)));
    screen.line(text![icon("🔒"), say!("step-hidden")]);
    screen.row(back_and_next(game, index as u16));
    screen
}

/// The details of a move that do not fit under its board.
pub fn details(reviewed: &ReviewedGame, step: &ReviewStep, reader: Reader) -> Screen {
    let game = &reviewed.game;
    let index = step.explained.assessment.index as u16;
    let mut screen = Screen { style: reader.style, ..Screen::default() };
    let back = review_button(game, say!("button-back"), ReviewPage::Move { index });
    screen.row([back, to_summary(game)]);
    with_verdict_and_buttons(screen, reviewed, step, reader)
}

fn board_before(game: &Game, index: usize, style: BoardStyle) -> Screen {
    let mv = &game.play.history.moves()[index];
    let marks = Marks::Chosen(mv.sowing.pit);
    let names = &parts::players(game, style);
    BoardView { board: mv.before, marks, names, cue: Some(say!("cue-to-move")) }.screen(style)
}

fn back_and_next(game: &Game, index: u16) -> [Button; 2] {
    let earlier = ReviewPage::Move { index: index.saturating_sub(1) };
    let later = ReviewPage::Move { index: index + 1 };
    let has_later = usize::from(index) + 1 < game.play.history.moves().len();
    [
        review_button(game, say!("button-back"), earlier).enabled_if(index > 0),
        review_button(game, say!("button-next"), later).enabled_if(has_later),
    ]
}

/// The caption for a move. A long verdict is shortened to its reason, since the first line gives
/// the cost and the best pit is green.
fn caption(
    game: &Game,
    names: &BySide<Text>,
    explained: &ExplainedMove,
    language: Language,
) -> Caption {
    let mv = explained.assessment;
    let mut caption = Caption::new(Caption::PRIVATE_LINES, language);
    let choice = text![names[mv.side].clone(), " ", strong(mv.played)];
    caption.must_show(text![strong(title(game, mv.index)), " · ", choice, " ", cost(mv)]);
    let mut verdict = judgement::verdict(explained, names);
    if let Some(why) = &explained.reason {
        let rival = &names[!mv.side];
        for shorter in [judgement::advice(mv, why, rival), reason::sentence(why, rival, mv.game)] {
            if !caption.has_room_for(&verdict) {
                verdict = shorter;
            }
        }
    }
    caption.must_show(verdict);
    caption.may_show(scores::legend(mv.scale()));
    caption
}

fn cost(mv: Assessment) -> String {
    if !mv.is_mistake() {
        return "✅".to_owned();
    }
    let estimate_mark = if mv.is_proved() { "" } else { "~" };
    let unit = if mv.scale() == Scale::Chance { "%" } else { "" };
    format!("⚠️ {estimate_mark}-{}{unit}", mv.cost())
}

fn with_verdict_and_buttons(
    mut screen: Screen,
    reviewed: &ReviewedGame,
    step: &ReviewStep,
    reader: Reader,
) -> Screen {
    let game = &reviewed.game;
    let mv = step.explained.assessment;
    let index = mv.index as u16;
    let names = parts::players(game, BoardStyle::Text);
    let mark = icon(if mv.is_mistake() { "⚠️" } else { "✅" });
    let chose = say!("step-chose", name = names[mv.side].clone(), pit = mv.played);
    screen.line(text![mark, chose]);
    screen.line(judgement::verdict(&step.explained, &names));
    screen.note(parts::legend(names[mv.side].clone(), &step.values, mv.game));
    let board = game.play.history.moves()[mv.index].before;
    if let Some(feeding) = narration::feeding(board, Detail::Full) {
        screen.note(feeding);
    }
    let practise = Button::new(say!("button-try-from-here"), GameButton::Practise(game.id, index));
    screen.row([review::next_mistake(reviewed, reader, index + 1), practise]);
    screen.row([review::show_me(game, &step.explained)]);
    screen.with_heading(title(game, mv.index))
}

fn title(game: &Game, index: usize) -> Text {
    say!("step-title", number = index + 1, moves = game.play.history.moves().len())
}

fn to_summary(game: &Game) -> Button {
    review_button(game, say!("button-summary"), ReviewPage::Summary)
}
