//! Positions as text: `4,4,4,4,4,4,0/4,4,4,4,4,4,0`.

use std::fmt;
use std::str::FromStr;

use super::{Pit, Position, Row};
use crate::excerpt::excerpt;

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// The text does not have exactly one `/`. Holds the number of rows found.
    #[error("expected two rows around one `/`, as in 4,4,4,4,4,4,0/4,4,4,4,4,4,0, but found {0}")]
    Rows(usize),
    /// A row does not have seven counts. Holds the number found.
    #[error("a row is 7 counts between commas, six pits and a store, but one has {0}")]
    Counts(usize),
    /// A count is not a whole number from 0 to 72. Holds its text.
    #[error("{:?} is not a count of stones from 0 to {max}", excerpt(.0), max = Position::MAX_STONES)]
    Count(String),
    /// The counts add up to more than 72. Holds their sum.
    #[error("the board has {0} stones, but at most {max} are allowed", max = Position::MAX_STONES)]
    Total(u32),
}

impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let rows: Vec<&str> = text.split('/').collect();
        let [mover, opponent] = rows[..] else {
            return Err(NotationError::Rows(rows.len()));
        };
        let mover = counts(mover)?;
        let opponent = counts(opponent)?;
        let total = mover.iter().chain(&opponent).map(|&count| u32::from(count)).sum();
        if total > u32::from(Self::MAX_STONES) {
            return Err(NotationError::Total(total));
        }
        let row = |[pits @ .., store]: [u8; 7]| Row::new(pits, store);
        Ok(Self { mover: row(mover), opponent: row(opponent) })
    }
}

fn counts(row: &str) -> Result<[u8; 7], NotationError> {
    let fields: Vec<&str> = row.split(',').map(str::trim).collect();
    if fields.len() != 7 {
        return Err(NotationError::Counts(fields.len()));
    }
    let mut counts = [0; 7];
    for (index, field) in fields.into_iter().enumerate() {
        match field.parse() {
            Ok(count) if count <= Position::MAX_STONES => counts[index] = count,
            _ => return Err(NotationError::Count(field.to_owned())),
        }
    }
    Ok(counts)
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.mover, self.opponent)
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for pit in Pit::ALL {
            write!(f, "{},", self.pit(pit))?;
        }
        write!(f, "{}", self.store())
    }
}
