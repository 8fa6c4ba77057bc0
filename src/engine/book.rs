//! Proved moves for the standard 4-stone opening, where a proof takes too long for a live game.
//!
//! Each line is a position, its value and all its best pits. `examples/book.rs` writes those for the
//! even start, and `examples/fair_book.rs` those for the fair ones.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::rules::{Pit, Position};

pub struct Line {
    pub haul: u8,
    pub pits: Vec<Pit>,
}

/// By position without its stores.
pub static LINES: LazyLock<HashMap<Position, Line>> = LazyLock::new(|| {
    let parse = |text| parse(text).unwrap_or_else(|| panic!("bad line in the book: {text}"));
    [include_str!("book.txt"), include_str!("fair_book.txt")]
        .into_iter()
        .flat_map(str::lines)
        .map(parse)
        .collect()
});

pub fn line(position: Position) -> Option<&'static Line> {
    LINES.get(&position.without_stores())
}

fn parse(text: &str) -> Option<(Position, Line)> {
    let mut fields = text.split(' ');
    let position: Position = fields.next()?.parse().ok()?;
    let value: i8 = fields.next()?.parse().ok()?;
    let haul = position.in_play().checked_add_signed(value - position.lead())? / 2;
    Some((position.without_stores(), Line { haul, pits: Pit::parse_line(fields.next()?).ok()? }))
}
