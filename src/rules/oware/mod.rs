//! Oware, by the Abapa rules. Its stones are called seeds, and only captures fill its stores.

#[cfg(test)]
mod tests;

use super::sowing::{Reach, SowingPath, Spreads};
use super::{
    Capture, Hollow, IllegalMove, Lift, Pit, Position, Row, Sowing, Sweep, SweepCause, Then,
};

/// The number of seeds in every game, in its pits and stores together.
pub const SEEDS: u8 = 48;
/// A store with this many seeds wins at once.
pub const MAJORITY: u8 = SEEDS / 2 + 1;

static SPREADS: Spreads = SowingPath::OtherPits.spreads();

/// A position, with the earlier positions that count for the rule on repetition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwareState {
    pub position: Position,
    /// The positions since the last capture, oldest first, each seen from its own mover.
    pub earlier: Vec<Position>,
}

/// A move's result for the search. Unlike a [`Sowing`], it has no `Vec`, so it allocates nothing.
#[derive(Clone, Copy)]
pub struct Step {
    pub board: Position,
    pub then: Then,
    pub capture: Option<Capture>,
    is_grand_slam: bool,
    sweep: Option<Sweep>,
}

impl OwareState {
    /// A state with no earlier positions.
    pub fn at(position: Position) -> Self {
        Self { position, earlier: Vec::new() }
    }

    pub fn start() -> Self {
        Self::at(Position::even_start(SEEDS / 12))
    }

    /// Sows `pit`, and returns what happened.
    pub fn sow(&mut self, pit: Pit) -> Result<Sowing, IllegalMove> {
        let position = self.position;
        let stones = position.mover.pit(pit);
        if is_over(position) {
            return Err(IllegalMove::GameOver);
        }
        if stones == 0 {
            return Err(IllegalMove::EmptyPit(pit));
        }
        if playable(position).pit(pit) == 0 {
            return Err(IllegalMove::Starves(pit));
        }
        let Step { board, then, capture, is_grand_slam, sweep } =
            step(position, pit, &self.earlier);
        let lifts = vec![Lift { from: Hollow::Own(pit), stones, path: SowingPath::OtherPits }];
        let sowing = Sowing { pit, lifts, capture, is_grand_slam, sweep, then, board };
        self.apply(&sowing);
        Ok(sowing)
    }

    pub(super) fn apply(&mut self, sowing: &Sowing) {
        if sowing.capture.is_some() {
            self.earlier.clear();
        } else {
            self.earlier.push(self.position);
        }
        self.position = sowing.next();
    }
}

pub fn is_over(position: Position) -> bool {
    playable(position).is_empty()
}

/// The pits that the mover may sow, A first.
#[inline]
pub fn moves(position: Position) -> impl Iterator<Item = Pit> {
    playable(position).occupied_pits()
}

/// Sows a pit that is known to be one of [`moves`]. `earlier` is as in a [`OwareState`].
#[inline(always)]
pub fn step(position: Position, pit: Pit, earlier: &[Position]) -> Step {
    let mut board = position;
    let seeds = board.mover.take(pit);
    let spread = &SPREADS[pit.index()][usize::from(seeds)];
    board.mover.0 += spread.mover;
    board.opponent.0 += spread.opponent;

    let mut capture = None;
    let mut is_grand_slam = false;
    if let Some((taken, rest)) = take_twos_and_threes(board.opponent, spread.last) {
        if rest.is_empty() {
            is_grand_slam = true;
        } else {
            board.opponent = rest;
            board.mover.bank(taken.stones);
            capture = Some(taken);
        }
    }

    let next = board.flipped();
    let mut step = Step { board, then: Then::Over, capture, is_grand_slam, sweep: None };
    if board.mover.store() >= MAJORITY {
        return step;
    }
    // Compare with every second earlier position, since those had the same player to move.
    if earlier.iter().rev().step_by(2).any(|&before| before == next) {
        step.sweep = Some(Sweep::of(&mut step.board, SweepCause::Repetition));
    } else if is_over(next) {
        step.sweep = Some(Sweep::of(&mut step.board, SweepCause::CannotFeed));
    } else {
        step.then = Then::Pass;
    }
    step
}

/// The mover's row, with only the pits that may be sown.
#[inline(always)]
pub(super) fn playable(position: Position) -> Row {
    let Position { mover, opponent } = position;
    if mover.store().max(opponent.store()) >= MAJORITY {
        return Row(0);
    }
    if !opponent.is_empty() {
        return mover;
    }
    let falls_short = |&pit: &Pit| pit.index() + usize::from(mover.pit(pit)) < 6;
    Pit::ALL.into_iter().filter(falls_short).fold(mover, Row::without)
}

/// What a last seed in `at` would capture from the opponent's `row`, and what would be left.
#[inline(always)]
fn take_twos_and_threes(mut row: Row, at: Hollow) -> Option<(Capture, Row)> {
    let Hollow::Theirs(last) = at else { return None };
    let mut stones = 0;
    let mut pits: u8 = 0;
    for &pit in Pit::ALL[..=last.index()].iter().rev() {
        if !matches!(row.pit(pit), 2 | 3) {
            break;
        }
        stones += row.take(pit);
        pits += 1;
    }
    let reach = Reach::Before(pits.checked_sub(1)?);
    Some((Capture { at, stones, reach }, row))
}
