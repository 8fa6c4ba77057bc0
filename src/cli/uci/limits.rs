//! The limits that `go` sets on a search. The first one to be reached ends it.

use std::time::Duration;

use anyhow::Context;

use super::game::{Seat, UciGame};
use crate::app::search_pool::Effort;
use crate::excerpt::excerpt;
use crate::rules::oware;

/// The time left on a clock is shared among at most this many moves.
const MOVES_PER_CLOCK: u64 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub depth: u8,
    pub nodes: u64,
    pub time: Duration,
    /// Whether the answer and the clock wait for `stop` or `ponderhit`.
    pub waits_for_signal: bool,
}

impl Limits {
    /// Reads the `words` that follow `go`, and skips those that it does not know.
    pub fn read(words: &[&str], game: &UciGame) -> anyhow::Result<Self> {
        let (clock, increment) = match game.mover {
            Seat::South => ("wtime", "winc"),
            Seat::North => ("btime", "binc"),
        };
        let depth = number_after("depth", words)?;
        let nodes = number_after("nodes", words)?;
        let increment = number_after(increment, words)?.unwrap_or(0);
        let moves = number_after("movestogo", words)?.unwrap_or(MOVES_PER_CLOCK);
        let clock_share = number_after(clock, words)?.map(|left| share_of(left, increment, moves));
        let milliseconds = number_after("movetime", words)?.into_iter().chain(clock_share).min();
        let time = match milliseconds {
            _ if oware::moves(game.state.position).count() == 1 => Duration::ZERO,
            Some(milliseconds) => Duration::from_millis(milliseconds),
            None if depth.is_some() || nodes.is_some() => Duration::MAX,
            None => Effort::FULL.time,
        };
        Ok(Self {
            depth: depth.and_then(|depth| depth.try_into().ok()).unwrap_or(u8::MAX),
            nodes: nodes.unwrap_or(u64::MAX),
            // A fiftieth of the time is kept for delivering the answer.
            time: time - time / 50,
            waits_for_signal: words.contains(&"ponder") || words.contains(&"infinite"),
        })
    }
}

/// The time for one of the next `moves`. It is never more than half of what is `left`.
fn share_of(left: u64, increment: u64, moves: u64) -> u64 {
    let share = left / moves.clamp(1, MOVES_PER_CLOCK) + increment;
    share.min(left / 2)
}

/// The number that follows the word `name`. A negative one, as on an overrun clock, counts as 0.
fn number_after(name: &str, words: &[&str]) -> anyhow::Result<Option<u64>> {
    let Some(index) = words.iter().position(|&word| word == name) else { return Ok(None) };
    let text = words.get(index + 1).copied().unwrap_or_default();
    let unreadable = || format!("{name} needs a number, not {:?}", excerpt(text));
    let number: i64 = text.parse().ok().with_context(unreadable)?;
    Ok(Some(number.try_into().unwrap_or(0)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(moves: &str, words: &str) -> anyhow::Result<Limits> {
        let game = UciGame::read(&["startpos", "moves", moves])?;
        Limits::read(&Vec::from_iter(words.split(' ')), &game)
    }

    #[test]
    fn limits_come_in_any_order_among_unknown_words() {
        let expected = Limits {
            depth: 8,
            nodes: 5,
            time: Duration::from_millis(588),
            waits_for_signal: false,
        };
        assert_eq!(read("", "depth 8 movetime 600 nodes 5").unwrap(), expected);
        assert_eq!(read("", "mate 3 nodes 5 quickly movetime 600 depth 8").unwrap(), expected);
    }

    #[test]
    fn the_time_comes_from_the_movers_own_clock() {
        for (moves, words, milliseconds) in [
            ("", "", 1_960),
            ("", "wtime 30000 btime 3000 winc 1000 binc 0", 1_960),
            ("F", "wtime 30000 btime 3000 winc 1000 binc 0", 98),
            ("F", "btime 200 binc 5000", 98),
            ("F", "btime 4000 movestogo 4", 980),
            ("F", "btime -20", 0),
            ("", "wtime 30000 movetime 100", 98),
            ("EfBaFbBcAeAaBdAfE", "movetime 600", 0),
        ] {
            assert_eq!(read(moves, words).unwrap().time.as_millis(), milliseconds, "{words}");
        }
        assert!(read("", "depth 9").unwrap().time > Duration::from_hours(24));
    }

    #[test]
    fn a_limit_without_a_number_is_refused() {
        let error = |words| read("", words).unwrap_err().to_string();
        assert_eq!(error("movetime soon"), "movetime needs a number, not \"soon\"");
        assert_eq!(error("depth"), "depth needs a number, not \"\"");
    }
}
