//! The game that `position` describes, and UCI's letters for its pits.

use anyhow::{Context, bail};

use crate::rules::oware::OwareState;
use crate::rules::{Pit, Position, Rulebook};

/// South moves first from the start, and has the capital letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    South,
    North,
}

#[derive(Clone, Debug)]
pub struct UciGame {
    pub state: OwareState,
    pub mover: Seat,
}

impl UciGame {
    pub fn new() -> Self {
        Self { state: OwareState::start(), mover: Seat::South }
    }

    /// Reads the `words` that follow `position`.
    pub fn read(words: &[&str]) -> anyhow::Result<Self> {
        let (mut game, rest) = match words {
            ["startpos", rest @ ..] => (Self::new(), rest),
            ["fen", fen, rest @ ..] => (Self::from_fen(fen)?, rest),
            _ => bail!("a position looks like: position startpos moves FfEb"),
        };
        let letters = match rest {
            [] => String::new(),
            ["moves", moves @ ..] => moves.concat(),
            _ => bail!("the board can be followed only by moves, as in: moves FfEb"),
        };
        for (number, letter) in (1..).zip(letters.chars()) {
            game.sow(letter).with_context(|| format!("move {number}"))?;
        }
        Ok(game)
    }

    /// Reads South's pits, North's pits, South's store, North's store, and who moves.
    fn from_fen(fen: &str) -> anyhow::Result<Self> {
        let fields: Vec<&str> = fen.split('-').collect();
        let (pits, south_store, north_store, mover) = match fields[..] {
            [ref pits @ .., south, north, "S"] if pits.len() == 12 => {
                (pits, south, north, Seat::South)
            }
            [ref pits @ .., south, north, "N"] if pits.len() == 12 => {
                (pits, south, north, Seat::North)
            }
            _ => bail!("a fen looks like: 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"),
        };
        let south = format!("{},{south_store}", pits[..6].join(","));
        let north = format!("{},{north_store}", pits[6..].join(","));
        let position: Position = match mover {
            Seat::South => format!("{south}/{north}").parse()?,
            Seat::North => format!("{north}/{south}").parse()?,
        };
        Rulebook::Oware.ensure_playable(position)?;
        Ok(Self { state: OwareState::at(position), mover })
    }

    fn sow(&mut self, letter: char) -> anyhow::Result<()> {
        let Some(pit) = Pit::ALL.into_iter().find(|&pit| self.letter(pit) == letter) else {
            bail!("{letter:?} is not one of {} to {}", self.letter(Pit::A), self.letter(Pit::F))
        };
        self.state.sow(pit)?;
        self.mover = self.mover.opponent();
        Ok(())
    }

    /// The letter for the mover's `pit`.
    pub fn letter(&self, pit: Pit) -> char {
        self.mover.letter(pit)
    }

    /// The letters for a `line` of play that the mover begins.
    pub fn letters(&self, line: &[Pit]) -> Vec<String> {
        let seats = [self.mover, self.mover.opponent()].into_iter().cycle();
        seats.zip(line).map(|(seat, &pit)| seat.letter(pit).to_string()).collect()
    }
}

impl Seat {
    fn opponent(self) -> Self {
        match self {
            Self::South => Self::North,
            Self::North => Self::South,
        }
    }

    fn letter(self, pit: Pit) -> char {
        match self {
            Self::South => pit.letter(),
            Self::North => pit.letter().to_ascii_lowercase(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::position;

    fn read(words: &str) -> anyhow::Result<UciGame> {
        UciGame::read(&Vec::from_iter(words.split(' ')))
    }

    #[test]
    fn a_fen_lists_south_first_whoever_moves() {
        let south = read("fen 0-6-6-6-5-0-0-5-5-5-5-0-3-2-S").unwrap();
        assert_eq!(south.state.position, position("0,6,6,6,5,0,3/0,5,5,5,5,0,2"));
        let north = read("fen 0-6-6-6-5-0-0-5-5-5-5-0-3-2-N").unwrap();
        assert_eq!(north.state.position, south.state.position.flipped());
        assert_eq!(north.letters(&[Pit::B, Pit::C]), ["b", "C"]);

        let by_fen = read("fen 4-4-4-4-4-0-5-5-5-5-4-4-0-0-N moves f Eb").unwrap();
        assert_eq!(by_fen.state.position, read("startpos moves FfEb").unwrap().state.position);
    }

    #[test]
    fn a_bad_position_names_its_cause() {
        for (words, cause) in [
            ("startpos moves FF", "move 2: 'F' is not one of a to f"),
            ("startpos moves AaA", "move 3: pit A is empty"),
            ("startpos Ff", "only by moves"),
            ("fen", "a position looks like"),
            ("fen 4-4-4", "a fen looks like"),
            ("fen 4-4-4-4-4-4-4-4-4-4-4-4-0-0-W", "a fen looks like"),
            ("fen 4-4-4-4-4-4-4-4-4-4-4-x-0-0-S", "is not a count"),
            ("fen 4-4-4-4-4-4-4-4-4-4-4-4-1-0-S", "49"),
        ] {
            let error = format!("{:#}", read(words).unwrap_err());
            assert!(error.contains(cause), "{words}: {error}");
        }
    }
}
