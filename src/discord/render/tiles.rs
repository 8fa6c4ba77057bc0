//! The drawn tiles as application emoji: uploading those that are missing, and naming them.

use std::collections::HashMap;
use std::time::Duration;

use serde::Deserialize;
use serenity::all::EmojiId;
use tracing::{debug, info, warn};

use crate::discord::rest::Error;
use crate::discord::{Bot, routes};
use crate::view::art::Sprite;
use crate::view::grid::Tile;

const FIRST_PAUSE: Duration = Duration::from_millis(200);
const LONGEST_PAUSE: Duration = Duration::from_mins(30);

/// The markup of every sprite. There is no such thing as part of a set.
pub struct TileSet(HashMap<Sprite, String>);

#[derive(Deserialize)]
struct Emoji {
    id: EmojiId,
    name: String,
}

#[derive(Deserialize)]
pub struct Uploaded {
    items: Vec<Emoji>,
}

impl Uploaded {
    pub fn id_of(&self, sprite: Sprite) -> Option<EmojiId> {
        let name = sprite.name();
        self.items.iter().find(|emoji| emoji.name == name).map(|emoji| emoji.id)
    }
}

impl TileSet {
    pub fn new(ids: impl IntoIterator<Item = (Sprite, EmojiId)>) -> Self {
        Self(
            ids.into_iter()
                .map(|(sprite, id)| (sprite, format!("<:{}:{id}>", sprite.name())))
                .collect(),
        )
    }

    pub fn draw(&self, tile: Tile) -> String {
        Sprite::of(tile).iter().map(|sprite| self.0[sprite].as_str()).collect()
    }
}

impl Bot {
    /// Works until the set is whole or Discord refuses. Games use Unicode tiles in the meantime.
    pub async fn provide_tiles(&self) {
        let mut pause = FIRST_PAUSE;
        loop {
            match self.upload_missing_tiles().await {
                Ok(tiles) => {
                    self.markdown.use_tiles(tiles);
                    return info!("The drawn tiles are ready");
                }
                Err(Error::RateLimited(wait)) => {
                    debug!("tile uploads wait for {wait:.0?}");
                    tokio::time::sleep(wait.max(FIRST_PAUSE)).await;
                }
                Err(refusal) if refusal.is_final() => {
                    return warn!(
                        "boards use plain emoji until the next start, because tiles cannot be uploaded: {refusal}"
                    );
                }
                Err(fault) => {
                    warn!("tile uploads go on in {pause:.0?}: {fault}");
                    tokio::time::sleep(pause).await;
                    pause = LONGEST_PAUSE.min(pause * 2);
                }
            }
        }
    }

    /// Never repeats an upload. One that seemed to fail may have landed, so the list is read anew.
    async fn upload_missing_tiles(&self) -> Result<TileSet, Error> {
        let uploaded: Uploaded = self.rest.fetch(&routes::emoji(self.application)).await?;
        let mut ids = Vec::new();
        for sprite in Sprite::all() {
            let id = match uploaded.id_of(sprite) {
                Some(id) => id,
                None => {
                    let upload = routes::add_emoji(self.application, &sprite.name(), &sprite.png());
                    self.rest.send_once(&upload).await?.json::<Emoji>().await?.id
                }
            };
            ids.push((sprite, id));
        }
        Ok(TileSet::new(ids))
    }
}
