//! Pairing the largest field: `cargo bench --features bench --bench pairing`.

fn main() {
    let mut times: Vec<_> = (0..100).flat_map(mancala::bench::pairing_times).collect();
    times.sort_unstable();
    let median = times[times.len() / 2];
    let slowest = times[times.len() - 1];
    println!("{} rounds of 64 players: median {median:.1?}, slowest {slowest:.1?}", times.len());
}
