//! Queries on `reviews`.

use super::value::values;
use super::{Error, Result, Store, Writes};
use crate::coach::Review;
use crate::engine::{Score, Verdict};
use crate::game::GameId;
use crate::rules::Pit;

pub async fn find(store: &Store, game: GameId) -> Result<Option<Review>> {
    let sql = "SELECT verdicts FROM reviews WHERE game_id = $1";
    let Some(text): Option<String> = store.optional(sql, values![game]).await? else {
        return Ok(None);
    };
    match text.split(' ').map(decode).collect() {
        Some(verdicts) => Ok(Some(Review { verdicts })),
        None => Err(Error::Decode(format!("no such review: {text}").into())),
    }
}

/// Does nothing if the game has its review, or has been deleted in the meantime.
pub fn add(writes: &mut Writes, game: GameId, review: &Review) {
    let words: Vec<String> = review.verdicts.iter().map(encode).collect();
    let sql = "INSERT INTO reviews (game_id, verdicts) SELECT id, $2 FROM games WHERE id = $1
        ON CONFLICT DO NOTHING";
    writes.add(sql, values![game, words.join(" ")]);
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
