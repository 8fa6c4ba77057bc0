//! Trains the solver's move ordering:
//! `cargo run --release --features bench --example ordering -- src/engine/kalah/ordering/weights.bin`.

use anyhow::Context;

fn main() -> anyhow::Result<()> {
    let path = std::env::args().nth(1).context("name the file to write")?;
    let weights = mancala::bench::train_ordering(|samples| eprint!("\r{samples} samples"));
    eprintln!();
    std::fs::write(&path, weights).with_context(|| format!("cannot write {path}"))
}
