//! One frame of a replay: the board in its tiles, and beside it each player's name and doings.

use super::animation::CELL;
use super::canvas::{Canvas, Shape};
use super::paint::{CENTRE, SIZE, hollow_shape};
use super::palette::{GOLD, GREY, PAPER, WHITE, bright};
use super::sprite::Sprite;
use crate::rules::{BySide, Pit, Side};
use crate::view::grid::Grid;

/// Three for the board, and three for what stands beside it.
pub const COLUMNS: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cell {
    Blank,
    Tile(Sprite),
    /// A third of a player's name, from the left.
    Name(Side, u8),
    MoveNumber(usize),
    PitSown(Side, Pit),
    Star,
}

/// What stands next to one player's name.
#[derive(Clone, Copy)]
pub enum Badge {
    Sowing { number: usize, pit: Pit },
    Winner,
}

/// Row by row.
pub fn cells(grid: &Grid, badge: Option<(Side, Badge)>) -> Vec<Cell> {
    let name = |side| [0, 1, 2].map(|part| Cell::Name(side, part));
    let mut beside = [[Cell::Blank; 3]; Grid::ROWS];
    beside[0] = name(Side::Red);
    beside[Grid::ROWS - 1] = name(Side::Blue);
    if let Some((side, badge)) = badge {
        let row = if side == Side::Red { 1 } else { Grid::ROWS - 2 };
        beside[row] = match badge {
            Badge::Sowing { number, pit } => {
                [Cell::PitSown(side, pit), Cell::MoveNumber(number), Cell::Blank]
            }
            Badge::Winner => [Cell::Star, Cell::Blank, Cell::Blank],
        };
    }
    let mut cells = Vec::new();
    for (row, beside) in grid.rows().into_iter().zip(beside) {
        cells.extend(Sprite::of(row).map(Cell::Tile));
        cells.extend(beside);
    }
    cells
}

pub fn picture(cell: Cell, names: &BySide<String>) -> Canvas {
    let mut canvas = Canvas::new(CELL as u32, CELL as u32);
    canvas.zoom(CELL as f32 / SIZE);
    canvas.fill(&Shape::rounded_box((0.0, 0.0), (SIZE, SIZE), 0.0), PAPER);
    match cell {
        Cell::Blank => {}
        Cell::Tile(sprite) => sprite.paint(&mut canvas),
        Cell::Name(side, part) => {
            canvas.pan_to(SIZE * f32::from(part));
            canvas.fill(&hollow_shape(side, (22.0, 44.0), (62.0, 84.0)), bright(side));
            canvas.fill(&Shape::name(&names[side], (78.0, 82.0), 50.0, 3.0 * SIZE - 94.0), WHITE);
        }
        Cell::MoveNumber(number) => {
            canvas.write(&number.to_string(), CENTRE, (19.0, 34.0), 6.0, GREY);
        }
        Cell::PitSown(side, pit) => {
            canvas.write(&pit.to_string(), CENTRE, (42.0, 62.0), 14.0, bright(side));
        }
        Cell::Star => canvas.fill(&Shape::star(CENTRE, 5, 50.0, 22.0), GOLD),
    }
    canvas
}
