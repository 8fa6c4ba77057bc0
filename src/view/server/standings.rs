//! The lines of a tournament's standings.

use crate::app::Page;
use crate::chat::UserId;
use crate::tournament::{Attendance, Field, Placing, Tournament};
use crate::view::text::{strong, text};
use crate::view::{Intent, Screen, Text, names, say};

const A_PAGE: usize = 16;

/// The reader's own line stands out.
pub fn add_page(screen: &mut Screen, tournament: &Tournament, number: u16, reader: UserId) {
    let field = &tournament.field;
    let all = tournament.field.standings();
    let items: Vec<_> = all.iter().skip(A_PAGE * usize::from(number)).take(A_PAGE + 1).collect();
    let page = Page::new(number, items, A_PAGE as u32);
    for placing in &page.items {
        let line = text![row(field, placing), format!(" ({})", fraction(placing.tie_break))];
        screen.line(if field.seat_of(reader) == Some(placing.seat) {
            strong(line).into()
        } else {
            line
        });
    }
    screen.note(say!("standings-about"));
    screen.pager(&page, |page| Intent::Standings { tournament: tournament.id, page: Some(page) });
}

pub fn row(field: &Field, placing: &Placing) -> Text {
    let entrant = &field.entrants[placing.seat];
    let absence = match entrant.attendance {
        Attendance::Present => Text::default(),
        Attendance::Left => text![" · ", say!("standings-left")],
        Attendance::NoShow => text![" · ", say!("standings-no-show")],
    };
    text![format!("{} · ", placing.rank), names::entrant(entrant), " · ", points(placing), absence]
}

pub fn points(placing: &Placing) -> String {
    fraction(2 * placing.points.0)
}

fn fraction(quarters: u32) -> String {
    match (quarters / 4, ["", "¼", "½", "¾"][quarters as usize % 4]) {
        (0, part) if !part.is_empty() => part.to_owned(),
        (whole, part) => format!("{whole}{part}"),
    }
}
