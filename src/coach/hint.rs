//! The best pit, with a reason taken from the line that follows it.

use super::play_best_while;
use crate::engine::{Engine, Score, Watcher};
use crate::game::{History, Move};
use crate::rules::{Pit, Position, Rules, Then};

/// As much of a turn as is worth spelling out.
const LONGEST_CHAIN: usize = 4;
/// With no more in play than this, the whole rest of the game is quick to prove.
const ENDGAME_STONES: u8 = 18;
/// A smaller capture or sweep is seldom the reason for a move.
const WORTH_MENTIONING: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub pit: Pit,
    pub reason: Reason,
    pub score: Score,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    OnlyMove,
    /// An extra turn, the best pits after it, and what they all bank.
    Chain {
        then: Vec<Pit>,
        banked: u8,
    },
    Capture {
        stones: u8,
    },
    /// The opponent was threatening to capture this many, and is left with nothing much.
    Guard {
        stones: u8,
    },
    /// Best play ends with this many left in the player's row.
    Sweep {
        stones: u8,
    },
    /// It leads to the best position, for no reason that is short to tell.
    Quiet,
}

/// `None` if the game is over.
pub fn hint(engine: &Engine, history: &History, watcher: &mut Watcher<'_>) -> Option<Hint> {
    let (board, rules) = (history.board(), history.setup().rules);
    let verdict = engine.judge(board.position, rules, watcher);
    // Among equals, the pit that banks the most is the easiest to see the point of.
    let appeal = |&pit: &Pit| {
        let step = board.position.step(pit, rules);
        (step.then == Then::Again, step.board.mover().store())
    };
    let pit = verdict.pits.into_iter().max_by_key(appeal)?;
    let mut line = History::from_board(board, rules);
    line.sow(pit).ok()?;
    Some(Hint { pit, reason: reason(engine, line, watcher), score: verdict.score })
}

fn reason(engine: &Engine, mut line: History, watcher: &mut Watcher<'_>) -> Reason {
    let Move { before, sowing } = line.moves()[0].clone();
    let rules = line.setup().rules;
    if before.position.moves().count() == 1 {
        return Reason::OnlyMove;
    }
    if sowing.then == Then::Again {
        play_best_while(engine, &mut line, watcher, |line| {
            line.board().mover == before.mover && line.moves().len() < LONGEST_CHAIN
        });
        let then = line.moves()[1..].iter().map(|made| made.sowing.pit).collect();
        return Reason::Chain {
            then,
            banked: line.board().score(before.mover) - before.score(before.mover),
        };
    }
    if let Some(capture) = sowing.capture {
        return Reason::Capture { stones: capture.stones };
    }
    let threat = biggest_capture(before.position.flipped(), rules);
    if threat >= WORTH_MENTIONING && biggest_capture(sowing.next(), rules) < WORTH_MENTIONING {
        return Reason::Guard { stones: threat };
    }
    play_best_while(engine, &mut line, watcher, |line| {
        line.board().position.in_play() <= ENDGAME_STONES
    });
    match line.moves().last().and_then(Move::swept).map(|swept| swept[before.mover]) {
        Some(stones) if stones >= WORTH_MENTIONING => Reason::Sweep { stones },
        _ => Reason::Quiet,
    }
}

fn biggest_capture(position: Position, rules: Rules) -> u8 {
    let captures = position.moves().filter_map(|pit| position.step(pit, rules).capture);
    captures.map(|capture| capture.stones).max().unwrap_or(0)
}
