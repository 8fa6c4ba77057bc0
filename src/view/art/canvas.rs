//! The few shapes that pictures are made of, on top of tiny-skia.

use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};

use super::glyphs;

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

    /// Looks at the part of a wider drawing that starts at `left`.
    pub fn pan_to(&mut self, left: f32) {
        self.view = self.view.pre_translate(-left, 0.0);
    }

    pub fn fill(&mut self, shape: &Shape, colour: Rgba) {
        if let Some(path) = &shape.0 {
            self.pixels.fill_path(path, &colour.paint(), FillRule::Winding, self.view, None);
        }
    }

    pub fn stroke(&mut self, shape: &Shape, width: f32, colour: Rgba) {
        self.trace(shape, &pen(width), colour);
    }

    pub fn dash(&mut self, shape: &Shape, width: f32, period: f32, colour: Rgba) {
        let dash = StrokeDash::new(vec![period * 0.3, period * 0.7], 0.0);
        self.trace(shape, &Stroke { dash, ..pen(width) }, colour);
    }

    /// Writes digits and the letters A to F around `centre`, each in a box of `size`.
    pub fn write(&mut self, text: &str, centre: Point, size: Point, weight: f32, colour: Rgba) {
        let (width, height) = size;
        let gap = weight * 1.45;
        let whole_width = (width + gap) * text.len() as f32 - gap;
        let top = centre.1 - height / 2.0;
        let scale_x = width / glyphs::WIDTH;
        let scale_y = height / glyphs::HEIGHT;
        let mut left = centre.0 - whole_width / 2.0;
        for character in text.chars() {
            let place = Transform::from_row(scale_x, 0.0, 0.0, scale_y, left, top);
            let outline = glyphs::outline(character).and_then(|path| path.transform(place));
            self.stroke(&Shape(outline), weight, colour);
            left += width + gap;
        }
    }

    pub fn rgba(&self) -> &[u8] {
        self.pixels.data()
    }

    pub fn png(&self) -> Vec<u8> {
        self.pixels.encode_png().expect("encoding to memory cannot fail")
    }

    fn trace(&mut self, shape: &Shape, stroke: &Stroke, colour: Rgba) {
        if let Some(path) = &shape.0 {
            self.pixels.stroke_path(path, &colour.paint(), stroke, self.view, None);
        }
    }
}

/// An outline. One with no extent draws nothing.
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

    pub fn rounded_box((left, top): Point, (right, bottom): Point, radius: f32) -> Self {
        // Where a cubic's handles go to make a quarter circle.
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
        let [red, green, blue, alpha] = self.0.to_be_bytes();
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, alpha);
        paint
    }
}

fn pen(width: f32) -> Stroke {
    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
}
