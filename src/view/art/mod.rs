//! Everything that is drawn as a picture. It needs no font or image file.

mod canvas;
mod chart;
mod glyphs;
mod paint;
mod sprite;
pub mod unicode;

pub use chart::chart;
pub use sprite::Sprite;
