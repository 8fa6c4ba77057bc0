//! How a game goes on, if both sides play their best.

use crate::engine::{Engine, Verdict, Watcher, estimate};
use crate::game::History;
use crate::rules::{Pit, Position, Rules, Then};

/// A beginner can follow a line of this many sowings in words.
pub const MOST_TOLD: usize = 4;

/// With no more stones in play, a proof takes milliseconds under any rules.
const QUICKLY_PROVED: u8 = 22;
const ESTIMATE_NODES: u64 = 20_000;

/// Extends `line` with the best pits that `judge` finds, for as long as `go_on` holds.
pub fn play_on(
    line: &mut History,
    go_on: impl Fn(&History) -> bool,
    mut judge: impl FnMut(Position, Rules) -> Verdict,
) {
    let rules = line.setup().rules;
    while go_on(line) {
        let position = line.board().position;
        let verdict = judge(position, rules);
        let Some(pit) = most_appealing(position, rules, verdict.pits) else { return };
        line.sow(pit).expect("a verdict names legal pits");
    }
}

/// `line`, played on to the end of the game.
pub fn played_out(engine: &Engine, mut line: History, watcher: &mut Watcher<'_>) -> History {
    play_on(&mut line, |_| true, |position, rules| timed_verdict(engine, position, rules, watcher));
    line
}

/// `line`, played on as far as a reason looks, and to the end if that is near.
///
/// It depends on neither the time nor the tables, so a move's reason is the same whenever it is asked.
pub fn steady(engine: &Engine, mut line: History) -> History {
    let is_endgame = line.setup().start.in_play() <= QUICKLY_PROVED;
    let judge = |position: Position, rules| {
        if position.in_play() <= QUICKLY_PROVED {
            engine.judge(position, rules, &mut |_| true)
        } else {
            estimate(position, rules, ESTIMATE_NODES)
        }
    };
    play_on(&mut line, |line| is_endgame || is_within_sight(line), judge);
    line
}

/// Whether a reason would look at the next sowing. It looks at the four after the first, and at
/// two whole turns.
pub fn is_within_sight(line: &History) -> bool {
    line.moves().len() <= MOST_TOLD || turns_completed(line) < 2
}

pub fn turns_completed(line: &History) -> usize {
    line.moves().iter().filter(|made| made.sowing.then != Then::Again).count()
}

/// It is proved if `watcher` leaves time for that.
pub fn timed_verdict(
    engine: &Engine,
    position: Position,
    rules: Rules,
    watcher: &mut Watcher<'_>,
) -> Verdict {
    engine.best_so_far(position, rules, ESTIMATE_NODES, watcher)
}

/// The pit that a person would look at first: an extra turn, or else whatever banks the most.
pub fn most_appealing(
    position: Position,
    rules: Rules,
    pits: impl IntoIterator<Item = Pit>,
) -> Option<Pit> {
    pits.into_iter().max_by_key(|&pit| {
        let step = position.step(pit, rules);
        (step.then == Then::Again, step.board.mover().store())
    })
}
