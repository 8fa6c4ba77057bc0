//! Writes the opening book: `cargo run --release --example book -- src/engine/kalah/book.txt`.
//!
//! The book has every position that the first sowings of the standard 4-stone game can reach. It
//! then follows each of Perfect's best pits and every reply, from both seats, until few enough
//! stones are in play for a live proof.

use std::collections::{BTreeSet, HashSet};

use anyhow::{Context, bail};
use mancala::engine::{Engine, Score};
use mancala::rules::{Pit, Position, Rules, Then};

const FIRST_SOWINGS: u8 = 4;
const FEWEST_STONES: u8 = 41;
/// Enough for endgames of 24 stones, and as much again for transpositions.
const MEGABYTES: u32 = 2200;

struct Book {
    engine: Engine,
    lines: BTreeSet<String>,
}

fn main() -> anyhow::Result<()> {
    let path = std::env::args().nth(1).context("name the file to write")?;
    let engine = Engine::new(MEGABYTES, Rules::Standard).without_book();
    engine.build_endgames(Rules::Standard);

    let start: Position = "4,4,4,4,4,4,0/4,4,4,4,4,4,0".parse()?;
    let mut book = Book { engine, lines: BTreeSet::new() };
    book.follow_perfect(start)?;
    book.follow_every_pit(start, FIRST_SOWINGS)?;
    eprintln!();
    let text = String::from_iter(book.lines);
    std::fs::write(&path, text).with_context(|| format!("cannot write {path}"))
}

impl Book {
    fn follow_perfect(&mut self, start: Position) -> anyhow::Result<()> {
        let mut ahead = vec![(start, true), (start, false)];
        let mut seen = HashSet::new();
        while let Some((position, is_perfects_move)) = ahead.pop() {
            if position.in_play() < FEWEST_STONES || !seen.insert((position, is_perfects_move)) {
                continue;
            }
            let pits =
                if is_perfects_move { self.add(position)? } else { position.moves().collect() };
            for pit in pits {
                let sowing = position.sow(pit, Rules::Standard)?;
                let perfect_moves_next =
                    if sowing.then == Then::Pass { !is_perfects_move } else { is_perfects_move };
                ahead.push((sowing.next(), perfect_moves_next));
            }
        }
        Ok(())
    }

    /// Later positions come first, since their proofs speed up the earlier ones.
    fn follow_every_pit(&mut self, position: Position, sowings: u8) -> anyhow::Result<()> {
        if sowings > 0 {
            for pit in position.moves() {
                self.follow_every_pit(position.sow(pit, Rules::Standard)?.next(), sowings - 1)?;
            }
        }
        self.add(position)?;
        Ok(())
    }

    /// Proves the position's line, and returns its best pits.
    fn add(&mut self, position: Position) -> anyhow::Result<Vec<Pit>> {
        let verdict = self.engine.judge(position, Rules::Standard, &mut |_| true);
        let Score::Proved(value) = verdict.score else { bail!("no proof for {position}") };
        let letters: String = verdict.pits.iter().map(ToString::to_string).collect();
        self.lines.insert(format!("{position} {value} {letters}\n"));
        eprint!("\r{} positions", self.lines.len());
        Ok(verdict.pits)
    }
}
