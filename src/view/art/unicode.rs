//! The tile set that needs nothing uploaded: eight standard emoji to a row.

use crate::rules::Side;
use crate::view::grid::{Mark, Spot, Tile};

const WOOD: &str = "🟫";

pub fn draw(tile: Tile) -> String {
    match tile {
        Tile::Letter(_, pit) => ["🇦", "🇧", "🇨", "🇩", "🇪", "🇫"][pit.index()].to_owned(),
        // Counts hug their letters, and marks meet in the middle.
        Tile::Pit(Side::Blue, spot) => [keycaps(spot.stones), padding(spot), mark(spot)].concat(),
        Tile::Pit(Side::Red, spot) => [mark(spot), padding(spot), keycaps(spot.stones)].concat(),
        Tile::Store(side, spot) => {
            let square = match side {
                Side::Blue => "🟦",
                Side::Red => "🟥",
            };
            let edge = square.repeat(3);
            format!("{edge}{}{}{edge}", keycaps(spot.stones / 10), keycaps(spot.stones % 10))
        }
    }
}

fn keycaps(count: u8) -> String {
    count.to_string().chars().flat_map(|digit| [digit, '\u{fe0f}', '\u{20e3}']).collect()
}

fn padding(spot: Spot) -> String {
    if spot.stones < 10 { WOOD.to_owned() } else { String::new() }
}

fn mark(spot: Spot) -> String {
    let emoji = match spot.mark {
        None => WOOD,
        Some(Mark::Lifted) => "✋",
        Some(Mark::Sown) => "🔸",
        Some(Mark::Captured) => "💥",
    };
    emoji.to_owned()
}
