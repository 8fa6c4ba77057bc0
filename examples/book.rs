//! Writes the opening book: `cargo run --release --example book -- src/engine/book.txt`.
//!
//! It follows the standard 4-stone game from both seats, with Perfect trying each of its best
//! pits and the opponent every pit, until few enough stones are in play for a live proof.

use std::collections::{BTreeSet, HashSet};

use anyhow::{Context, bail};
use mancala::engine::{Engine, Score};
use mancala::rules::{Position, Rules, Then};

const FEWEST_STONES: u8 = 41;
/// Enough for endgames of 24 stones, and as much again for transpositions.
const MEGABYTES: u32 = 2200;

fn main() -> anyhow::Result<()> {
    let path = std::env::args().nth(1).context("name the file to write")?;
    let engine = Engine::new(MEGABYTES, Rules::Standard).without_book();
    engine.build_endgames(Rules::Standard);

    let start: Position = "4,4,4,4,4,4,0/4,4,4,4,4,4,0".parse()?;
    let mut ahead = vec![(start, true), (start, false)];
    let mut seen = HashSet::new();
    let mut lines = BTreeSet::new();
    while let Some((position, is_perfects_move)) = ahead.pop() {
        if position.in_play() < FEWEST_STONES || !seen.insert((position, is_perfects_move)) {
            continue;
        }
        let mut pits: Vec<_> = position.moves().collect();
        if is_perfects_move {
            let verdict = engine.judge(position, Rules::Standard, &mut |_| true);
            let Score::Proved(value) = verdict.score else { bail!("no proof for {position}") };
            pits = verdict.pits;
            let letters: String = pits.iter().map(ToString::to_string).collect();
            lines.insert(format!("{position} {value} {letters}\n"));
            eprint!("\r{} positions", lines.len());
        }
        for pit in pits {
            let sowing = position.sow(pit, Rules::Standard)?;
            let perfect_moves_next =
                if sowing.then == Then::Pass { !is_perfects_move } else { is_perfects_move };
            ahead.push((sowing.next(), perfect_moves_next));
        }
    }
    eprintln!();
    std::fs::write(&path, String::from_iter(lines)).with_context(|| format!("cannot write {path}"))
}
