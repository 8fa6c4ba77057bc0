//! The positions that teach the rules.

use strum::VariantArray;

use super::Problem;
use crate::rules::{GameKind, Pit};

/// The variants' names appear in button ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    Sowing,
    ExtraTurn,
    Chaining,
    Capture,
    Guarding,
    Sweep,
    Seeds,
    TwosAndThrees,
    Run,
    Lap,
    Feeding,
    GrandSlam,
}

impl Lesson {
    /// A game's lessons, in teaching order.
    pub fn course(game: GameKind) -> [Self; 6] {
        use Lesson::*;

        match game {
            GameKind::Kalah => [Sowing, ExtraTurn, Chaining, Capture, Guarding, Sweep],
            GameKind::Oware => [Seeds, TwosAndThrees, Run, Lap, Feeding, GrandSlam],
        }
    }

    pub fn game(self) -> GameKind {
        let mut games = GameKind::VARIANTS.iter().copied();
        games.find(|&game| Self::course(game).contains(&self)).expect("each lesson is in a course")
    }

    /// The lesson's number in its course, from 1.
    pub fn number(self) -> usize {
        1 + Self::course(self.game()).into_iter().take_while(|&other| other != self).count()
    }

    pub fn next(self) -> Option<Self> {
        Self::course(self.game()).get(self.number()).copied()
    }

    pub fn problem(self) -> Problem {
        let (start, line) = match self {
            Self::Sowing => ("2,1,2,1,4,0,0/2,2,2,2,2,2,0", "E"),
            Self::ExtraTurn => ("4,2,5,3,1,2,3/4,4,4,4,4,4,4", "D"),
            Self::Chaining => ("1,1,1,1,2,1,9/4,3,4,3,4,4,10", "FEF"),
            Self::Capture => ("1,2,3,0,3,2,9/2,1,8,3,2,1,11", "B"),
            Self::Guarding => ("1,1,1,7,0,0,13/3,1,0,4,2,3,12", "D"),
            Self::Sweep => ("0,2,0,0,4,5,16/0,0,0,0,0,1,20", "BF"),
            Self::Seeds => ("2,1,2,1,4,0,7/4,4,4,4,4,4,7", "E"),
            Self::TwosAndThrees => ("1,4,5,2,4,0,5/4,2,5,4,4,3,5", "C"),
            Self::Run => ("3,0,2,4,4,1,9/1,2,1,5,4,3,9", "E"),
            Self::Lap => ("1,0,2,0,12,13,6/0,1,4,0,3,0,6", "F"),
            Self::Feeding => ("2,1,0,5,2,0,19/0,0,0,0,0,0,19", "E"),
            Self::GrandSlam => ("2,0,1,0,3,1,23/1,2,0,0,0,0,15", "F"),
        };
        let start = start.parse().expect("a lesson starts at a position");
        let line = Pit::parse_line(line).expect("a lesson's line is made of pits");
        Problem::new(self.game(), start, line).expect("a lesson's line is legal")
    }
}
