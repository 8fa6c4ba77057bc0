//! A player's record.

use super::text::{icon, strong, text};
use super::{Screen, Text, names};
use crate::game::{Member, Record, Tally};

pub fn screen(member: &Member, record: &Record) -> Screen {
    let total = record.total();
    let mut screen = Screen::default();
    screen.heading(text![icon("📊"), names::member(member)]);
    screen.line(figure("Played", total.played()));
    let (wins, losses) = (figure("Wins", total.wins), figure("Losses", total.losses));
    screen.line(text![wins, " · ", losses, " · ", figure("Draws", total.draws)]);
    screen.line(figure("Current streak", record.current_streak));
    screen.line(figure("Longest streak", record.longest_streak));
    screen.line(figure("Best margin", record.best_margin.into()));

    if total.played() > 0 {
        screen.heading("By opponent");
    }
    for (level, &Tally { wins, losses, draws }) in &record.tallies {
        let opponent = level.map_or("Members", names::level);
        screen
            .line(text![strong(opponent), format!(" · {wins} won, {losses} lost, {draws} drawn")]);
    }
    screen
}

fn figure(label: &str, value: u32) -> Text {
    text![format!("{label} "), strong(value.to_string())]
}
