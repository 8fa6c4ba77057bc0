//! A server's best players.

use strum::VariantArray;

use super::stats;
use crate::app::leaderboard::{Leaderboard, Ranked};
use crate::game::Ranking;
use crate::view::text::{icon, strong, text};
use crate::view::{Button, Intent, Screen, Span, Text, names};

pub fn screen(Leaderboard { by, page, caller, callers_place }: &Leaderboard) -> Screen {
    let by = *by;
    let mut screen = Screen::default();
    screen.heading(text![icon("🏆"), heading(by)]);
    if page.items.is_empty() && page.number == 0 {
        screen.line(text![
            "Nobody here has a rated game yet. Start one with ",
            Span::Command("challenge"),
            "."
        ]);
        screen.note("Duels with standard rules and 4 stones are rated.");
        return screen;
    }
    for ranked in &page.items {
        screen.line(row(ranked, by, ranked.member.id == caller.id));
    }
    match callers_place {
        Some(_) if page.items.iter().any(|ranked| ranked.member.id == caller.id) => {}
        Some(place) => screen.line(text!["⋯\n", row(place, by, true)]),
        None => screen.note(text![names::member(caller), " has no rated game here yet."]),
    }
    let legend = if by == Ranking::Rating { " A ? marks a provisional rating." } else { "" };
    screen.note(format!("Rated games in this server only.{legend}"));

    let others = Ranking::VARIANTS.iter().filter(|&&other| other != by);
    screen.row(others.map(|&other| {
        Button::new(format!("By {other}"), Intent::Leaderboard { by: other, page: 0 })
    }));
    screen.pager(page, |number| Intent::Leaderboard { by, page: number });
    screen
}

fn heading(by: Ranking) -> &'static str {
    match by {
        Ranking::Rating => "Highest ratings",
        Ranking::Wins => "Most wins",
        Ranking::Streak => "Longest streaks",
    }
}

fn row(Ranked { rank, member, standing, rating }: &Ranked, by: Ranking, is_caller: bool) -> Text {
    let value = match by {
        Ranking::Rating => stats::points(*rating),
        Ranking::Wins => standing.wins.to_string(),
        Ranking::Streak => standing.longest_streak.to_string(),
    };
    // Not "1.", which Discord would take for a list and renumber.
    let row = text![format!("{rank} · "), names::member(member), format!(" · {value}")];
    if is_caller { strong(row).into() } else { row }
}
