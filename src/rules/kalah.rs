//! Kalah: its rule sets, and the one implementation of a move, for players and for the search alike.

use super::sowing::{Reach, SowingPath, Spreads};
use super::{
    Capture, Hollow, IllegalMove, Lift, Pit, Position, Row, Sowing, Sweep, SweepCause, Then,
    UnknownName,
};

static SPREADS: Spreads = SowingPath::Whole.spreads();

/// A rule set of Kalah. Its name, as `Display` and `FromStr` use it, is in kebab case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[non_exhaustive]
pub enum Rules {
    /// A last stone in an empty pit of yours captures, if it faces stones.
    #[default]
    Standard,
    /// That stone goes to your store even when the facing pit is empty.
    EmptyCapture,
    /// An empty pit on the opponent's side captures too.
    EitherSide,
    /// No captures. A last stone in an occupied pit lifts that pit and sows on.
    Avalanche,
}

/// A [`Sowing`] without its lifts, so that the search allocates nothing.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub board: Position,
    pub then: Then,
    pub capture: Option<Capture>,
    sweep: Option<Sweep>,
}

impl Position {
    /// Whether a row is empty, which ends a game of Kalah.
    #[inline]
    pub const fn is_over(self) -> bool {
        self.mover.is_empty() || self.opponent.is_empty()
    }

    /// The pits that the mover may sow in Kalah, A first.
    #[inline]
    pub fn moves(self) -> impl Iterator<Item = Pit> {
        self.playable().occupied_pits()
    }

    /// The mover's row, with only the pits that may be sown.
    #[inline]
    pub(super) const fn playable(self) -> Row {
        if self.is_over() { Row(0) } else { self.mover }
    }

    /// Sows `pit`, and returns what happened.
    pub fn sow(self, pit: Pit, rules: Rules) -> Result<Sowing, IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        if self.mover.pit(pit) == 0 {
            return Err(IllegalMove::EmptyPit(pit));
        }
        let mut lifts = Vec::new();
        let Step { board, then, capture, sweep } = self.play(pit, rules, |lift| lifts.push(lift));
        Ok(Sowing { pit, lifts, capture, is_grand_slam: false, sweep, then, board })
    }

    /// Sows a pit that is known to be one of [`Position::moves`].
    #[inline(always)]
    pub(crate) fn step(self, pit: Pit, rules: Rules) -> Step {
        self.play(pit, rules, |_| ())
    }

    #[inline(always)]
    fn play(mut self, pit: Pit, rules: Rules, mut on_lift: impl FnMut(Lift)) -> Step {
        let mut last = self.scatter(Hollow::Own(pit), &mut on_lift);
        // Each lap banks a stone, so an avalanche cannot run for ever.
        while rules == Rules::Avalanche && last != Hollow::Store && self.stones_in(last) > 1 {
            last = self.scatter(last, &mut on_lift);
        }
        let capture = self.capture(last, rules);
        let sweep =
            if self.is_over() { Some(Sweep::of(&mut self, SweepCause::EmptyRow)) } else { None };
        let then = match (sweep, last) {
            (Some(_), _) => Then::Over,
            (None, Hollow::Store) => Then::Again,
            (None, _) => Then::Pass,
        };
        Step { board: self, then, capture, sweep }
    }

    /// Lifts and drops the stones of `from`, and returns where the last one fell.
    #[inline(always)]
    fn scatter(&mut self, from: Hollow, on_lift: &mut impl FnMut(Lift)) -> Hollow {
        let stones = self.take(from);
        on_lift(Lift { from, stones, path: SowingPath::Whole });
        let spread = &SPREADS[from.index()][usize::from(stones)];
        self.mover.0 += spread.mover;
        self.opponent.0 += spread.opponent;
        spread.last
    }

    #[inline(always)]
    fn capture(&mut self, at: Hollow, rules: Rules) -> Option<Capture> {
        let may_capture = match at {
            Hollow::Own(_) => rules != Rules::Avalanche,
            Hollow::Theirs(_) => rules == Rules::EitherSide,
            Hollow::Store => false,
        };
        if !may_capture || self.stones_in(at) != 1 {
            return None;
        }
        let facing = at.facing()?;
        if self.stones_in(facing) == 0 && rules != Rules::EmptyCapture {
            return None;
        }
        let stones = self.take(at) + self.take(facing);
        self.mover.bank(stones);
        Some(Capture { at, stones, reach: Reach::Facing })
    }

    #[inline(always)]
    fn stones_in(self, hollow: Hollow) -> u8 {
        match hollow {
            Hollow::Own(pit) => self.mover.pit(pit),
            Hollow::Store => self.mover.store(),
            Hollow::Theirs(pit) => self.opponent.pit(pit),
        }
    }

    #[inline(always)]
    fn take(&mut self, hollow: Hollow) -> u8 {
        match hollow {
            Hollow::Own(pit) => self.mover.take(pit),
            Hollow::Store => unreachable!("stones never leave a store"),
            Hollow::Theirs(pit) => self.opponent.take(pit),
        }
    }
}
