//! A review's summary: each side's accuracy, some praise, and the chart.

use super::parts::{self, review_button};
use crate::app::coach::pages::{PageRequest, Reader, ReviewPage};
use crate::app::coach::review::ReviewedGame;
use crate::chat::UserId;
use crate::coach::{self, Assessment, Praise, Transcript};
use crate::engine::{Scale, Score};
use crate::game::{Game, GameId};
use crate::rules::{BySide, Side};
use crate::view::text::{icon, sentences, text};
use crate::view::{
    Attachment, Button, Colour, ReviewButton, Screen, Span, Text, art, names, say, scores,
};

/// A lead is a run of moves with one leader. This many fit in Discord's 1,024 characters of alt
/// text.
const MAX_LEADS_DESCRIBED: usize = 8;
/// A chance of winning within this many points of 50% is described as level.
const MIN_EDGE: i8 = 10;
/// A longer line of moves is sent as a file, since a message holds 2,000 characters.
const MAX_LINE_SHOWN: usize = 1500;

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

pub(super) fn summary(reviewed: &ReviewedGame, reader: Reader) -> Screen {
    let ReviewedGame { game, review, .. } = reviewed;
    let history = &game.play.history;
    let assessments = review.assessments(history);
    let names = parts::players(game, reader.style);
    // This side is listed first and praised, and its lead points up in the chart.
    let up = game.play.side_of(reader.user).unwrap_or(Side::Blue);

    let mut screen = Screen { style: reader.style, ..Screen::default() };
    screen.heading(text![icon("🔎"), say!("review-title")]);
    for side in [up, !up] {
        if let Some(accuracy) = coach::accuracy(&assessments, side) {
            let name = names[side].clone();
            screen.line(text![
                icon(names::colour_emoji(side)),
                say!("review-accuracy", name, accuracy)
            ]);
        }
    }
    if let Some(found) = Praise::of(history, &assessments, up) {
        screen.line(text![icon("👏"), praise(found, names[up].clone())]);
    }
    add_questions(&mut screen, game, &reviewed.questions(reader.user));
    if reader.user != UserId::TERMINAL {
        add_chart(
            &mut screen,
            &review.scores_for(history, up),
            Scale::of(history.kind()),
            up,
            &names,
        );
    }
    screen.note(certainty(&assessments));

    screen.row(step_through_and_moves(game.id));
    screen.row([
        Button::new(say!("button-replay"), ReviewButton::Replay(game.id)),
        Button::menu_beside(),
    ]);
    screen
}

pub(super) fn hidden(game: GameId) -> Screen {
    let mut screen = Screen::with_line(text![icon("🔒"), say!("review-hidden")]);
    screen.row(step_through_and_moves(game));
    screen.row([Button::menu_beside()]);
    screen
}

/// The game as a line to copy.
pub(super) fn moves(game: &Game, reader: Reader) -> Screen {
    let history = &game.play.history;
    let line = Transcript::write(history);
    let mut screen = Screen { style: reader.style, ..Screen::default() };
    if line.len() <= MAX_LINE_SHOWN {
        screen.line(Span::Code(line));
    } else {
        screen.file = Some(Attachment {
            name: "moves.txt",
            description: say!("button-moves"),
            bytes: line.into_bytes(),
        });
    }
    let name = parts::players(game, reader.style)[history.setup().first].clone();
    screen.note(say!("moves-about", name, command = Span::Command("analyse")));
    screen
}

fn step_through_and_moves(game: GameId) -> [Button; 2] {
    let button = |label, page| parts::button(label, PageRequest::Review(game, page));
    [
        button(say!("button-step-through"), ReviewPage::Move { index: 0 }),
        button(say!("button-moves"), ReviewPage::Moves),
    ]
}

fn praise(praise: Praise, name: Text) -> Text {
    match praise {
        Praise::Capture { index, stones } => {
            say!("praise-capture", name, number = index + 1, stones)
        }
        Praise::Chain { index, stones } => say!("praise-chain", name, number = index + 1, stones),
        Praise::Run { index, moves: 1 } => say!("praise-move", name, number = index + 1),
        Praise::Run { index, moves } => say!("praise-run", name, number = index + 1, moves),
    }
}

fn add_questions(screen: &mut Screen, game: &Game, questions: &[usize]) {
    let Some(&first) = questions.first() else {
        screen.line(text![icon("🎯"), say!("review-no-mistakes")]);
        return;
    };
    screen.line(text![icon("🎯"), say!("review-questions", count = questions.len())]);
    let start = review_button(game, say!("button-find-better"), ReviewPage::asking(first));
    screen.row([start.coloured(Colour::Green)]);
}

/// Says how much of the review is proved.
fn certainty(assessments: &[Assessment]) -> Text {
    let moves = assessments.len();
    match assessments.iter().filter(|mv| mv.is_proved()).count() {
        0 => say!("review-all-estimated"),
        proved if proved == moves => say!("review-all-proved"),
        proved => say!("review-some-estimated", proved, moves),
    }
}

fn add_chart(screen: &mut Screen, scores: &[Score], scale: Scale, up: Side, names: &BySide<Text>) {
    let upper = names[up].clone();
    let lower = names[!up].clone();
    screen.note(match scale {
        Scale::Margin => say!("review-chart", up = upper, down = lower),
        Scale::Chance => say!("review-chart-chances", up = upper, down = lower),
    });
    screen.file = Some(Attachment {
        name: "review.png",
        description: describe(scores, scale, up, names),
        bytes: art::chart(scores, scale, up),
    });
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
