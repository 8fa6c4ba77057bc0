//! Everything that is drawn as a picture. It needs no image file.

mod animation;
mod canvas;
mod chart;
mod lettering;
mod paint;
mod replay;
mod sprite;
pub mod unicode;

pub use chart::{LineChart, chart, line_charts};
pub use lettering::drawable;
pub use replay::{latest_moves, replay};
pub use sprite::Sprite;
