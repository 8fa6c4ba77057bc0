//! The positions that teach the rules.

use strum::VariantArray;

use super::Problem;
use crate::rules::{GameKind, Pit};

/// The lessons, in teaching order. Their names are part of button ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    Sowing,
    ExtraTurn,
    Chaining,
    Capture,
    Guarding,
    Sweep,
}

impl Lesson {
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.get(self.number()).copied()
    }

    pub fn problem(self) -> Problem {
        let (start, line) = match self {
            Self::Sowing => ("2,1,2,1,4,0,0/2,2,2,2,2,2,0", "E"),
            Self::ExtraTurn => ("4,2,5,3,1,2,3/4,4,4,4,4,4,4", "D"),
            Self::Chaining => ("1,1,1,1,2,1,9/4,3,4,3,4,4,10", "FEF"),
            Self::Capture => ("1,2,3,0,3,2,9/2,1,8,3,2,1,11", "B"),
            Self::Guarding => ("1,1,1,7,0,0,13/3,1,0,4,2,3,12", "D"),
            Self::Sweep => ("0,2,0,0,4,5,16/0,0,0,0,0,1,20", "BF"),
        };
        let start = start.parse().expect("a lesson starts at a position");
        let line = Pit::parse_line(line).expect("a lesson's line is made of pits");
        Problem::new(GameKind::Kalah, start, line).expect("a lesson's line is legal")
    }
}
