//! Uploads the drawn tiles that the application does not have yet.

use std::time::Duration;

use serde::Deserialize;
use serenity::all::EmojiId;
use tokio::time::sleep;
use tracing::{info, warn};

use super::Account;
use crate::app::{Context, peers};
use crate::discord::render::TileSet;
use crate::discord::rest::{Error, Result, routes};
use crate::view::art::Sprite;

const LEASE_RETRY_INTERVAL: Duration = Duration::from_secs(2);
const INITIAL_BACKOFF: Duration = Duration::from_millis(200);
const MAX_BACKOFF: Duration = Duration::from_mins(30);

type Uploaded = Vec<(Sprite, EmojiId)>;

#[derive(Deserialize)]
struct Emoji {
    id: EmojiId,
    name: Option<String>,
}

#[derive(Deserialize)]
struct EmojiList {
    items: Vec<Emoji>,
}

impl Account {
    /// Uploads the missing tiles and adds them to `tiles`, until all are there or Discord refuses.
    /// `peers` is set when processes share the database: then only one uploads at a time.
    pub async fn sync_tiles(&self, tiles: &TileSet, peers: Option<&Context>) {
        let mut backoff = INITIAL_BACKOFF;
        let mut uploaded = Vec::new();
        let all = Sprite::all().len();
        while uploaded.len() < all {
            let count_before = uploaded.len();
            let outcome = self.upload_missing(&mut uploaded, tiles, peers).await;
            if uploaded.len() > count_before {
                backoff = INITIAL_BACKOFF;
            }
            match outcome {
                Ok(()) => {}
                Err(error @ Error::Retry(_)) => {
                    let wait = error.retry_after().unwrap_or(backoff).max(INITIAL_BACKOFF);
                    let count = uploaded.len();
                    info!("{count} of {all} tiles are uploaded, retrying in {wait:.0?}: {error}");
                    sleep(wait).await;
                    // A rate limit names its own wait, and is no sign of an outage.
                    if error.retry_after().is_none() {
                        backoff = MAX_BACKOFF.min(backoff * 2);
                    }
                }
                Err(refusal) => {
                    warn!(
                        "cannot upload tiles, so some boards use plain emoji until the next start: {refusal}"
                    );
                    return;
                }
            }
        }
        info!("The drawn tiles are ready");
        if let Some(context) = peers {
            // An error is ignored, because the lease expires anyway.
            peers::release_uploads(context).await.ok();
        }
    }

    /// The sprites that are uploaded as the application's emoji.
    pub(super) async fn uploaded_tiles(&self) -> Result<Uploaded> {
        let EmojiList { items } = self.rest.fetch(&routes::emoji(self.application.id)).await?;
        let mut uploaded = Vec::new();
        for sprite in Sprite::all() {
            let name = Some(sprite.name());
            if let Some(emoji) = items.iter().find(|emoji| emoji.name == name) {
                uploaded.push((sprite, emoji.id));
            }
        }
        Ok(uploaded)
    }

    /// Lists the emoji first, so that no tile is uploaded twice: an upload that seemed to fail may
    /// have succeeded, or another process may have made it. Stops early if the lease is lost.
    async fn upload_missing(
        &self,
        uploaded: &mut Uploaded,
        tiles: &TileSet,
        peers: Option<&Context>,
    ) -> Result<()> {
        let may_upload = has_lease(peers).await;
        *uploaded = self.uploaded_tiles().await?;
        for &(sprite, id) in uploaded.iter() {
            tiles.add(sprite, id);
        }
        let mut missing = Sprite::all();
        missing.retain(|sprite| uploaded.iter().all(|(other, _)| other != sprite));
        if missing.is_empty() {
            return Ok(());
        }
        if !may_upload {
            sleep(LEASE_RETRY_INTERVAL).await;
            return Ok(());
        }
        info!("Uploading {} tiles. Boards use plain emoji meanwhile", missing.len());
        for sprite in missing {
            if !has_lease(peers).await {
                break;
            }
            let upload = routes::add_emoji(self.application.id, &sprite.name(), &sprite.png());
            let emoji: Emoji = self.rest.fetch(&upload).await?;
            uploaded.push((sprite, emoji.id));
            tiles.add(sprite, emoji.id);
        }
        Ok(())
    }
}

async fn has_lease(peers: Option<&Context>) -> bool {
    match peers {
        Some(context) => peers::lease_uploads(context).await.unwrap_or(false),
        None => true,
    }
}
