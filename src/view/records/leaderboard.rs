//! A server's best players.

use strum::VariantArray;

use super::stats;
use crate::app::records::leaderboard::{Leaderboard, LeaderboardQuery, Ranked};
use crate::chat::Language;
use crate::records::Ranking;
use crate::view::text::{icon, sentences, strong, text};
use crate::view::{Button, LeaderboardPage, RecordButton, Screen, Span, Text, names, say, terms};

pub fn screen(leaderboard: &Leaderboard, posters_language: Language) -> Screen {
    let Leaderboard { query, current_season, ends_at, page, caller, callers_rank } = leaderboard;
    let by = query.by;
    let season = query.season.unwrap_or(*current_season);
    let mut title = text![icon("🏆"), terms::titled(heading(by), query.game)];
    if *current_season > 1 {
        title.push(text![" · ", say!("leaders-season", season)]);
    }
    let mut screen = Screen::default();
    screen.heading(title);

    let is_caller = |ranked: &Ranked| ranked.member.id == caller.id;
    for ranked in &page.items {
        if is_caller(ranked) {
            screen.line(strong(row(ranked, by)));
        } else {
            screen.line(row(ranked, by));
        }
    }
    match callers_rank {
        Some(_) if page.items.iter().any(is_caller) => {}
        Some(own) => screen.line(text!["⋯\n", strong(row(own, by))]),
        None if !page.items.is_empty() => {
            screen.note(say!("leaders-unlisted", name = names::member(caller)))
        }
        None if season != *current_season => screen.line(say!("leaders-was-empty")),
        None if by == Ranking::Puzzles => {
            screen.line(say!("leaders-no-solvers", command = Span::Command("puzzle")))
        }
        None if by == Ranking::Ladder => screen.line(say!("leaders-no-climbers")),
        None => screen.line(say!("leaders-no-games", command = Span::Command("challenge"))),
    }
    screen.note(match by {
        Ranking::Puzzles => say!("leaders-about-puzzles"),
        Ranking::Ladder => say!("leaders-about-ladder"),
        _ if page.items.is_empty() => say!("leaders-about-rated", game = query.game),
        Ranking::Rating => {
            sentences([say!("leaders-about-games"), say!("leaders-about-provisional")])
        }
        Ranking::Wins | Ranking::Streak => say!("leaders-about-games"),
    });
    if let Some(time) = *ends_at {
        screen.note(say!("season-ends", time = Span::Time(time)));
    }

    let turn_to = |query| intent(query, Some(posters_language));
    let first_page = LeaderboardQuery { page: 0, ..*query };
    let other_rankings = Ranking::VARIANTS.iter().filter(|&&other| other != by);
    let tab = |&by| Button::new(label(by), turn_to(LeaderboardQuery { by, ..first_page }));
    for pair in Vec::from_iter(other_rankings.map(tab)).chunks(2) {
        screen.row(pair.to_vec());
    }
    screen.pager(page, |page| turn_to(LeaderboardQuery { page, ..*query }));

    let other_games = terms::other_games(query.game).map(|game| {
        Button::new(terms::game(game), turn_to(LeaderboardQuery { game, ..first_page }))
    });
    let champions = Button::new(say!("button-champions"), RecordButton::Champions(query.game, 0));
    screen.row(other_games.chain([champions, Button::menu()]));
    screen
}

pub(super) fn intent(query: LeaderboardQuery, language: Option<Language>) -> RecordButton {
    RecordButton::Leaderboard(LeaderboardPage { query, language })
}

pub(in crate::view) fn heading(by: Ranking) -> Text {
    match by {
        Ranking::Rating => say!("leaders-rating"),
        Ranking::Wins => say!("leaders-wins"),
        Ranking::Streak => say!("leaders-streak"),
        Ranking::Puzzles => say!("leaders-puzzles"),
        Ranking::Ladder => say!("leaders-ladder"),
    }
}

pub(in crate::view) fn score_text(ranked: &Ranked, by: Ranking) -> Text {
    let standing = &ranked.standing;
    match by {
        Ranking::Rating => stats::points(standing.points()).into(),
        Ranking::Wins => standing.wins.to_string().into(),
        Ranking::Streak => standing.longest_streak.to_string().into(),
        Ranking::Puzzles => standing.puzzles.to_string().into(),
        Ranking::Ladder => standing.rung.map(terms::rung).unwrap_or_default(),
    }
}

fn label(by: Ranking) -> Text {
    match by {
        Ranking::Rating => say!("button-by-rating"),
        Ranking::Wins => say!("button-by-wins"),
        Ranking::Streak => say!("button-by-streak"),
        Ranking::Puzzles => say!("button-by-puzzles"),
        Ranking::Ladder => say!("button-by-ladder"),
    }
}

fn row(ranked: &Ranked, by: Ranking) -> Text {
    // Discord would take "1." for a list, and renumber it.
    let rank = format!("{} · ", ranked.rank);
    text![rank, names::member(&ranked.member), " · ", score_text(ranked, by)]
}
