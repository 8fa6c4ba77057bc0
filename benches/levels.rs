//! How the lower levels compare, and how long Sharp thinks: `cargo bench --bench levels`.

mod arena;

use arena::Player::{Computer, Greedy, Random};
use arena::{Arena, score};
use mancala::engine::Level::{Classic, Relaxed, Sharp};
use mancala::rules::Rules;
use strum::VariantArray;

fn main() {
    let engine = &arena::engine();
    let arena = |rules, stones| Arena { engine, rules, stones };

    println!("Score over 400 standard 4-stone games, seats alternating, a draw counting half");
    for (player, rival) in [
        (Computer(Relaxed), Random),
        (Greedy, Computer(Relaxed)),
        (Computer(Classic), Computer(Relaxed)),
        (Computer(Sharp), Computer(Classic)),
    ] {
        let games = arena(Rules::Standard, 4).series(player, rival, 400);
        println!("  {player:?} against {rival:?}: {:.1}%", score(&games));
    }

    println!("Games that Sharp wins, of 20 moving first and 20 moving second");
    for &rules in Rules::VARIANTS {
        for rival in [Relaxed, Classic] {
            let games = arena(rules, 4).series(Computer(Sharp), Computer(rival), 40);
            let wins: Vec<_> = games.iter().filter(|game| game.margin > 0).collect();
            let moving_first = wins.iter().filter(|game| game.moved_first).count();
            let moving_second = wins.len() - moving_first;
            println!("  {rules} against {rival}: {moving_first} and {moving_second}");
        }
    }

    println!("Sharp's slowest move in 10 games of each size");
    for &rules in Rules::VARIANTS {
        let games =
            (3..=6).flat_map(|stones| arena(rules, stones).series(Computer(Sharp), Greedy, 10));
        let slowest = games.flat_map(|game| game.move_times).max().unwrap_or_default();
        println!("  {rules}: {slowest:.0?}");
    }
}
