//! The causes of mistakes, and how each is measured in a line of play.
//!
//! A line's first turn is the mover's, its second is the opponent's reply, and so on.

use std::cmp::Reverse;

use super::Lesson;
use crate::game::{History, Move};
use crate::rules::{Hollow, Position, Rulebook, Rules, Then};

/// A row is short of moves if it has at most this many stones besides those in its fullest pit.
const MAX_BESIDES_FULLEST_PIT: u8 = 3;

/// The causes, with the easiest to see on the board first. The variants' names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    /// The opponent can capture in their next turn.
    AllowedCapture,
    MissedCapture,
    /// A better turn sows more stones into the store.
    MissedChain,
    /// The opponent's reply sows many stones into their store.
    AllowedChain,
    /// The turn adds stones to an opposing row that is short of moves.
    Feeding,
    MissedExtraTurn,
    /// The opponent captures in their second turn.
    AllowedSetUp,
    /// A better pit leads to a capture in the mover's next turn.
    MissedSetUp,
    /// The game ends, and the opponent sweeps up their row.
    AllowedSweep,
    MissedSweep,
    /// The turn gives stones away to an opposing row that has plenty.
    SpentReserve,
}

/// How much of a cause one line has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evidence {
    /// The line, up to the sowing that shows the cause.
    pub line: History,
    /// A number of stones or, for [`Cause::MissedExtraTurn`], of extra turns.
    pub amount: u8,
}

type TurnMeasure = fn(&[Move]) -> u8;

impl Cause {
    /// Measures the cause in `line`, which is best play after one pit.
    pub fn evidence(self, line: &History) -> Evidence {
        let mover = line.setup().first;
        let (turns, measure): (usize, TurnMeasure) = match self {
            Self::AllowedCapture => return largest_capture_in_reply(line),
            Self::MissedCapture => (1, captured),
            Self::MissedChain => (1, sown_into_store),
            Self::AllowedChain => (2, sown_into_store),
            Self::Feeding | Self::SpentReserve => (1, given_away),
            Self::MissedExtraTurn => (1, extra_turns),
            Self::MissedSetUp => (3, captured),
            Self::AllowedSetUp => (4, captured),
            Self::AllowedSweep | Self::MissedSweep => {
                let side = if self.is_harm() { !mover } else { mover };
                let swept = line.moves().last().and_then(Move::swept).unwrap_or_default();
                return Evidence { line: line.clone(), amount: swept[side] };
            }
        };
        let amount = line.turns().nth(turns - 1).map_or(0, measure);
        Evidence { line: line.first_turns(turns), amount }
    }

    /// Whether the bad pit has more of the cause. Otherwise the good pit has more.
    pub fn is_harm(self) -> bool {
        match self {
            Self::AllowedCapture
            | Self::AllowedChain
            | Self::Feeding
            | Self::AllowedSetUp
            | Self::AllowedSweep
            | Self::SpentReserve => true,
            Self::MissedCapture
            | Self::MissedChain
            | Self::MissedExtraTurn
            | Self::MissedSetUp
            | Self::MissedSweep => false,
        }
    }

    /// Whether the cause is about where stones lie, and not about what reaches a store.
    pub fn is_about_rows(self) -> bool {
        matches!(self, Self::Feeding | Self::SpentReserve)
    }

    /// Whether a reader can see the cause without looking past the opponent's reply.
    pub(super) fn is_immediate(self) -> bool {
        !matches!(
            self,
            Self::AllowedSetUp | Self::MissedSetUp | Self::AllowedSweep | Self::MissedSweep
        )
    }

    /// The most of the final margin that the cause can explain, if two pits differ by this `excess`
    /// in `position`. It is zero if the excess is too small to mention.
    pub(super) fn swing(self, excess: u8, position: Position) -> u8 {
        let theirs = position.opponent();
        let fullest = theirs.counts().into_iter().max().unwrap_or(0);
        let is_short_of_moves = theirs.in_pits() - fullest <= MAX_BESIDES_FULLEST_PIT;
        // A stone that changes hands moves the margin by two.
        let (min_excess, stones_at_stake) = match self {
            Self::AllowedCapture | Self::MissedCapture => (2, excess),
            Self::MissedChain
            | Self::AllowedChain
            | Self::AllowedSetUp
            | Self::MissedSetUp
            | Self::AllowedSweep
            | Self::MissedSweep => (3, excess),
            // An extra turn stores one stone, and its free move is worth about two more.
            Self::MissedExtraTurn => (1, 3 * excess),
            // A row that runs out would have left the mover their whole row.
            Self::Feeding if is_short_of_moves => (1, position.mover().in_pits()),
            Self::SpentReserve if !is_short_of_moves => (3, excess),
            Self::Feeding | Self::SpentReserve => return 0,
        };
        if excess < min_excess { 0 } else { stones_at_stake.saturating_mul(2) }
    }

    /// The most sowings that a beginner can follow in this cause's evidence.
    pub(super) fn max_sowings(self) -> usize {
        match self {
            Self::AllowedCapture | Self::MissedCapture => 5,
            Self::AllowedSetUp | Self::MissedSetUp => 6,
            Self::AllowedSweep | Self::MissedSweep => 8,
            // These are totals of a turn, which need not be spelled out.
            Self::MissedChain
            | Self::AllowedChain
            | Self::MissedExtraTurn
            | Self::Feeding
            | Self::SpentReserve => usize::MAX,
        }
    }

    /// The lesson that teaches how to avoid this mistake.
    pub fn lesson(self, rulebook: Rulebook) -> Lesson {
        if rulebook == Rulebook::Oware {
            return match self {
                Self::AllowedCapture | Self::AllowedSetUp => Lesson::WeakPits,
                Self::MissedCapture => Lesson::TwosAndThrees,
                Self::MissedSetUp => Lesson::DoubleThreat,
                _ => Lesson::SpareMoves,
            };
        }
        match self {
            Self::AllowedCapture | Self::AllowedSetUp => Lesson::Danger,
            Self::MissedCapture | Self::MissedSetUp => Lesson::SetUp,
            Self::MissedChain | Self::MissedExtraTurn if rulebook.rules() == Rules::Avalanche => {
                Lesson::RoundTrip
            }
            Self::MissedChain => Lesson::Order,
            Self::MissedExtraTurn => Lesson::Counting,
            Self::AllowedChain => Lesson::Spoiling,
            Self::Feeding => Lesson::Starving,
            Self::AllowedSweep | Self::MissedSweep => Lesson::Ending,
            Self::SpentReserve => Lesson::Reserve,
        }
    }
}

/// The largest capture that the opponent could make in reply, whether or not it is their best move.
/// A reader can see such a capture, so it must count against a good pit too.
fn largest_capture_in_reply(line: &History) -> Evidence {
    let first_turn = line.first_turns(1);
    // Avalanche has no captures, and far too many chains of extra turns to try.
    if line.setup().rulebook.rules() == Rules::Avalanche {
        return Evidence { line: first_turn, amount: 0 };
    }
    largest_capture(first_turn)
}

/// Extends `line` by the shortest turn that makes the largest capture, if any turn captures.
fn largest_capture(line: History) -> Evidence {
    let mut found = Vec::new();
    for longer in line.board().moves().filter_map(|pit| line.followed_by(pit).ok()) {
        let turn = longer.last_turn();
        if turn.last().is_some_and(|mv| mv.sowing.then == Then::Again) {
            found.push(largest_capture(longer));
        } else {
            found.push(Evidence { amount: captured(turn), line: longer });
        }
    }
    let rank = |evidence: &Evidence| (evidence.amount, Reverse(evidence.line.moves().len()));
    found.into_iter().fold(Evidence { line, amount: 0 }, |a, b| std::cmp::max_by_key(a, b, rank))
}

pub(super) fn captured(turn: &[Move]) -> u8 {
    turn.last().and_then(|mv| mv.sowing.capture).map_or(0, |capture| capture.stones)
}

/// The stones that a turn drops into its store, apart from a capture and a sweep.
pub(super) fn sown_into_store(turn: &[Move]) -> u8 {
    let hollows = turn.iter().flat_map(|mv| &mv.sowing.lifts).flat_map(|lift| lift.sown());
    hollows.filter(|&hollow| hollow == Hollow::Store).count() as u8
}

fn extra_turns(turn: &[Move]) -> u8 {
    turn.iter().filter(|mv| mv.sowing.then == Then::Again).count() as u8
}

/// The stones that a turn sows into the opponent's row, less those that an avalanche lifts out again.
fn given_away(turn: &[Move]) -> u8 {
    let is_theirs = |hollow: &Hollow| matches!(hollow, Hollow::Theirs(_));
    let lifts = || turn.iter().flat_map(|mv| &mv.sowing.lifts);
    let sown = lifts().flat_map(|lift| lift.sown()).filter(is_theirs).count();
    let lifted = lifts().filter(|lift| is_theirs(&lift.from)).map(|lift| usize::from(lift.stones));
    sown.saturating_sub(lifted.sum()) as u8
}
