//! One position of a review, with each pit's value on its button: a move, or a line being explored.

use super::{judgement, review};
use crate::coach::{Explained, PitValues, Review};
use crate::engine::Score;
use crate::game::{Board, Game, History};
use crate::rules::{Pit, Side};
use crate::settings::Style;
use crate::view::board::table::{Marks, Table};
use crate::view::board::{narration, reason};
use crate::view::text::{icon, joined, text};
use crate::view::{Button, Colour, Intent, ReviewPage, Screen, names, say};

/// As many as a button's id can hold. Few whole games are as long.
pub const DEEPEST: usize = 120;
/// Of a longer line, only the end is shown.
const SOWINGS_SHOWN: usize = 16;

/// The board before a move, and what the move was worth. `reader` is `None` for a spectator.
pub fn played(
    game: &Game,
    review: &Review,
    (explained, values): &(Explained, PitValues),
    reader: Option<Side>,
    style: Style,
) -> Screen {
    let moves = game.play.history.moves();
    let made = explained.made;
    let names = names::of(game);
    let board = moves[made.index].before;
    let index = made.index as u16;
    let marks = Marks::Chosen(made.played);
    let mut screen =
        Table { board, marks, names: names.clone(), cue: Some(say!("cue-to-move")) }.screen(style);
    let mark = icon(if made.cost == 0 { "✅" } else { "⚠️" });
    screen
        .line(text![mark, say!("step-chose", name = names[made.side].clone(), pit = made.played)]);
    judgement::add(&mut screen, None, explained, &names);
    offer_pits(&mut screen, game, board, values, index, &[]);

    let page = |label, page| Button::new(label, Intent::TurnReview(game.id, page));
    let back =
        index.checked_sub(1).map(|index| page(say!("button-back"), ReviewPage::Move { index }));
    let next = page(say!("button-next"), ReviewPage::Move { index: index + 1 })
        .enabled_if(made.index + 1 < moves.len());
    screen.row(back.into_iter().chain([next, page(say!("button-summary"), ReviewPage::Summary)]));
    let practise =
        Button::new(say!("button-try-from-here"), Intent::Practise { game: game.id, index });
    screen.row([review::next_mistake(game, review, reader, index + 1), practise]);
    screen.headed(say!("step-title", number = made.index + 1, moves = moves.len()))
}

/// The board after `line`, which leaves the game before move `index`.
pub fn explored(
    game: &Game,
    index: u16,
    (line, values): &(History, PitValues),
    style: Style,
) -> Screen {
    let board = line.board();
    let moves = line.moves();
    let names = names::of(game);
    let cue = (!board.position.is_over()).then(|| say!("cue-to-move"));
    let mut screen =
        Table { board, marks: Marks::After(moves.last()), names: names.clone(), cue }.screen(style);
    let told = narration::turn(line.last_turn(), &names);
    for line in told.into_iter().chain(moves.last().and_then(|last| narration::sweep(last, &names)))
    {
        screen.line(line);
    }
    let skipped = moves.len().saturating_sub(SOWINGS_SHOWN);
    let shown = reason::line(&moves[skipped..], line.setup().first);
    screen.line(say!("explore-line", line = text![if skipped > 0 { "… " } else { "" }, shown]));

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
        Some((_, earlier @ [_, ..])) => ReviewPage::Explore { index, pits: earlier.to_vec() },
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
    let legend = say!("step-values", name = names::player(&game.play.players[board.mover]));
    screen.note(joined(
        [legend].into_iter().chain((!values.are_proved()).then(|| say!("step-estimates"))),
        " ",
    ));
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
