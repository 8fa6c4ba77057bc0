//! The daily puzzle, and the extra ones.

use std::cmp::Ordering;

use super::problem::{self, Stage};
use crate::app::coach::pages::Origin;
use crate::app::coach::puzzle::{Feedback, PuzzleKind, PuzzleSitting, PuzzleTry};
use crate::chat::Member;
use crate::coach::{Day, Grade, Refutation, Study};
use crate::game::{History, Move};
use crate::rules::{BySide, GameKind, Pit, Side};
use crate::settings::Style;
use crate::view::board::{reason, table};
use crate::view::text::{icon, sentences, strong, text};
use crate::view::{Button, Colour, PuzzleButton, Screen, Span, Text, names, say, terms};

pub fn screen(sitting: &PuzzleSitting, feedback: &Feedback, today: Day, style: Style) -> Screen {
    let mut screen = match feedback {
        Feedback::Question => question(sitting, style),
        Feedback::Wrong(refutation) => wrong(sitting, refutation, style),
        Feedback::Solved(ending) => solved(sitting, ending, today, style),
    };
    if let PuzzleKind::Daily { streak: None, .. } = sitting.kind {
        screen.note(say!("puzzle-past"));
    }
    let title = match sitting.kind {
        PuzzleKind::Daily { day, .. } => say!("puzzle-title", number = day.puzzle_number()),
        PuzzleKind::Extra { grade, .. } => {
            say!("puzzle-extra-title", grade = grade.number(), highest = Grade::HIGHEST.number())
        }
    };
    screen.headed(text![icon("🧩"), terms::titled(title, sitting.puzzle.kind())])
}

/// The spoiler-free line, for everyone to see. `None` unless it is a daily puzzle, and solved.
pub fn shared(sitting: &PuzzleSitting, member: &Member) -> Option<Screen> {
    let PuzzleKind::Daily { day, streak } = sitting.kind else { return None };
    if !sitting.is_solved() {
        return None;
    }
    let boast = boast(sitting, day, streak, Style::Emoji);
    let mut screen = Screen::saying(text![strong(names::member(member)), " · ", boast]);
    screen.row([solve_button(say!("button-solve"), sitting.puzzle.kind(), day)]);
    Some(screen)
}

pub(in crate::view) fn solve_button(label: Text, game: GameKind, day: Day) -> Button {
    Button::new(label, PuzzleButton::SolveDaily(game, Some(day))).coloured(Colour::Green)
}

fn question(sitting: &PuzzleSitting, style: Style) -> Screen {
    let step = sitting.tries.step();
    let steps = sitting.puzzle.steps().count();
    let history = sitting.puzzle.up_to(step);
    let told = problem::since_solvers_move(&history);
    let mut screen = problem::board(&history, told, Stage::Asking, style);
    if step == 0 && style == Style::Emoji {
        screen.line(table::score(history.board(), &problem::names()));
    }
    screen.line(match (sitting.puzzle.has_move_limit(), step) {
        (false, 0) => say!("puzzle-question", step = step + 1, steps),
        (false, _) => say!("puzzle-next-question", step = step + 1, steps),
        (true, 0) => say!("puzzle-timed-question", step = step + 1, steps),
        (true, _) => say!("puzzle-next-timed-question", step = step + 1, steps),
    });
    problem::offer_pits(&mut screen, &history, |pit| {
        PuzzleButton::Try(PuzzleTry { puzzle: sitting.id(), step: step as u8, pit })
    });
    screen
}

fn wrong(sitting: &PuzzleSitting, refutation: &Refutation, style: Style) -> Screen {
    let Refutation { reply, reason, margin } = refutation;
    let mut screen = problem::board(reply, reply.moves(), Stage::Answered, style);
    if let Some(margin) = margin {
        let why = match reason {
            Some(reason) => reason::sentence(reason, &problem::names().red, reply.kind()),
            None => say!("puzzle-more-to-win"),
        };
        screen.line(text![icon("❌"), sentences([say!("puzzle-wrong"), why])]);
        screen.line(match margin.unsigned_abs() {
            0 => say!("puzzle-then-draw"),
            stones => say!("puzzle-then-lose", stones),
        });
    } else {
        screen.line(text![
            icon("❌"),
            say!("puzzle-too-slow", steps = sitting.puzzle.steps().count())
        ]);
    }
    let again = Button::new(say!("button-try-again"), PuzzleButton::Retry(sitting.id()))
        .coloured(Colour::Blue);
    screen.row([again, show_me(reply, refutation.pits_to_show())]);
    if let PuzzleKind::Extra { .. } = sitting.kind {
        screen.row([another(sitting)]);
    }
    screen
}

fn solved(sitting: &PuzzleSitting, ending: &History, today: Day, style: Style) -> Screen {
    let history = &sitting.puzzle.solution;
    let told = problem::since_solvers_move(history);
    let mut screen = problem::board(history, told, Stage::Answered, style);
    screen.line(text![icon("✅"), sentences([say!("puzzle-solved"), how_it_ends(ending)])]);
    let mut buttons = vec![another(sitting).coloured(Colour::Blue)];
    match sitting.kind {
        PuzzleKind::Daily { day, streak } => {
            screen.line(boast(sitting, day, streak, style));
            let share =
                Button::new(say!("button-share"), PuzzleButton::Share(sitting.puzzle.kind(), day));
            buttons.push(share.coloured(Colour::Green));
        }
        PuzzleKind::Extra { grade, .. } => {
            let next_grade = grade.after(&sitting.tries, true);
            screen.line(match next_grade.cmp(&grade) {
                Ordering::Greater => say!("puzzle-next-harder"),
                Ordering::Less => say!("puzzle-next-easier"),
                Ordering::Equal => say!("puzzle-next-same"),
            });
        }
    }
    screen.note(say!("puzzle-next-daily", time = Span::Time(today.next().start())));
    screen.row(buttons);
    screen.row([show_me(history, history.pits())]);
    screen
}

/// The `pits` are sown from the start of `line`.
fn show_me(line: &History, pits: Vec<Pit>) -> Button {
    reason::show_me(Origin::Study(Study::of(line.first(0).board())), pits)
}

fn how_it_ends(ending: &History) -> Text {
    let own = ending.board().score(Side::Blue);
    let other = ending.board().score(Side::Red);
    if ending.moves().is_empty() {
        return say!("puzzle-won", own, other);
    }
    match ending.moves().last().and_then(Move::swept).unwrap_or_default() {
        BySide { blue: 0, red: 0 } => say!("puzzle-ends", own, other),
        BySide { blue: 0, red: stones } => say!("puzzle-ends-reds-sweep", stones, own, other),
        BySide { blue: stones, .. } => say!("puzzle-ends-your-sweep", stones, own, other),
    }
}

fn another(sitting: &PuzzleSitting) -> Button {
    Button::new(say!("button-another"), PuzzleButton::Another(sitting.puzzle.kind()))
}

fn boast(sitting: &PuzzleSitting, day: Day, streak: Option<u32>, style: Style) -> Text {
    let game = sitting.puzzle.kind();
    let tries = &sitting.tries;
    let tries = match style {
        Style::Emoji => {
            let marks = tries.0.iter().map(|&was_right| if was_right { "✅" } else { "❌" });
            Text::from(marks.collect::<String>())
        }
        Style::Text => say!("puzzle-misses", misses = tries.misses()),
    };
    let number = day.puzzle_number();
    match streak {
        Some(days) => say!("puzzle-boast", game, number, tries, days),
        None => say!("puzzle-boast-past", game, number, tries),
    }
}
