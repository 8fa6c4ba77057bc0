//! One position of a review, with each pit's value on its button: a move, or a line being explored.

use super::{judgement, review};
use crate::coach::{Explained, PitValues, Review};
use crate::engine::Score;
use crate::game::{Board, Game, History};
use crate::rules::{Pit, Side};
use crate::settings::Style;
use crate::view::board::table::{Marks, Table};
use crate::view::board::{narration, reason};
use crate::view::text::{icon, sentences, text};
use crate::view::{Button, Colour, Intent, ReviewPage, Screen, names, say};

/// The most sowings that a button's id can hold. Few whole games are as long.
pub const DEEPEST: usize = 120;
/// Of a longer line, only the end is shown.
const SOWINGS_SHOWN: usize = 16;

/// The board before a move, and what the move was worth. `reader` is `None` for a spectator.
pub fn played(
    game: &Game,
    review: &Review,
    examined: &(Explained, PitValues),
    reader: Option<Side>,
    style: Style,
) -> Screen {
    let (explained, values) = examined;
    let moves = game.play.history.moves();
    let made = explained.made;
    let names = names::of(game);
    let board = moves[made.index].before;
    let index = made.index as u16;
    let marks = Marks::Chosen(made.played);
    let table = Table { board, marks, names: names.clone(), cue: Some(say!("cue-to-move")) };
    let mut screen = table.screen(style);
    let mark = icon(if made.cost == 0 { "✅" } else { "⚠️" });
    let chose = say!("step-chose", name = names[made.side].clone(), pit = made.played);
    screen.line(text![mark, chose]);
    judgement::add(&mut screen, None, explained, &names);
    offer_pits(&mut screen, game, board, values, index, &[]);

    let page = |label, page| Button::new(label, Intent::TurnReview(game.id, page));
    let mut steps = Vec::new();
    if index > 0 {
        steps.push(page(say!("button-back"), ReviewPage::Move { index: index - 1 }));
    }
    let next = page(say!("button-next"), ReviewPage::Move { index: index + 1 });
    steps.push(next.enabled_if(made.index + 1 < moves.len()));
    steps.push(page(say!("button-summary"), ReviewPage::Summary));
    screen.row(steps);
    let practise =
        Button::new(say!("button-try-from-here"), Intent::Practise { game: game.id, index });
    screen.row([review::next_mistake(game, review, reader, index + 1), practise]);
    screen.headed(say!("step-title", number = made.index + 1, moves = moves.len()))
}

/// The board after a line that the reader is trying, which leaves the game before move `index`.
pub fn explored(game: &Game, index: u16, explored: &(History, PitValues), style: Style) -> Screen {
    let (line, values) = explored;
    let board = line.board();
    let moves = line.moves();
    let names = names::of(game);
    let cue = if board.position.is_over() { None } else { Some(say!("cue-to-move")) };
    let table = Table { board, marks: Marks::After(line.last_turn()), names: names.clone(), cue };
    let mut screen = table.screen(style);
    if let Some(turn) = narration::turn(line.last_turn(), &names) {
        screen.line(turn);
    }
    if let Some(sweep) = moves.last().and_then(|last| narration::sweep(last, &names)) {
        screen.line(sweep);
    }
    let skipped = moves.len().saturating_sub(SOWINGS_SHOWN);
    let ellipsis = if skipped > 0 { "… " } else { "" };
    let shown = reason::line(&moves[skipped..], line.setup().first);
    screen.line(say!("explore-line", line = text![ellipsis, shown]));

    let pits: Vec<Pit> = moves.iter().map(|made| made.sowing.pit).collect();
    if board.position.is_over() {
        screen.line(say!("explore-end"));
    } else if pits.len() < DEEPEST {
        offer_pits(&mut screen, game, board, values, index, &pits);
    } else {
        screen.line(say!("explore-deepest", moves = DEEPEST));
    }
    let page = |label, page| Button::new(label, Intent::TurnReview(game.id, page));
    let back = match pits.split_last() {
        Some((_, earlier)) if !earlier.is_empty() => {
            ReviewPage::Explore { index, pits: earlier.to_vec() }
        }
        _ => ReviewPage::Move { index },
    };
    screen.row([
        page(say!("button-back"), back),
        page(say!("button-to-move", number = index + 1), ReviewPage::Jump { index }),
    ]);
    screen.headed(say!("explore-title", number = index + 1))
}

fn offer_pits(
    screen: &mut Screen,
    game: &Game,
    board: Board,
    values: &PitValues,
    index: u16,
    so_far: &[Pit],
) {
    let mover = names::player(&game.play.players[board.mover]);
    let mut legend = say!("step-values", name = mover);
    if !values.are_proved() {
        legend = sentences([legend, say!("step-estimates")]);
    }
    screen.note(legend);
    let best = values.best().map(|(_, score)| score.value());
    screen.pits(Pit::ALL.map(|pit| {
        let value = values.of(pit);
        let pits = [so_far, &[pit]].concat();
        let label = match value {
            Some(Score::Proved(margin)) => format!("{pit} · {margin:+}"),
            Some(Score::Estimated(margin)) => format!("{pit} · ~{margin:+}"),
            None => format!("{pit} · 0"),
        };
        let colour = if value.map(Score::value) == best { Colour::Green } else { Colour::Grey };
        let intent = Intent::TurnReview(game.id, ReviewPage::Explore { index, pits });
        Button::new(label, intent).coloured(colour).enabled_if(value.is_some())
    }));
}
