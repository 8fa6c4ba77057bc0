//! Trains one of the value networks, and writes its weights into the source:
//! `cargo run --release --features bench --example network -- oware`.

use anyhow::{Context, bail};
use mancala::bench::{ValueNetwork, train_network};

fn main() -> anyhow::Result<()> {
    let (network, rounds, path) = match std::env::args().nth(1).as_deref() {
        Some("kalah") => (ValueNetwork::Kalah, 80, "src/engine/kalah/capture_weights.bin"),
        Some("avalanche") => {
            (ValueNetwork::Avalanche, 30, "src/engine/kalah/avalanche_weights.bin")
        }
        Some("oware") => (ValueNetwork::Oware, 150, "src/engine/oware/weights.bin"),
        _ => bail!("name the network: kalah, avalanche or oware"),
    };
    let report = |round, error| eprint!("\rRound {round} of {rounds}, typical error {error:.4}");
    let weights = train_network(network, rounds, report);
    eprintln!();
    std::fs::write(path, weights).with_context(|| format!("cannot write {path}"))
}
