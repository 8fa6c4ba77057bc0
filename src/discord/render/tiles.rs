//! The drawn tiles that have been uploaded so far, as the markup of the application's emoji.

use std::collections::HashMap;
use std::sync::{PoisonError, RwLock};

use serenity::all::EmojiId;

use crate::view::art::Sprite;
use crate::view::grid::Grid;

/// Room for the markup of 24 tiles.
const BOARD_BYTES: usize = 800;

#[derive(Default)]
pub struct TileSet(RwLock<HashMap<Sprite, String>>);

impl TileSet {
    pub fn add(&self, sprite: Sprite, id: EmojiId) {
        let markup = format!("<:{}:{id}>", sprite.name());
        self.0.write().unwrap_or_else(PoisonError::into_inner).insert(sprite, markup);
    }

    /// A line for each row. `None` unless every tile of this board is there.
    pub(super) fn draw(&self, grid: &Grid) -> Option<String> {
        let markup = self.0.read().unwrap_or_else(PoisonError::into_inner);
        let mut lines = String::with_capacity(BOARD_BYTES);
        for row in grid.rows() {
            for sprite in Sprite::of(row) {
                lines.push_str(markup.get(&sprite)?);
            }
            lines.push('\n');
        }
        Some(lines)
    }
}
