//! Why one pit is better than another, in terms that a beginner can check on the board.
//!
//! A reason names a gain only if that accounts for at least half of what the worse pit costs.
//! Otherwise the difference is slow, and the reason says what it is about.

use super::line::MAX_DESCRIBED_SOWINGS;
use super::{Gain, GainKind};
use crate::engine::Scale;
use crate::game::{History, Move};
use crate::rules::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The worse pit was played, and the opponent then made this gain.
    Allowed(Gain),
    /// After the worse pit, the opponent can make this gain.
    Allows(Gain),
    /// The better pit makes this gain.
    Wins(Gain),
    /// The better pit prevents this capture, which the opponent threatens.
    Guards(Gain),
    Slow(Theme),
}

/// What a slow difference is about. The names are stored in the database, so they must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// The better pit does better in the sweep that ends the game.
    FinalSweep,
    /// Its turn has more sowings.
    ExtraTurns,
    /// Its turn leaves more stones in its own row.
    Keeping,
    /// None of those. What is left is who has the good moves ready.
    Tempo,
}

/// The best play after each of two pits, from the same board.
pub struct LineComparison {
    better: History,
    worse: History,
    /// The stones that are at stake.
    cost: u8,
}

/// Where values are chances, a mistake is taken to cost this many stones at least. The smallest
/// capture accounts for half of that.
const MIN_STAKE: u8 = 4;

impl Reason {
    pub fn gain(&self) -> Option<&Gain> {
        match self {
            Self::Allowed(gain) | Self::Allows(gain) | Self::Wins(gain) | Self::Guards(gain) => {
                Some(gain)
            }
            Self::Slow(_) => None,
        }
    }

    /// The sowings that it speaks of, if they start with the better pit or the worse.
    pub fn line(&self) -> Option<&History> {
        match self {
            Self::Allowed(gain) | Self::Allows(gain) | Self::Wins(gain) => Some(&gain.line),
            Self::Guards(_) | Self::Slow(_) => None,
        }
    }
}

impl LineComparison {
    /// `cost` is how much less the worse pit is worth, on the scale of its game.
    pub fn new(better: History, worse: History, cost: u8) -> Self {
        let cost = match Scale::of(better.kind()) {
            Scale::Margin => cost,
            // A chance is no number of stones, so what the lines soon bank stands in for it.
            Scale::Chance => {
                let gap = early_lead(&better) - early_lead(&worse);
                u8::try_from(gap).unwrap_or(0).max(MIN_STAKE)
            }
        };
        Self { better, worse, cost }
    }

    /// Why the worse pit was a mistake, in a game that went on as `sequel`.
    pub fn against_played(&self, sequel: &History) -> Reason {
        let mut mv = Gain::all(sequel, !self.mover());
        // Players often make threats that lead nowhere. Only those of best play are to blame.
        mv.retain(|gain| gain.kind != GainKind::Threat);
        self.against_worse(mv, opponents_gains(&self.worse))
    }

    /// Why the worse pit fails, for a reader who is shown the best play after it.
    pub fn against_tried(&self) -> Reason {
        self.against_worse(Vec::new(), Gain::all(&self.worse, !self.mover()))
    }

    /// Why the better pit is a good move. It says nothing of the worse one.
    pub fn for_better(&self) -> Reason {
        // What a turn banks is worth telling even if another pit would bank as much.
        let mut banked = Gain::all(&self.better, self.mover());
        banked.retain(|gain| gain.is_immediate() && gain.kind != GainKind::Threat);
        let banks = self.significant_gains(banked, &[]).into_iter().map(Reason::Wins);

        let start = self.better.prefix(0);
        let threat = Vec::from_iter(Gain::threatened_on(start.board()));
        let guards = self
            .significant_gains(threat, &opponents_gains(&self.better))
            .into_iter()
            .map(Reason::Guards);
        let wins = self.better_pits_gains().into_iter().map(Reason::Wins);
        self.most_visible(banks.chain(guards).chain(wins))
    }

    /// The opponent has `made` some gains, and others are `open` to them.
    fn against_worse(&self, mv: Vec<Gain>, open: Vec<Gain>) -> Reason {
        let baseline = opponents_gains(&self.better);
        let allowed = self.significant_gains(mv, &baseline).into_iter().map(Reason::Allowed);
        let allows = self.significant_gains(open, &baseline).into_iter().map(Reason::Allows);
        let wins = self.better_pits_gains().into_iter().map(Reason::Wins);
        self.most_visible(allowed.chain(allows).chain(wins))
    }

    fn mover(&self) -> Side {
        self.better.setup().first
    }

    fn better_pits_gains(&self) -> Vec<Gain> {
        let baseline = Gain::all(&self.worse, self.mover());
        self.significant_gains(Gain::all(&self.better, self.mover()), &baseline)
    }

    /// Those of `gains` that can be told, and that account for half of the cost.
    ///
    /// What a side gains `anyway`, in the other line, explains nothing. So the excess over that must
    /// be worth half of the cost too. A stone that changes hands moves the margin by two.
    fn significant_gains(&self, mut gains: Vec<Gain>, baseline: &[Gain]) -> Vec<Gain> {
        // Where values are chances, nothing shows that the stones sown across made the difference.
        if Scale::of(self.better.kind()) == Scale::Chance {
            gains.retain(|gain| gain.kind != GainKind::Gift);
        }
        gains.retain(|gain| {
            let similar = baseline.iter().filter(|other| are_similar(gain.kind, other.kind));
            let in_baseline = similar.map(Gain::stones).max().unwrap_or(0);
            let stones = i16::from(gain.stones());
            let excess = stones - i16::from(in_baseline);
            gain.is_describable()
                && self.is_half_of_cost(stones)
                && self.is_half_of_cost(2 * excess)
        });
        gains
    }

    fn is_half_of_cost(&self, stones: i16) -> bool {
        2 * stones >= i16::from(self.cost)
    }

    /// Stones that reach a store at once are the easiest to see. Of equals, the first is taken.
    fn most_visible(&self, reasons: impl Iterator<Item = Reason>) -> Reason {
        let rank = |gain: &Gain| match gain.kind {
            GainKind::Capture | GainKind::Chain if gain.is_immediate() => 0,
            GainKind::Capture | GainKind::Chain | GainKind::Sweep => 1,
            GainKind::Threat => 2,
            GainKind::Gift => 3,
        };
        let plainest = reasons.min_by_key(|reason| reason.gain().map(rank));
        plainest.unwrap_or_else(|| Reason::Slow(self.theme()))
    }

    fn theme(&self) -> Theme {
        let mover = self.mover();
        if let (Some(better), Some(worse)) = (swept(&self.better), swept(&self.worse))
            && self.is_half_of_cost(better - worse)
        {
            return Theme::FinalSweep;
        }
        let better = self.better.turns().next().unwrap_or_default();
        let worse = self.worse.turns().next().unwrap_or_default();
        let kept = |turn: &[Move]| turn.last().map(|last| last.after().rows()[mover].in_pits());
        if better.len() > worse.len() {
            Theme::ExtraTurns
        } else if kept(better) > kept(worse) {
            Theme::Keeping
        } else {
            Theme::Tempo
        }
    }
}

/// What the opponent gains in `line`, or could capture at once instead.
fn opponents_gains(line: &History) -> Vec<Gain> {
    let first_turn = line.turns().next().unwrap_or_default();
    let mut gains = Gain::all(line, !line.setup().first);
    gains.extend(Gain::largest_capture(&line.prefix(first_turn.len())));
    gains
}

fn are_similar(one: GainKind, other: GainKind) -> bool {
    let is_banked = |prize| matches!(prize, GainKind::Capture | GainKind::Chain);
    one == other || (is_banked(one) && is_banked(other))
}

/// How far the line's first mover is ahead, after the sowings that a reason looks at.
fn early_lead(line: &History) -> i16 {
    let mover = line.setup().first;
    let board = line.prefix(MAX_DESCRIBED_SOWINGS + 1).board();
    i16::from(board.score(mover)) - i16::from(board.score(!mover))
}

/// How much more the line's first mover sweeps up than the opponent, if it goes to the end.
fn swept(line: &History) -> Option<i16> {
    let mover = line.setup().first;
    let swept = line.moves().last()?.swept()?;
    Some(i16::from(swept[mover]) - i16::from(swept[!mover]))
}
