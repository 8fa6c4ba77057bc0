//! A player's profile, and their finished games.

use crate::app::Page;
use crate::app::records::stats::Stats;
use crate::chat::UserId;
use crate::coach::{self, Grade, Performance};
use crate::engine::Rung;
use crate::game::Game;
use crate::game::GameOptions;
use crate::records::{Measure, Outcome, Record, ShownRating, Tally, Trend};
use crate::rules::{GameKind, Side};
use crate::view::art::LineChart;
use crate::view::coach::lesson;
use crate::view::terms::Detail;
use crate::view::text::{icon, joined, strong, text};
use crate::view::{
    Attachment, Button, Choice, Colour, LearnButton, PhraseArgument, RecordButton, ReviewButton,
    Screen, SelectKind, Span, Text, art, names, say, terms,
};

/// A member's profile in one game. Drawing its chart takes some milliseconds.
pub fn screen(stats: &Stats) -> Screen {
    let Stats { game, member, record, head_to_head, .. } = stats;
    let mut screen = Screen::default();
    screen.heading(text![icon("📊"), names::member(member), " · ", terms::game(*game)]);
    if *game == GameKind::Kalah {
        screen.note(say!("stats-all-rules"));
    }
    screen.line(text![icon("🎲"), games_played(record)]);
    screen.line(outcomes(record));
    if !record.form.is_empty() {
        let results: String = record.form.iter().copied().map(symbol).collect();
        screen.line(say!("stats-form", results));
    }
    for (emoji, line) in ["🔥", "⚡", "💎"].into_iter().zip(streaks_and_margin(record)) {
        screen.line(text![icon(emoji), line]);
    }
    for (emoji, line) in distinctions(stats) {
        screen.line(text![icon(emoji), line]);
    }
    add_accuracy(&mut screen, &stats.reviewed);
    if !record.tallies.is_empty() {
        screen.line(strong(say!("stats-by-opponent")));
    }
    for (level, &Tally { wins, losses, draws }) in &record.tallies {
        let opponent = level.map_or(say!("stats-members"), |level| {
            terms::difficulty(level, GameOptions::standard(*game))
        });
        screen.note(say!("stats-tally", opponent, wins, losses, draws));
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
    add_charts(&mut screen, stats);

    screen.row(Button::game_tabs(*game, |other| RecordButton::Profile(other, member.clone())));
    let is_own = head_to_head.is_none();
    let history = Button::new(say!("button-history"), RecordButton::History(0));
    screen.row(is_own.then_some(history).into_iter().chain([Button::menu()]));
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

/// The lines that only some players have, each with its icon.
fn distinctions(stats: &Stats) -> Vec<(&'static str, Text)> {
    let record = &stats.record;
    let mut lines = Vec::new();
    match stats.rating {
        Some(ShownRating { value, is_provisional: true }) => {
            lines.push(("📈", say!("stats-rating-provisional", rating = value)))
        }
        Some(ShownRating { value, .. }) => lines.push(("📈", say!("stats-rating", rating = value))),
        None => {}
    }
    if let Some(ladder) = record.ladder {
        let rung = ladder.current.number();
        let highest = ladder.highest.number();
        lines.push(("🪜", say!("stats-ladder", rung, rungs = *Rung::NUMBERS.end(), highest)));
    }
    if let Some(level) = record.hardest_beaten {
        lines.push((
            "🤖",
            say!(
                "stats-hardest-beaten",
                level = terms::level(level, GameOptions::standard(stats.game).are_solved())
            ),
        ));
    }
    if record.held_perfect > 0 {
        lines.push(("🛡️", say!("stats-held-perfect", count = record.held_perfect)));
    }
    if stats.puzzle_streak > 0 {
        lines.push(("🧩", say!("stats-puzzle-streak", days = stats.puzzle_streak)));
    }
    if let Some(grade) = stats.puzzle_grade {
        lines.push((
            "🎓",
            say!("stats-puzzle-grade", grade = grade.number(), highest = Grade::HIGHEST.number()),
        ));
    }
    if stats.tournaments_won > 0 {
        lines.push(("🏆", say!("stats-tournaments", count = stats.tournaments_won)));
    }
    if stats.seasons_won > 0 {
        lines.push(("👑", say!("stats-seasons", count = stats.seasons_won)));
    }
    lines
}

/// Adds the mean accuracy, and the commonest mistake with a button for its lesson.
fn add_accuracy(screen: &mut Screen, reviewed: &[Performance]) {
    let games = reviewed.len();
    let total: usize = reviewed.iter().map(|game| usize::from(game.accuracy)).sum();
    if let Some(accuracy) = (total + games / 2).checked_div(games) {
        screen.line(text![icon("🎯"), say!("stats-accuracy", accuracy, games)]);
    }
    if let Some((cause, lesson)) = coach::commonest_mistake(reviewed) {
        let cause = say!("cause-name", cause = PhraseArgument::Case(cause.into()));
        screen.line(text![icon("🔎"), say!("stats-commonest", cause)]);
        let label = say!("button-lesson", title = lesson::text_of(lesson).title);
        screen.row([Button::new(label, LearnButton::Lesson(lesson)).coloured(Colour::Green)]);
    }
}

/// The charts share one picture, so each caption has the colour of its line.
fn add_charts(screen: &mut Screen, stats: &Stats) {
    let mut charts = Vec::new();
    if let Some(Trend { measure, values }) = &stats.trend {
        let caption = match measure {
            Measure::Rating => say!("stats-rating-chart"),
            Measure::Rung => say!("stats-rung-chart"),
        };
        charts.push(("🟦", caption, LineChart::fitted(values.clone())));
    }
    if !stats.reviewed.is_empty() {
        let accuracies = stats.reviewed.iter().map(|game| game.accuracy.into()).collect();
        charts.push(("🟨", say!("stats-accuracy-chart"), LineChart::out_of_100(accuracies)));
    }
    if charts.is_empty() {
        return;
    }
    let mut descriptions = Vec::new();
    for (colour, caption, chart) in &charts {
        screen.line(text![icon(colour), strong(caption.clone())]);
        let values = joined(chart.values.iter().map(|value| value.to_string().into()), ", ");
        descriptions.push(text![caption.clone(), ": ", values]);
    }
    screen.file = Some(Attachment {
        name: "trend.png",
        description: joined(descriptions, ". "),
        bytes: art::line_charts(&Vec::from_iter(charts.into_iter().map(|(_, _, chart)| chart))),
    });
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
    screen.row([Button::menu()]);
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
    let rules = terms::unusual_rules(game.play.history.setup().rulebook, Detail::Brief);
    joined([result, names::player(game, !side)].into_iter().chain(rules), " · ")
}
