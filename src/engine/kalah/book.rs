//! Proved moves for the standard 4-stone opening, where a proof is too slow for a live game.
//!
//! Each line of its files is a position, its value and all its best pits. `examples/book.rs` writes
//! the lines for the even start, and `examples/fair_book.rs` those for the fair starts.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::rules::{Pit, Position};

pub struct BookEntry {
    /// How many of the stones in play the mover ends up with.
    pub yielded: u8,
    pub pits: Vec<Pit>,
}

/// The lines, keyed by their positions with the stores emptied.
pub static LINES: LazyLock<HashMap<Position, BookEntry>> = LazyLock::new(|| {
    let even_start = include_str!("book.txt").lines();
    let fair_starts = include_str!("fair_book.txt").lines();
    let parse = |text| parse(text).unwrap_or_else(|| panic!("bad line in the book: {text}"));
    even_start.chain(fair_starts).map(parse).collect()
});

pub fn line(position: Position) -> Option<&'static BookEntry> {
    LINES.get(&position.without_stores())
}

fn parse(text: &str) -> Option<(Position, BookEntry)> {
    let mut fields = text.split(' ');
    let position: Position = fields.next()?.parse().ok()?;
    let value: i8 = fields.next()?.parse().ok()?;
    let pits = Pit::parse_line(fields.next()?).ok()?;
    let still_to_gain = value - position.lead();
    let yielded = position.in_play().checked_add_signed(still_to_gain)? / 2;
    Some((position.without_stores(), BookEntry { yielded, pits }))
}
