//! A player's record.

use super::text::{icon, strong, text};
use super::{Screen, Text, names};
use crate::app::Stats;
use crate::game::{Outcome, Points, Tally};

pub fn screen(Stats { member, record, rating, head_to_head }: &Stats) -> Screen {
    let total = record.total();
    let mut screen = Screen::default();
    screen.heading(text![icon("📊"), names::member(member)]);
    screen.line(figure("Played", total.played()));
    let (wins, losses) = (figure("Wins", total.wins), figure("Losses", total.losses));
    screen.line(text![wins, " · ", losses, " · ", figure("Draws", total.draws)]);
    screen.line(figure("Current streak", record.current_streak));
    screen.line(figure("Longest streak", record.longest_streak));
    screen.line(figure("Best margin", record.best_margin));
    if let Some(rating) = rating {
        let caveat = if rating.is_provisional { " (provisional)" } else { "" };
        screen.line(text![figure("Rating here", rating.value), caveat]);
    }
    if let Some(level) = record.hardest_beaten {
        screen.line(figure("Hardest level beaten", names::level(level)));
    }
    if total.played() > 0 {
        let form: Vec<&str> = record.form.iter().map(|&outcome| initial(outcome)).collect();
        screen.line(text![figure("Form", form.join(" ")), " (latest last)"]);
        screen.heading("By opponent");
    }
    for (level, &tally) in &record.tallies {
        screen.line(text![strong(level.map_or("Members", names::level)), " · ", in_words(tally)]);
    }
    if let Some((asker, tally)) = head_to_head {
        screen.heading("Head to head");
        screen.line(text![strong(names::member(asker)), " · ", in_words(*tally)]);
    }
    screen
}

/// A provisional rating ends in a question mark.
pub(super) fn points(points: Points) -> String {
    format!("{}{}", points.value, if points.is_provisional { "?" } else { "" })
}

fn figure(label: &str, value: impl ToString) -> Text {
    text![format!("{label} "), strong(value.to_string())]
}

fn in_words(Tally { wins, losses, draws }: Tally) -> String {
    format!("{wins} won, {losses} lost, {draws} drawn")
}

fn initial(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "W",
        Outcome::Loss => "L",
        Outcome::Draw => "D",
    }
}
