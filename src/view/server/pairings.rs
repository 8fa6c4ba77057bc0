//! The pairings of a tournament's current round: who plays whom, where, and the result.

use crate::app::Page;
use crate::chat::{MessageRef, Place};
use crate::tournament::{Pairing, PairingResult, Tournament};
use crate::view::text::text;
use crate::view::{List, Screen, Span, Text, TournamentButton, names, say};

/// This many pairings fit in a message, even with the longest names.
const PAGE_SIZE: u32 = 7;

/// Adds as many pairings as fit in the message.
pub fn add_all(screen: &mut Screen, tournament: &Tournament) {
    screen.rows(List::of(rows(tournament)));
}

pub fn add_page(screen: &mut Screen, tournament: &Tournament, number: u16) {
    let page = Page::of(rows(tournament), number, PAGE_SIZE);
    screen.rows(List::of(page.items.clone()));
    screen.pager(&page, |page| TournamentButton::Pairings(tournament.id, Some(page)));
}

fn rows(tournament: &Tournament) -> Vec<Text> {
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
