//! Why one pit is better than another: the gain that tells their two lines apart.

use crate::game::{History, Move};
use crate::rules::{Pit, Side};

/// A gain that is further off than the next turn must differ by this many stones to be a reason.
const LEAST_DISTANT_EDGE: u8 = 2;

/// A line of play that ends in a gain. All that is said of it is read from the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub line: History,
    pub gain: Gain,
}

/// The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Gain {
    Capture,
    /// A turn of several sowings, with no capture.
    Chain,
    Sweep,
    /// Nothing stands out, so the stores at the end of the line have to tell.
    Gradual,
}

impl Reason {
    /// What the `better` line wins, or what the `worse` one gives away, whichever says more.
    pub fn between(better: &History, worse: &History) -> Option<Self> {
        let mover = better.setup().first;
        most_telling(edges(better, worse, mover).chain(edges(worse, better, !mover)))
    }

    /// What the `worse` line gives away. It does not reveal the `better` one.
    pub fn against(worse: &History, better: &History) -> Option<Self> {
        most_telling(edges(worse, better, !worse.setup().first))
    }

    /// The first thing worth telling that the line's own side gains in it.
    pub fn within(line: &History) -> Option<Self> {
        gains(line, line.setup().first)
            .into_iter()
            .find(|gain| gain.is_near() || gain.stones() > LEAST_DISTANT_EDGE)
    }

    pub fn gradual(line: History) -> Self {
        Self { line, gain: Gain::Gradual }
    }

    /// The pit that this is a reason for, or against.
    pub fn pit(&self) -> Pit {
        self.line.moves()[0].sowing.pit
    }

    /// Whether the gain is the opponent's.
    pub fn is_given_away(&self) -> bool {
        self.gainer() != self.line.setup().first
    }

    /// Whether the gain comes in the pit's own turn, or in the reply to that one sowing.
    pub fn is_near(&self) -> bool {
        self.line.moves().len() <= self.line.last_turn().len() + 1
    }

    pub fn stones(&self) -> u8 {
        let turn = self.line.last_turn();
        let side = self.gainer();
        let swept = self.swept_by(side);
        match self.gain {
            Gain::Capture => {
                turn.last().and_then(|made| made.sowing.capture).map_or(0, |taken| taken.stones)
            }
            Gain::Chain => self.line.board().score(side) - turn[0].before.score(side) - swept,
            Gain::Sweep => swept,
            Gain::Gradual => self.line.board().score(side),
        }
    }

    fn gainer(&self) -> Side {
        let first = self.line.setup().first;
        match self.gain {
            Gain::Capture | Gain::Chain => self.line.last_turn()[0].side(),
            Gain::Sweep if self.swept_by(first) == 0 => !first,
            Gain::Sweep | Gain::Gradual => first,
        }
    }

    fn swept_by(&self, side: Side) -> u8 {
        self.line.moves().last().and_then(Move::swept).map_or(0, |swept| swept[side])
    }

    fn turns(&self) -> usize {
        self.line.turns().count()
    }
}

/// Each gain that `side` makes in `line`, in order.
fn gains(line: &History, side: Side) -> Vec<Reason> {
    let mut gains = Vec::new();
    let mut sowings = 0;
    for turn in line.turns() {
        sowings += turn.len();
        if turn.iter().any(|made| made.sowing.capture.is_some()) {
            gains.push(Reason { line: line.first(sowings), gain: Gain::Capture });
        } else if turn.len() > 1 {
            gains.push(Reason { line: line.first(sowings), gain: Gain::Chain });
        }
    }
    gains.push(Reason { line: line.clone(), gain: Gain::Sweep });
    gains.retain(|gain| gain.gainer() == side && gain.stones() > 0);
    gains
}

/// The gains of `side` in `line`, each with how much more it is than its like in `other`. One that
/// would have come anyway, even a turn later, is no reason.
fn edges(line: &History, other: &History, side: Side) -> impl Iterator<Item = (Reason, u8)> {
    let anyway = gains(other, side);
    gains(line, side).into_iter().filter_map(move |gain| {
        let is_like = |like: &&Reason| match gain.gain {
            Gain::Sweep => like.gain == Gain::Sweep,
            _ => like.gain != Gain::Sweep && like.turns().abs_diff(gain.turns()) <= 2,
        };
        let like = anyway.iter().filter(is_like).map(Reason::stones).max().unwrap_or(0);
        let least = if gain.is_near() { 1 } else { LEAST_DISTANT_EDGE };
        let edge = gain.stones().checked_sub(like).filter(|&edge| edge >= least)?;
        Some((gain, edge))
    })
}

/// A larger edge says more, and a nearer one is far easier to see.
fn most_telling(edges: impl Iterator<Item = (Reason, u8)>) -> Option<Reason> {
    let weight =
        |(gain, edge): &(Reason, u8)| 100_000 * usize::from(*edge).pow(2) / gain.turns().pow(3);
    edges.max_by_key(weight).map(|(gain, _)| gain)
}
