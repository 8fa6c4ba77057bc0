//! Queries on `reviews`.

use super::{Connection, Error, Result, Session, Writer};
use crate::coach::Review;
use crate::engine::{Score, Verdict};
use crate::game::GameId;
use crate::rules::Pit;

impl<C: Connection> Session<C> {
    pub async fn review(&mut self, game: GameId) -> Result<Option<Review>> {
        let query = sqlx::query_scalar("SELECT verdicts FROM reviews WHERE game_id = $1");
        let Some(text): Option<String> = query.bind(game).fetch_optional(&mut *self.0).await?
        else {
            return Ok(None);
        };
        let verdicts = text.split(' ').map(decode).collect::<Option<_>>();
        Ok(Some(Review {
            verdicts: verdicts
                .ok_or_else(|| Error::Decode(format!("no such review: {text}").into()))?,
        }))
    }
}

impl Writer {
    /// Does nothing if the game has been deleted in the meantime.
    pub async fn save_review(&mut self, game: GameId, review: &Review) -> Result<()> {
        let words: Vec<String> = review.verdicts.iter().map(encode).collect();
        sqlx::query(
            "INSERT INTO reviews (game_id, verdicts) SELECT id, $2 FROM games WHERE id = $1",
        )
        .bind(game)
        .bind(words.join(" "))
        .execute(&mut *self.0)
        .await?;
        Ok(())
    }
}

fn encode(Verdict { score, pits }: &Verdict) -> String {
    let letters: String = pits.iter().map(|pit| pit.letter()).collect();
    format!("{}{}:{letters}", if score.is_proved() { '=' } else { '~' }, score.value())
}

fn decode(word: &str) -> Option<Verdict> {
    let (score, pits) = word.split_once(':')?;
    let score = match score.split_at_checked(1)? {
        ("=", value) => Score::Proved(value.parse().ok()?),
        ("~", value) => Score::Estimated(value.parse().ok()?),
        _ => return None,
    };
    Some(Verdict { score, pits: Pit::parse_line(pits).ok()? })
}
