//! Trains Oware's network:
//! `cargo run --release --features bench --example oware -- src/engine/oware/weights.bin`.

use anyhow::Context;

const ROUNDS: u16 = 150;

fn main() -> anyhow::Result<()> {
    let path = std::env::args().nth(1).context("name the file to write")?;
    let report = |round, error| eprint!("\rRound {round} of {ROUNDS}, typical error {error:.4}");
    let weights = mancala::bench::oware::train(ROUNDS, report);
    eprintln!();
    std::fs::write(&path, weights).with_context(|| format!("cannot write {path}"))
}
