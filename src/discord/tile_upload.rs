//! Uploads the drawn tiles that the application does not have yet.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serenity::all::{ApplicationId, EmojiId};
use tracing::{info, warn};

use super::delivery::Outbox;
use super::render::TileSet;
use super::rest::{Error, Rest, routes};
use crate::app::WallClock;
use crate::app::peers::{self, ProcessId};
use crate::store::Store;
use crate::view::art::Sprite;

const ASK_FOR_LEASE_EVERY: Duration = Duration::from_millis(500);
const FIRST_PAUSE: Duration = Duration::from_millis(200);
const LONGEST_PAUSE: Duration = Duration::from_mins(30);

#[derive(Deserialize)]
struct Emoji {
    id: EmojiId,
    name: Option<String>,
}

#[derive(Deserialize)]
struct Listing {
    items: Vec<Emoji>,
}

pub struct Uploader {
    pub outbox: Arc<Outbox>,
    pub store: Arc<Store>,
    pub clock: Arc<WallClock>,
    /// This process, if there may be others. One of them uploads at a time.
    pub peer: Option<ProcessId>,
}

impl Uploader {
    /// Works until the set is whole and in use, or Discord refuses.
    pub async fn provide(self) {
        let mut pause = FIRST_PAUSE;
        let mut ids = Vec::new();
        let all = Sprite::all().len();
        while ids.len() < all {
            let Err(error) = self.upload_missing(&mut ids).await else { continue };
            if error.is_final() {
                return warn!(
                    "boards use plain emoji until the next start, because tiles cannot be uploaded: {error}"
                );
            }
            let wait = error.wait().map(|wait| wait.max(FIRST_PAUSE)).unwrap_or_else(|| {
                pause = LONGEST_PAUSE.min(pause * 2);
                pause
            });
            info!(
                "{} of {all} tiles are uploaded, and the rest go on in {wait:.0?}: {error}",
                ids.len()
            );
            tokio::time::sleep(wait).await;
        }
        self.outbox.markdown.use_tiles(TileSet::new(ids));
        info!("The drawn tiles are ready");
        if let Some(peer) = self.peer {
            // If this fails, the lease ends by itself.
            peers::release_uploads(&self.store, peer, self.clock.now()).await.ok();
        }
    }

    /// Never repeats an upload. One that seemed to fail may have landed, and another process may have
    /// made some, so the list is read anew. It stops early if its lease may have lapsed.
    async fn upload_missing(&self, ids: &mut Vec<(Sprite, EmojiId)>) -> Result<(), Error> {
        let Outbox { rest, application, .. } = &*self.outbox;
        while !self.has_lease().await {
            tokio::time::sleep(ASK_FOR_LEASE_EVERY).await;
        }
        *ids = uploaded(rest, *application).await?;
        let mut missing = Sprite::all();
        missing.retain(|sprite| ids.iter().all(|(present, _)| present != sprite));
        if !missing.is_empty() {
            info!("Uploading {} tiles. Boards use plain emoji until all are there", missing.len());
        }
        for sprite in missing {
            if !self.has_lease().await {
                break;
            }
            let upload = routes::add_emoji(*application, &sprite.name(), &sprite.png());
            ids.push((sprite, rest.send_once(&upload).await?.parse::<Emoji>()?.id));
        }
        Ok(())
    }

    async fn has_lease(&self) -> bool {
        let Some(peer) = self.peer else { return true };
        peers::lease_uploads(&self.store, peer, self.clock.now()).await.unwrap_or(false)
    }
}

/// The sprites that the application has.
pub async fn uploaded(
    rest: &Rest,
    application: ApplicationId,
) -> Result<Vec<(Sprite, EmojiId)>, Error> {
    let Listing { items } = rest.fetch(&routes::emoji(application)).await?;
    let with_id = |sprite: Sprite| {
        let name = Some(sprite.name());
        Some((sprite, items.iter().find(|emoji| emoji.name == name)?.id))
    };
    Ok(Sprite::all().into_iter().filter_map(with_id).collect())
}
