//! Paints each sprite. Blue's pits are round and red's are square, and every mark has its own
//! shape, so nothing depends on colour alone.

use std::f32::consts::PI;

use super::canvas::{Canvas, GOLD, INK, Point, Rgba, Shape, WHITE, bright, pale, polar};
use super::sprite::{End, Sprite};
use crate::rules::{Pit, Side};
use crate::view::grid::{Mark, Spot};

/// The side of a sprite, in pixels and in the units that it is drawn in.
pub const SIZE: f32 = 128.0;
pub const CENTRE: Point = (SIZE / 2.0, SIZE / 2.0);
/// The distance from a sprite's edge to the middle of a pit's rim.
const MARGIN: f32 = 6.5;
const RIM: f32 = 6.0;
const MARKED_RIM: f32 = 8.0;

const WOOD: Rgba = Rgba(0x8f5a_2eff);
const DARK_GRAIN: Rgba = Rgba(0x4a28_1024);
const LIGHT_GRAIN: Rgba = Rgba(0xffd9_a01a);
const HOLLOW_TOP: Rgba = Rgba(0x2413_08ff);
const HOLLOW_FLOOR: Rgba = Rgba(0x4a2b_15ff);
const FLAME: Rgba = Rgba(0xff7a_1fff);
/// Zeros are faint, so that the pits that can be sown stand out.
const FAINT: Rgba = Rgba(0x9a7d_64ff);

impl Sprite {
    pub fn png(self) -> Vec<u8> {
        let mut canvas = Canvas::new(SIZE as u32, SIZE as u32);
        self.paint(&mut canvas);
        canvas.png()
    }

    pub(super) fn paint(self, canvas: &mut Canvas) {
        match self {
            Self::Letters(blues) => letters(canvas, blues),
            Self::Pit(side, spot) => pit(canvas, side, spot),
            Self::CrowdedPit(spot) => crowded_pit(canvas, spot),
            Self::Score(side, stones) => score(canvas, side, stones),
            Self::StoreEnd(side, end, spot) => store_end(canvas, side, end, spot),
        }
    }
}

/// The outline that all of a side's hollows have, between these corners.
pub fn hollow_shape(side: Side, top_left: Point, bottom_right: Point) -> Shape {
    let height = bottom_right.1 - top_left.1;
    let radius = match side {
        Side::Blue => height / 2.0,
        Side::Red => height / 5.0,
    };
    Shape::rounded_box(top_left, bottom_right, radius)
}

/// The letters of two facing pits, each with an arrow the way that its side sows.
fn letters(canvas: &mut Canvas, blues: Pit) {
    wood_background(canvas);
    for (side, pit, x) in [(Side::Blue, blues, 31.0), (Side::Red, blues.facing(), 97.0)] {
        outlined(canvas, &pit.to_string(), (x, CENTRE.1), (27.0, 40.0), 9.5, pale(side));
        let arrow = [(x - 11.0, 110.0), (x, 125.0), (x + 11.0, 110.0)];
        canvas.fill(&Shape::line(&arrow.map(|point| forward(side, point))), pale(side));
    }
}

fn pit(canvas: &mut Canvas, side: Side, spot: Spot) {
    let shape = hollow_shape(side, (MARGIN, MARGIN), (SIZE - MARGIN, SIZE - MARGIN));
    wood_background(canvas);
    hollow(canvas, &shape);
    match spot {
        Spot { mark: Some(Mark::Captured), .. } => capture_burst(canvas),
        Spot { mark: Some(Mark::Lifted), stones: 0 } => arrow(canvas, side),
        Spot { stones, .. } => contents(canvas, stones),
    }
    rim(canvas, &shape, spot.mark, bright(side));
}

/// A pit with very many stones. Both sides share this sprite, so it has a neutral shape and colour.
fn crowded_pit(canvas: &mut Canvas, spot: Spot) {
    let shape = Shape::rounded_box((MARGIN, MARGIN), (SIZE - MARGIN, SIZE - MARGIN), 42.0);
    wood_background(canvas);
    hollow(canvas, &shape);
    contents(canvas, spot.stones);
    rim(canvas, &shape, spot.mark, FAINT);
}

fn score(canvas: &mut Canvas, side: Side, stones: u8) {
    wood_background(canvas);
    store(canvas, side, -SIZE);
    outlined(canvas, &stones.to_string(), CENTRE, (34.0, 60.0), 14.0, WHITE);
}

fn store_end(canvas: &mut Canvas, side: Side, end: End, spot: Spot) {
    let board_left = match end {
        End::Left => 0.0,
        End::Right => -2.0 * SIZE,
    };
    // Only one corner of the board is in this sprite, so the others are drawn outside it.
    let top_left = (board_left, if side == Side::Red { 0.0 } else { -SIZE });
    let bottom_right = (top_left.0 + 3.0 * SIZE, top_left.1 + 2.0 * SIZE);
    wood(canvas, &Shape::rounded_box(top_left, bottom_right, 26.0));
    store(canvas, side, board_left);
    in_an_end(canvas, spot.stones, |(x, y)| match end {
        End::Left => (x, y),
        End::Right => (SIZE - x, SIZE - y),
    });
    if spot.mark.is_some() {
        plus(canvas, (25.0, 27.0), 22.0);
    }
}

/// Draws a whole store, which is three sprites wide. The canvas clips it to one.
fn store(canvas: &mut Canvas, side: Side, left: f32) {
    let inset = MARGIN + 2.0;
    let shape =
        hollow_shape(side, (left + inset, inset), (left + 3.0 * SIZE - inset, SIZE - inset));
    hollow(canvas, &shape);
    canvas.stroke(&shape, RIM + 1.0, bright(side));
}

fn wood_background(canvas: &mut Canvas) {
    wood(canvas, &Shape::rounded_box((0.0, 0.0), (SIZE, SIZE), 0.0));
}

/// Draws wood whose grain continues along a row, but not across the gap that Discord leaves below.
fn wood(canvas: &mut Canvas, shape: &Shape) {
    canvas.fill(shape, WOOD);
    for (y, width) in [(27.0, 5.0), (58.0, 2.0), (79.0, 7.0), (101.0, 2.0)] {
        canvas.stroke(&Shape::line(&[(0.0, y), (SIZE, y)]), width, DARK_GRAIN);
    }
    for (y, width) in [(38.0, 8.0), (67.0, 3.0), (93.0, 5.0)] {
        canvas.stroke(&Shape::line(&[(0.0, y), (SIZE, y)]), width, LIGHT_GRAIN);
    }
}

fn hollow(canvas: &mut Canvas, shape: &Shape) {
    canvas.stroke(shape, 2.0 * MARGIN - 1.0, INK);
    canvas.fill_gradient(shape, (MARGIN, HOLLOW_TOP), (SIZE, HOLLOW_FLOOR));
}

fn rim(canvas: &mut Canvas, shape: &Shape, mark: Option<Mark>, unmarked: Rgba) {
    match mark {
        None => canvas.stroke(shape, RIM, unmarked),
        Some(Mark::Lifted) => canvas.dash(shape, MARKED_RIM, 26.0, WHITE),
        Some(Mark::Captured) => canvas.stroke(shape, MARKED_RIM, FLAME),
        Some(Mark::Sown) => {
            canvas.stroke(shape, MARKED_RIM, GOLD);
            plus(canvas, (SIZE - 18.0, 18.0), 16.0);
        }
    }
}

fn contents(canvas: &mut Canvas, stones: u8) {
    in_a_pit(canvas, CENTRE, stones);
    let numeral = stones.to_string();
    match stones {
        0 => canvas.write(&numeral, CENTRE, (24.0, 40.0), 8.0, FAINT),
        1..10 => outlined(canvas, &numeral, CENTRE, (27.0, 44.0), 11.0, WHITE),
        10.. => outlined(canvas, &numeral, CENTRE, (20.0, 40.0), 9.5, WHITE),
    }
}

/// Writes text with a dark outline, so that it is legible on any background.
fn outlined(canvas: &mut Canvas, text: &str, centre: Point, size: Point, weight: f32, ink: Rgba) {
    let writing = Shape::writing(text, centre, size, weight);
    canvas.stroke(&writing, weight + 7.0, INK);
    canvas.stroke(&writing, weight, ink);
}

fn arrow(canvas: &mut Canvas, side: Side) {
    let shaft = [(64.0, 38.0), (64.0, 88.0)];
    let head = [(43.0, 69.0), (64.0, 90.0), (85.0, 69.0)];
    canvas.stroke(&Shape::line(&shaft.map(|point| forward(side, point))), 12.0, WHITE);
    canvas.stroke(&Shape::line(&head.map(|point| forward(side, point))), 12.0, WHITE);
}

/// Flips an arrow's point for red. Blue sows down the screen, and red sows up.
fn forward(side: Side, (x, y): Point) -> Point {
    match side {
        Side::Blue => (x, y),
        Side::Red => (x, SIZE - y),
    }
}

fn capture_burst(canvas: &mut Canvas) {
    canvas.fill(&Shape::star(CENTRE, 8, 50.0, 27.0), FLAME);
    canvas.fill(&Shape::star(CENTRE, 8, 34.0, 18.0), GOLD);
    canvas.fill(&Shape::circle(CENTRE, 10.0), WHITE);
}

fn plus(canvas: &mut Canvas, (x, y): Point, radius: f32) {
    let arm = radius * 0.5;
    canvas.fill(&Shape::circle((x, y), radius + 2.0), INK);
    canvas.fill(&Shape::circle((x, y), radius), GOLD);
    canvas.stroke(&Shape::line(&[(x - arm, y), (x + arm, y)]), radius * 0.34, INK);
    canvas.stroke(&Shape::line(&[(x, y - arm), (x, y + arm)]), radius * 0.34, INK);
}

/// Each stone's light and shaded colour. None is white, so that the white numerals stand out.
const GLASS: [(Rgba, Rgba); 5] = [
    (Rgba(0x8ff5_dcff), Rgba(0x1fa5_8cff)),
    (Rgba(0xffd9_8aff), Rgba(0xdd8d_22ff)),
    (Rgba(0xe2cc_ffff), Rgba(0x9470_dcff)),
    (Rgba(0xd6f7_92ff), Rgba(0x74ad_35ff)),
    (Rgba(0xffd6_e6ff), Rgba(0xe079_a6ff)),
];

/// The distance from a pit's centre to its stones, which leaves the middle free for the number.
const RING_RADIUS: f32 = 41.0;
const MAX_RADIUS: f32 = 12.5;
/// More stones than this would be too small to see in one ring.
const MAX_IN_A_RING: u8 = 20;

/// Where the stones of a store's left end lie, in the order that they are added.
#[rustfmt::skip]
const IN_A_STORE: [Point; 12] = [
    (108.0, 64.0), (84.0, 50.0), (84.0, 78.0), (108.0, 36.0), (108.0, 92.0), (60.0, 64.0),
    (60.0, 37.0), (60.0, 91.0), (36.0, 50.0), (36.0, 78.0), (84.0, 26.0), (84.0, 102.0),
];
/// A second layer of stones, for an end of a store that holds more.
const ON_TOP: [Point; 6] =
    [(98.0, 50.0), (97.0, 80.0), (72.0, 40.0), (73.0, 66.0), (70.0, 90.0), (47.0, 63.0)];

/// The most stones that one end of a store shows singly. More are drawn as one heap.
pub const MAX_IN_AN_END: u8 = IN_A_STORE.len() as u8;

pub fn in_a_pit(canvas: &mut Canvas, centre: Point, stones: u8) {
    if stones > MAX_IN_A_RING {
        ring(canvas, centre, 9, 24.0);
        ring(canvas, centre, 15, RING_RADIUS + 2.0);
    } else {
        ring(canvas, centre, stones, RING_RADIUS);
    }
}

/// Draws the stones in one end of a store. `place` maps a point of the left end to this end.
pub fn in_an_end(canvas: &mut Canvas, stones: u8, place: impl Fn(Point) -> Point) {
    let mut points = IN_A_STORE.to_vec();
    if stones > MAX_IN_AN_END {
        points.extend(ON_TOP);
    } else {
        points.truncate(stones.into());
    }
    for (point, glass) in points.into_iter().zip(GLASS.into_iter().cycle()) {
        stone(canvas, place(point), 11.5, glass);
    }
}

/// Draws stones evenly spaced on a circle.
fn ring(canvas: &mut Canvas, centre: Point, stones: u8, reach: f32) {
    let count = f32::from(stones);
    let radius = MAX_RADIUS.min(PI * reach / count);
    for (index, glass) in (0..stones).zip(GLASS.into_iter().cycle()) {
        // Start at a corner, since a stone under a 1 would look like an exclamation mark.
        let turns = 0.375 + f32::from(index) / count;
        stone(canvas, polar(centre, reach, turns), radius, glass);
    }
}

fn stone(canvas: &mut Canvas, (x, y): Point, radius: f32, (lit, shaded): (Rgba, Rgba)) {
    canvas.fill(&Shape::circle((x, y + 1.5), radius + 1.0), INK);
    let glass = Shape::circle((x, y), radius);
    canvas.fill_gradient(&glass, (y - radius / 2.0, lit), (y + radius, shaded));
    canvas.fill(&Shape::circle((x - radius / 3.0, y - radius / 2.5), radius / 4.0), WHITE);
}
