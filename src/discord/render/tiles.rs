//! The drawn tiles, as the markup of the application's emoji.

use std::collections::HashMap;

use serenity::all::EmojiId;

use crate::view::art::Sprite;
use crate::view::grid::Tile;

/// The markup of every sprite. There is no such thing as part of a set.
pub struct TileSet(HashMap<Sprite, String>);

impl TileSet {
    pub fn new(ids: impl IntoIterator<Item = (Sprite, EmojiId)>) -> Self {
        let markup =
            |(sprite, id): (Sprite, EmojiId)| (sprite, format!("<:{}:{id}>", sprite.name()));
        Self(ids.into_iter().map(markup).collect())
    }

    pub fn draw(&self, tile: Tile, onto: &mut String) {
        onto.extend(Sprite::of(tile).iter().map(|sprite| self.0[sprite].as_str()));
    }
}
