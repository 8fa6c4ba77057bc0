//! The charts: who was ahead through a game, and how a rating, a rung or accuracy has moved.

use super::canvas::{Canvas, GOLD, GREY, PAPER, Point, Rgba, Shape, bright};
use crate::engine::{Scale, Score};
use crate::rules::Side;

/// The chart's size in pixels, which is twice the size that a phone shows it at.
const SIZE: (f32, f32) = (568.0, 260.0);
const LEFT: f32 = 52.0;
const RIGHT: f32 = SIZE.0 - 20.0;
/// The height at which neither side is ahead.
const ZERO_Y: f32 = 116.0;
/// The length of a bar at the end of the scale.
const MAX_BAR_HEIGHT: f32 = 94.0;

const GRID_LINE: Rgba = Rgba(0xffff_ff30);

/// Draws a PNG with a bar for each position. `scores` are their values to `side`, whose lead points
/// up. Estimates are faint.
pub fn chart(scores: &[Score], scale: Scale, side: Side) -> Vec<u8> {
    let mut canvas = blank_charts(1);

    let widest = scores.iter().map(|score| score.value().unsigned_abs()).max().unwrap_or(0);
    let (end, level_label) = match scale {
        Scale::Margin => (widest.max(1).next_multiple_of(4), 0),
        Scale::Chance => (Scale::SURE.unsigned_abs(), 50),
    };
    for (y, above_level) in
        [(ZERO_Y - MAX_BAR_HEIGHT, end), (ZERO_Y, 0), (ZERO_Y + MAX_BAR_HEIGHT, end)]
    {
        canvas.stroke(&Shape::line(&[(LEFT, y), (RIGHT, y)]), 2.0, GRID_LINE);
        label(&mut canvas, (level_label + above_level).into(), (LEFT / 2.0, y));
    }

    let pitch = (RIGHT - LEFT) / scores.len() as f32;
    let label_every = scores.len().div_ceil(8).next_multiple_of(5);
    for (moves, score) in scores.iter().enumerate() {
        let x = LEFT + pitch * (moves as f32 + 0.5);
        // Thin bars touch, since there is no room for gaps.
        let half_width = if pitch < 6.0 { pitch / 2.0 } else { (pitch * 0.36).min(14.0) };
        let y = ZERO_Y - MAX_BAR_HEIGHT * f32::from(score.value()) / f32::from(end);
        let top_left = (x - half_width, y.min(ZERO_Y) - 1.0);
        let bottom_right = (x + half_width, y.max(ZERO_Y) + 1.0);
        let bar = Shape::rounded_box(top_left, bottom_right, 0.0);
        let colour = match score.value() {
            0 => GREY,
            1.. => bright(side),
            ..0 => bright(!side),
        };
        canvas.fill(&bar, if score.is_proved() { colour } else { faint(colour) });
        if moves.is_multiple_of(label_every) {
            label(&mut canvas, moves, (x, SIZE.1 - 24.0));
        }
    }
    canvas.png()
}

/// A line through one or more values, with the last one marked.
pub struct LineChart {
    pub values: Vec<i32>,
    /// The labelled values of the vertical axis, lowest first.
    marks: [i32; 3],
    colour: Rgba,
}

/// Draws a PNG with the charts one above another.
pub fn line_charts(charts: &[LineChart]) -> Vec<u8> {
    let mut canvas = blank_charts(charts.len());
    for (index, chart) in charts.iter().enumerate() {
        chart.draw(&mut canvas, SIZE.1 * index as f32);
    }
    canvas.png()
}

impl LineChart {
    /// A blue chart, whose axis fits the values.
    pub fn fitted(values: Vec<i32>) -> Self {
        Self { marks: axis_marks(&values), values, colour: bright(Side::Blue) }
    }

    /// A yellow chart, whose axis runs from 0 to 100.
    pub fn out_of_100(values: Vec<i32>) -> Self {
        Self { values, marks: [0, 50, 100], colour: GOLD }
    }

    fn draw(&self, canvas: &mut Canvas, offset_y: f32) {
        // A rating's four digits need a wider margin than a score's two.
        const START: f32 = 92.0;
        const END: f32 = RIGHT - 12.0;
        const PADDING: f32 = 32.0;

        let &Self { marks: [low, _, high], colour, .. } = self;
        let top = offset_y + PADDING;
        let bottom = offset_y + SIZE.1 - PADDING;
        let y_of =
            |value: i32| bottom - (bottom - top) * (value - low) as f32 / (high - low) as f32;
        for mark in self.marks {
            let y = y_of(mark);
            canvas.stroke(&Shape::line(&[(START, y), (END, y)]), 2.0, GRID_LINE);
            label(canvas, mark.unsigned_abs() as usize, (START / 2.0, y));
        }

        // A single value is drawn as a level line.
        let values = if let [only] = self.values[..] { &[only; 2] } else { &self.values[..] };
        let pitch = (END - START) / (values.len() - 1) as f32;
        let point = |(index, &value)| (START + pitch * index as f32, y_of(value));
        let points: Vec<Point> = values.iter().enumerate().map(point).collect();
        let area = Shape::line(&[&points[..], &[(END, bottom), (START, bottom)]].concat());
        canvas.fill_gradient(&area, (top, faint(colour)), (bottom, Rgba(colour.0 & 0xffff_ff00)));
        canvas.stroke(&Shape::line(&points), 5.0, colour);
        if let Some(&last) = points.last() {
            canvas.fill(&Shape::circle(last, 10.0), GOLD);
        }
    }
}

/// Three evenly spaced, round numbers that span the values.
fn axis_marks(values: &[i32]) -> [i32; 3] {
    let lowest = values.iter().copied().min().unwrap_or_default();
    let highest = values.iter().copied().max().unwrap_or_default();
    let unit = if highest < 100 { 1 } else { 10 };
    let low = lowest.div_euclid(unit) * unit;
    let step =
        (highest - low).unsigned_abs().div_ceil(2 * unit.unsigned_abs()).max(1).cast_signed()
            * unit;
    [low, low + step, low + 2 * step]
}

fn blank_charts(count: usize) -> Canvas {
    let size = (SIZE.0, SIZE.1 * count as f32);
    let mut canvas = Canvas::new(size.0 as u32, size.1 as u32);
    canvas.fill(&Shape::rounded_box((0.0, 0.0), size, 16.0), PAPER);
    canvas
}

fn faint(Rgba(colour): Rgba) -> Rgba {
    const OPACITY: u32 = 0x80;

    Rgba(colour & 0xffff_ff00 | OPACITY)
}

fn label(canvas: &mut Canvas, number: usize, centre: (f32, f32)) {
    canvas.write(&number.to_string(), centre, (9.5, 17.0), 2.6, GREY);
}
