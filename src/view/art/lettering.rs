//! Players' names as outlines. The one built-in font has Latin, Greek and Cyrillic letters.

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
