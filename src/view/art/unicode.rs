//! Draws the board in standard emoji, for when the tiles are missing. A row is three emoji, plus
//! one for each pit of over ten stones. At most six are that full, so a board has at most 30.

use crate::rules::{BySide, Side};
use crate::view::grid::{GridRow, Mark, Spot};

pub fn draw(row: GridRow) -> String {
    match row {
        GridRow::Store(side, spot) => store(side, spot.stones),
        GridRow::Pits(_, spots) => {
            [&keycaps(spots.blue.stones), between(spots), &keycaps(spots.red.stones)].concat()
        }
    }
}

/// Draws a store, with a square of its owner's colour in the owner's column.
fn store(side: Side, stones: u8) -> String {
    let count = keycaps(stones);
    match (side, stones) {
        (Side::Blue, ..=10) => format!("🟦{count}🟦"),
        (Side::Blue, _) => format!("🟦{count}"),
        (Side::Red, ..=10) => format!("🟥{count}🟥"),
        (Side::Red, _) => format!("{count}🟥"),
    }
}

fn keycaps(count: u8) -> String {
    if count == 10 {
        return "🔟".to_owned();
    }
    count.to_string().chars().flat_map(|digit| [digit, '\u{fe0f}', '\u{20e3}']).collect()
}

/// The emoji between two facing pits, which shows the more important of their marks.
fn between(spots: BySide<Spot>) -> &'static str {
    match (spots.blue.mark, spots.red.mark) {
        (Some(Mark::Captured), _) | (_, Some(Mark::Captured)) => "💥",
        (Some(Mark::Lifted), Some(Mark::Lifted)) => "👐",
        (Some(Mark::Lifted), _) => "👈",
        (_, Some(Mark::Lifted)) => "👉",
        (Some(Mark::Sown), Some(Mark::Sown)) => "✨",
        (Some(Mark::Sown), None) => "🔹",
        (None, Some(Mark::Sown)) => "🔸",
        (None, None) => "🟫",
    }
}
