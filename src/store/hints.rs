//! Queries on `hints`.

use super::query::query;
use super::value::{columns, row_struct, values};
use super::{Error, Result, Store, Writes};
use crate::coach::{Gain, Hint, Reason};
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
        gain: Gain,
    }
}

/// The game's latest hint, unless Undo has gone back past it.
pub async fn find(store: &Store, game: &Game) -> Result<Option<Hint>> {
    let query = query("SELECT * FROM hints WHERE game_id = $1").bind(game.id);
    let Some(row): Option<HintRow> = query.optional(store).await? else { return Ok(None) };
    let history = &game.play.history;
    if !history.letters().starts_with(&row.sowings) {
        return Ok(None);
    }
    let from = history.first(row.sowings.len()).board();
    let pits = Pit::parse_line(&row.line).map_err(Error::decode)?;
    let line = History::line(from, history.setup().rules, pits).map_err(Error::decode)?;
    Ok(Some(Hint {
        after: row.sowings,
        pit: row.pit.parse().map_err(Error::decode)?,
        reason: Reason { line, gain: row.gain },
        score: if row.is_proved { Score::Proved(row.margin) } else { Score::Estimated(row.margin) },
    }))
}

pub fn save(writes: &mut Writes, game: GameId, hint: &Hint) {
    let columns = columns! {
        sowings: hint.after.clone(),
        pit: hint.pit.to_string(),
        margin: hint.score.value(),
        is_proved: hint.score.is_proved(),
        line: hint.reason.line.letters(),
        gain: hint.reason.gain,
    };
    writes.upsert("hints", columns! { game_id: game }, columns);
}

pub fn forget(writes: &mut Writes, game: GameId) {
    writes.add("DELETE FROM hints WHERE game_id = $1", values![game]);
}
