//! The daily post, which spoils nothing and pings nobody.

use crate::app::server::daily::DailyPostContent;
use crate::rules::Side;
use crate::view::coach::puzzle::solve_button;
use crate::view::grid::Grid;
use crate::view::text::{icon, text};
use crate::view::{Button, List, Screen, Span, names, say, terms};

/// More names would not fit under the board.
const MAX_SOLVERS_NAMED: usize = 5;

pub fn post(content: &DailyPostContent) -> Screen {
    let DailyPostContent {
        day, puzzle, solvers_so_far, yesterdays_solvers, streak, language, ..
    } = content;
    let mut screen = Screen::default().in_language(*language);
    screen.heading(text![icon("🧩"), say!("daily-title", number = day.puzzle_number())]);
    screen.board = Some(Grid::of(puzzle.up_to(0).board()));
    screen.accent = Some(Side::Blue);
    screen.line(say!("daily-question"));
    screen.line(say!("daily-solved", count = *solvers_so_far));
    if !yesterdays_solvers.is_empty() {
        let solvers = List::of(yesterdays_solvers.iter().map(names::member));
        screen.line(say!("daily-solvers", names = Span::Names(solvers.showing(MAX_SOLVERS_NAMED))));
    }
    screen.line(match *streak {
        0 => say!("daily-no-streak"),
        days => text![icon("🔥"), say!("daily-streak", days)],
    });
    let mut buttons = vec![solve_button(say!("button-solve"), puzzle.kind(), *day)];
    for other in terms::other_games(puzzle.kind()) {
        let label = say!("button-other-puzzle", game = terms::game(other));
        buttons.push(solve_button(label, other, *day));
    }
    screen.row(buttons);
    screen.row([Button::menu()]);
    screen
}
