//! Prints the book for the fair starts, for `src/engine/kalah/fair_book.txt`.
//!
//! A full book for each of 323 starts would be too large. This one has the drawn lines, where one
//! mistake would lose, and the replies to an opponent's earliest mistakes.

use std::collections::BTreeMap;

use anyhow::bail;
use mancala::engine::{Engine, Score};
use mancala::rules::{Position, Rules, Then};

const FEWEST_STONES_IF_DRAWN: u8 = 43;
const FEWEST_STONES_AFTER_A_SLIP: u8 = 47;

fn main() -> anyhow::Result<()> {
    let engine = Engine::new(3000, Rules::Standard).without_book();
    engine.build_endgames(Rules::Standard);
    let mut lines = BTreeMap::new();
    for start in include_str!("../src/game/fair_starts.txt").lines() {
        let mut ahead: Vec<(Position, u8)> = vec![(start.parse()?, FEWEST_STONES_IF_DRAWN)];
        while let Some((position, fewest)) = ahead.pop() {
            if position.in_play() < fewest || lines.contains_key(&position.to_string()) {
                continue;
            }
            let verdict = engine.judge(position, Rules::Standard, &mut |_| true);
            let Score::Proved(value) = verdict.score else { bail!("no proof for {position}") };
            let letters: String = verdict.pits.iter().map(ToString::to_string).collect();
            lines.insert(position.to_string(), format!("{value} {letters}"));

            // Only drawn lines are followed further.
            if value != 0 {
                continue;
            }
            for pit in position.moves() {
                let sowing = position.sow(pit, Rules::Standard)?;
                if verdict.pits.contains(&pit) {
                    ahead.push((sowing.next(), FEWEST_STONES_IF_DRAWN));
                } else if sowing.then == Then::Pass {
                    ahead.push((sowing.next(), FEWEST_STONES_AFTER_A_SLIP));
                }
            }
        }
        eprintln!("{} positions after {start}", lines.len());
    }
    for (position, line) in &lines {
        println!("{position} {line}");
    }
    Ok(())
}
