//! Text as shapes: digits and pit letters as pen strokes, and names from a built-in font.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

static FONT: LazyLock<Face<'static>> =
    LazyLock::new(|| Face::parse(notosans::BOLD_TTF, 0).expect("the font is built in"));

/// The name without the symbols that the font lacks. `None` if it lacks a letter.
pub fn drawable(name: &str) -> Option<String> {
    let is_in_font = |character: &char| FONT.glyph_index(*character).is_some();
    let mut letters = name.chars().filter(|character| character.is_alphanumeric()).peekable();
    letters.peek()?;
    if !letters.all(|letter| is_in_font(&letter)) {
        return None;
    }
    let kept: String = name.chars().filter(is_in_font).collect();
    Some(kept.trim().to_owned())
}

/// The text in a size of one unit, on a baseline that begins at the origin.
pub(super) fn outline(text: &str) -> Option<Path> {
    let mut pen = Pen { path: PathBuilder::new(), left: 0.0 };
    for glyph in text.chars().filter_map(|character| FONT.glyph_index(character)) {
        FONT.outline_glyph(glyph, &mut pen);
        pen.left += f32::from(FONT.glyph_hor_advance(glyph).unwrap_or(0));
    }
    // In a font, the y axis points up.
    let scale = 1.0 / f32::from(FONT.units_per_em());
    pen.path.finish()?.transform(Transform::from_scale(scale, -scale))
}

struct Pen {
    path: PathBuilder,
    /// The x coordinate at which the current glyph begins.
    left: f32,
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.left + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.left + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.left + x1, y1, self.left + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.left + x1, y1, self.left + x2, y2, self.left + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

pub const WIDTH: f32 = 60.0;
pub const HEIGHT: f32 = 100.0;

/// A move of the pen to a point, with its control points first if it curves.
#[derive(Clone, Copy)]
enum PenStroke {
    Jump(u8, u8),
    Line(u8, u8),
    Curve(u8, u8, u8, u8, u8, u8),
}

#[rustfmt::skip]
fn strokes(character: char) -> &'static [PenStroke] {
    use PenStroke::{Curve as C, Jump as J, Line as L};
    match character {
        '0' => &[J(30, 0), C(52, 0, 60, 22, 60, 50), C(60, 78, 52, 100, 30, 100), C(8, 100, 0, 78, 0, 50), C(0, 22, 8, 0, 30, 0)],
        '1' => &[J(8, 20), L(38, 0), L(38, 100)],
        '2' => &[J(2, 20), C(8, 6, 18, 0, 30, 0), C(60, 0, 66, 32, 42, 56), L(0, 100), L(60, 100)],
        '3' => &[J(3, 10), C(10, 3, 19, 0, 29, 0), C(64, 0, 64, 47, 24, 47), C(70, 47, 70, 100, 28, 100), C(17, 100, 7, 96, 0, 88)],
        '4' => &[J(46, 100), L(46, 0), L(0, 72), L(62, 72)],
        '5' => &[J(54, 0), L(9, 0), L(5, 44), C(34, 30, 60, 42, 60, 68), C(60, 100, 22, 108, 0, 90)],
        '6' => &[J(50, 2), C(16, 0, 0, 24, 0, 62), C(0, 88, 12, 100, 30, 100), C(70, 100, 70, 42, 31, 42), C(16, 42, 4, 50, 0, 62)],
        '7' => &[J(0, 0), L(60, 0), L(20, 100)],
        '8' => &[J(30, 46), C(64, 46, 64, 0, 30, 0), C(0, 0, 0, 46, 30, 46), C(70, 46, 70, 100, 30, 100), C(12, 100, 0, 90, 0, 74), C(0, 56, 14, 46, 30, 46)],
        '9' => &[J(10, 98), C(44, 100, 60, 76, 60, 38), C(60, 12, 48, 0, 30, 0), C(12, 0, 0, 12, 0, 29), C(0, 62, 48, 68, 60, 38)],
        'A' => &[J(0, 100), L(30, 0), L(60, 100), J(11, 70), L(49, 70)],
        'B' => &[J(4, 47), L(28, 47), C(62, 47, 62, 0, 28, 0), L(4, 0), L(4, 100), L(30, 100), C(68, 100, 68, 47, 28, 47)],
        'C' => &[J(58, 10), C(52, 3, 45, 0, 36, 0), C(12, 0, 0, 20, 0, 50), C(0, 80, 12, 100, 36, 100), C(45, 100, 52, 97, 58, 90)],
        'D' => &[J(3, 0), L(20, 0), C(74, 0, 74, 100, 20, 100), L(3, 100), L(3, 0)],
        'E' => &[J(54, 0), L(6, 0), L(6, 100), L(54, 100), J(6, 48), L(48, 48)],
        'F' => &[J(54, 0), L(6, 0), L(6, 100), J(6, 50), L(48, 50)],
        _ => &[],
    }
}

/// The line that the pen follows, in a box of [`WIDTH`] by [`HEIGHT`].
pub fn glyph(character: char) -> Option<Path> {
    let mut path = PathBuilder::new();
    for &stroke in strokes(character) {
        match stroke {
            PenStroke::Jump(x, y) => path.move_to(x.into(), y.into()),
            PenStroke::Line(x, y) => path.line_to(x.into(), y.into()),
            PenStroke::Curve(a, b, c, d, x, y) => {
                path.cubic_to(a.into(), b.into(), c.into(), d.into(), x.into(), y.into())
            }
        }
    }
    path.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_drawn_whole_but_for_its_symbols_or_not_at_all() {
        assert_eq!(drawable("Zoë 🐙").as_deref(), Some("Zoë"));
        assert_eq!(drawable("Ксения_1").as_deref(), Some("Ксения_1"));
        for name in ["さくら", "Ann 李", "🐙🐙", ""] {
            assert_eq!(drawable(name), None, "{name}");
        }
    }
}
