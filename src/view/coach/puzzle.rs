//! The daily puzzle.

use super::{ending, offer_pits, problem_board, since_solvers_move};
use crate::app::puzzle::{PuzzleSitting, PuzzleTry};
use crate::coach::Refutation;
use crate::engine::Score;
use crate::game::{Member, Style};
use crate::view::text::{counted, icon, strong, text};
use crate::view::{Button, Colour, Intent, Screen, Span, names};

pub fn screen(sitting: &PuzzleSitting, style: Style) -> Screen {
    let screen = match &sitting.refutation {
        Some(refutation) => wrong(sitting, refutation, style),
        None if sitting.is_solved() => solved(sitting, style),
        None => question(sitting, style),
    };
    screen.headed(text![icon("🧩"), format!("Puzzle {}", sitting.day.puzzle_number())])
}

/// The spoiler-free line, for everyone to see.
pub fn shared(sitting: &PuzzleSitting, member: &Member) -> Screen {
    let mut screen =
        Screen::saying(text![strong(names::member(member)), " · ", boast(sitting, Style::Emoji)]);
    screen.note(text!["Try it with ", Span::Command("puzzle")]);
    screen
}

fn question(sitting: &PuzzleSitting, style: Style) -> Screen {
    let (step, steps) = (sitting.tries.step(), sitting.puzzle.steps().count());
    let history = sitting.puzzle.up_to(step);
    let mut screen = problem_board(&history, since_solvers_move(&history), true, style);
    let lead = if step == 0 { "Only one pit wins." } else { "Right. Again, only one pit wins." };
    screen.line(text![strong(lead), format!(" Move {} of {steps}.", step + 1)]);
    offer_pits(&mut screen, &history, |pit| {
        Intent::PuzzleTry(PuzzleTry { day: sitting.day, step: step as u8, pit })
    });
    screen
}

fn wrong(sitting: &PuzzleSitting, Refutation { line, score }: &Refutation, style: Style) -> Screen {
    let mut screen = problem_board(line, line.moves(), false, style);
    let fate = match *score {
        Score::Proved(margin) => format!(" Even with your best play, you {}.", ending(margin)),
        Score::Estimated(_) => " The win is gone.".to_owned(),
    };
    screen.line(text![icon("❌"), strong("That does not win."), fate]);
    screen.row([Button::new("Try again", Intent::Puzzle(sitting.day)).coloured(Colour::Blue)]);
    screen
}

fn solved(sitting: &PuzzleSitting, style: Style) -> Screen {
    let history = &sitting.puzzle.solution;
    let mut screen = problem_board(history, since_solvers_move(history), false, style);
    screen.line(text![icon("✅"), strong("Solved."), " The win is yours from here."]);
    screen.line(boast(sitting, style));
    screen.note("A new puzzle comes at midnight UTC.");
    screen
        .row([Button::new("Share here", Intent::SharePuzzle(sitting.day)).coloured(Colour::Green)]);
    screen
}

fn boast(sitting: &PuzzleSitting, style: Style) -> String {
    let tries = &sitting.tries;
    let marks = match style {
        Style::Emoji => {
            tries.0.iter().map(|&was_right| if was_right { "✅" } else { "❌" }).collect()
        }
        Style::Text => {
            format!("with {}", counted((tries.0.len() - tries.step()) as u64, "wrong pit"))
        }
    };
    format!(
        "Mancala puzzle {} {marks} · {}-day streak",
        sitting.day.puzzle_number(),
        sitting.streak
    )
}
