//! How the levels compare, and how long Sharp thinks: `cargo bench --bench levels`.

mod arena;

use arena::Player::{self, Computer, Greedy, Random};
use arena::{Played, series};
use mancala::engine::Level::{Classic, Relaxed, Sharp};
use mancala::rules::Rules;
use strum::VariantArray;

fn main() {
    println!("Score over 400 standard 4-stone games, seats alternating, a draw counting half");
    for (player, rival) in [
        (Computer(Relaxed), Random),
        (Greedy, Computer(Relaxed)),
        (Computer(Classic), Computer(Relaxed)),
        (Computer(Sharp), Computer(Classic)),
    ] {
        let games = series(player, rival, Rules::Standard, 4, 400);
        println!("  {player:?} against {rival:?}: {:.1}%", score(&games));
    }

    println!("Games that Sharp wins, of 50 moving first and 50 moving second");
    for &rules in Rules::VARIANTS {
        for rival in [Relaxed, Classic] {
            let (first, second) = wins_by_seat(Computer(Sharp), Computer(rival), rules);
            println!("  {rules} against {rival}: {first} and {second}");
        }
    }

    println!("Sharp's slowest move in 10 games of each size");
    for &rules in Rules::VARIANTS {
        let games = (3..=6).flat_map(|stones| series(Computer(Sharp), Greedy, rules, stones, 10));
        let slowest = games.flat_map(|game| game.move_times).max().unwrap_or_default();
        println!("  {rules}: {slowest:.0?}");
    }
}

fn score(games: &[Played]) -> f64 {
    let half_points: i32 = games.iter().map(|game| game.margin.signum() + 1).sum();
    50.0 * f64::from(half_points) / games.len() as f64
}

fn wins_by_seat(player: Player, rival: Player, rules: Rules) -> (usize, usize) {
    let games = series(player, rival, rules, 4, 100);
    let wins =
        |first| games.iter().filter(|game| game.moved_first == first && game.margin > 0).count();
    (wins(true), wins(false))
}
