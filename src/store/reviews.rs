//! Queries on `reviews`.

use super::value::values;
use super::{Error, Result, Store, Writes};
use crate::coach::{Mistake, PitValues, Review};
use crate::engine::{Score, Verdict};
use crate::game::GameId;
use crate::rules::Pit;

/// `None` also for an older review, whose mistakes have not been examined.
pub async fn find(store: &Store, game: GameId) -> Result<Option<Review>> {
    let sql = "SELECT verdicts, mistakes FROM reviews WHERE game_id = $1 AND mistakes IS NOT NULL";
    let row: Option<(String, String)> = store.optional(sql, values![game]).await?;
    let Some((verdicts, mistakes)) = row else { return Ok(None) };
    Ok(Some(Review {
        verdicts: decode_words(&verdicts, decode_verdict)?,
        mistakes: decode_words(&mistakes, decode_mistake)?,
    }))
}

pub async fn verdicts(store: &Store, game: GameId) -> Result<Option<Vec<Verdict>>> {
    let sql = "SELECT verdicts FROM reviews WHERE game_id = $1";
    let text: Option<String> = store.optional(sql, values![game]).await?;
    text.map(|text| decode_words(&text, decode_verdict)).transpose()
}

/// Does nothing if the game has a whole review, or has been deleted in the meantime.
pub fn add(writes: &mut Writes, game: GameId, review: &Review) {
    let verdicts = Vec::from_iter(review.verdicts.iter().map(encode_verdict));
    let mistakes = Vec::from_iter(review.mistakes.iter().map(encode_mistake));
    let sql = "INSERT INTO reviews (game_id, verdicts, mistakes) SELECT id, $2, $3 FROM games WHERE id = $1
        ON CONFLICT (game_id) DO UPDATE SET verdicts = $2, mistakes = $3 WHERE reviews.mistakes IS NULL";
    writes.add(sql, values![game, verdicts.join(" "), mistakes.join(" ")]);
}

fn decode_words<T>(text: &str, decode: fn(&str) -> Option<T>) -> Result<Vec<T>> {
    let decoded: Option<Vec<T>> = text.split_whitespace().map(decode).collect();
    decoded.ok_or_else(|| Error::Decode(format!("no such review: {text}").into()))
}

/// Such as `=8:CF`.
fn encode_verdict(Verdict { score, pits }: &Verdict) -> String {
    let letters: String = pits.iter().map(|pit| pit.letter()).collect();
    format!("{}:{letters}", encode_score(*score))
}

fn decode_verdict(word: &str) -> Option<Verdict> {
    let (score, pits) = word.split_once(':')?;
    Some(Verdict { score: decode_score(score)?, pits: Pit::parse_line(pits).ok()? })
}

/// Such as `15:A=24,D~-12:feeding:visible`. The cause may be empty.
fn encode_mistake(Mistake { index, values, cause, clarity }: &Mistake) -> String {
    let values = values.0.iter().map(|&(pit, score)| format!("{pit}{}", encode_score(score)));
    let cause = cause.map_or("", <&str>::from);
    format!("{index}:{}:{cause}:{clarity}", Vec::from_iter(values).join(","))
}

fn decode_mistake(word: &str) -> Option<Mistake> {
    let [index, values, cause, clarity] = Vec::from_iter(word.split(':'))[..] else {
        return None;
    };
    let decode_value = |text: &str| {
        let (pit, score) = text.split_at_checked(1)?;
        Some((pit.parse().ok()?, decode_score(score)?))
    };
    Some(Mistake {
        index: index.parse().ok()?,
        values: PitValues(values.split(',').map(decode_value).collect::<Option<_>>()?),
        cause: if cause.is_empty() { None } else { Some(cause.parse().ok()?) },
        clarity: clarity.parse().ok()?,
    })
}

fn encode_score(score: Score) -> String {
    format!("{}{}", if score.is_proved() { '=' } else { '~' }, score.value())
}

fn decode_score(text: &str) -> Option<Score> {
    match text.split_at_checked(1)? {
        ("=", value) => Some(Score::Proved(value.parse().ok()?)),
        ("~", value) => Some(Score::Estimated(value.parse().ok()?)),
        _ => None,
    }
}
