//! Uploads the drawn tiles that the application does not have yet.

use std::time::Duration;

use serde::Deserialize;
use serenity::all::{ApplicationId, EmojiId};
use tracing::{info, warn};

use super::render::TileSet;
use super::rest::{Error, Rest, routes};
use crate::view::art::Sprite;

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

/// Works until the set is whole, or Discord refuses.
pub async fn provide(rest: &Rest, application: ApplicationId) -> Option<TileSet> {
    let (mut pause, mut ids, all) = (FIRST_PAUSE, Vec::new(), Sprite::all().len());
    loop {
        let Err(error) = upload_missing(rest, application, &mut ids).await else {
            info!("The drawn tiles are ready");
            return Some(TileSet::new(ids));
        };
        let wait = match error {
            Error::RateLimited { wait, .. } => wait.max(FIRST_PAUSE),
            _ if error.is_final() => {
                warn!(
                    "boards use plain emoji until the next start, because tiles cannot be uploaded: {error}"
                );
                return None;
            }
            _ => {
                pause = LONGEST_PAUSE.min(pause * 2);
                pause
            }
        };
        info!(
            "{} of {all} tiles are uploaded, and the rest go on in {wait:.0?}: {error}",
            ids.len()
        );
        tokio::time::sleep(wait).await;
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

/// Never repeats an upload. One that seemed to fail may have landed, so the list is read anew.
async fn upload_missing(
    rest: &Rest,
    application: ApplicationId,
    ids: &mut Vec<(Sprite, EmojiId)>,
) -> Result<(), Error> {
    *ids = uploaded(rest, application).await?;
    let mut missing = Sprite::all();
    missing.retain(|sprite| ids.iter().all(|(present, _)| present != sprite));
    if !missing.is_empty() {
        info!("Uploading {} tiles. Boards use plain emoji until all are there", missing.len());
    }
    for sprite in missing {
        let upload = routes::add_emoji(application, &sprite.name(), &sprite.png());
        ids.push((sprite, rest.send_once(&upload).await?.parse::<Emoji>()?.id));
    }
    Ok(())
}
