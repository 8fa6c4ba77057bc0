//! A review's summary: how each side played, the turning points, and the chart.

use super::judgement;
use crate::coach::{Explained, Review, Summary};
use crate::engine::Score;
use crate::game::Game;
use crate::rules::{BySide, Side};
use crate::settings::Style;
use crate::view::text::{icon, sentences, text};
use crate::view::{Button, File, Intent, ReviewPage, Screen, Text, art, names, say};

/// A spell is a run of moves with one leader. Discord's 1,024 characters describe this many.
const SPELLS_DESCRIBED: usize = 8;

pub fn progress(percent: usize) -> Screen {
    Screen::saying(text![icon("🔎"), say!("review-progress", percent)])
}

/// `reader` is `None` for a spectator.
pub fn summary(
    game: &Game,
    review: &Review,
    turning_points: &[Explained],
    reader: Option<Side>,
    style: Style,
) -> Screen {
    let names = names::of(game);
    let mut screen = Screen { style, ..Screen::default() };
    let history = &game.play.history;
    // This side is listed first, and its lead points up in the chart.
    let up = reader.unwrap_or(Side::Blue);
    screen.heading(text![icon("🔎"), say!("review-title")]);
    let summaries = BySide::from_fn(|side| review.summary(history, side));
    for side in [up, !up].into_iter().filter(|&side| summaries[side].moves > 0) {
        screen.line(text![icon(names::disc(side)), accuracy(names[side].clone(), summaries[side])]);
    }

    if turning_points.is_empty() {
        screen.heading(say!("review-no-mistakes"));
    } else {
        screen.heading(say!("review-turning-points"));
    }
    let page = |label, page| Button::new(label, Intent::TurnReview(game.id, page));
    let mut jumps = Vec::new();
    for mistake in turning_points {
        let number = mistake.made.index + 1;
        let name = names[mistake.made.side].clone();
        let lead = say!("review-turning-point", number, name);
        judgement::add(&mut screen, Some(lead), mistake, &names);
        let jump = ReviewPage::Jump { index: mistake.made.index as u16 };
        jumps.push(page(say!("button-move", number), jump));
    }

    screen.note(say!("review-chart", up = names[up].clone(), down = names[!up].clone()));
    let estimated_moves = summaries.blue.estimated_moves + summaries.red.estimated_moves;
    screen.note(match estimated_moves {
        0 => say!("review-all-proved"),
        number => say!("review-some-estimated", number),
    });
    let prospects = review.prospects(history, up);
    screen.file = Some(File {
        name: "review.png",
        description: describe(&prospects, up, &names),
        bytes: art::chart(&prospects, up),
    });
    screen.row(jumps);
    screen.row([
        page(say!("button-step-through"), ReviewPage::Move { index: 0 }),
        next_mistake(game, review, reader, 0),
    ]);
    screen.row([Button::new(say!("button-replay"), Intent::Replay(game.id))]);
    screen
}

pub(super) fn next_mistake(
    game: &Game,
    review: &Review,
    reader: Option<Side>,
    from: u16,
) -> Button {
    let has_one = review.next_mistake(&game.play.history, reader, from.into()).is_some();
    let intent = Intent::TurnReview(game.id, ReviewPage::Mistake { from });
    Button::new(say!("button-next-mistake"), intent).enabled_if(has_one)
}

fn accuracy(name: Text, summary: Summary) -> Text {
    let moves = summary.moves;
    let best = summary.best_moves;
    let mut line = if summary.estimated_moves == 0 {
        say!("review-best-moves", name, best, moves)
    } else {
        say!("review-best-moves-about", name, best, moves)
    };
    if summary.worst > 0 {
        line = sentences([line, say!("review-worst", stones = summary.worst)]);
    }
    line
}

/// The chart in words.
fn describe(prospects: &[Score], up: Side, names: &BySide<Text>) -> Text {
    let mut said = vec![say!("chart-opening")];
    let mut number = 0;
    let mut spells = prospects.chunk_by(|a, b| a.value().signum() == b.value().signum());
    for spell in spells.by_ref().take(SPELLS_DESCRIBED) {
        let stones = spell.iter().map(|score| score.value().unsigned_abs()).max().unwrap_or(0);
        let leader = if spell[0].value() > 0 { up } else { !up };
        let name = names[leader].clone();
        said.push(match (stones, number) {
            (0, 0) => say!("chart-level-at-start"),
            (0, _) => say!("chart-level", number),
            (_, 0) => say!("chart-ahead-at-start", name, stones),
            _ => say!("chart-ahead", name, number, stones),
        });
        number += spell.len();
    }
    if spells.next().is_some() {
        said.push(say!("chart-more"));
    }
    sentences(said)
}
