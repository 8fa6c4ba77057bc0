//! The lessons: courses of positions that teach the rules and the strategy of each game.

use strum::VariantArray;

use super::Problem;
use crate::rules::{GameKind, Pit, Rulebook, Rules};

/// The courses, in teaching order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Course {
    KalahRules,
    KalahStrategy,
    Avalanche,
    OwareRules,
    OwareStrategy,
}

/// The variants' names are stored, and appear in button ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    Sowing,
    ExtraTurn,
    Chaining,
    Capture,
    Guarding,
    Sweep,

    Opening,
    Counting,
    Order,
    SetUp,
    Danger,
    Reserve,
    Starving,
    Ending,

    Relay,
    RoundTrip,
    Spoiling,

    Seeds,
    TwosAndThrees,
    Run,
    Lap,
    Feeding,
    GrandSlam,

    WeakPits,
    DoubleThreat,
    BigPit,
    SpareMoves,
}

impl Course {
    pub fn all_of(game: GameKind) -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(move |course| course.rulebook().kind() == game)
    }

    pub fn lessons(self) -> &'static [Lesson] {
        use Lesson::*;

        match self {
            Self::KalahRules => &[Sowing, ExtraTurn, Chaining, Capture, Guarding, Sweep],
            Self::KalahStrategy => {
                &[Opening, Counting, Order, SetUp, Danger, Reserve, Starving, Ending]
            }
            Self::Avalanche => &[Relay, RoundTrip, Spoiling],
            Self::OwareRules => &[Seeds, TwosAndThrees, Run, Lap, Feeding, GrandSlam],
            Self::OwareStrategy => &[WeakPits, DoubleThreat, BigPit, SpareMoves],
        }
    }

    pub fn rulebook(self) -> Rulebook {
        match self {
            Self::KalahRules | Self::KalahStrategy => Rulebook::Kalah(Rules::Standard),
            Self::Avalanche => Rulebook::Kalah(Rules::Avalanche),
            Self::OwareRules | Self::OwareStrategy => Rulebook::Oware,
        }
    }

    /// Whether this is its game's first course, which is all that a newcomer needs before playing.
    pub fn is_introduction(self) -> bool {
        matches!(self, Self::KalahRules | Self::OwareRules)
    }
}

impl Lesson {
    /// A game's lessons, in teaching order.
    pub fn all_of(game: GameKind) -> impl Iterator<Item = Self> {
        Course::all_of(game).flat_map(Course::lessons).copied()
    }

    /// The first of a game's lessons that is not `finished`, or its very first if they all are.
    pub fn first_unfinished(game: GameKind, finished: &[Self]) -> Self {
        let first = Self::all_of(game).min_by_key(|lesson| finished.contains(lesson));
        first.expect("each game has lessons")
    }

    pub fn course(self) -> Course {
        let mut courses = Course::VARIANTS.iter().copied();
        courses.find(|course| course.lessons().contains(&self)).expect("each lesson is in a course")
    }

    pub fn game(self) -> GameKind {
        self.course().rulebook().kind()
    }

    /// The lesson's number in its course, from 1.
    pub fn number(self) -> usize {
        1 + self.course().lessons().iter().take_while(|&&other| other != self).count()
    }

    /// The game's next lesson, which may be in another course.
    pub fn next(self) -> Option<Self> {
        Self::all_of(self.game()).skip_while(|&other| other != self).nth(1)
    }

    pub fn ends_introduction(self) -> bool {
        self.course().is_introduction() && self.course().lessons().last() == Some(&self)
    }

    pub fn problem(self) -> Problem {
        let (start, line) = match self {
            Self::Sowing => ("2,1,2,1,4,0,0/2,2,2,2,2,2,0", "E"),
            Self::ExtraTurn => ("4,2,5,3,1,2,3/4,4,4,4,4,4,4", "D"),
            Self::Chaining => ("1,1,1,1,2,1,9/4,3,4,3,4,4,10", "FEF"),
            Self::Capture => ("1,2,3,0,3,2,9/2,1,8,3,2,1,11", "B"),
            Self::Guarding => ("1,1,1,7,0,0,13/3,1,0,4,2,3,12", "D"),
            Self::Sweep => ("0,2,0,0,4,5,16/0,0,0,0,0,1,20", "BF"),

            Self::Opening => ("4,4,4,4,4,4,0/4,4,4,4,4,4,0", "C"),
            Self::Counting => ("2,2,4,1,3,0,12/3,1,3,1,3,1,12", "CF"),
            Self::Order => ("2,1,1,0,2,1,12/1,1,4,2,2,6,13", "FEFC"),
            Self::SetUp => ("1,2,0,3,0,2,13/1,1,7,1,2,1,14", "DB"),
            Self::Danger => ("2,9,3,0,1,0,14/2,0,0,1,0,1,15", "B"),
            Self::Reserve => ("0,0,2,0,4,6,16/0,0,0,0,2,2,16", "C"),
            Self::Starving => ("2,0,5,5,0,3,16/0,0,0,0,1,0,16", "A"),
            Self::Ending => ("0,0,0,0,2,1,22/0,0,2,0,0,2,19", "FEF"),

            Self::Relay => ("3,1,2,2,0,0,16/1,2,1,2,0,2,16", "A"),
            Self::RoundTrip => ("1,3,3,2,3,0,15/2,0,0,2,0,2,15", "EDE"),
            Self::Spoiling => ("0,0,3,2,0,2,16/3,0,1,0,2,3,16", "F"),

            Self::Seeds => ("4,4,3,0,4,0,7/4,4,4,4,3,0,7", "E"),
            Self::TwosAndThrees => ("1,4,5,2,4,0,5/4,2,5,4,4,3,5", "C"),
            Self::Run => ("3,0,2,4,4,1,9/1,2,1,5,4,3,9", "E"),
            Self::Lap => ("1,0,2,0,12,13,6/0,1,4,0,3,0,6", "F"),
            Self::Feeding => ("2,1,0,5,2,0,19/0,0,0,0,0,0,19", "E"),
            Self::GrandSlam => ("2,0,1,0,3,1,23/1,2,0,0,0,0,15", "F"),

            Self::WeakPits => ("2,2,4,2,0,4,8/0,4,0,4,5,5,8", "B"),
            Self::DoubleThreat => ("0,3,3,0,4,3,12/2,1,0,2,4,2,12", "B"),
            Self::BigPit => ("0,0,0,1,1,13,10/0,1,0,1,0,0,21", "E"),
            Self::SpareMoves => ("2,0,0,3,0,2,19/0,0,0,0,1,1,20", "A"),
        };
        let start = start.parse().expect("a lesson starts at a position");
        let line = Pit::parse_line(line).expect("a lesson's line is made of pits");
        Problem::new(self.course().rulebook(), start, line).expect("a lesson's line is legal")
    }
}
