use rand::rngs::ChaCha12Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::engine::{Level, Scale, Score};
use crate::rules::oware::{self, OwareState};
use crate::rules::testing::position;
use crate::rules::{Pit, Then};

/// The last states of random games, latest first. Many end by repetition.
fn endings(games: u64, sowings: usize) -> impl Iterator<Item = OwareState> {
    (0..games).flat_map(move |seed| {
        let rng = &mut ChaCha12Rng::seed_from_u64(seed);
        let mut state = OwareState::start();
        let mut states = Vec::new();
        while let Some(pit) = oware::moves(state.position).choose(rng) {
            states.push(state.clone());
            state.sow(pit).unwrap();
        }
        states.into_iter().rev().take(sowings)
    })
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
