//! The drawn tiles, as the markup of the application's emoji.

use std::collections::HashMap;

use serenity::all::EmojiId;

use crate::view::art::Sprite;
use crate::view::grid::Tile;

/// The markup of every sprite. There is no such thing as part of a set.
pub struct TileSet(HashMap<Sprite, String>);

impl TileSet {
    pub fn new(ids: impl IntoIterator<Item = (Sprite, EmojiId)>) -> Self {
        let mut markup = HashMap::new();
        for (sprite, id) in ids {
            markup.insert(sprite, format!("<:{}:{id}>", sprite.name()));
        }
        Self(markup)
    }

    pub fn draw(&self, tile: Tile, onto: &mut String) {
        for sprite in Sprite::of(tile) {
            onto.push_str(&self.0[&sprite]);
        }
    }
}
