//! The lines of a tournament's standings.

use crate::app::Page;
use crate::chat::UserId;
use crate::tournament::{Attendance, Field, Placing, Tournament};
use crate::view::text::{strong, text};
use crate::view::{Screen, Text, TournamentButton, names, say};

const PAGE_SIZE: u32 = 16;

/// Adds a page of standings, with the reader's own line in bold.
pub fn add_page(screen: &mut Screen, tournament: &Tournament, number: u16, reader: UserId) {
    let field = &tournament.field;
    let page = Page::of(field.standings(), number, PAGE_SIZE);
    let readers_seat = field.seat_of(reader);
    for placing in &page.items {
        let tie_break = format!(" ({})", fraction(placing.tie_break));
        let line = text![row(field, placing), tie_break];
        if readers_seat == Some(placing.seat) {
            screen.line(strong(line));
        } else {
            screen.line(line);
        }
    }
    screen.note(say!("standings-about"));
    screen.pager(&page, |page| TournamentButton::Standings(tournament.id, Some(page)));
}

pub fn row(field: &Field, placing: &Placing) -> Text {
    let entrant = &field.entrants[placing.seat];
    let absence = match entrant.attendance {
        Attendance::Present if placing.is_out => text![" · ", say!("standings-no-move")],
        Attendance::Present if entrant.has_removed_rival => {
            text![" · ", say!("standings-no-medal")]
        }
        Attendance::Present => Text::default(),
        Attendance::Left => text![" · ", say!("standings-left")],
        Attendance::Removed => text![" · ", say!("standings-removed")],
        Attendance::NoShow => text![" · ", say!("standings-no-show")],
    };
    text![format!("{} · ", placing.rank), names::entrant(entrant), " · ", points(placing), absence]
}

pub fn points(placing: &Placing) -> String {
    fraction(2 * placing.points.0)
}

/// Such as `2½`, `¾` or `0`.
fn fraction(quarters: u32) -> String {
    let whole = quarters / 4;
    let part = ["", "¼", "½", "¾"][quarters as usize % 4];
    if whole == 0 && !part.is_empty() { part.to_owned() } else { format!("{whole}{part}") }
}
