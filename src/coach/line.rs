//! Extends a line of moves with best play.

use crate::engine::{Engine, Verdict, Watcher, is_quickly_proved};
use crate::game::History;
use crate::rules::{Pit, State, Then};

/// A beginner can follow a line of this many sowings in words.
pub const MAX_DESCRIBED_SOWINGS: usize = 4;

/// A reason looks this many turns ahead: two of each player's.
pub const HORIZON_TURNS: usize = 4;

/// Extends `line` with the best pits that `judge` finds, while `go_on` holds.
pub fn play_on(
    line: &mut History,
    go_on: impl Fn(&History) -> bool,
    mut judge: impl FnMut(&State) -> Verdict,
) {
    while go_on(line) {
        let verdict = judge(line.state());
        let Some(pit) = most_natural(line.state(), &verdict.pits) else { return };
        line.sow(pit).expect("a verdict names legal pits");
    }
}

/// Extends `line` with best play, to the end of the game or until it has this many `sowings`.
pub fn played_out(
    engine: &Engine,
    mut line: History,
    sowings: usize,
    watcher: &mut Watcher<'_>,
) -> History {
    let has_room = |line: &History| line.moves().len() < sowings;
    play_on(&mut line, has_room, |state| engine.timed_verdict(state, watcher));
    line
}

/// Extends `line` as far as a reason looks, or to the end of the game if that is near.
///
/// The result does not depend on time or the engine's tables, so a move's reason never varies.
pub fn deterministic_line(engine: &Engine, mut line: History) -> History {
    let is_endgame = is_quickly_proved(line.prefix(0).state());
    let go_on = |line: &History| is_endgame || turns_completed(line) < HORIZON_TURNS;
    play_on(&mut line, go_on, |state| engine.deterministic_verdict(state));
    line
}

pub fn turns_completed(line: &History) -> usize {
    line.moves().iter().filter(|mv| mv.sowing.then != Then::Again).count()
}

/// The one of `pits` that a person would look at first: an extra turn, or else whatever banks the most.
pub fn most_natural(state: &State, pits: &[Pit]) -> Option<Pit> {
    let sowings = pits.iter().filter_map(|&pit| state.clone().sow(pit).ok());
    let best =
        sowings.max_by_key(|sowing| (sowing.then == Then::Again, sowing.board.mover().store()));
    Some(best?.pit)
}
