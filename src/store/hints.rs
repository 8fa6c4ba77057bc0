//! Queries on `hints`.

use super::value::{columns, row_struct, values};
use super::{Error, Result, Store, Writes};
use crate::coach::{Gain, GainKind, Hint, Reason};
use crate::engine::Score;
use crate::game::{Game, GameId, History};
use crate::rules::Pit;

/// The stored name of [`Reason::Guards`]. Other reasons use their [`GainKind`] or theme.
const GUARD: &str = "guard";

row_struct! {
    struct HintRow {
        sowings: String,
        pit: String,
        margin: i8,
        is_proved: bool,
        line: String,
        reason: Option<String>,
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
    let decode = |name: String| decode_reason(&name, &row.line, &start);
    Ok(Some(Hint {
        after: row.sowings,
        pit: row.pit.parse().map_err(Error::decode)?,
        reason: row.reason.map(decode).transpose()?,
        score: if row.is_proved { Score::Proved(row.margin) } else { Score::Estimated(row.margin) },
    }))
}

pub fn save(writes: &mut Writes, game: GameId, hint: &Hint) {
    let gain = hint.reason.as_ref().and_then(Reason::gain);
    let columns = columns! {
        sowings: hint.after.clone(),
        pit: hint.pit.to_string(),
        margin: hint.score.value(),
        is_proved: hint.score.is_proved(),
        line: gain.map(|gain| gain.line.letters()).unwrap_or_default(),
        reason: hint.reason.as_ref().map(|reason| name(reason).to_owned()),
    };
    writes.upsert("hints", columns! { game_id: game }, columns);
}

pub fn delete(writes: &mut Writes, game: GameId) {
    writes.add("DELETE FROM hints WHERE game_id = $1", values![game]);
}

fn name(reason: &Reason) -> &'static str {
    match reason {
        Reason::Guards(_) => GUARD,
        Reason::Slow(theme) => theme.into(),
        Reason::Wins(gain) | Reason::Allowed(gain) | Reason::Allows(gain) => gain.kind.into(),
    }
}

fn decode_reason(name: &str, letters: &str, start: &History) -> Result<Reason> {
    let line = |from: History| {
        let pits = Pit::parse_line(letters).map_err(Error::decode)?;
        from.then(pits).map_err(Error::decode)
    };
    if name == GUARD {
        let passed = History::from_board(start.board().with_other_mover());
        return Ok(Reason::Guards(Gain { line: line(passed)?, kind: GainKind::Capture }));
    }
    if let Ok(kind) = name.parse() {
        return Ok(Reason::Wins(Gain { line: line(start.clone())?, kind }));
    }
    Ok(Reason::Slow(name.parse().map_err(Error::decode)?))
}
