//! A game sown stone by stone, in the tiles' own pictures.

use std::sync::LazyLock;

use super::animation::{self, CELL, Frame, Palette};
use super::canvas::Canvas;
use super::{Sprite, paint};
use crate::game::History;
use crate::rules::Side;
use crate::view::grid::Grid;

const COLUMNS: usize = 6;
const ROWS: usize = 8;
/// A longer game skips frames. No ordinary one comes near it.
const MOST_FRAMES: usize = 700;
/// Discord takes 10 MiB.
const MOST_BYTES: usize = 8 << 20;

// In hundredths of a second.
const RESULT: u16 = 150;
const START: u16 = 100;
const LIFT: u16 = 25;
const STONE: u16 = 12;
const LAST_STONE: u16 = 55;

static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    let sprites =
        Sprite::all().into_iter().filter(|sprite| !matches!(sprite, Sprite::Count(_, 4..)));
    Palette::suiting(sprites.map(Cell::Tile).chain([Cell::Star]).map(picture))
});

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Cell {
    Tile(Sprite),
    /// It stands beside the mover's store.
    MoveNumber(Side, usize),
    /// It stands beside the winner's store.
    Star,
}

/// It opens on the result, since a client that does not play GIFs shows only the first frame.
pub fn replay(history: &History, winner: Option<Side>) -> Vec<u8> {
    within(MOST_BYTES, &frames(history, winner))
}

/// Encodes the frames, and skips more and more of them until the GIF fits in `bytes`.
fn within(bytes: usize, frames: &[Frame<Cell>]) -> Vec<u8> {
    let mut stride = frames.len().div_ceil(MOST_FRAMES);
    loop {
        let (before, last) = frames.split_at(frames.len() - 1);
        let kept: Vec<_> = before.iter().step_by(stride).chain(last).collect();
        let gif = animation::encode(&kept, (COLUMNS, ROWS), &PALETTE, picture)
            .expect("encoding to memory cannot fail");
        if gif.len() <= bytes || stride >= frames.len() {
            return gif;
        }
        stride *= 2;
    }
}

fn frames(history: &History, winner: Option<Side>) -> Vec<Frame<Cell>> {
    let star = winner.map(|side| (side, Cell::Star));
    let result = || frame(&Grid::of(history.board()), star, RESULT);
    let start = frame(&Grid::of(history.first(0).board()), None, START);
    let mut frames = vec![result(), start];
    for (number, made) in (1..).zip(history.moves()) {
        let grids = Grid::stone_by_stone(made);
        let badge = (made.side(), Cell::MoveNumber(made.side(), number));
        for (index, grid) in grids.iter().enumerate() {
            let hundredths = match index {
                0 => LIFT,
                _ if index + 1 == grids.len() => LAST_STONE,
                _ => STONE,
            };
            frames.push(frame(grid, Some(badge), hundredths));
        }
    }
    frames.push(result());
    frames
}

fn frame(grid: &Grid, badge: Option<(Side, Cell)>, hundredths: u16) -> Frame<Cell> {
    let mut cells: Vec<Cell> =
        grid.rows().into_iter().flatten().flat_map(Sprite::of).map(Cell::Tile).collect();
    if let Some((side, badge)) = badge {
        let corner = match side {
            Side::Red => 0,
            Side::Blue => COLUMNS * ROWS - 1,
        };
        cells[corner] = badge;
    }
    Frame { cells, hundredths }
}

fn picture(cell: Cell) -> Canvas {
    let mut canvas = paint::paper(CELL as u32);
    match cell {
        Cell::Tile(sprite) => paint::sprite_on(&mut canvas, sprite),
        Cell::MoveNumber(side, number) => paint::number(&mut canvas, side, number),
        Cell::Star => paint::star(&mut canvas),
    }
    canvas
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{Steps, duel};

    /// The whole picture after each frame, as indexes into the palette.
    fn played(gif: &[u8]) -> Vec<Vec<u8>> {
        let mut decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
        let mut screen = vec![0; COLUMNS * ROWS * CELL * CELL];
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
    fn every_lift_and_stone_has_a_frame_between_two_of_the_result() {
        let pictures = played(&replay(&duel().after("CF").play.history, Some(Side::Blue)));
        assert_eq!(pictures.len(), 2 + (1 + 4) + (1 + 5) + 1);
        assert!(pictures.windows(2).all(|pair| pair[0] != pair[1]));
        assert!(pictures.first() == pictures.last());
    }

    #[test]
    fn a_replay_that_is_too_large_skips_frames_and_keeps_its_ends() {
        let frames = frames(&duel().after("CFAAB").play.history, None);
        let whole = within(MOST_BYTES, &frames);
        let cut = within(whole.len() - 1, &frames);
        let pictures = played(&cut);
        let all = played(&whole);
        assert!(cut.len() < whole.len());
        assert!((3..all.len()).contains(&pictures.len()));
        assert!(pictures.first() == all.first());
        assert!(pictures.last() == all.last());
    }
}
