//! The few shapes and colours that pictures are made of, on top of tiny-skia.

use std::f32::consts::TAU;

use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Paint, Path, PathBuilder,
    Pixmap, SpreadMode, Stroke, StrokeDash, Transform,
};

use super::lettering;
use crate::rules::Side;

pub type Point = (f32, f32);

/// A colour as `0xRRGGBBAA`.
#[derive(Clone, Copy)]
pub struct Rgba(pub u32);

pub struct Canvas {
    pixels: Pixmap,
    view: Transform,
}

impl Canvas {
    pub fn new(width: u32, height: u32) -> Self {
        let pixels = Pixmap::new(width, height).expect("a picture has a size");
        Self { pixels, view: Transform::identity() }
    }

    pub fn zoom(&mut self, factor: f32) {
        self.view = self.view.pre_scale(factor, factor);
    }

    /// Shifts the view, to draw the part of a wider picture that starts at `left`.
    pub fn pan_to(&mut self, left: f32) {
        self.view = self.view.pre_translate(-left, 0.0);
    }

    pub fn fill(&mut self, shape: &Shape, colour: Rgba) {
        self.fill_with_paint(shape, &colour.paint());
    }

    /// Fills with a vertical gradient, given a height and a colour for each end.
    pub fn fill_gradient(
        &mut self,
        shape: &Shape,
        (top, upper): (f32, Rgba),
        (bottom, lower): (f32, Rgba),
    ) {
        let stops =
            vec![GradientStop::new(0.0, upper.into()), GradientStop::new(1.0, lower.into())];
        let start = (0.0, top).into();
        let end = (0.0, bottom).into();
        let blend = LinearGradient::new(start, end, stops, SpreadMode::Pad, Transform::identity());
        if let Some(shader) = blend {
            self.fill_with_paint(shape, &Paint { shader, ..Paint::default() });
        }
    }

    pub fn stroke(&mut self, shape: &Shape, width: f32, colour: Rgba) {
        self.stroke_with_pen(shape, &pen(width), colour);
    }

    pub fn dash(&mut self, shape: &Shape, width: f32, period: f32, colour: Rgba) {
        let dash = StrokeDash::new(vec![period * 0.3, period * 0.7], 0.0);
        self.stroke_with_pen(shape, &Stroke { dash, ..pen(width) }, colour);
    }

    /// Strokes a [`Shape::writing`].
    pub fn write(&mut self, text: &str, centre: Point, size: Point, weight: f32, colour: Rgba) {
        self.stroke(&Shape::writing(text, centre, size, weight), weight, colour);
    }

    pub fn rgba(&self) -> &[u8] {
        self.pixels.data()
    }

    pub fn png(&self) -> Vec<u8> {
        self.pixels.encode_png().expect("encoding to memory cannot fail")
    }

    fn fill_with_paint(&mut self, shape: &Shape, paint: &Paint<'_>) {
        if let Some(path) = &shape.0 {
            self.pixels.fill_path(path, paint, FillRule::Winding, self.view, None);
        }
    }

    fn stroke_with_pen(&mut self, shape: &Shape, stroke: &Stroke, colour: Rgba) {
        if let Some(path) = &shape.0 {
            self.pixels.stroke_path(path, &colour.paint(), stroke, self.view, None);
        }
    }
}

/// A path to fill or stroke. An empty one draws nothing.
pub struct Shape(Option<Path>);

impl Shape {
    pub fn circle((x, y): Point, radius: f32) -> Self {
        Self(PathBuilder::from_circle(x, y, radius))
    }

    pub fn line(points: &[Point]) -> Self {
        let mut path = PathBuilder::new();
        for &(x, y) in points {
            if path.is_empty() {
                path.move_to(x, y);
            } else {
                path.line_to(x, y);
            }
        }
        Self(path.finish())
    }

    pub fn star(centre: Point, points: u8, outer: f32, inner: f32) -> Self {
        let corner = |index: u8| {
            let reach = if index.is_multiple_of(2) { outer } else { inner };
            polar(centre, reach, f32::from(index) / f32::from(2 * points))
        };
        let corners: Vec<Point> = (0..2 * points).map(corner).collect();
        Self::line(&corners)
    }

    /// The strokes of digits and the letters A to F around `centre`, each in a box of `size`, and
    /// far enough apart for a pen of this `weight`.
    pub fn writing(text: &str, centre: Point, (width, height): Point, weight: f32) -> Self {
        let gap = weight * 1.45;
        let whole_width = (width + gap) * text.len() as f32 - gap;
        let top = centre.1 - height / 2.0;
        let scale_x = width / lettering::WIDTH;
        let scale_y = height / lettering::HEIGHT;
        let mut left = centre.0 - whole_width / 2.0;
        let mut writing = PathBuilder::new();
        for character in text.chars() {
            let place = Transform::from_row(scale_x, 0.0, 0.0, scale_y, left, top);
            if let Some(strokes) =
                lettering::glyph(character).and_then(|path| path.transform(place))
            {
                writing.push_path(&strokes);
            }
            left += width + gap;
        }
        Self(writing.finish())
    }

    /// A name on the baseline from `start`, in letters of this `size` or as large as fit `width`.
    pub fn name(name: &str, (x, y): Point, size: f32, width: f32) -> Self {
        let Some(outline) = lettering::outline(name) else { return Self(None) };
        let scale = size.min(width / outline.bounds().right());
        Self(outline.transform(Transform::from_row(scale, 0.0, 0.0, scale, x, y)))
    }

    pub fn rounded_box((left, top): Point, (right, bottom): Point, radius: f32) -> Self {
        // This offset of a Bézier curve's control points approximates a quarter circle.
        let handle = radius * 0.448;
        let mut path = PathBuilder::new();
        path.move_to(left + radius, top);
        path.line_to(right - radius, top);
        path.cubic_to(right - handle, top, right, top + handle, right, top + radius);
        path.line_to(right, bottom - radius);
        path.cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom);
        path.line_to(left + radius, bottom);
        path.cubic_to(left + handle, bottom, left, bottom - handle, left, bottom - radius);
        path.line_to(left, top + radius);
        path.cubic_to(left, top + handle, left + handle, top, left + radius, top);
        path.close();
        Self(path.finish())
    }
}

impl Rgba {
    fn paint(self) -> Paint<'static> {
        let mut paint = Paint::default();
        paint.set_color(self.into());
        paint
    }
}

impl From<Rgba> for Color {
    fn from(colour: Rgba) -> Self {
        let [red, green, blue, alpha] = colour.0.to_be_bytes();
        Self::from_rgba8(red, green, blue, alpha)
    }
}

/// The point at `reach` from `centre`, a fraction of a turn clockwise from the top.
pub fn polar(centre: Point, reach: f32, turns: f32) -> Point {
    let (sine, cosine) = (turns * TAU).sin_cos();
    (centre.0 + reach * sine, centre.1 - reach * cosine)
}

fn pen(width: f32) -> Stroke {
    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
}

/// A picture's background, which makes it look the same on Discord's light and dark themes.
pub const PAPER: Rgba = Rgba(0x1e1f_24ff);
pub const WHITE: Rgba = Rgba(0xffff_ffff);
pub const GREY: Rgba = Rgba(0xc8cc_d4ff);
pub const GOLD: Rgba = Rgba(0xffd8_3dff);
/// The darkest brown, for shadows and for the edge of a numeral.
pub const INK: Rgba = Rgba(0x1f11_07ff);

/// A side's colour, legible on both the light and the dark theme.
pub fn bright(side: Side) -> Rgba {
    match side {
        Side::Blue => Rgba(0x4a9c_ffff),
        Side::Red => Rgba(0xf957_50ff),
    }
}

/// A side's pale colour, legible on the board's wood.
pub fn pale(side: Side) -> Rgba {
    match side {
        Side::Blue => Rgba(0xb5db_ffff),
        Side::Red => Rgba(0xffc2_b8ff),
    }
}
