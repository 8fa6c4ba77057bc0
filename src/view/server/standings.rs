//! The lines of a tournament's standings and pairings.

use crate::app::Page;
use crate::chat::{MessageRef, Place, UserId};
use crate::tournament::{Attendance, Field, Pairing, PairingResult, Placing, Tournament};
use crate::view::text::{strong, text};
use crate::view::{List, Screen, Span, Text, TournamentButton, names, say};

const STANDINGS_PER_PAGE: u32 = 16;

/// Adds a page of standings, with the reader's own line in bold.
pub fn add_page(screen: &mut Screen, tournament: &Tournament, number: u16, reader: UserId) {
    let field = &tournament.field;
    let page = Page::of(field.standings(), number, STANDINGS_PER_PAGE);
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

/// This many pairings fit in a message, even with the longest names.
const PAIRINGS_PER_PAGE: u32 = 7;

/// Adds as many pairings as fit in the message.
pub fn add_pairings(screen: &mut Screen, tournament: &Tournament) {
    screen.rows(List::of(pairing_rows(tournament)));
}

pub fn add_pairings_page(screen: &mut Screen, tournament: &Tournament, number: u16) {
    let page = Page::of(pairing_rows(tournament), number, PAIRINGS_PER_PAGE);
    screen.rows(List::of(page.items.clone()));
    screen.pager(&page, |page| TournamentButton::Pairings(tournament.id, Some(page)));
}

fn pairing_rows(tournament: &Tournament) -> Vec<Text> {
    let field = &tournament.field;
    let Some(round) = field.rounds.last() else { return Vec::new() };
    let name = |seat: usize| names::entrant(&field.entrants[seat]);
    let mut rows = Vec::new();
    for pairing in &round.pairings {
        let result = linked_result(tournament, pairing);
        rows.push(text![name(pairing.first), " · ", result, " · ", name(pairing.second)]);
    }
    rows.extend(round.bye.map(|seat| say!("pairing-bye", name = name(seat))));
    rows
}

fn linked_result(tournament: &Tournament, pairing: &Pairing) -> Text {
    let result = match pairing.decision {
        None => say!("pairing-playing"),
        Some(PairingResult::FirstWon) => "1–0".into(),
        Some(PairingResult::SecondWon) => "0–1".into(),
        Some(PairingResult::Drawn) => "½–½".into(),
        Some(PairingResult::Void) => "0–0".into(),
    };
    let Some((channel, id)) = pairing.board else { return result };
    let place = Place::for_posts(tournament.venue.guild, channel);
    Span::Linked(result, MessageRef { id, place }).into()
}
