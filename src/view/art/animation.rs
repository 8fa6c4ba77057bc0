//! Encodes a GIF whose frames are grids of square pictures. A frame holds only changed pixels.

use std::borrow::Cow;
use std::collections::HashMap;
use std::hash::Hash;

use color_quant::NeuQuant;
use gif::{Encoder, EncodingError, Repeat};

use super::canvas::Canvas;

/// The side of a cell, in pixels.
pub const CELL: usize = 80;
/// The palette's last index is transparent, and so keeps the previous frame's pixel.
const UNCHANGED: u8 = 255;

pub struct Frame<C> {
    /// The frame's cells, row by row.
    pub cells: Vec<C>,
    pub centiseconds: u16,
}

pub struct Palette(NeuQuant);

impl Palette {
    pub fn from_samples(samples: impl Iterator<Item = Canvas>) -> Self {
        let pixels: Vec<u8> = samples.flat_map(|sample| sample.rgba().to_vec()).collect();
        Self(NeuQuant::new(10, UNCHANGED.into(), &pixels))
    }

    fn indexes(&self, picture: &Canvas) -> Vec<u8> {
        picture.rgba().chunks(4).map(|pixel| self.0.index_of(pixel) as u8).collect()
    }
}

/// `size` is the number of columns and rows. `paint` is called once for each distinct cell.
pub fn encode<C: Copy + Eq + Hash>(
    frames: &[&Frame<C>],
    size: (usize, usize),
    palette: &Palette,
    paint: impl Fn(C) -> Canvas,
) -> Result<Vec<u8>, EncodingError> {
    let (columns, rows) = size;
    let width = columns * CELL;
    let height = rows * CELL;
    let mut encoder =
        Encoder::new(Vec::new(), width as u16, height as u16, &palette.0.color_map_rgb())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut pictures = HashMap::new();
    let mut shown = vec![UNCHANGED; width * height];
    let mut before: &[C] = &[];
    for frame in frames {
        let changed: Vec<usize> =
            (0..frame.cells.len()).filter(|&at| before.get(at) != frame.cells.get(at)).collect();
        // A frame spans whole rows of cells, since runs of unchanged pixels cost next to nothing.
        let first_row = changed.first().map_or(0, |at| at / columns);
        let last_row = changed.last().map_or(0, |at| at / columns);
        let top = first_row * CELL;
        let bottom = (last_row + 1) * CELL;
        let mut band = vec![UNCHANGED; (bottom - top) * width];
        for at in changed {
            let cell = frame.cells[at];
            let picture = pictures.entry(cell).or_insert_with(|| palette.indexes(&paint(cell)));
            let cell_top = at / columns * CELL;
            let cell_left = at % columns * CELL;
            for (offset, &colour) in picture.iter().enumerate() {
                let y = cell_top + offset / CELL;
                let x = cell_left + offset % CELL;
                let pixel = y * width + x;
                if shown[pixel] != colour {
                    shown[pixel] = colour;
                    band[pixel - top * width] = colour;
                }
            }
        }
        encoder.write_frame(&gif::Frame {
            delay: frame.centiseconds,
            transparent: Some(UNCHANGED),
            top: top as u16,
            width: width as u16,
            height: (bottom - top) as u16,
            buffer: Cow::Owned(band),
            ..gif::Frame::default()
        })?;
        before = &frame.cells;
    }
    encoder.into_inner()
}
