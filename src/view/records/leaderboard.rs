//! A server's best players.

use strum::VariantArray;

use super::stats;
use crate::app::records::leaderboard::{Leaderboard, Query, Ranked};
use crate::chat::Language;
use crate::records::Ranking;
use crate::view::text::{icon, joined, strong, text};
use crate::view::{Button, Intent, Screen, Span, Text, names, say};

pub fn screen(
    Leaderboard { query, present_season, page, caller, callers_rank }: &Leaderboard,
    began_in: Language,
) -> Screen {
    let by = query.by;
    let season = query.season.unwrap_or(*present_season);
    let mut screen = Screen::default();
    let is_present = season == *present_season;
    let is_puzzles = by == Ranking::Puzzles;
    let when = (*present_season > 1).then(|| say!("leaders-season", season));
    screen.heading(text![icon("🏆"), joined([heading(by)].into_iter().chain(when), " · ")]);
    for ranked in &page.items {
        screen.line(row(ranked, by, ranked.member.id == caller.id));
    }
    match callers_rank {
        Some(_) if page.items.iter().any(|ranked| ranked.member.id == caller.id) => {}
        Some(place) => screen.line(text!["⋯\n", row(place, by, true)]),
        None if !page.items.is_empty() => {
            screen.note(say!("leaders-unlisted", name = names::member(caller)))
        }
        None if !is_present => screen.line(say!("leaders-was-empty")),
        None if is_puzzles => {
            screen.line(say!("leaders-no-solvers", command = Span::Command("puzzle")))
        }
        None => screen.line(say!("leaders-no-games", command = Span::Command("challenge"))),
    }
    screen.note(match by {
        Ranking::Puzzles => say!("leaders-about-puzzles"),
        _ if page.items.is_empty() => say!("leaders-about-rated"),
        Ranking::Rating => {
            text![say!("leaders-about-games"), " ", say!("leaders-about-provisional")]
        }
        Ranking::Wins | Ranking::Streak => say!("leaders-about-games"),
    });

    let turn_to = |query| Intent::Leaderboard { query, began_in: Some(began_in) };
    let others = Ranking::VARIANTS.iter().filter(|&&other| other != by);
    screen.row(others.map(|&by| Button::new(label(by), turn_to(Query { by, page: 0, ..*query }))));
    screen.pager(page, |page| turn_to(Query { page, ..*query }));
    screen
}

pub(in crate::view) fn heading(by: Ranking) -> Text {
    match by {
        Ranking::Rating => say!("leaders-rating"),
        Ranking::Wins => say!("leaders-wins"),
        Ranking::Streak => say!("leaders-streak"),
        Ranking::Puzzles => say!("leaders-puzzles"),
    }
}

pub(in crate::view) fn figure(Ranked { standing, rating, .. }: &Ranked, by: Ranking) -> String {
    match by {
        Ranking::Rating => stats::points(*rating),
        Ranking::Wins => standing.wins.to_string(),
        Ranking::Streak => standing.longest_streak.to_string(),
        Ranking::Puzzles => standing.puzzles.to_string(),
    }
}

fn label(by: Ranking) -> Text {
    match by {
        Ranking::Rating => say!("button-by-rating"),
        Ranking::Wins => say!("button-by-wins"),
        Ranking::Streak => say!("button-by-streak"),
        Ranking::Puzzles => say!("button-by-puzzles"),
    }
}

fn row(ranked: &Ranked, by: Ranking, is_caller: bool) -> Text {
    // Not "1.", which Discord would take for a list and renumber.
    let row = text![
        format!("{} · ", ranked.rank),
        names::member(&ranked.member),
        " · ",
        figure(ranked, by)
    ];
    if is_caller { strong(row).into() } else { row }
}
