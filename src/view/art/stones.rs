//! Glass stones, laid out so that they can be counted.

use std::f32::consts::PI;

use super::canvas::{Canvas, INK, Point, Rgba, Shape, WHITE, polar};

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

/// The most stones that one end of a store shows singly. Any larger number is drawn as the same
/// heap.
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
        // Start at a corner, because a stone straight under a 1 would look like an exclamation
        // mark.
        let turns = 0.375 + f32::from(index) / count;
        stone(canvas, polar(centre, reach, turns), radius, glass);
    }
}

fn stone(canvas: &mut Canvas, (x, y): Point, radius: f32, (lit, shaded): (Rgba, Rgba)) {
    canvas.fill(&Shape::circle((x, y + 1.5), radius + 1.0), INK);
    canvas.fill_gradient(
        &Shape::circle((x, y), radius),
        (y - radius / 2.0, lit),
        (y + radius, shaded),
    );
    canvas.fill(&Shape::circle((x - radius / 3.0, y - radius / 2.5), radius / 4.0), WHITE);
}
