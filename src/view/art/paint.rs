//! What each sprite looks like. Every mark has a shape of its own, so colour is never the only sign.

use std::f32::consts::TAU;

use super::canvas::{Canvas, Point, Rgba, Shape};
use super::sprite::{Sprite, TROUGH_PARTS};
use crate::rules::Side;
use crate::view::grid::Mark;

const SIZE: f32 = 128.0;
const CENTRE: Point = (SIZE / 2.0, SIZE / 2.0);
const CUP_RADIUS: f32 = 57.0;

/// A picture has its own background, so that it reads the same on both themes.
pub const PAPER: Rgba = Rgba(0x1e1f_24ff);
const WOOD: Rgba = Rgba(0xc894_58ff);
const GRAIN: Rgba = Rgba(0x8a5a_2b30);
const HOLLOW: Rgba = Rgba(0x5a38_1cff);
const SHADOW: Rgba = Rgba(0x3b23_10ff);
const WHITE: Rgba = Rgba(0xffff_ffff);
const GOLD: Rgba = Rgba(0xffd8_3dff);
const FLAME: Rgba = Rgba(0xff6a_1fff);
const STONES: [Rgba; 5] =
    [Rgba(0xf7f1_e3ff), Rgba(0x7fe0_cfff), Rgba(0xf9b4_c8ff), Rgba(0xb9c8_ffff), Rgba(0xc9ec_8fff)];

/// Dark enough to carry white digits.
fn deep(side: Side) -> Rgba {
    match side {
        Side::Blue => Rgba(0x2456_d6ff),
        Side::Red => Rgba(0xc62a_30ff),
    }
}

/// Reads on both the light and the dark theme.
pub fn bright(side: Side) -> Rgba {
    match side {
        Side::Blue => Rgba(0x4a8c_ffff),
        Side::Red => Rgba(0xf257_5cff),
    }
}

impl Sprite {
    pub fn png(self) -> Vec<u8> {
        let mut canvas = Canvas::new(SIZE as u32, SIZE as u32);
        sprite_on(&mut canvas, self);
        canvas.png()
    }
}

/// An opaque square of this many `pixels`, to draw one sprite on.
pub fn paper(pixels: u32) -> Canvas {
    let mut canvas = Canvas::new(pixels, pixels);
    canvas.zoom(pixels as f32 / SIZE);
    canvas.fill(&Shape::rounded_box((0.0, 0.0), (SIZE, SIZE), 0.0), PAPER);
    canvas
}

pub fn number(canvas: &mut Canvas, side: Side, number: usize) {
    canvas.write(&number.to_string(), CENTRE, (24.0, 44.0), 8.0, bright(side));
}

pub fn star(canvas: &mut Canvas) {
    canvas.fill(&spikes(5, 56.0, 24.0), GOLD);
}

pub fn sprite_on(canvas: &mut Canvas, sprite: Sprite) {
    match sprite {
        Sprite::Blank => {}
        Sprite::Gain => plus(canvas, CENTRE, 44.0),
        Sprite::Letter(side, pit) => {
            canvas.write(&pit.to_string(), CENTRE, (50.0, 70.0), 16.0, bright(side))
        }
        Sprite::Count(side, stones) => count(canvas, side, stones),
        Sprite::Cup(stones, mark) => cup(canvas, stones, mark),
        Sprite::Emptied(side) => {
            cup(canvas, 0, Some(Mark::Lifted));
            arrow(canvas, side);
        }
        Sprite::Trough { side, part, stones } => trough(canvas, side, part, stones),
    }
}

/// The grain runs from edge to edge, so that it carries on across tiles.
fn wood(canvas: &mut Canvas) {
    canvas.fill(&Shape::rounded_box((0.0, 0.0), (SIZE, SIZE), 0.0), WOOD);
    for (y, width) in [(9.0, 3.0), (31.0, 5.0), (70.0, 3.0), (101.0, 4.0), (119.0, 2.0)] {
        canvas.stroke(&Shape::line(&[(0.0, y), (SIZE, y)]), width, GRAIN);
    }
}

fn count(canvas: &mut Canvas, side: Side, stones: u8) {
    wood(canvas);
    canvas.fill(&Shape::rounded_box((3.0, 8.0), (SIZE - 3.0, SIZE - 8.0), 28.0), deep(side));
    let (width, weight) = if stones < 10 { (42.0, 16.0) } else { (32.0, 14.0) };
    // A faint zero lets the eye go to the pits that can be sown.
    let ink = if stones == 0 { Rgba(0xffff_ff90) } else { WHITE };
    canvas.write(&stones.to_string(), CENTRE, (width, 68.0), weight, ink);
}

/// Blue sows down, and red up.
fn arrow(canvas: &mut Canvas, side: Side) {
    let at = |x: f32, y: f32| (x, if side == Side::Blue { SIZE - y } else { y });
    canvas.stroke(&Shape::line(&[at(64.0, 90.0), at(64.0, 40.0)]), 12.0, WHITE);
    canvas.stroke(&Shape::line(&[at(43.0, 59.0), at(64.0, 38.0), at(85.0, 59.0)]), 12.0, WHITE);
}

fn cup(canvas: &mut Canvas, stones: u8, mark: Option<Mark>) {
    wood(canvas);
    canvas.fill(&Shape::circle(CENTRE, CUP_RADIUS), SHADOW);
    canvas.fill(&Shape::circle((CENTRE.0, CENTRE.1 + 4.0), CUP_RADIUS - 5.0), HOLLOW);
    heap(canvas, CENTRE, stones, 0);
    let rim = Shape::circle(CENTRE, CUP_RADIUS - 2.0);
    match mark {
        None => {}
        Some(Mark::Sown) => {
            canvas.stroke(&rim, 9.0, GOLD);
            plus(canvas, (SIZE - 25.0, 25.0), 24.0);
        }
        Some(Mark::Lifted) => canvas.dash(&rim, 10.0, TAU * (CUP_RADIUS - 2.0) / 10.0, WHITE),
        Some(Mark::Captured) => {
            canvas.fill(&burst(62.0), FLAME);
            canvas.fill(&burst(36.0), GOLD);
        }
    }
}

/// Draws the whole store, and keeps one part.
fn trough(canvas: &mut Canvas, side: Side, part: u8, stones: u8) {
    wood(canvas);
    canvas.pan_to(SIZE * f32::from(part));
    let width = SIZE * f32::from(TROUGH_PARTS);
    let hollow = Shape::rounded_box((10.0, 10.0), (width - 10.0, SIZE - 10.0), 54.0);
    canvas.fill(&hollow, HOLLOW);
    canvas.stroke(&hollow, 11.0, deep(side));
    let inwards = 10.0 * (1.0 - f32::from(part));
    let x = SIZE * f32::from(part) + CENTRE.0 + inwards;
    heap(canvas, (x, CENTRE.1), stones, part + 1);
}

/// Up to six stones lie in a ring, where they can be counted at a glance. More get an inner ring.
/// `variety` turns the rings and shifts the colours, so that neighbouring heaps differ.
fn heap(canvas: &mut Canvas, centre: Point, stones: u8, variety: u8) {
    let (inner, inner_reach, outer_reach, radius) = match stones {
        0..=1 => (stones, 0.0, 0.0, 18.0),
        2..=3 => (0, 0.0, 21.0, 17.0),
        4..=5 => (0, 0.0, 27.0, 15.5),
        6 => (0, 0.0, 30.0, 14.0),
        7..=9 => (1, 0.0, 32.0, 12.5),
        _ => (3, 13.0, 36.0, 11.0),
    };
    let ring = |count: u8, reach: f32| {
        (0..count).map(move |index| {
            let turns = (f32::from(index) + 0.5) / f32::from(count) + 0.1 * f32::from(variety);
            polar(centre, reach, turns)
        })
    };
    let places = ring(stones - inner, outer_reach).chain(ring(inner, inner_reach));
    let colours = STONES.into_iter().cycle().skip(usize::from(variety) * 2);
    for ((x, y), colour) in places.zip(colours) {
        canvas.fill(&Shape::circle((x, y + 3.0), radius), SHADOW);
        canvas.fill(&Shape::circle((x, y), radius), colour);
        canvas.fill(&Shape::circle((x - radius / 3.0, y - radius / 3.0), radius / 3.5), WHITE);
    }
}

fn plus(canvas: &mut Canvas, (x, y): Point, radius: f32) {
    let arm = radius * 0.55;
    canvas.fill(&Shape::circle((x, y), radius), GOLD);
    canvas.stroke(&Shape::line(&[(x - arm, y), (x + arm, y)]), radius * 0.34, SHADOW);
    canvas.stroke(&Shape::line(&[(x, y - arm), (x, y + arm)]), radius * 0.34, SHADOW);
}

fn burst(radius: f32) -> Shape {
    spikes(8, radius, radius * 0.55)
}

fn spikes(count: u8, outer: f32, inner: f32) -> Shape {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { outer } else { inner };
        polar(CENTRE, reach, f32::from(index) / f32::from(2 * count))
    };
    let corners: Vec<Point> = (0..2 * count).map(corner).collect();
    Shape::line(&corners)
}

/// The point at `reach` from `centre`, a fraction of a turn clockwise from the top.
fn polar(centre: Point, reach: f32, turns: f32) -> Point {
    let (sine, cosine) = (turns * TAU).sin_cos();
    (centre.0 + reach * sine, centre.1 - reach * cosine)
}
