//! A player's record.

use crate::app::records::stats::Stats;
use crate::engine::Rung;
use crate::records::{LadderProgress, Outcome, Points, Record, Tally};
use crate::view::text::{icon, joined, text};
use crate::view::{Screen, Text, names, say, terms};

pub fn screen(stats: &Stats) -> Screen {
    let Stats { member, record, head_to_head, .. } = stats;
    let mut screen = Screen::default();
    screen.heading(text![icon("📊"), names::member(member)]);
    let [played, outcomes @ .., current, longest, margin] = totals(record);
    for line in [played, joined(outcomes, " · "), current, longest, margin]
        .into_iter()
        .chain(distinctions(stats))
    {
        screen.line(line);
    }
    if !record.form.is_empty() {
        screen.line(say!(
            "stats-form",
            results = joined(record.form.iter().copied().map(initial), " ")
        ));
        screen.heading(say!("stats-by-opponent"));
    }
    for (level, &Tally { wins, losses, draws }) in &record.tallies {
        let opponent = level.map_or(say!("stats-members"), terms::difficulty);
        screen.line(say!("stats-tally", opponent, wins, losses, draws));
    }
    if let Some((asker, Tally { wins, losses, draws })) = head_to_head {
        let [one, other] = [member, asker].map(names::member);
        screen.heading(say!("stats-head-to-head"));
        screen.line(say!(
            "stats-duels",
            one,
            ones = *losses,
            other,
            others = *wins,
            draws = *draws
        ));
    }
    screen
}

/// The totals alone, short enough to fit under a board.
pub fn brief(record: &Record) -> Screen {
    let [games @ .., current, longest, margin] = totals(record);
    let mut screen = Screen::saying(joined(games, " · "));
    screen.line(joined([current, longest, margin], " · "));
    screen
}

/// A provisional rating ends in a question mark.
pub(in crate::view) fn points(points: Points) -> String {
    format!("{}{}", points.value, if points.is_provisional { "?" } else { "" })
}

fn totals(record: &Record) -> [Text; 7] {
    let total = record.total();
    [
        say!("stats-played", count = total.played()),
        say!("stats-wins", count = total.wins),
        say!("stats-losses", count = total.losses),
        say!("stats-draws", count = total.draws),
        say!("stats-current-streak", count = record.current_streak),
        say!("stats-longest-streak", count = record.longest_streak),
        say!("stats-best-margin", count = record.best_margin),
    ]
}

/// The lines that only some players have.
fn distinctions(
    &Stats { ref record, rating, tournaments_won, .. }: &Stats,
) -> impl Iterator<Item = Text> {
    let rating = rating.map(|Points { value: rating, is_provisional }| match is_provisional {
        true => say!("stats-rating-provisional", rating),
        false => say!("stats-rating", rating),
    });
    let ladder = record.ladder.map(|LadderProgress { present, highest }| {
        say!(
            "stats-ladder",
            rung = present.number(),
            rungs = *Rung::NUMBERS.end(),
            highest = highest.number()
        )
    });
    let beaten = record
        .hardest_beaten
        .map(|level| say!("stats-hardest-beaten", level = terms::level(level)));
    let won = (tournaments_won > 0).then(|| say!("stats-tournaments", count = tournaments_won));
    let held =
        (record.held_perfect > 0).then(|| say!("stats-held-perfect", count = record.held_perfect));
    [rating, beaten, ladder, won, held].into_iter().flatten()
}

fn initial(outcome: Outcome) -> Text {
    match outcome {
        Outcome::Win => say!("form-win"),
        Outcome::Loss => say!("form-loss"),
        Outcome::Draw => say!("form-draw"),
    }
}
