//! Everything that is drawn as a picture. It needs no font or image file.

mod canvas;
mod glyphs;
mod paint;
mod sprite;

pub use sprite::Sprite;
