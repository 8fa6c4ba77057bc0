//! The daily puzzle, and the extra ones.

use std::cmp::Ordering;

use super::problem::{self, ProblemStage};
use crate::app::coach::pages::LineOrigin;
use crate::app::coach::puzzle::{Feedback, PuzzleKind, PuzzleSession, PuzzleTry};
use crate::chat::Member;
use crate::coach::{AnalysisPosition, Day, Grade, Refutation};
use crate::game::{History, Move};
use crate::rules::{BySide, GameKind, Pit, Side};
use crate::settings::BoardStyle;
use crate::view::board::reason::PitOwners;
use crate::view::board::{board_view, reason};
use crate::view::text::{icon, sentences, strong, text};
use crate::view::{Button, Colour, PuzzleButton, Screen, Span, Text, names, say, terms};

pub fn screen(
    session: &PuzzleSession,
    feedback: &Feedback,
    today: Day,
    style: BoardStyle,
) -> Screen {
    let mut screen = match feedback {
        Feedback::Question => question(session, style),
        Feedback::Wrong(refutation) => wrong(session, refutation, style),
        Feedback::Solved(ending) => solved(session, ending, today, style),
    };
    if let PuzzleKind::Daily { streak: None, .. } = session.kind {
        screen.note(say!("puzzle-past"));
    }
    let title = match session.kind {
        PuzzleKind::Daily { day, .. } => say!("puzzle-title", number = day.puzzle_number()),
        PuzzleKind::Extra { grade, .. } => {
            say!("puzzle-extra-title", grade = grade.number(), highest = Grade::HIGHEST.number())
        }
    };
    screen.with_heading(text![icon("🧩"), terms::titled(title, session.puzzle.kind())])
}

/// The spoiler-free result, for everyone to see. `None` unless this is a solved daily puzzle.
pub fn shared(session: &PuzzleSession, member: &Member) -> Option<Screen> {
    let PuzzleKind::Daily { day, streak } = session.kind else { return None };
    if !session.is_solved() {
        return None;
    }
    let result_text = result_line(session, day, streak, BoardStyle::Emoji);
    let mut screen = Screen::with_line(text![strong(names::member(member)), " · ", result_text]);
    screen.row([solve_button(say!("button-solve"), session.puzzle.kind(), day), Button::menu()]);
    Some(screen)
}

pub(in crate::view) fn solve_button(label: Text, game: GameKind, day: Day) -> Button {
    Button::new(label, PuzzleButton::SolveDaily(game, Some(day))).coloured(Colour::Green)
}

fn question(session: &PuzzleSession, style: BoardStyle) -> Screen {
    let step = session.tries.step();
    let steps = session.puzzle.steps().count();
    let history = session.puzzle.up_to(step);
    let description = problem::since_solvers_move(&history);
    let mut screen = problem::board(&history, description, ProblemStage::Asking, style);
    if step == 0 && style == BoardStyle::Emoji {
        screen.line(board_view::score(history.board(), &problem::names()));
    }
    screen.line(match (session.puzzle.has_move_limit(), step) {
        (false, 0) => say!("puzzle-question", step = step + 1, steps),
        (false, _) => say!("puzzle-next-question", step = step + 1, steps),
        (true, 0) => say!("puzzle-timed-question", step = step + 1, steps),
        (true, _) => say!("puzzle-next-timed-question", step = step + 1, steps),
    });
    problem::offer_pits(&mut screen, &history, |pit| {
        PuzzleButton::Try(PuzzleTry { puzzle: session.id(), step: step as u8, pit })
    });
    let other_games = terms::other_games(session.puzzle.kind()).filter(|_| step == 0);
    let other_puzzles = other_games.map(|game| {
        Button::new(
            say!("button-other-puzzle", game = terms::game(game)),
            PuzzleButton::Today(game),
        )
    });
    screen.row(other_puzzles.chain([Button::menu()]));
    screen
}

fn wrong(session: &PuzzleSession, refutation: &Refutation, style: BoardStyle) -> Screen {
    let Refutation { reply, reason, margin } = refutation;
    let mut screen = problem::board(reply, reply.moves(), ProblemStage::Answered, style);
    if let Some(margin) = margin {
        let why = match reason {
            Some(reason) => reason::sentence(
                reason,
                &PitOwners { names: problem::names(), reader: Some(Side::Blue), style },
            ),
            None => say!("puzzle-more-to-win"),
        };
        screen.line(text![icon("❌"), sentences([say!("puzzle-wrong"), why])]);
        screen.line(match margin.unsigned_abs() {
            0 => say!("puzzle-then-draw"),
            stones => say!("puzzle-then-lose", stones),
        });
    } else {
        let steps = session.puzzle.steps().count();
        screen.line(text![icon("❌"), say!("puzzle-too-slow", steps)]);
    }
    let again = Button::new(say!("button-try-again"), PuzzleButton::Retry(session.id()))
        .coloured(Colour::Blue);
    screen.row([again, show_me(reply, refutation.pits_to_show())]);
    let is_extra = matches!(session.kind, PuzzleKind::Extra { .. });
    screen.row(is_extra.then(|| another(session)).into_iter().chain([Button::menu()]));
    screen
}

fn solved(session: &PuzzleSession, ending: &History, today: Day, style: BoardStyle) -> Screen {
    let history = &session.puzzle.solution;
    let description = problem::since_solvers_move(history);
    let mut screen = problem::board(history, description, ProblemStage::Answered, style);
    screen.line(text![icon("✅"), sentences([say!("puzzle-solved"), how_it_ends(ending)])]);
    let mut buttons = vec![another(session).coloured(Colour::Blue)];
    match session.kind {
        PuzzleKind::Daily { day, streak } => {
            screen.line(result_line(session, day, streak, style));
            let share =
                Button::new(say!("button-share"), PuzzleButton::Share(session.puzzle.kind(), day));
            buttons.push(share.coloured(Colour::Green));
        }
        PuzzleKind::Extra { grade, .. } => {
            let next_grade = grade.after(&session.tries, true);
            screen.line(match next_grade.cmp(&grade) {
                Ordering::Greater => say!("puzzle-next-harder"),
                Ordering::Less => say!("puzzle-next-easier"),
                Ordering::Equal => say!("puzzle-next-same"),
            });
        }
    }
    screen.note(say!("puzzle-next-daily", time = Span::Time(today.next().start())));
    screen.row(buttons);
    screen.row([show_me(history, history.pits()), Button::menu()]);
    screen
}

/// The `Show me` button for `pits`, sown from the start of `line`.
fn show_me(line: &History, pits: Vec<Pit>) -> Button {
    reason::show_me(LineOrigin::Position(AnalysisPosition::of(line.first_board())), pits)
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

fn another(session: &PuzzleSession) -> Button {
    Button::new(say!("button-another"), PuzzleButton::Another(session.puzzle.kind()))
}

fn result_line(session: &PuzzleSession, day: Day, streak: Option<u32>, style: BoardStyle) -> Text {
    let game = session.puzzle.kind();
    let tries = &session.tries;
    let tries = match style {
        BoardStyle::Emoji => {
            let marks = tries.0.iter().map(|&was_right| if was_right { "✅" } else { "❌" });
            Text::from(marks.collect::<String>())
        }
        BoardStyle::Text => say!("puzzle-misses", misses = tries.misses()),
    };
    let number = day.puzzle_number();
    match streak {
        Some(days) => say!("puzzle-boast", game, number, tries, days),
        None => say!("puzzle-boast-past", game, number, tries),
    }
}
