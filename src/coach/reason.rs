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

/// What a line wins. The names are stored in the database, so they must not change.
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
        let won = edges(better, worse, mover);
        let given_away = edges(worse, better, !mover);
        most_telling(won.chain(given_away))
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

    /// The size of the gain. For a gradual one, it is the whole store at the end of the line.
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

/// A gain in one line that the other line does not match.
struct Edge {
    gain: Reason,
    /// How many stones more it is than the most that a similar gain in the other line brings.
    stones: u8,
}

/// The gains of `side` in `line` that are larger than in `other`. A gain that would have come
/// anyway, even a turn later, is no reason to prefer a line.
fn edges(line: &History, other: &History, side: Side) -> impl Iterator<Item = Edge> {
    let other_gains = gains(other, side);
    gains(line, side).into_iter().filter_map(move |gain| {
        let similar = other_gains.iter().filter(|other| are_similar(&gain, other));
        let gained_anyway = similar.map(Reason::stones).max().unwrap_or(0);
        let stones = gain.stones().saturating_sub(gained_anyway);
        let least = if gain.is_near() { 1 } else { LEAST_DISTANT_EDGE };
        (stones >= least).then_some(Edge { gain, stones })
    })
}

/// Sweeps are compared with each other, and other gains with those that come at about the same time.
fn are_similar(one: &Reason, other: &Reason) -> bool {
    match one.gain {
        Gain::Sweep => other.gain == Gain::Sweep,
        _ => other.gain != Gain::Sweep && other.turns().abs_diff(one.turns()) <= 2,
    }
}

/// A larger edge says more, and a nearer one is far easier to see.
fn most_telling(edges: impl Iterator<Item = Edge>) -> Option<Reason> {
    let weight = |edge: &Edge| 100_000 * usize::from(edge.stones).pow(2) / edge.gain.turns().pow(3);
    edges.max_by_key(weight).map(|edge| edge.gain)
}
