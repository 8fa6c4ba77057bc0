//! The drawn tile set: which pictures there are, and which of them make each tile.

use crate::rules::{Pit, Position, Side};
use crate::view::grid::{Mark, Spot, Tile};

/// Part of every name. Raise it when any picture changes, because an upload is never replaced.
const VERSION: u8 = 1;

/// More stones than this look alike, and the count beside them tells the rest.
const CUP_FULL: u8 = 12;
const TROUGH_FULL: u8 = 8;
/// The limit for a ringed pit, which is one that a review points at or that laps have refilled.
const RINGED_FULL: u8 = 8;
pub const TROUGH_PARTS: u8 = 3;

/// One square picture, the size of an emoji.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    Blank,
    Letter(Side, Pit),
    Count(Side, u8),
    Cup(u8, Option<Mark>),
    /// A pit that was just emptied, with an arrow the way that its stones went.
    Emptied(Side),
    /// A third of a store, from the left, with its share of the stones.
    Trough {
        side: Side,
        part: u8,
        stones: u8,
    },
    /// Stands beside a store that has just gained.
    Gain,
}

impl Sprite {
    pub fn all() -> Vec<Self> {
        let mut all = vec![Self::Blank, Self::Gain, Self::Cup(0, Some(Mark::Captured))];
        all.extend((0..=CUP_FULL).map(|stones| Self::Cup(stones, None)));
        all.extend((1..=CUP_FULL).map(|stones| Self::Cup(stones, Some(Mark::Sown))));
        all.extend((1..=RINGED_FULL).map(|stones| Self::Cup(stones, Some(Mark::Lifted))));
        for side in Side::BOTH {
            all.push(Self::Emptied(side));
            all.extend(Pit::ALL.map(|pit| Self::Letter(side, pit)));
            all.extend((0..=Position::MAX_STONES).map(|count| Self::Count(side, count)));
            for part in 0..TROUGH_PARTS {
                all.extend((0..=TROUGH_FULL).map(|stones| Self::Trough { side, part, stones }));
            }
        }
        all
    }

    /// The pictures of a tile, left to right. A row of tiles comes to six.
    pub fn of(tile: Tile) -> Vec<Self> {
        match tile {
            Tile::Letter(side, pit) => vec![Self::Letter(side, pit)],
            Tile::Pit(Side::Blue, spot) => {
                vec![Self::Count(Side::Blue, spot.stones), Self::cup(Side::Blue, spot)]
            }
            Tile::Pit(Side::Red, spot) => {
                vec![Self::cup(Side::Red, spot), Self::Count(Side::Red, spot.stones)]
            }
            Tile::Store(side, spot) => Self::store(side, spot),
        }
    }

    fn store(side: Side, spot: Spot) -> Vec<Self> {
        let trough =
            |part, stones: u8| Self::Trough { side, part, stones: stones.min(TROUGH_FULL) };
        // The stones are shared out in turn: to the middle, the left, and then the right.
        let left = trough(0, (spot.stones + 1) / TROUGH_PARTS);
        let middle = trough(1, (spot.stones + 2) / TROUGH_PARTS);
        let right = trough(2, spot.stones / TROUGH_PARTS);
        let count = Self::Count(side, spot.stones);
        let gain = if spot.mark.is_some() { Self::Gain } else { Self::Blank };
        match side {
            Side::Blue => vec![gain, count, left, middle, right, Self::Blank],
            Side::Red => vec![Self::Blank, left, middle, right, count, gain],
        }
    }

    fn cup(side: Side, spot: Spot) -> Self {
        let Spot { stones, mark } = spot;
        match mark {
            Some(Mark::Captured) => Self::Cup(0, mark),
            Some(Mark::Lifted) if stones == 0 => Self::Emptied(side),
            Some(Mark::Lifted) => Self::Cup(stones.min(RINGED_FULL), mark),
            Some(Mark::Sown) if stones == 0 => Self::Cup(0, None),
            Some(Mark::Sown) | None => Self::Cup(stones.min(CUP_FULL), mark),
        }
    }

    /// The emoji's name. It is short, since a board has 48 and each counts towards a message's length.
    pub fn name(self) -> String {
        let initial = |side| if side == Side::Blue { 'b' } else { 'r' };
        let code = match self {
            Self::Blank => "_".to_owned(),
            Self::Gain => "g".to_owned(),
            Self::Letter(side, pit) => format!("{}{pit}", initial(side)),
            Self::Count(side, count) => format!("{}{count}", initial(side)),
            Self::Cup(stones, None) => format!("c{stones}"),
            Self::Cup(stones, Some(Mark::Sown)) => format!("s{stones}"),
            Self::Cup(stones, Some(Mark::Lifted)) => format!("l{stones}"),
            Self::Cup(_, Some(Mark::Captured)) => "x".to_owned(),
            Self::Emptied(Side::Blue) => "d".to_owned(),
            Self::Emptied(Side::Red) => "l0".to_owned(),
            Self::Trough { side, part, stones } => {
                format!("{}{}{stones}", initial(side), char::from(b'x' + part))
            }
        };
        format!("v{VERSION}{code}")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn at_most_250_names_cover_every_tile() {
        let names: HashSet<String> =
            Sprite::all().iter().map(|sprite| sprite.name().to_lowercase()).collect();
        assert_eq!(names.len(), Sprite::all().len());
        assert!(names.len() <= 250, "{}", names.len());

        let all = HashSet::<Sprite>::from_iter(Sprite::all());
        for stones in 0..=Position::MAX_STONES {
            for mark in [None, Some(Mark::Lifted), Some(Mark::Sown), Some(Mark::Captured)] {
                let spot = Spot { stones, mark };
                let tiles = Side::BOTH.map(|side| [Tile::Pit(side, spot), Tile::Store(side, spot)]);
                let mut sprites = tiles.into_iter().flatten().flat_map(Sprite::of);
                assert!(sprites.all(|sprite| all.contains(&sprite)), "{spot:?}");
            }
        }
    }

    #[test]
    fn no_two_pictures_are_alike() {
        let pictures: HashSet<Vec<u8>> = Sprite::all().into_iter().map(Sprite::png).collect();
        assert_eq!(pictures.len(), Sprite::all().len());
    }
}
