//! Queries on `hints`.

use super::value::{columns, row_struct, values};
use super::{Error, Result, Store, Writes};
use crate::coach::{Cause, Evidence, Hint, Reason};
use crate::engine::Score;
use crate::game::{Game, GameId, History};
use crate::rules::Pit;

row_struct! {
    struct HintRow {
        sowings: String,
        pit: String,
        margin: i8,
        is_proved: bool,
        line: String,
        other_line: String,
        reason: Option<Cause>,
    }
}

/// The game's latest hint, unless Undo has gone back to before it was given.
pub async fn find(store: &Store, game: &Game) -> Result<Option<Hint>> {
    let sql = "SELECT * FROM hints WHERE game_id = $1";
    let Some(row): Option<HintRow> = store.optional(sql, values![game.id]).await? else {
        return Ok(None);
    };
    let history = &game.play.history;
    if !history.letters().starts_with(&row.sowings) {
        return Ok(None);
    }
    let start = history.prefix(row.sowings.len()).branch();
    let decode = |cause| -> Result<Reason> {
        let better = decode_evidence(cause, &start, &row.line)?;
        let worse = decode_evidence(cause, &start, &row.other_line)?;
        Ok(Reason { cause, better, worse })
    };
    let reason = row.reason.map(decode).transpose()?;
    Ok(Some(Hint {
        after: row.sowings,
        pit: row.pit.parse().map_err(Error::decode)?,
        reason,
        score: if row.is_proved { Score::Proved(row.margin) } else { Score::Estimated(row.margin) },
    }))
}

pub fn save(writes: &mut Writes, game: GameId, hint: &Hint) {
    let reason = hint.reason.as_ref();
    let columns = columns! {
        sowings: hint.after.clone(),
        pit: hint.pit.to_string(),
        margin: hint.score.value(),
        is_proved: hint.score.is_proved(),
        line: reason.map(|reason| reason.better.line.letters()).unwrap_or_default(),
        other_line: reason.map(|reason| reason.worse.line.letters()).unwrap_or_default(),
        reason: reason.map(|reason| reason.cause),
    };
    writes.upsert("hints", columns! { game_id: game }, columns);
}

pub fn delete(writes: &mut Writes, game: GameId) {
    writes.add("DELETE FROM hints WHERE game_id = $1", values![game]);
}

fn decode_evidence(cause: Cause, start: &History, letters: &str) -> Result<Evidence> {
    let pits = Pit::parse_line(letters).map_err(Error::decode)?;
    let line = start.clone().then(pits).map_err(Error::decode)?;
    Ok(cause.evidence(&line))
}
