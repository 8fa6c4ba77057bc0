use std::collections::HashMap;
use std::num::NonZero;
use std::sync::LazyLock;
use std::sync::atomic::Ordering::Relaxed;

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use strum::VariantArray;

use super::book;
use super::endgames::EndgameTable;
use super::rank::rows_up_to;
use super::tree::value_of;
use crate::engine::testing::ENGINE;
use crate::engine::*;
use crate::rules::Rules::{Avalanche, EmptyCapture, Standard};
use crate::rules::testing::{any_position, any_rules, position, seeded};
use crate::rules::{Position, Row, Rules, Then};

/// Minimax with no pruning, which shares nothing with the solver but the rules.
struct Minimax {
    rules: Rules,
    still_to_gain: HashMap<Position, i8>,
}

impl Minimax {
    fn new(rules: Rules) -> Self {
        Self { rules, still_to_gain: HashMap::new() }
    }

    fn value(&mut self, position: Position) -> i8 {
        let bare = position.without_stores();
        if !self.still_to_gain.contains_key(&bare) {
            let swept = bare.mover().in_pits() as i8 - bare.opponent().in_pits() as i8;
            let best = bare.moves().map(|pit| self.value_of(bare, pit)).max();
            self.still_to_gain.insert(bare, best.unwrap_or(swept));
        }
        position.lead() + self.still_to_gain[&bare]
    }

    fn value_of(&mut self, position: Position, pit: Pit) -> i8 {
        let sowing = position.sow(pit, self.rules).unwrap();
        let value = self.value(sowing.next());
        if sowing.then == Then::Pass { -value } else { value }
    }
}

fn pit_values(position: Position, rules: Rules) -> String {
    let value = |pit| match position.sow(pit, rules) {
        Ok(sowing) => ENGINE.value_after(&sowing, rules, &mut |_| true).unwrap().to_string(),
        Err(_) => "-".to_owned(),
    };
    Pit::ALL.map(value).join(",")
}

#[test]
fn known_values_are_reproduced() {
    for (rules, text, pits) in [
        (Standard, "1,1,1,1,1,1,0/1,1,1,1,1,1,0", "0,0,0,-2,-2,2"),
        (Standard, "2,2,2,2,2,2,0/2,2,2,2,2,2,0", "-14,-8,-8,-14,6,0"),
        (Standard, "3,3,3,3,3,3,0/3,3,3,3,3,3,0", "-14,-16,-10,-2,2,0"),
        (EmptyCapture, "2,2,2,2,2,2,0/2,2,2,2,2,2,0", "-14,-8,-6,-14,10,-2"),
        (Standard, "0,0,8,0,0,1,18/0,0,0,2,4,1,14", "-,-,-4,-,-,-2"),
        (Standard, "0,0,1,1,8,1,14/0,0,0,1,1,6,27", "-,-,-6,-8,-24,-6"),
        (Standard, "0,0,10,0,0,1,39/5,1,0,4,0,1,11", "-,-,12,-,-,16"),
        (Standard, "2,0,2,0,5,5,5/0,3,3,0,2,3,18", "-20,-,-22,-,-14,-24"),
        (Standard, "2,1,4,2,11,0,12/1,3,0,3,1,0,8", "-2,0,14,12,2,-"),
        (EmptyCapture, "2,0,2,0,0,3,15/2,0,1,2,0,4,17", "-10,-,-8,-,-,-8"),
        (EmptyCapture, "0,0,0,0,1,1,21/2,1,1,0,12,0,9", "-,-,-,-,-4,2"),
        (EmptyCapture, "9,0,0,0,0,0,5/9,0,1,0,1,1,22", "-20,-,-,-,-,-"),
        (EmptyCapture, "3,9,2,1,1,1,9/2,2,0,1,0,2,15", "-12,-4,-10,-10,-8,4"),
        (EmptyCapture, "7,1,2,2,0,2,15/1,2,10,0,0,0,6", "10,4,10,8,-,12"),
    ] {
        assert_eq!(pit_values(position(text), rules), pits, "{rules} {text}");
    }
}

/// Two threads fill the table, so that their division of the work is tested too.
fn filled_table(rules: Rules, stones: u8) -> EndgameTable {
    let table = EndgameTable::new(rules, stones);
    table.fill(2);
    table
}

fn value_in(table: &EndgameTable, position: Position) -> i8 {
    value_of(position, table.ready().exact_yield(position).load(Relaxed))
}

#[test]
fn a_small_endgame_table_equals_minimax_everywhere() {
    for &rules in Rules::VARIANTS {
        let table = filled_table(rules, 7);
        let mut minimax = Minimax::new(rules);
        for mover in rows_up_to(7) {
            for opponent in rows_up_to(7 - mover.in_pits()) {
                let position = Position::new(mover, opponent);
                assert_eq!(
                    value_in(&table, position),
                    minimax.value(position),
                    "{rules} {position}"
                );
            }
        }
    }
}

/// Only a pit of 13 or more laps the board, so small tables never meet one.
#[test]
fn the_endgame_table_follows_laps() {
    for &rules in Rules::VARIANTS {
        let stones = if rules == Avalanche { 14 } else { 16 };
        let table = filled_table(rules, stones);
        let searcher = Engine::new(8, rules);
        let heaps = rows_up_to(stones - 1)
            .into_iter()
            .filter(|row| Pit::ALL.iter().any(|&pit| row.pit(pit) >= 13));
        for mover in heaps {
            let position = Position::new(mover, Row::new([0, 1, 0, 0, 0, 0], 0));
            assert_eq!(
                Ok(value_in(&table, position)),
                searcher.value(position, rules, &mut |_| true),
                "{rules} {position}"
            );
        }
    }
}

#[test]
fn a_search_that_is_stopped_gives_an_estimate_and_spoils_nothing() {
    let engine = Engine::new(8, Standard);
    let start = Position::even_start(3);
    let hurried = engine.judge(start, Standard, &mut |_| false);
    assert!(matches!(hurried.score, Score::Estimated(_)) && !hurried.pits.is_empty());
    engine.build_endgames(Standard);
    assert_eq!(engine.value(start, Standard, &mut |_| true), Ok(2));
}

#[test]
fn several_threads_prove_what_one_does() {
    let rng = &mut ChaCha12Rng::seed_from_u64(0);
    for &rules in Rules::VARIANTS {
        let together = Engine::new(8, rules).with_threads(NonZero::new(4).unwrap());
        for _ in 0..2 {
            let start = Position::random_start(3, rng);
            let prove = |engine: &Engine| engine.prove(start, rules, &mut |_| true);
            assert_eq!(prove(&together), prove(&ENGINE), "{rules} {start}");
        }
    }
}

#[test]
fn a_long_search_builds_the_table_and_a_short_one_does_not() {
    let engine = Engine::new(16, Standard);
    let stones_in_table = || engine.endgames(Standard).ready().stones();
    assert_eq!(engine.value(Position::even_start(1), Standard, &mut |_| true), Ok(2));
    assert_eq!(stones_in_table(), 0);
    assert_eq!(engine.value(Position::even_start(3), Standard, &mut |_| true), Ok(2));
    assert!(stones_in_table() >= 10, "{}", stones_in_table());
}

/// Stale or swapped weights would make the estimates far worse, and break nothing else.
#[test]
fn estimates_are_near_the_proved_values_under_every_rule_set() {
    const STARTS: u8 = 8;
    let rng = &mut ChaCha12Rng::seed_from_u64(1);
    for &rules in Rules::VARIANTS {
        let mut total_error = 0;
        for _ in 0..STARTS {
            let start = Position::random_start(3, rng);
            let guess = super::estimate(start, rules, 2_000).score;
            assert!(!guess.is_proved());
            total_error +=
                ENGINE.value(start, rules, &mut |_| true).unwrap().abs_diff(guess.value());
        }
        let most = if rules == Avalanche { 4 } else { 2 };
        assert!(total_error <= most * STARTS, "{rules}: {total_error}");
    }
}

#[test]
fn a_position_above_48_stones_is_proved_if_the_proof_is_short() {
    let lopsided = position("0,0,0,0,0,1,0/9,9,9,9,9,4,0");
    assert_eq!(ENGINE.judge(lopsided, Avalanche, &mut |_| true).score, Score::Proved(-48));
}

/// Stale weights would change no result, so only the node count can reveal them.
#[test]
fn the_ordering_keeps_a_proof_small() {
    let engine = Engine::new(8, Standard);
    engine.build_endgames(Standard);
    let value = engine.value(Position::even_start(3), Standard, &mut |nodes| nodes < 250_000);
    assert_eq!(value, Ok(2));
}

#[test]
fn the_avalanche_start_is_proved_in_few_nodes() {
    let engine = Engine::new(16, Avalanche);
    engine.build_endgames(Avalanche);
    let value = engine.value(Position::even_start(4), Avalanche, &mut |nodes| nodes < 2_000_000);
    assert_eq!(value, Ok(42));
}

#[test]
fn perfect_varies_among_equal_moves() {
    let tied = position("1,2,1,2,0,3,21/2,2,2,0,3,0,9");
    let choose = |seed| ENGINE.choose(tied, Standard, Level::Perfect, seed, &mut |_| true).unwrap();
    let chosen: std::collections::BTreeSet<Pit> = (0..40).map(choose).collect();
    assert_eq!(Vec::from_iter(chosen), [Pit::A, Pit::C, Pit::D, Pit::F]);
}

#[test]
fn samples_of_the_book_are_proved_again() {
    let engine = Engine::new(48, Standard).without_book();
    engine.build_endgames(Standard);
    let mut lines: Vec<Position> = book::LINES.keys().copied().collect();
    lines.sort_by_cached_key(|line| (line.in_play(), line.to_string()));
    for &line in lines[..lines.len() / 2].iter().step_by(lines.len() / 6) {
        let judge = |engine: &Engine| engine.judge(line, Standard, &mut |_| true);
        assert_eq!(judge(&ENGINE), judge(&engine), "{line}");
    }
}

#[test]
fn the_book_values_every_pit_of_the_first_four_sowings() {
    let without_a_search = |position| ENGINE.prove(position, Standard, &mut |_| false).unwrap();
    let mut positions = vec![Position::even_start(4)];
    for _ in 0..4 {
        let mut later = Vec::new();
        for position in positions {
            let verdict = without_a_search(position);
            for pit in position.moves() {
                let sowing = position.sow(pit, Standard).unwrap();
                let next = without_a_search(sowing.next()).score;
                let value = if sowing.then == Then::Pass { -next } else { next };
                assert!(value.value() <= verdict.score.value(), "{position} {pit}");
                assert_eq!(value == verdict.score, verdict.pits.contains(&pit), "{position} {pit}");
                later.push(sowing.next());
            }
        }
        positions = later;
    }
    assert_eq!(positions.len(), 942);
}

/// A best pit's extra turn leads to another line of the book, or out of it.
#[test]
fn the_book_agrees_with_itself() {
    let mut checked = 0;
    for (&before, line) in book::LINES.iter() {
        let extra_turns = line.pits.iter().map(|&pit| before.step(pit, Standard));
        for step in extra_turns.filter(|step| step.then == Then::Again) {
            if let Some(next) = book::line(step.board) {
                assert_eq!(line.yielded, step.board.mover().store() + next.yielded, "{before}");
                checked += 1;
            }
        }
    }
    assert!(checked > 20, "only {checked} lines were checked");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_solver_equals_minimax(position in any_position(12), rules in any_rules()) {
        static WITH_GROWING_TABLES: LazyLock<Engine> = LazyLock::new(|| Engine::new(8, Standard));
        let mut minimax = Minimax::new(rules);
        let value = minimax.value(position);
        let pits = position.moves().filter(|&pit| minimax.value_of(position, pit) == value).collect();
        let expected = Verdict { score: Score::Proved(value), pits };
        for engine in [&*WITH_GROWING_TABLES, &ENGINE] {
            prop_assert_eq!(&engine.judge(position, rules, &mut |_| true), &expected);
        }
    }
}

#[test]
fn a_finished_position_is_proved_however_many_stones_are_left() {
    let position = "0,0,0,0,0,0,0/9,9,9,9,9,9,0".parse().unwrap();
    assert_eq!(ENGINE.judge(position, Rules::Standard, &mut |_| true).score, Score::Proved(-54));
}
