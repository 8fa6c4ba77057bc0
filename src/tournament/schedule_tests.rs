//! Checks the pairing's look-ahead against brute force.

use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};

use super::matchings::{Costs, Pair};
use super::tests::{advance, any_result, come_or_go, ended, of};
use super::{Advance, Attendance, Field, Seat, pairing};
use crate::game::Ending;
use crate::game::testing::NOON;
use crate::rules::Side;
use crate::rules::testing::seeded;

/// Whoever meets this seat has the bye.
const BYE: Seat = usize::MAX;

/// Every way to pair up `places`, which are in order, by pairs that are not in `used`.
fn all_matchings(places: &[usize], used: &BTreeSet<Pair>) -> Vec<Vec<Pair>> {
    let [first, rest @ ..] = places else { return vec![Vec::new()] };
    let mut all = Vec::new();
    for (index, &other) in rest.iter().enumerate() {
        if used.contains(&(*first, other)) {
            continue;
        }
        let others = [&rest[..index], &rest[index + 1..]].concat();
        for mut matching in all_matchings(&others, used) {
            matching.insert(0, (*first, other));
            all.push(matching);
        }
    }
    all
}

/// The order of rounds does not matter, so the first place's opponents are taken in rising order.
fn has_schedule(places: &[Seat], used: &BTreeSet<Pair>, rounds: usize, least: Seat) -> bool {
    let leaves_the_rest = |matching: Vec<Pair>| {
        let (_, opponent) = matching[0];
        let used = used.iter().copied().chain(matching).collect();
        opponent >= least && has_schedule(places, &used, rounds - 1, opponent)
    };
    rounds == 0 || all_matchings(places, used).into_iter().any(leaves_the_rest)
}

fn places(field: &Field) -> Vec<Seat> {
    let is_present = |&seat: &Seat| field.entrants[seat].attendance == Attendance::Present;
    let mut places: Vec<Seat> = (0..field.entrants.len()).filter(is_present).collect();
    if places.len() % 2 == 1 {
        places.push(BYE);
    }
    places
}

/// How many more rounds the present players could play, up to `most`.
fn rounds_possible(field: &Field, most: usize) -> usize {
    let places = places(field);
    if places.iter().filter(|&&seat| seat != BYE).count() < 2 {
        return 0;
    }
    let games = field.pairings().map(|game| (game.first, game.second));
    let mut used: BTreeSet<Pair> =
        games.map(|(one, other)| (one.min(other), one.max(other))).collect();
    used.extend(field.rounds.iter().filter_map(|round| Some((round.bye?, BYE))));
    (1..=most).take_while(|&rounds| has_schedule(&places, &used, rounds, 0)).count()
}

/// How many more games the seat has played as first mover than as second.
fn balance(field: &Field, seat: Seat) -> usize {
    let firsts = field.pairings().filter(|pairing| pairing.first == seat).count();
    let seconds = field.pairings().filter(|pairing| pairing.second == seat).count();
    firsts.abs_diff(seconds)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_round_is_lost_that_could_have_been_played_whoever_comes_or_goes(
        entrants in 3..=8_u64,
        rounds in prop::option::of(2..=9_u8),
        seed: u64,
    ) {
        let mut tournament = of(entrants, rounds);
        let rng = &mut ChaCha12Rng::seed_from_u64(seed);
        while places(&tournament.field).len() <= 8 {
            let rounds_left = tournament.rounds() - tournament.field.rounds.len();
            let possible = rounds_possible(&tournament.field, rounds_left);
            let step = advance(&mut tournament, rng);
            if possible == 0 {
                prop_assert_eq!(step, Some(Advance::Ended));
                break;
            }
            prop_assert_eq!(step, Some(Advance::Paired));
            prop_assert_eq!(rounds_possible(&tournament.field, rounds_left - 1), possible - 1);
            for game in tournament.field.undecided().copied().collect::<Vec<_>>() {
                tournament.record(game.game, &any_result(rng), NOON);
            }
            come_or_go(&mut tournament, entrants, rng);
        }
    }

    #[test]
    fn a_field_that_stays_plays_every_round_with_first_moves_in_balance(
        entrants in prop_oneof![4 => 3..=14_u64, 1 => 3..=64_u64],
        rounds in prop::option::of(2..=9_u8),
        seed: u64,
    ) {
        let mut tournament = of(entrants, rounds);
        let rng = &mut ChaCha12Rng::seed_from_u64(seed);
        while advance(&mut tournament, rng) == Some(Advance::Paired) {
            for game in tournament.field.undecided().copied().collect::<Vec<_>>() {
                let loser = Side::BOTH[rng.random_range(0..2)];
                tournament.record(game.game, &ended(Ending::Resigned(loser), "AA"), NOON);
                prop_assert!(balance(&tournament.field, game.first) <= 2);
                prop_assert!(balance(&tournament.field, game.second) <= 2);
            }
        }
        prop_assert_eq!(tournament.field.rounds.len(), tournament.rounds());
    }

    #[test]
    fn a_second_round_pairs_the_closest_scores(entrants in 3..=10_u64, seed: u64) {
        let mut tournament = of(entrants, Some(2));
        let rng = &mut ChaCha12Rng::seed_from_u64(seed);
        advance(&mut tournament, rng);
        for game in tournament.field.undecided().copied().collect::<Vec<_>>() {
            tournament.record(game.game, &any_result(rng), NOON);
        }
        let candidates = pairing::candidates(&tournament.field);
        let at = |seat| candidates.iter().find(|candidate| candidate.seat == seat);
        let cost = |pairs: Vec<Pair>| -> Option<i64> {
            pairs.into_iter().map(|(one, other)| pairing::cost(at(one)?, at(other))).sum()
        };
        let all = all_matchings(&places(&tournament.field), &BTreeSet::new());
        let least = all.into_iter().filter_map(cost).min();
        if let Some(mut found) = pairing::pair(&tournament.field, 1) {
            found.pairs.extend(found.bye.map(|seat| (seat, BYE)));
            prop_assert_eq!(cost(found.pairs), least);
        }
    }

    #[test]
    fn every_matching_is_listed_once_and_the_cheapest_first(
        costs in prop::collection::vec(prop::option::weighted(0.8, 0..9_i64), 36),
    ) {
        let cost = |(one, other): Pair| costs[6 * one + other];
        let total = |pairs: &Vec<Pair>| pairs.iter().copied().map(cost).sum::<Option<i64>>();
        let mut listed: Vec<_> = Costs::new(6, cost).cheapest_first().collect();
        prop_assert!(listed.is_sorted_by_key(total));
        let mut all = all_matchings(&[0, 1, 2, 3, 4, 5], &BTreeSet::new());
        all.retain(|pairs| total(pairs).is_some());
        listed.sort();
        prop_assert_eq!(listed, all);
    }
}
