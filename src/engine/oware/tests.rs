use proptest::prelude::*;
use rand::rngs::ChaCha12Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::engine::{Level, Scale, Score};
use crate::rules::oware::{self, OwareState};
use crate::rules::testing::{position, seeded};
use crate::rules::{Pit, Then};

/// The last states of a random game, latest first. Many games end by repetition.
fn ending(seed: u64, sowings: usize) -> Vec<OwareState> {
    let rng = &mut ChaCha12Rng::seed_from_u64(seed);
    let mut state = OwareState::start();
    let mut states = Vec::new();
    while let Some(pit) = oware::moves(state.position).choose(rng) {
        states.push(state.clone());
        state.sow(pit).unwrap();
    }
    states.into_iter().rev().take(sowings).collect()
}

fn endings(games: u64, sowings: usize) -> impl Iterator<Item = OwareState> {
    (0..games).flat_map(move |seed| ending(seed, sowings))
}

/// The proved result, if a search of about this many `nodes` finds one.
fn proof(state: &OwareState, nodes: u64) -> Option<i8> {
    let score = verdict(state, nodes, &mut |_| true).score;
    score.is_proved().then_some(score.value())
}

/// The worst and the best that the mover's result can be, as far as plain minimax to this `depth`
/// can tell. It shares nothing with the search but the rules.
fn bounds(state: &OwareState, depth: u8) -> (i8, i8) {
    if depth == 0 {
        return (-1, 1);
    }
    let mut worst = -1;
    let mut best = -1;
    for pit in oware::moves(state.position) {
        let mut next = state.clone();
        let sowing = next.sow(pit).unwrap();
        let result = sowing.board.lead().signum();
        let (least_left, most_left) =
            if sowing.then == Then::Over { (-result, -result) } else { bounds(&next, depth - 1) };
        worst = worst.max(-most_left);
        best = best.max(-least_left);
        if worst == 1 {
            break;
        }
    }
    (worst, best)
}

#[test]
fn what_is_called_proved_agrees_with_minimax() {
    let mut confirmed = [0; 3];
    for state in endings(150, 12) {
        let Some(value) = proof(&state, 3_000) else { continue };
        let result = value / Scale::SURE;
        let (worst, best) = bounds(&state, 9);
        assert!((worst..=best).contains(&result), "{state:?}");
        if worst == best {
            confirmed[(result + 1) as usize] += 1;
        }
    }
    assert!(confirmed.iter().all(|&count| count >= 20), "losses, draws and wins: {confirmed:?}");
}

#[test]
fn a_proved_result_comes_about_whatever_the_other_side_does() {
    let rng = &mut ChaCha12Rng::seed_from_u64(0);
    let mut played = 0;
    for mut state in endings(60, 30) {
        let Some(promised @ 0..) = proof(&state, 3_000) else { continue };
        let mut is_provers_move = true;
        loop {
            let pit = if is_provers_move || rng.random_bool(0.7) {
                verdict(&state, 30_000, &mut |_| true).pits[0]
            } else {
                oware::moves(state.position).choose(rng).unwrap()
            };
            let sowing = state.sow(pit).unwrap();
            if sowing.then == Then::Over {
                let lead = if is_provers_move { sowing.board.lead() } else { -sowing.board.lead() };
                assert!(lead.signum() >= promised.signum(), "{state:?}");
                break;
            }
            is_provers_move = !is_provers_move;
        }
        played += 1;
    }
    assert!(played > 200, "{played}");
}

/// Whether sowing `pit` wins within this many of the mover's `moves`, by plain minimax.
fn wins_within(state: &OwareState, pit: Pit, moves: u8) -> bool {
    let mut next = state.clone();
    let sowing = next.sow(pit).unwrap();
    if sowing.then == Then::Over {
        return sowing.board.lead() > 0;
    }
    let (_, opponents_best) = bounds(&next, 2 * moves - 1);
    opponents_best == -1
}

/// Checks that Master and a verdict, with no time at all, both take the quickest win of up to three
/// moves. Returns whether there is one.
fn assert_quickest_win_is_taken(state: &OwareState, seed: u64) -> bool {
    let wins_in = |moves| oware::moves(state.position).any(|pit| wins_within(state, pit, moves));
    let Some(moves) = (1..=3).find(|&moves| wins_in(moves)) else { return false };
    let Verdict { score, pits } = verdict(state, 0, &mut |_| false);
    assert_eq!(score, Score::Proved(Scale::SURE), "{state:?}");
    let masters = level_move(Level::Perfect, state, seed, &mut |_| false).unwrap();
    for pit in [pits[0], masters] {
        assert!(wins_within(state, pit, moves), "{pit} in {state:?}");
    }
    // An analysis values a pit by the position that follows, which must be proved lost.
    let mut next = state.clone();
    if next.sow(masters).unwrap().then != Then::Over {
        assert_eq!(proof(&next, 0), Some(-Scale::SURE), "{next:?}");
    }
    true
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_win_in_up_to_three_moves_is_missed_or_put_off(seed: u64) {
        let states = ending(seed, 14);
        let wins = states.iter().filter(|state| assert_quickest_win_is_taken(state, seed)).count();
        prop_assume!(wins > 0);
    }
}

#[test]
fn a_longer_proved_win_is_shortened_too() {
    let mut checked = 0;
    for state in endings(40, 24) {
        let is_won_in = |moves| !winning_pits(&state, moves).is_empty();
        if is_won_in(4) || !is_won_in(5) {
            continue;
        }
        let Verdict { score, pits } = verdict(&state, 200_000, &mut |_| true);
        if score.is_proved() {
            assert!(winning_pits(&state, 5).contains(&pits[0]), "{state:?}");
            checked += 1;
        }
    }
    assert!(checked >= 5, "{checked}");
}

#[test]
fn a_search_stops_at_its_depth_and_expects_a_legal_line() {
    let mut state = OwareState::start();
    let mut depths = Vec::new();
    let report = |progress: Progress| depths.push(progress.depth);
    let found = Master::new().search_to_depth(&state, 8, &mut |_| true, report).unwrap();
    assert_eq!((depths, found.depth), (vec![1, 3, 5, 7], 8));
    assert!(found.line.len() > 2 && found.line[0] == found.pit());
    for pit in found.line {
        state.sow(pit).unwrap();
    }
}

#[test]
fn the_search_knows_what_came_before() {
    let now = position("0,0,0,0,1,0,24/1,0,0,0,0,0,22");
    let after_e = position("1,0,0,0,0,0,22/0,0,0,0,0,1,24");
    let first_look = |state| verdict(&state, 0, &mut |_| true).score;
    assert!(!first_look(OwareState::at(now)).is_proved());
    assert_eq!(first_look(OwareState { position: now, earlier: vec![after_e] }), Score::Proved(50));
}

#[test]
fn a_search_that_is_stopped_anywhere_calls_nothing_proved_that_is_not() {
    for state in endings(30, 25) {
        let Some(truth) = proof(&state, 5_000) else { continue };
        for nodes in [10, 100, 300, 600, 1_200] {
            assert!(proof(&state, nodes).is_none_or(|value| value == truth), "{state:?}");
        }
    }
}

#[test]
fn the_start_is_about_even_and_is_only_estimated() {
    let score = verdict(&OwareState::start(), 20_000, &mut |_| true).score;
    assert!(matches!(score, Score::Estimated(-10..=10)), "{score:?}");
}

#[test]
fn each_level_beats_the_one_below_even_in_haste() {
    use Level::{Classic, Perfect, Relaxed, Sharp};

    for (weaker, stronger, games) in
        [(Relaxed, Classic, 20), (Classic, Sharp, 6), (Classic, Perfect, 2)]
    {
        let mut wins = 0;
        for seed in 0..games {
            let rng = &mut ChaCha12Rng::seed_from_u64(seed);
            let mut state = OwareState::start();
            let mut levels = [weaker, stronger].into_iter().cycle().skip(seed as usize % 2);
            let has_won = loop {
                let level = levels.next().unwrap();
                let pit: Pit =
                    level_move(level, &state, rng.random(), &mut |nodes| nodes < 3_000).unwrap();
                let sowing = state.sow(pit).unwrap();
                if sowing.then == Then::Over {
                    break sowing.board.lead().signum() == if level == stronger { 1 } else { -1 };
                }
            };
            wins += u64::from(has_won);
        }
        assert!(4 * wins >= 3 * games, "{stronger} won {wins} of {games}");
    }
}
