//! Animates a game stone by stone as a GIF, using the board's sprites.

use std::sync::LazyLock;

use super::animation::{self, CELL, Frame, Palette};
use super::canvas::{Canvas, GOLD, GREY, PAPER, Shape, WHITE, bright};
use super::paint::{CENTRE, SIZE, hollow_shape};
use super::sprite::Sprite;
use crate::game::{Board, History};
use crate::rules::{BySide, Pit, Side};
use crate::view::grid::Grid;

/// A game with more frames is shown a whole move at a time, and skips moves if it must.
const MAX_FRAMES: usize = 700;
/// This leaves a margin under Discord's limit of 10 MiB.
const MAX_BYTES: usize = 8 << 20;
/// The palette is built from this many of the commonest tiles, which have every colour.
const TILES_SAMPLED: usize = 100;

// Frame times in this file are in hundredths of a second.
const FIRST_FRAME_TIME: u16 = 120;
const LAST_FRAME_TIME: u16 = 300;

struct Pace {
    lift: u16,
    stone: u16,
    last_stone: u16,
}

const BRISK: Pace = Pace { lift: 25, stone: 12, last_stone: 55 };
const SLOW: Pace = Pace { lift: 50, stone: 25, last_stone: 80 };

static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    let names = BySide::from_fn(|_| "Mancala".to_owned());
    let tiles = Sprite::all().into_iter().take(TILES_SAMPLED).map(Cell::Tile);
    let others =
        [Cell::Name(Side::Blue, 0), Cell::Name(Side::Red, 0), Cell::MoveNumber(88), Cell::Star];
    Palette::from_samples(tiles.chain(others).map(|cell| picture(cell, &names)))
});

/// Animates a whole game. The first frame has the names and the full board, for clients that do not
/// play GIFs. The last shows `end`, which includes the sweep of a game that was finished early.
pub fn replay(
    history: &History,
    end: Board,
    winner: Option<Side>,
    names: &BySide<String>,
) -> Vec<u8> {
    let mut frames = frames(history, 0, end, winner, BRISK);
    if frames.len() > MAX_FRAMES {
        // Keep only the long frames: the first, the last, and the last stone of each move.
        frames.retain(|frame| frame.centiseconds >= BRISK.last_stone);
    }
    encode_within(MAX_BYTES, &frames, names)
}

/// Animates the moves from index `first` on, slowly enough to count the stones.
pub fn latest_moves(history: &History, first: usize, names: &BySide<String>) -> Vec<u8> {
    encode_within(MAX_BYTES, &frames(history, first, history.board(), None, SLOW), names)
}

/// Encodes the frames, and skips more and more of them until the GIF fits in `bytes`.
fn encode_within(bytes: usize, frames: &[Frame<Cell>], names: &BySide<String>) -> Vec<u8> {
    let picture = |cell| picture(cell, names);
    let mut stride = frames.len().div_ceil(MAX_FRAMES);
    loop {
        let (before, last) = frames.split_at(frames.len() - 1);
        let kept: Vec<_> = before.iter().step_by(stride).chain(last).collect();
        let gif = animation::encode(&kept, (COLUMNS, Grid::ROWS), &PALETTE, picture)
            .expect("encoding to memory cannot fail");
        if gif.len() <= bytes || stride >= frames.len() {
            return gif;
        }
        stride *= 2;
    }
}

fn frames(
    history: &History,
    first: usize,
    end: Board,
    winner: Option<Side>,
    pace: Pace,
) -> Vec<Frame<Cell>> {
    let mut frames = vec![frame(&Grid::of(history.prefix(first).board()), None, FIRST_FRAME_TIME)];
    for (number, mv) in (1..).zip(history.moves()).skip(first) {
        let grids = Grid::stone_by_stone(mv);
        let badge = (mv.side(), Badge::Sowing { number, pit: mv.sowing.pit });
        for (index, grid) in grids.iter().enumerate() {
            let centiseconds = match index {
                0 => pace.lift,
                _ if index + 1 == grids.len() => pace.last_stone,
                _ => pace.stone,
            };
            frames.push(frame(grid, Some(badge), centiseconds));
        }
    }
    let star = winner.map(|side| (side, Badge::Winner));
    let end = Grid::of(end).with_marks(history.last_turn());
    frames.push(frame(&end, star, LAST_FRAME_TIME));
    frames
}

fn frame(grid: &Grid, badge: Option<(Side, Badge)>, centiseconds: u16) -> Frame<Cell> {
    Frame { cells: cells(grid, badge), centiseconds }
}

/// Three columns are for the board, and three for the names and badges beside it.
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

/// The cells of one frame, row by row.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{Steps, duel};
    use crate::view::art::animation::CELL;

    fn names(blue: &str) -> BySide<String> {
        BySide { blue: blue.to_owned(), red: "Bob".to_owned() }
    }

    /// The whole picture after each frame, as indexes into the palette.
    fn played(gif: &[u8]) -> Vec<Vec<u8>> {
        let mut decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
        let mut screen = vec![0; COLUMNS * Grid::ROWS * CELL * CELL];
        let mut pictures = Vec::new();
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let band = &mut screen[usize::from(frame.top) * COLUMNS * CELL..];
            for (pixel, &colour) in band.iter_mut().zip(frame.buffer.iter()) {
                if Some(colour) != frame.transparent {
                    *pixel = colour;
                }
            }
            pictures.push(screen.clone());
        }
        pictures
    }

    #[test]
    fn it_opens_on_the_full_board_and_has_a_frame_for_every_lift_and_stone() {
        let history = duel().after("CF").play.history;
        let pictures = played(&replay(&history, history.board(), Some(Side::Blue), &names("Ann")));
        assert_eq!(pictures.len(), 1 + (1 + 4) + (1 + 5) + 1);
        assert!(pictures.windows(2).all(|pair| pair[0] != pair[1]));

        let start = history.prefix(0);
        let opening = |name| played(&replay(&start, start.board(), None, &names(name))).remove(0);
        assert!(pictures[0] == opening("Ann"));
        assert!(pictures[0] != opening("Anna"));
    }

    #[test]
    fn the_latest_moves_begin_at_the_board_before_them() {
        let history = duel().after("ACF").play.history;
        let pictures = played(&latest_moves(&history, 1, &names("Ann")));
        assert_eq!(pictures.len(), 1 + (1 + 4) + (1 + 5) + 1);
    }

    #[test]
    fn a_replay_that_is_too_large_skips_frames_and_keeps_its_ends() {
        let history = duel().after("CFAAB").play.history;
        let frames = frames(&history, 0, history.board(), None, BRISK);
        let whole = encode_within(MAX_BYTES, &frames, &names("Ann"));
        let cut = encode_within(whole.len() - 1, &frames, &names("Ann"));
        let pictures = played(&cut);
        let all = played(&whole);
        assert!(cut.len() < whole.len());
        assert!((3..all.len()).contains(&pictures.len()));
        assert!(pictures.first() == all.first());
        assert!(pictures.last() == all.last());
    }
}
