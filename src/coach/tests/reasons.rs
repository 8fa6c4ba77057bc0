//! What reasons claim, and whether they separate the good pits from the bad.

use proptest::prelude::*;
use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};

use super::{random_game, review_within};
use crate::coach::reason::Alternatives;
use crate::coach::*;
use crate::engine::testing::ENGINE;
use crate::engine::{Level, Scale, Score};
use crate::game::testing::{Steps, duel, setup};
use crate::game::{Board, GameOptions, History};
use crate::rules::testing::{any_position, any_rules, seeded};
use crate::rules::{Hollow, Pit, Position, Rulebook, Rules, Side, Sowing, State, Then};

/// One turn of a line, worked out from the counts before and after each sowing.
#[derive(Clone, Copy, Default)]
struct Turn {
    captured: u8,
    sown_into_store: u8,
    extra_turns: u8,
    added_to_their_row: i16,
    /// What the turn's player and their opponent swept up, if it ended the game.
    swept: [u8; 2],
}

fn replay(mut state: State, pits: Vec<Pit>) -> Vec<Turn> {
    let mut turns = Vec::new();
    let mut turn = None;
    for pit in pits {
        let before = state.position();
        let sowing = state.sow(pit).unwrap();
        let so_far: &mut Turn = turn.get_or_insert_default();
        so_far.swept = sowing.sweep.map_or([0, 0], |sweep| [sweep.mover, sweep.opponent]);
        so_far.captured = sowing.capture.map_or(0, |capture| capture.stones);
        let stored = sowing.board.mover().store() - before.mover().store();
        so_far.sown_into_store += stored - so_far.captured - so_far.swept[0];
        so_far.extra_turns += u8::from(sowing.then == Then::Again);
        so_far.added_to_their_row += i16::from(sowing.board.opponent().in_pits() + so_far.swept[1]);
        so_far.added_to_their_row += i16::from(captured_from_their_row(&sowing, before));
        so_far.added_to_their_row -= i16::from(before.opponent().in_pits());
        if sowing.then != Then::Again {
            turns.extend(turn.take());
        }
    }
    turns.into_iter().chain(turn).collect()
}

fn captured_from_their_row(sowing: &Sowing, before: Position) -> u8 {
    let sown = Vec::from_iter(sowing.lifts.iter().flat_map(|lift| lift.sown()));
    let taken =
        sowing.capture.into_iter().flat_map(|capture| capture.pits()).map(|hollow| match hollow {
            Hollow::Theirs(pit) => {
                before.opponent().pit(pit)
                    + sown.iter().filter(|&&each| each == hollow).count() as u8
            }
            Hollow::Own(_) | Hollow::Store => 0,
        });
    taken.sum()
}

/// The most that the mover can capture in one turn.
fn largest_capture(state: &State) -> u8 {
    let captures = state.sowings().map(|(sowing, next)| match sowing.then {
        Then::Again => largest_capture(&next),
        Then::Pass | Then::Over => sowing.capture.map_or(0, |capture| capture.stones),
    });
    captures.max().unwrap_or(0)
}

/// How much of `cause` a line has, by the rules alone.
fn amount(cause: Cause, start: &State, line: &History) -> u8 {
    let turns = replay(start.clone(), line.pits());
    let turn = |index: usize| turns.get(index).copied().unwrap_or_default();
    let last_turn = turn(turns.len() - 1);
    match cause {
        Cause::AllowedCapture => largest_capture(line.first_turns(1).state()),
        Cause::MissedCapture => turn(0).captured,
        Cause::MissedChain => turn(0).sown_into_store,
        Cause::AllowedChain => turn(1).sown_into_store,
        Cause::Feeding | Cause::SpentReserve => turn(0).added_to_their_row.max(0) as u8,
        Cause::MissedExtraTurn => turn(0).extra_turns,
        Cause::MissedSetUp => turn(2).captured,
        Cause::AllowedSetUp => turn(3).captured,
        Cause::AllowedSweep => last_turn.swept[turns.len() % 2],
        Cause::MissedSweep => last_turn.swept[1 - turns.len() % 2],
    }
}

/// Sows the reason's letters with nothing but the rules, and compares each figure with what happens.
pub fn assert_true_of(start: &State, reason: &Reason) {
    for evidence in [&reason.better, &reason.worse] {
        assert_eq!(amount(reason.cause, start, &evidence.line), evidence.amount, "{reason:?}");
    }
    let (featured, other) = reason.featured_and_other();
    assert!(featured.amount > other.amount, "{reason:?}");
    if reason.cause == Cause::AllowedCapture {
        assert_eq!(replay(start.clone(), featured.line.pits())[1].captured, featured.amount);
    }
}

/// Checks that the reason is true, that no nearly best pit has the fault, and that it is not trivial.
pub fn assert_passes_the_test(start: &History, explained: &ExplainedMove) {
    let ExplainedMove { assessment: mv, values, explanation } = explained;
    let Some(Explanation { reason, .. }) = explanation else { return };
    assert!(mv.is_mistake() && values.loss(mv.best) == Some(0));
    assert_eq!([reason.better.line.pits()[0], reason.worse.line.pits()[0]], [mv.best, mv.played]);

    let alternatives = Alternatives::new(&ENGINE, start, values);
    assert_true_of(start.state(), reason);
    for pit in start.board().moves().filter(|&pit| 2 * values.loss(pit).unwrap() <= mv.cost()) {
        let own = amount(reason.cause, start.state(), alternatives.line(pit).unwrap());
        let is_like_the_best =
            own.abs_diff(reason.better.amount) < own.abs_diff(reason.worse.amount);
        assert!(
            is_like_the_best,
            "{pit} has the fault too, at {}: {explained:?}",
            start.board().position
        );
    }
    let excess = reason.better.amount.abs_diff(reason.worse.amount);
    if !matches!(reason.cause, Cause::Feeding | Cause::MissedExtraTurn) {
        let swing = 2 * excess;
        assert!(
            excess >= 2 && (mv.scale() == Scale::Chance || 2 * swing >= mv.cost()),
            "{explained:?}"
        );
    }
}

pub fn explained(history: &History, review: &Review, index: usize) -> ExplainedMove {
    explain(&ENGINE, history, review, index, &mut |nodes| nodes < 20_000).unwrap()
}

/// Blue is a beginner, who plays as Relaxed does. Red is Relaxed or Classic.
fn beginners_game(rulebook: Rulebook, seed: u64) -> History {
    let rng = &mut ChaCha12Rng::seed_from_u64(seed);
    let mut history = History::new(setup(GameOptions { rulebook, ..GameOptions::default() }));
    let rival = if seed.is_multiple_of(2) { Level::Relaxed } else { Level::Classic };
    loop {
        let level = if history.board().mover == Side::Blue { Level::Relaxed } else { rival };
        let Some(pit) = ENGINE.level_move(level, history.state(), rng.random(), &mut |_| true)
        else {
            return history;
        };
        history.sow(pit).unwrap();
    }
}

fn assert_beginners_get_sound_reasons(rulebook_of: fn(u64) -> Rulebook) {
    const GAMES: u64 = 200;

    let mut first_questions_with_a_cause = 0;
    for seed in 0..GAMES {
        let history = beginners_game(rulebook_of(seed), seed);
        let review = review_within(&history, 1_000_000);
        for mistake in &review.mistakes {
            let found = explained(&history, &review, mistake.index);
            assert_passes_the_test(&history.prefix(mistake.index).branch(), &found);
            assert_eq!(found.explanation.map(|found| found.reason.cause), mistake.cause);
        }
        let first = review.questions(&history, Some(Side::Blue)).first().copied();
        let reason = first.and_then(|index| explained(&history, &review, index).explanation);
        first_questions_with_a_cause += u64::from(reason.is_some());
    }
    assert!(10 * first_questions_with_a_cause >= 9 * GAMES, "{first_questions_with_a_cause}");
}

#[test]
#[ignore = "it takes minutes, so CI runs it"]
fn every_reason_in_200_games_of_kalah_passes_the_test() {
    assert_beginners_get_sound_reasons(|seed| match seed % 10 {
        0 => Rulebook::Kalah(Rules::EmptyCapture),
        1 => Rulebook::Kalah(Rules::EitherSide),
        _ => Rulebook::Kalah(Rules::Standard),
    });
}

#[test]
#[ignore = "it takes minutes, so CI runs it"]
fn every_reason_in_200_games_of_avalanche_passes_the_test() {
    assert_beginners_get_sound_reasons(|_| Rulebook::Kalah(Rules::Avalanche));
}

#[test]
#[ignore = "it takes minutes, so CI runs it"]
fn every_reason_in_200_games_of_oware_passes_the_test() {
    assert_beginners_get_sound_reasons(|_| Rulebook::Oware);
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_reason_in_a_proved_game_passes_the_test_on_exact_values(
        start in any_position(24),
        rules in any_rules(),
        choices: [usize; 8],
    ) {
        let mut history = History::from_board(Board { position: start, mover: Side::Red, rulebook: Rulebook::Kalah(rules) });
        for choice in choices {
            let pits: Vec<Pit> = history.board().position.moves().collect();
            if !pits.is_empty() {
                history.sow(pits[choice % pits.len()]).unwrap();
            }
        }
        let review = review_within(&history, REVIEW_NODES);
        for (index, mv) in history.moves().iter().enumerate() {
            let found = explain(&ENGINE, &history, &review, index, &mut |_| true).unwrap();
            assert_passes_the_test(&history.prefix(index).branch(), &found);
            for (pit, score) in found.values.0 {
                let sowing = mv.before.position.sow(pit, rules).unwrap();
                let exact = ENGINE.value_after(&sowing, rules, &mut |_| true).unwrap();
                prop_assert_eq!(score, Score::Proved(exact));
            }
        }
    }

    #[test]
    fn a_hints_reason_is_true_and_about_its_own_pit(start in any_position(22), rules in any_rules()) {
        let history = History::from_board(Board { position: start, mover: Side::Blue, rulebook: Rulebook::Kalah(rules) });
        let hinted = hint(&ENGINE, &history, None, &mut |_| true).unwrap();
        prop_assert_eq!(hinted.pits()[0], hinted.pit);
        if let Some(reason) = &hinted.reason {
            assert_true_of(history.state(), reason);
            // A stored hint keeps only the cause and the letters.
            for evidence in [&reason.better, &reason.worse] {
                prop_assert_eq!(&reason.cause.evidence(&evidence.line), evidence);
            }
        }
    }
}

/// A reason's cause, its letters and its amount.
fn summary(reason: Option<Reason>) -> String {
    let Some(reason) = reason else { return "none".to_owned() };
    let (featured, _) = reason.featured_and_other();
    format!("{:?} {} {}", reason.cause, featured.line.letters(), featured.amount)
}

#[test]
fn each_mistake_gets_its_own_cause_or_none() {
    for (start, pit, reason) in [
        ("1,1,1,7,0,0,17/0,1,0,0,0,2,18", "C", "AllowedCapture CB 9"),
        ("1,2,0,3,0,2,13/1,1,7,1,2,1,14", "F", "MissedCapture DB 8"),
        ("0,0,2,0,4,6,16/0,0,0,0,2,2,16", "F", "Feeding F 5"),
        // Only F has an extra turn, but A and B are nearly as good without one.
        ("3,1,0,14,10,1,3/0,0,0,0,9,0,7", "D", "Feeding D 6"),
        // C has an extra turn, but F is nearly as good without one.
        ("4,4,4,4,4,4,0/4,4,4,4,4,4,0", "A", "none"),
    ] {
        let history = duel().starting_at(start).after(pit).play.history;
        let review = review_within(&history, REVIEW_NODES);
        assert_eq!(
            summary(explained(&history, &review, 0).explanation.map(|found| found.reason)),
            reason,
            "{start}"
        );
    }
}

fn hint_at(start: &str) -> Hint {
    hint(&ENGINE, &duel().starting_at(start).play.history, None, &mut |_| true).unwrap()
}

#[test]
fn a_hint_gives_the_reason_that_its_line_shows() {
    for (start, pit, reason) in [
        ("1,2,0,3,0,2,13/1,1,7,1,2,1,14", Pit::D, "MissedCapture DB 8"),
        ("1,1,1,7,0,0,17/0,1,0,0,0,2,18", Pit::D, "AllowedCapture AB 8"),
        ("0,2,0,0,4,5,16/0,0,0,0,0,1,20", Pit::B, "Feeding E 2"),
        ("4,4,4,4,4,4,0/4,4,4,4,4,4,0", Pit::C, "MissedExtraTurn CF 1"),
        ("0,0,0,0,3,0,20/1,1,0,0,0,0,20", Pit::E, "none"),
    ] {
        let hinted = hint_at(start);
        let found = (hinted.pit, summary(hinted.reason), hinted.score.is_proved());
        assert_eq!(found, (pit, reason.to_owned(), true), "{start}");
    }
}

#[test]
fn a_hint_without_a_proof_says_so() {
    let history = duel().starting_at("6,6,6,6,6,6,0/6,6,6,6,6,6,0").play.history;
    let hinted = hint(&ENGINE, &history, None, &mut |nodes| nodes < 100_000).unwrap();
    assert!(!hinted.score.is_proved());
}

#[test]
#[ignore = "it takes seconds, so CI runs it"]
fn a_hint_keeps_to_the_line_that_the_last_one_stated() {
    let mut kept = 0;
    // The small games are proved. The large one gets no search time, so it is estimated.
    for (stones, seed) in [(3, 1), (3, 2), (6, 3)] {
        let game = random_game(stones, seed);
        let watcher = &mut |_| stones == 3;
        for history in (0..game.moves().len()).step_by(2).map(|moves| game.prefix(moves)) {
            let first = hint(&ENGINE, &history, None, watcher).unwrap();
            let later = history.followed_by(first.pit).unwrap();
            let is_same_turn = later.board().mover == history.board().mover;
            let Some(&stated) = first.pits().get(1).filter(|_| is_same_turn) else { continue };
            assert_eq!(hint(&ENGINE, &later, Some(&first), watcher).unwrap().pit, stated);
            kept += 1;
        }
    }
    assert!(kept >= 5, "only {kept} hints stated a chain");
}
