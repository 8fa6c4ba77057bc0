//! Positions as text. One is written as `4,4,4,4,4,4,0/4,4,4,4,4,4,0`, and read as people type it.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::{Pit, Position, Row};
use crate::excerpt::excerpt;

/// Each group holds marks that mean the same. A group may appear between all the pits, or only
/// around rows and stores.
const DIVIDERS: [&str; 3] = ["/|", ";", "()[]{}"];
const COMMAS: &str = ",、";
/// Spreadsheets and chats put these around what is copied.
const QUOTES: &str = "\"'`“”‘’";

/// Why some text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// A slash, bar, semicolon or bracket cuts a row of pits. Holds the number of counts before it.
    #[error("expected two rows of six pits, but a divider cuts one after count {0}")]
    Rows(usize),
    /// The text has neither 14 counts nor 12. Holds the number found.
    #[error("expected two rows of six pits and a store, or of six pits, but found {0} counts")]
    Counts(usize),
    /// A count is not a whole number from 0 to 72. Holds its text.
    #[error("{:?} is not a count of stones from 0 to {max}", excerpt(.0), max = Position::MAX_STONES)]
    Count(String),
    /// The counts add up to more than 72. Holds their sum.
    #[error("the board has {0} stones, but at most {max} are allowed", max = Position::MAX_STONES)]
    Total(u32),
}

/// A count as typed, and the punctuation that follows it.
struct TypedCount {
    text: String,
    marks: String,
}

impl FromStr for Position {
    type Err = NotationError;

    /// Takes 14 counts, or 12 without stores, between spaces, commas, brackets or other dividers.
    fn from_str(text: &str) -> Result<Self, NotationError> {
        let fields = fields(text);
        let mut counts = Vec::new();
        for field in &fields {
            counts.push(count(&field.text)?);
        }
        if let Some((_, inner)) = fields.split_last()
            && inner.iter().any(TypedCount::is_followed_by_a_blank)
        {
            return Err(NotationError::Count(String::new()));
        }
        if counts.len() == 12 {
            counts.insert(6, 0);
            counts.push(0);
        }
        let counts = counts.try_into().map_err(|_| NotationError::Counts(fields.len()))?;
        ensure_whole_rows(&fields)?;
        Self::from_counts(counts)
    }
}

impl Position {
    /// The example that an error about a bad position shows.
    pub(crate) const EXAMPLE: &str = "4 4 0 5 5 5 1 / 4 4 4 4 4 4 0";

    /// `counts` are the mover's pits and store, and then the opponent's.
    pub(crate) fn from_counts(counts: [u8; 14]) -> Result<Self, NotationError> {
        let total = counts.into_iter().map(u32::from).sum();
        if total > u32::from(Self::MAX_STONES) {
            return Err(NotationError::Total(total));
        }
        let row = |at: usize| Row::new(std::array::from_fn(|pit| counts[at + pit]), counts[at + 6]);
        Ok(Self { mover: row(0), opponent: row(7) })
    }

    pub(crate) fn counts(self) -> [u8; 14] {
        let mut counts = [0; 14];
        for (at, row) in [(0, self.mover), (7, self.opponent)] {
            counts[at..at + 6].copy_from_slice(&row.counts());
            counts[at + 6] = row.store();
        }
        counts
    }
}

impl TypedCount {
    /// Whether two commas follow the count, which would leave one out and shift the rest.
    fn is_followed_by_a_blank(&self) -> bool {
        let mut between_dividers = self.marks.split(is_divider);
        between_dividers.any(|marks| marks.matches(|mark| COMMAS.contains(mark)).count() > 1)
    }
}

fn fields(text: &str) -> Vec<TypedCount> {
    let mut fields: Vec<TypedCount> = Vec::new();
    // NFKC converts the full-width digits and marks of a Japanese keyboard to ASCII.
    for character in text.nfkc() {
        match fields.last_mut() {
            Some(last) if is_mark(character) => last.marks.push(character),
            None if is_mark(character) => {}
            Some(last) if last.marks.is_empty() => last.text.push(character),
            _ => fields.push(TypedCount { text: character.into(), marks: String::new() }),
        }
    }
    fields
}

fn is_mark(character: char) -> bool {
    character.is_whitespace()
        || is_divider(character)
        || COMMAS.contains(character)
        || QUOTES.contains(character)
}

fn is_divider(character: char) -> bool {
    DIVIDERS.iter().any(|group| group.contains(character))
}

fn count(text: &str) -> Result<u8, NotationError> {
    match text.parse() {
        Ok(count) if count <= Position::MAX_STONES => Ok(count),
        _ => Err(NotationError::Count(text.to_owned())),
    }
}

/// Refuses a divider inside a row of pits, which suggests another order, such as stores first.
fn ensure_whole_rows(fields: &[TypedCount]) -> Result<(), NotationError> {
    let second_row = fields.len() / 2;
    let before_a_pit = (0..5).chain(second_row..second_row + 5);
    for group in DIVIDERS {
        let is_divided = |&at: &usize| fields[at].marks.contains(|mark| group.contains(mark));
        let (divided, joined): (Vec<usize>, Vec<usize>) =
            before_a_pit.clone().partition(is_divided);
        if let Some(first) = divided.first()
            && !joined.is_empty()
        {
            return Err(NotationError::Rows(first + 1));
        }
    }
    Ok(())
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

/// Text that names no pit, rule set or level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown name {:?}", excerpt(.0))]
pub struct UnknownName(String);

impl UnknownName {
    pub(crate) fn new(name: &str) -> Self {
        Self(name.to_owned())
    }
}
