//! Why one pit is better than another, in terms that a beginner can check on the board.
//!
//! A reason names a gain only if it accounts for at least half of what the worse pit costs.
//! Otherwise the reason is `Slow`, and names only a general theme.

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

/// The general cause of a loss that no single gain explains. The variants' names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// The better pit does better in the sweep that ends the game.
    FinalSweep,
    /// The better pit's turn has more sowings.
    ExtraTurns,
    /// The better pit's turn leaves more stones in the mover's row.
    Keeping,
    /// No other theme fits, so the difference is in who has good moves ready.
    Tempo,
}

/// The best play after each of two pits, from the same board.
pub struct LineComparison {
    better: History,
    worse: History,
    /// How many stones the worse pit loses.
    cost: u8,
}

/// The least cost of a mistake in Oware, whose values are chances and not stones. The smallest
/// capture accounts for half of this.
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

    /// The reason's line of sowings, if it starts with the better or the worse pit.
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
            // A chance is not a number of stones, so compare what the two lines bank early.
            Scale::Chance => {
                let gap = early_lead(&better) - early_lead(&worse);
                u8::try_from(gap).unwrap_or(0).max(MIN_STAKE)
            }
        };
        Self { better, worse, cost }
    }

    /// Why the worse pit was a mistake, in a game that went on as `sequel`.
    pub fn against_played(&self, sequel: &History) -> Reason {
        let mut made = Gain::all(sequel, !self.mover());
        // Count only the threats of best play. Those made in the game often lead nowhere.
        made.retain(|gain| gain.kind != GainKind::Threat);
        self.against_worse(made, opponents_gains(&self.worse))
    }

    /// Why the worse pit fails, for a reader who is shown the best play after it.
    pub fn against_tried(&self) -> Reason {
        self.against_worse(Vec::new(), Gain::all(&self.worse, !self.mover()))
    }

    /// Why the better pit is a good move, without mentioning the worse one.
    pub fn for_better(&self) -> Reason {
        // What the turn banks is worth saying even if another pit would bank as much.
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

    /// Picks a reason from the gains that the opponent `made`, and those `open` to best play.
    fn against_worse(&self, made: Vec<Gain>, open: Vec<Gain>) -> Reason {
        let baseline = opponents_gains(&self.better);
        let allowed = self.significant_gains(made, &baseline).into_iter().map(Reason::Allowed);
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

    /// The `gains` that can be described, and that account for half of the cost.
    ///
    /// What the side also gains in the other line, the `baseline`, explains nothing. So the excess
    /// over that must be worth half of the cost too. A stone that changes hands moves the margin by
    /// two.
    fn significant_gains(&self, mut gains: Vec<Gain>, baseline: &[Gain]) -> Vec<Gain> {
        // In Oware, a chance of winning cannot show that the stones sown across mattered.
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

    /// Picks the reason that is easiest to see, preferring stones that reach a store at once.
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
    let is_banked = |kind| matches!(kind, GainKind::Capture | GainKind::Chain);
    one == other || (is_banked(one) && is_banked(other))
}

/// How far the line's first mover is ahead, after the sowings that a reason looks at.
fn early_lead(line: &History) -> i16 {
    let mover = line.setup().first;
    let board = line.prefix(MAX_DESCRIBED_SOWINGS + 1).board();
    i16::from(board.score(mover)) - i16::from(board.score(!mover))
}

/// How many more stones the line's first mover sweeps up than the opponent, if the game ends.
fn swept(line: &History) -> Option<i16> {
    let mover = line.setup().first;
    let swept = line.moves().last()?.swept()?;
    Some(i16::from(swept[mover]) - i16::from(swept[!mover]))
}
