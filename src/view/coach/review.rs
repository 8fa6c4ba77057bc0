//! A review's summary: the moves that mattered most, how each side played, and the chart.

use super::judgement;
use super::parts::{self, review_button};
use crate::app::coach::pages::{LineOrigin, PageRequest, Reader, ReviewPage, ReviewedGame};
use crate::chat::UserId;
use crate::coach::{ExplainedMove, SideSummary};
use crate::engine::{Scale, Score};
use crate::game::{Game, GameId};
use crate::rules::{BySide, Side};
use crate::settings::BoardStyle;
use crate::view::board::reason;
use crate::view::text::{icon, sentences, text};
use crate::view::{
    Attachment, Button, Colour, ReviewButton, Screen, Text, art, names, say, scores,
};

/// A lead is a run of moves with one leader. This many fit in Discord's 1,024 characters of alt
/// text.
const MAX_LEADS_DESCRIBED: usize = 8;
/// A chance of winning within this many points of 50% is described as level.
const MIN_EDGE: i8 = 10;

#[derive(Clone, Copy)]
pub enum ReviewProgress {
    Waiting { ahead: u32 },
    Working { percent: usize },
}

pub fn progress(progress: ReviewProgress) -> Screen {
    let words = match progress {
        ReviewProgress::Waiting { ahead: 0 } | ReviewProgress::Working { percent: 0 } => {
            say!("review-starting")
        }
        ReviewProgress::Waiting { ahead } => say!("review-waiting", ahead),
        ReviewProgress::Working { percent } => say!("review-progress", percent),
    };
    Screen::with_line(text![icon("🔎"), words])
}

/// The summary page. The first of the `mistakes` is the one that mattered most to the reader.
pub(super) fn summary(
    reviewed: &ReviewedGame,
    mistakes: &[ExplainedMove],
    reader: Reader,
) -> Screen {
    let ReviewedGame { game, review, .. } = reviewed;
    let names = parts::players(game, BoardStyle::Text);
    let mut screen = Screen { style: reader.style, ..Screen::default() };
    add_mistakes(&mut screen, game, mistakes, &names);

    // This side is listed first, and its lead points up in the chart.
    let up = game.play.side_of(reader.user).unwrap_or(Side::Blue);
    screen.heading(say!("review-whole-game"));
    let scale = Scale::of(game.play.kind());
    let summaries = BySide::from_fn(|side| review.summary(&game.play.history, side));
    for side in [up, !up].into_iter().filter(|&side| summaries[side].moves > 0) {
        let accuracy = accuracy(names[side].clone(), summaries[side], scale);
        screen.line(text![icon(names::colour_emoji(side)), accuracy]);
    }
    if reader.user != UserId::TERMINAL {
        add_chart(&mut screen, &review.scores_for(&game.play.history, up), scale, up, &names);
    }
    screen.note(match summaries.blue.estimated_moves + summaries.red.estimated_moves {
        0 => say!("review-all-proved"),
        moves => say!("review-some-estimated", moves),
    });

    screen.row([step_through(game.id), next_mistake(reviewed, reader, 0)]);
    screen.row([
        Button::new(say!("button-replay"), ReviewButton::Replay(game.id)),
        Button::menu_beside(),
    ]);
    screen
}

pub(super) fn hidden(game: GameId) -> Screen {
    let mut screen = Screen::with_line(text![icon("🔒"), say!("review-hidden")]);
    screen.row([step_through(game), Button::menu_beside()]);
    screen
}

fn step_through(game: GameId) -> Button {
    let first = PageRequest::Review(game, ReviewPage::Move { index: 0 });
    parts::button(say!("button-step-through"), first)
}

pub(super) fn next_mistake(reviewed: &ReviewedGame, reader: Reader, from: u16) -> Button {
    let has_one = reviewed.next_mistake(reader.user, from.into()).is_some();
    let page = ReviewPage::Mistake { from };
    review_button(&reviewed.game, say!("button-next-mistake"), page).enabled_if(has_one)
}

pub(super) fn show_me(game: &Game, explained: &ExplainedMove) -> Button {
    let origin = LineOrigin::Move { game: game.id, index: explained.assessment.index as u16 };
    reason::show_me(origin, explained.pits_to_show()).coloured(Colour::Blue)
}

fn add_mistakes(
    screen: &mut Screen,
    game: &Game,
    mistakes: &[ExplainedMove],
    names: &BySide<Text>,
) {
    let Some((most_important, others)) = mistakes.split_first() else {
        screen.heading(text![icon("🔎"), say!("review-no-mistakes")]);
        return;
    };
    screen.heading(text![icon("🔎"), say!("review-chief-move")]);
    screen.line(turning_point(most_important, names));
    screen.row([jump_button(game, most_important), show_me(game, most_important)]);
    if !others.is_empty() {
        screen.heading(say!("review-turning-points"));
    }
    for mistake in others {
        screen.line(turning_point(mistake, names));
    }
    screen.row(others.iter().map(|mistake| jump_button(game, mistake)));
}

fn turning_point(mistake: &ExplainedMove, names: &BySide<Text>) -> Text {
    let name = names[mistake.assessment.side].clone();
    let lead = say!("review-turning-point", number = mistake.assessment.index + 1, name);
    sentences([lead, judgement::verdict(mistake, names)])
}

fn jump_button(game: &Game, mistake: &ExplainedMove) -> Button {
    let index = mistake.assessment.index as u16;
    review_button(game, say!("button-move", number = index + 1), ReviewPage::Jump { index })
}

fn add_chart(screen: &mut Screen, scores: &[Score], scale: Scale, up: Side, names: &BySide<Text>) {
    let upper = names[up].clone();
    let lower = names[!up].clone();
    screen.note(match scale {
        Scale::Margin => say!("review-chart", up = upper, down = lower),
        Scale::Chance => say!("review-chart-chances", up = upper, down = lower),
    });
    if !scores.iter().all(|score| score.is_proved()) {
        screen.note(say!("review-chart-faint"));
    }
    screen.file = Some(Attachment {
        name: "review.png",
        description: describe(scores, scale, up, names),
        bytes: art::chart(scores, scale, up),
    });
}

fn accuracy(name: Text, summary: SideSummary, scale: Scale) -> Text {
    let moves = summary.moves;
    let best = summary.best_moves;
    let count = match scale {
        Scale::Margin if summary.estimated_moves == 0 => {
            say!("review-best-moves", name, best, moves)
        }
        Scale::Margin => say!("review-best-moves-about", name, best, moves),
        Scale::Chance => say!("review-mistakes", name, mistakes = moves - best, moves),
    };
    match scale {
        _ if summary.worst == 0 => count,
        Scale::Margin => sentences([count, say!("review-worst", stones = summary.worst)]),
        Scale::Chance => sentences([count, say!("review-worst-chances", points = summary.worst)]),
    }
}

/// Describes the chart in words, as its alt text.
fn describe(scores: &[Score], scale: Scale, up: Side, names: &BySide<Text>) -> Text {
    let leader = |score: &Score| match score.value() {
        value if scale == Scale::Chance && value.abs() < MIN_EDGE => None,
        0 => None,
        1.. => Some(up),
        ..0 => Some(!up),
    };
    let mut said = vec![say!("chart-opening")];
    let mut number = 0;
    let mut leads = scores.chunk_by(|a, b| leader(a) == leader(b));
    for lead in leads.by_ref().take(MAX_LEADS_DESCRIBED) {
        let most = lead.iter().map(|score| score.value().abs()).max().unwrap_or(0);
        let stones = most.unsigned_abs();
        let name = leader(&lead[0]).map(|side| names[side].clone());
        said.push(match (name, scale, number) {
            (None, _, 0) => say!("chart-level-at-start"),
            (None, _, _) => say!("chart-level", number),
            (Some(name), Scale::Margin, 0) => say!("chart-ahead-at-start", name, stones),
            (Some(name), Scale::Margin, _) => say!("chart-ahead", name, number, stones),
            (Some(name), Scale::Chance, _) => {
                let percent = scores::percent(Score::Estimated(most));
                say!("chart-favoured", name, number, percent)
            }
        });
        number += lead.len();
    }
    if leads.next().is_some() {
        said.push(say!("chart-more"));
    }
    sentences(said)
}
