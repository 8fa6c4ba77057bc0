//! The sprites, and which three make each row of a board. An uploaded sprite is called a tile.
//!
//! Every count has a sprite, but only the likely counts have every mark, to keep the set small.

use std::collections::HashSet;

use super::paint::MAX_IN_AN_END;
use crate::rules::{Pit, Position, Side};
use crate::view::grid::{GridRow, Mark, Spot};

/// The version in each tile's name. Tiles are never replaced, so raise it when a picture changes.
const VERSION: u8 = 2;

/// A pit with more stones than this uses [`Sprite::CrowdedPit`].
const MAX_UNCROWDED: u8 = 20;

/// One square picture, the size of an emoji.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    /// The letters between this pit of blue's and the pit that faces it.
    Letters(Pit),
    Pit(Side, Spot),
    /// A pit with so many stones is rare, so both sides share its sprites. Its only mark is lifted.
    CrowdedPit(Spot),
    /// The middle of a store, with its count.
    Score(Side, u8),
    /// Half of a store's stones. The left end has the store's mark.
    StoreEnd(Side, End, Spot),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum End {
    Left,
    Right,
}

impl Sprite {
    /// Every sprite, commonest first, which is the order of uploading.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::from(Pit::ALL.map(Self::Letters));
        for stones in 0..=Position::MAX_STONES {
            for mark in [None, Some(Mark::Sown), Some(Mark::Lifted), Some(Mark::Captured)] {
                for side in Side::BOTH {
                    all.push(Self::pit(side, Spot { stones, mark }));
                    all.extend(Self::store(side, Spot { stones, mark }));
                }
            }
        }
        let mut seen = HashSet::new();
        all.retain(|&sprite| seen.insert(sprite));
        all.sort_by_key(|sprite| sprite.rarity());
        all
    }

    /// The sprites of one row, left to right.
    pub fn of(row: GridRow) -> [Self; 3] {
        match row {
            GridRow::Store(side, spot) => Self::store(side, spot),
            GridRow::Pits(blues, spots) => [
                Self::pit(Side::Blue, spots.blue),
                Self::Letters(blues),
                Self::pit(Side::Red, spots.red),
            ],
        }
    }

    /// The tile's emoji name. Names are short because they count towards a message's length.
    pub fn name(self) -> String {
        let initial = |side| if side == Side::Blue { 'b' } else { 'r' };
        let code = match self {
            Self::Letters(blues) => format!("{blues}{}", blues.facing()),
            Self::Pit(side, spot) => format!("{}{}", initial(side), spot_code(spot)),
            Self::CrowdedPit(spot) => format!("p{}", spot_code(spot)),
            Self::Score(side, stones) => format!("{}s{stones}", initial(side)),
            Self::StoreEnd(side, End::Left, spot) => {
                format!("{}l{}", initial(side), spot_code(spot))
            }
            Self::StoreEnd(side, End::Right, spot) => {
                format!("{}r{}", initial(side), spot_code(spot))
            }
        };
        format!("v{VERSION}{code}")
    }

    fn pit(side: Side, Spot { stones, mark }: Spot) -> Self {
        if stones > MAX_UNCROWDED {
            let mark = mark.filter(|&mark| mark == Mark::Lifted);
            return Self::CrowdedPit(Spot { stones, mark });
        }
        let mark = match mark {
            None | Some(Mark::Lifted) => mark,
            Some(Mark::Captured) if stones == 0 => mark,
            Some(_) => (stones > 0).then_some(Mark::Sown),
        };
        Self::Pit(side, Spot { stones, mark })
    }

    fn store(side: Side, Spot { stones, mark }: Spot) -> [Self; 3] {
        let heap = MAX_IN_AN_END + 1;
        let has_gained = mark.is_some() && stones > 0;
        let left =
            Spot { stones: stones.div_ceil(2).min(heap), mark: has_gained.then_some(Mark::Sown) };
        let right = Spot { stones: (stones / 2).min(heap), mark: None };
        [
            Self::StoreEnd(side, End::Left, left),
            Self::Score(side, stones),
            Self::StoreEnd(side, End::Right, right),
        ]
    }

    /// Roughly how late in a game the sprite is first needed.
    fn rarity(self) -> u8 {
        match self {
            Self::Letters(_) | Self::Pit(_, Spot { stones: 0..=6, mark: None }) => 0,
            Self::Pit(_, Spot { stones, mark: Some(Mark::Lifted) }) => 1 + 4 * stones,
            Self::Pit(_, Spot { stones, .. }) | Self::CrowdedPit(Spot { stones, .. }) => {
                1 + 3 * stones.saturating_sub(6)
            }
            Self::Score(_, stones) => stones,
            Self::StoreEnd(_, _, spot) => 2 * spot.stones,
        }
    }
}

fn spot_code(spot: Spot) -> String {
    let mark = match spot.mark {
        None => "",
        Some(Mark::Sown) => "s",
        Some(Mark::Lifted) => "l",
        Some(Mark::Captured) => "x",
    };
    format!("{}{mark}", spot.stones)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Board, Stones};
    use crate::rules::Rulebook;
    use crate::view::grid::Grid;

    #[test]
    fn under_500_names_cover_every_count() {
        let all = Sprite::all();
        let names: HashSet<String> =
            all.iter().map(|sprite| sprite.name().to_lowercase()).collect();
        assert_eq!(names.len(), all.len());
        assert!(names.len() < 500, "{}", names.len());
        for name in ["v2b0", "v2r20s", "v2p72", "v2bs72", "v2rs72"] {
            assert!(names.contains(name), "{name}");
        }
    }

    #[test]
    fn a_pit_of_any_size_can_be_marked_as_lifted() {
        let all = Sprite::all();
        for stones in 0..=Position::MAX_STONES {
            let sprite = Sprite::pit(Side::Red, Spot { stones, mark: Some(Mark::Lifted) });
            assert!(sprite.name().ends_with(&format!("{stones}l")) && all.contains(&sprite));
        }
    }

    #[test]
    fn the_first_60_draw_every_even_start() {
        let first = &Sprite::all()[..60];
        for stones in Stones::RANGE {
            let start = Board {
                position: Position::even_start(stones),
                mover: Side::Blue,
                rulebook: Rulebook::default(),
            };
            let mut needed = Grid::of(start).rows().into_iter().flat_map(Sprite::of);
            assert!(needed.all(|sprite| first.contains(&sprite)), "{stones}");
        }
    }

    #[test]
    fn no_two_pictures_are_alike() {
        let pictures: HashSet<Vec<u8>> = Sprite::all().into_iter().map(Sprite::png).collect();
        assert_eq!(pictures.len(), Sprite::all().len());
    }
}
