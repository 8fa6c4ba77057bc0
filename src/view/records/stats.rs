//! A player's record, and their finished games.

use crate::app::Page;
use crate::app::records::stats::Stats;
use crate::chat::UserId;
use crate::engine::Rung;
use crate::game::Game;
use crate::records::{Outcome, Record, ShownRating, Tally};
use crate::rules::Side;
use crate::view::text::{icon, joined, text};
use crate::view::{
    Choice, RecordButton, ReviewButton, Screen, SelectKind, Span, Text, menu, names, say, terms,
};

pub fn screen(stats: &Stats) -> Screen {
    let Stats { game, member, record, head_to_head, .. } = stats;
    let mut screen = Screen::default();
    screen.heading(text![icon("📊"), terms::titled(names::member(member), *game)]);
    screen.line(games_played(record));
    screen.line(outcomes(record));
    for line in streaks_and_margin(record) {
        screen.line(line);
    }
    add_distinctions(&mut screen, stats);
    if !record.form.is_empty() {
        let results: String = record.form.iter().copied().map(symbol).collect();
        screen.line(say!("stats-form", results));
        screen.heading(say!("stats-by-opponent"));
    }
    for (level, &Tally { wins, losses, draws }) in &record.tallies {
        let opponent = level.map_or(say!("stats-members"), |level| terms::difficulty(level, *game));
        screen.line(say!("stats-tally", opponent, wins, losses, draws));
    }
    if let Some((asker, askers_tally)) = head_to_head {
        screen.heading(say!("stats-head-to-head"));
        screen.line(say!(
            "stats-duels",
            one = names::member(member),
            ones = askers_tally.losses,
            other = names::member(asker),
            others = askers_tally.wins,
            draws = askers_tally.draws
        ));
    }
    screen
}

/// The totals alone, short enough to fit under a board.
pub fn brief(record: &Record) -> Screen {
    let mut screen = Screen::with_line(text![games_played(record), " · ", outcomes(record)]);
    screen.line(joined(streaks_and_margin(record), " · "));
    screen
}

/// A rating as text, with a question mark if it is provisional.
pub(in crate::view) fn points(points: ShownRating) -> String {
    let mark = if points.is_provisional { "?" } else { "" };
    format!("{}{mark}", points.value)
}

fn games_played(record: &Record) -> Text {
    say!("stats-played", count = record.total().played())
}

fn outcomes(record: &Record) -> Text {
    let total = record.total();
    let counts = [
        say!("stats-wins", count = total.wins),
        say!("stats-losses", count = total.losses),
        say!("stats-draws", count = total.draws),
    ];
    joined(counts, " · ")
}

fn streaks_and_margin(record: &Record) -> [Text; 3] {
    [
        say!("stats-current-streak", count = record.current_streak),
        say!("stats-longest-streak", count = record.longest_streak),
        say!("stats-best-margin", count = record.best_margin),
    ]
}

/// Adds the lines that only some players have.
fn add_distinctions(screen: &mut Screen, stats: &Stats) {
    let record = &stats.record;
    if let Some(points) = stats.rating {
        if points.is_provisional {
            screen.line(say!("stats-rating-provisional", rating = points.value));
        } else {
            screen.line(say!("stats-rating", rating = points.value));
        }
    }
    if let Some(level) = record.hardest_beaten {
        screen.line(say!("stats-hardest-beaten", level = terms::level(level, stats.game)));
    }
    if let Some(ladder) = record.ladder {
        let rung = ladder.current.number();
        let highest = ladder.highest.number();
        screen.line(say!("stats-ladder", rung, rungs = *Rung::NUMBERS.end(), highest));
    }
    if stats.tournaments_won > 0 {
        screen.line(say!("stats-tournaments", count = stats.tournaments_won));
    }
    if record.held_perfect > 0 {
        screen.line(say!("stats-held-perfect", count = record.held_perfect));
    }
}

fn symbol(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "✅",
        Outcome::Loss => "❌",
        Outcome::Draw => "🤝",
    }
}

pub fn history(page: &Page<Game>, user: UserId) -> Screen {
    let mut screen = Screen::default();
    let mut choices = Vec::new();
    screen.heading(text![icon("📜"), say!("history-title")]);
    if page.items.is_empty() {
        screen.line(say!("history-empty", command = Span::Command("play")));
    }
    for game in &page.items {
        let Some(side) = game.play.side_of(user) else { continue };
        let label = game_summary(game, side);
        let ended = Span::Time(game.timing.changed_at);
        screen.line(label.clone());
        screen.note(with_assisted_mark(game, ended.into()));
        let length = say!("history-moves", moves = game.play.history.moves().len());
        let detail = with_assisted_mark(game, length);
        choices.push(Choice::new(label, ReviewButton::Open(game.id)).described(detail));
    }
    if !choices.is_empty() {
        screen.select(say!("history-pick"), SelectKind::Choices(choices));
    }
    screen.pager(page, RecordButton::History);
    screen.row([menu::button()]);
    screen
}

fn with_assisted_mark(game: &Game, text: Text) -> Text {
    if game.play.assisted { text![text, " · ", say!("history-assisted")] } else { text }
}

fn game_summary(game: &Game, side: Side) -> Text {
    let board = game.play.board();
    let result = if game.play.was_scored() {
        let own = board.score(side);
        let other = board.score(!side);
        let outcome = terms::outcome(i32::from(own) - i32::from(other));
        say!("history-score", outcome, own, other)
    } else if game.play.winner() == Some(side) {
        say!("history-won-by-forfeit")
    } else {
        say!("history-lost-by-forfeit")
    };
    terms::titled(text![result, " · ", names::player(game, !side)], game.play.kind())
}
