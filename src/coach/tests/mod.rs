use std::collections::HashMap;

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use strum::VariantArray;

use super::*;
use crate::engine::tests::ENGINE;
use crate::engine::{Engine, Score};
use crate::game::testing::{Steps, duel, setup};
use crate::game::{Board, History, Options, Stones};
use crate::rules::testing::{any_position, any_rules, seeded};
use crate::rules::{Pit, Position, Rules, Side, Sowing, Then};

fn hint_at(start: &str) -> Hint {
    hint(&ENGINE, &duel().starting_at(start).play.history, None, &mut |_| true).unwrap()
}

#[test]
fn a_hint_gives_the_reason_that_its_line_shows() {
    for (start, pit, line, gain, stones) in [
        ("1,0,0,0,0,1,15/1,1,0,0,9,0,20", Pit::F, "FA", Gain::Capture, 10),
        ("1,0,0,0,0,2,15/1,0,0,0,9,0,20", Pit::A, "A", Gain::Capture, 10),
        ("1,1,1,7,0,0,17/0,1,0,0,0,2,18", Pit::D, "CB", Gain::Capture, 9),
        ("0,2,0,0,4,5,16/0,0,0,0,0,1,20", Pit::B, "BF", Gain::Sweep, 11),
    ] {
        let Hint { pit: hinted, reason, score, .. } = hint_at(start);
        let found =
            (hinted, reason.line.letters(), reason.gain, reason.stones(), score.is_proved());
        assert_eq!(found, (pit, line.to_owned(), gain, stones, true), "{start}");
    }
}

#[test]
fn a_hint_keeps_to_the_line_that_the_last_one_stated() {
    let mut kept = 0;
    // Small games are proved, and large ones with no time are estimated.
    for (stones, seed) in [(3, 1), (3, 2), (6, 3)] {
        let game = random_game(stones, seed);
        let watcher = &mut |_| stones == 3;
        for mut history in (0..game.moves().len()).step_by(5).map(|moves| game.first(moves)) {
            let first = hint(&ENGINE, &history, None, watcher).unwrap();
            if first.reason.pit() != first.pit
                || first.reason.line.last_turn().len() < 2
                || !first.reason.is_near()
            {
                continue;
            }
            history.sow(first.pit).unwrap();
            let second = hint(&ENGINE, &history, Some(&first), watcher).unwrap();
            assert_eq!(second.pit, first.reason.line.moves()[1].sowing.pit);
            kept += 1;
        }
    }
    assert!(kept >= 5, "only {kept} hints stated a chain");
}

/// One sowing of a line, as the rules alone tell it.
struct Sown {
    is_mine: bool,
    sowing: Sowing,
    /// What it put in the store, apart from a sweep.
    banked: u8,
}

/// Sows the reason's letters with nothing but the rules, and compares each claim with what happens.
fn assert_true_of(start: Position, rules: Rules, reason: &Reason) {
    let mut position = start;
    let mut is_mine = true;
    let mut last_turn: Vec<Sown> = Vec::new();
    for pit in Pit::parse_line(&reason.line.letters()).unwrap() {
        let sowing = position.sow(pit, rules).unwrap();
        let swept = sowing.sweep.map_or(0, |sweep| sweep.mover);
        let banked = sowing.board.mover().store() - position.mover().store() - swept;
        last_turn.retain(|sown| sown.is_mine == is_mine);
        last_turn.push(Sown { is_mine, sowing: sowing.clone(), banked });
        position = sowing.next();
        if sowing.then == Then::Pass {
            is_mine = !is_mine;
        }
    }
    let last = last_turn.last().unwrap();
    let (is_my_gain, stones) = match reason.gain {
        Gain::Capture => (last.is_mine, last.sowing.capture.unwrap().stones),
        Gain::Chain => {
            assert!(last_turn.len() > 1);
            (last.is_mine, last_turn.iter().map(|sown| sown.banked).sum())
        }
        Gain::Sweep => {
            let sweep = last.sowing.sweep.unwrap();
            let went_to_last_mover = sweep.mover > 0;
            (last.is_mine == went_to_last_mover, sweep.mover + sweep.opponent)
        }
        Gain::Gradual => {
            let board = last.sowing.board;
            let my_row = if last.is_mine { board.mover() } else { board.opponent() };
            (true, my_row.store())
        }
    };
    assert_eq!(!reason.is_given_away(), is_my_gain, "{start} {reason:?}");
    assert_eq!(reason.stones(), stones, "{start} {reason:?}");
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_claim_is_true_of_its_line_and_exact_values_are_the_solvers(start in any_position(17), rules in any_rules(), choice: usize) {
        let mut history = History::from_board(Board { position: start, mover: Side::Red }, rules);
        let hinted = hint(&ENGINE, &history, None, &mut |_| true).unwrap();
        assert_true_of(start, rules, &hinted.reason);
        prop_assert_eq!(hinted.reason.pit() == hinted.pit, !hinted.reason.is_given_away());

        let pits: Vec<Pit> = start.moves().collect();
        history.sow(pits[choice % pits.len()]).unwrap();
        let review = finish(Reviewer::new(&history));
        let (Explained { made, reason }, values) = examine(&ENGINE, &history, &review, 0, &mut |_| true).unwrap();
        prop_assert_eq!(reason.is_some(), made.cost > 0);
        if let Some(reason) = reason {
            assert_true_of(start, rules, &reason);
            prop_assert_eq!(reason.pit(), if reason.is_given_away() { made.played } else { made.best });
        }
        for pit in start.moves() {
            let sowing = start.sow(pit, rules).unwrap();
            let exact = ENGINE.value_after(&sowing, rules, &mut |_| true).unwrap();
            prop_assert_eq!(values.of(pit), Some(Score::Proved(exact)));
        }
    }
}

#[test]
fn with_no_time_a_steps_values_are_estimates_that_agree_with_the_review() {
    let history = random_game(6, 1).first(3);
    let review = finish(Reviewer::new(&history).within(0));
    for index in 0..3 {
        let (Explained { made, reason }, values) =
            examine(&ENGINE, &history, &review, index, &mut |_| false).unwrap();
        assert_eq!(values.best().unwrap().1, made.before);
        assert_eq!(values.of(made.played), Some(Score::Estimated(made.after())));
        if let Some(reason) = reason {
            assert_true_of(history.moves()[index].before.position, Rules::Standard, &reason);
        }
    }
}

#[test]
fn a_hint_without_a_proof_says_so() {
    assert!(!hint_at("6,6,6,6,6,6,0/6,6,6,6,6,6,0").score.is_proved());
}

fn random_game(stones: u8, seed: u64) -> History {
    let mut history =
        History::new(setup(Options { stones: Stones::new(stones).unwrap(), ..Options::default() }));
    let mut rng = StdRng::seed_from_u64(seed);
    while let Some(pit) = history.board().position.moves().choose(&mut rng) {
        history.sow(pit).unwrap();
    }
    history
}

fn finish(reviewer: Reviewer) -> Review {
    reviewer.finish(&ENGINE, |_| {})
}

#[test]
fn what_both_sides_gave_away_adds_up_to_the_final_margin() {
    for (stones, seed, nodes) in
        [(3, 1, 5_000_000), (3, 2, 5_000_000), (4, 3, 100_000), (4, 4, 100_000)]
    {
        let history = random_game(stones, seed);
        let review = finish(Reviewer::new(&history).within(nodes));
        let proved: Vec<_> = review
            .assessments(&history)
            .into_iter()
            .filter(|made| made.before.is_proved())
            .collect();
        assert_eq!(
            proved.len() == history.moves().len(),
            stones == 3,
            "only the small games are proved whole"
        );

        let to_red = |made: &Assessment| match made.side {
            Side::Blue => i32::from(made.cost),
            Side::Red => -i32::from(made.cost),
        };
        let first = i32::from(review.prospects(&history, Side::Red)[proved[0].index].value());
        let margin = i32::from(history.board().score(Side::Red))
            - i32::from(history.board().score(Side::Blue));
        assert_eq!(proved.iter().map(to_red).sum::<i32>(), margin - first);
    }
}

#[test]
fn moves_belong_to_whoever_made_them() {
    let history = duel().starting_at("2,2,2,2,2,2,0/2,2,2,2,2,2,0").after("EAA").play.history;
    let review = finish(Reviewer::new(&history));
    assert_eq!(review.summary(&history, Side::Blue).moves, 2);
    assert_eq!(review.summary(&history, Side::Red).moves, 1);

    let history = duel().starting_at("2,2,2,2,2,2,0/2,2,2,2,2,2,0").after("B").play.history;
    let [blunder] = finish(Reviewer::new(&history)).turning_points(&history)[..] else {
        panic!("one mistake")
    };
    assert_eq!(
        (blunder.before, blunder.cost, blunder.best, blunder.is_decisive()),
        (Score::Proved(6), 14, Pit::E, true)
    );
}

/// Whether sowing `pit` can finish ahead by more than `margin`, by a search that shares nothing with
/// the engine.
fn beats(
    margin: i8,
    position: Position,
    pit: Pit,
    known: &mut HashMap<(Position, i8), bool>,
) -> bool {
    let sowing = position.sow(pit, Rules::Standard).unwrap();
    let next = sowing.next();
    let passes = sowing.then == Then::Pass;
    let margin = if passes { -margin - 1 } else { margin };
    let needed = margin - next.lead();
    let in_play = next.in_play() as i8;
    let key = (next.without_stores(), needed);
    let can = match known.get(&key) {
        Some(&can) => can,
        None if !(-in_play..in_play).contains(&needed) => needed < 0,
        None => {
            let replies: Vec<Pit> = next.moves().collect();
            replies.into_iter().rev().any(|reply| beats(margin, next, reply, known))
        }
    };
    known.insert(key, can);
    // After a pass, `can` is the opponent's answer.
    if passes { !can } else { can }
}

fn assert_has_one_winning_line_that_greed_misses(puzzle: &Problem) {
    let mut known = HashMap::new();
    let mut greed_fails = false;
    for made in puzzle.steps() {
        let position = made.before.position;
        let winners: Vec<Pit> =
            position.moves().filter(|&pit| beats(0, position, pit, &mut known)).collect();
        assert_eq!(winners, [made.sowing.pit], "{position}");
        let banked = |pit| position.sow(pit, Rules::Standard).unwrap().board.mover().store();
        greed_fails |= position.moves().map(banked).max() > Some(banked(winners[0]));
    }
    assert!(greed_fails, "{puzzle:?}");
}

/// `PUZZLE_DAYS=365` makes it a year's worth.
#[test]
fn puzzles_have_one_winning_line_that_greed_misses() {
    let days = std::env::var("PUZZLE_DAYS").map_or(5, |days| days.parse().unwrap());
    for puzzle in (20_800..).take(days).map(|day| puzzle_for(&ENGINE, Day(day))) {
        assert_has_one_winning_line_that_greed_misses(&puzzle);
        assert!((2..=4).contains(&puzzle.steps().count()));
    }
}

#[test]
fn extra_puzzles_are_proved_end_in_a_win_and_refute_each_wrong_pit_by_its_own_line() {
    for grade in (1..=5).filter_map(Grade::new) {
        let puzzle = puzzle_of_grade(&ENGINE, grade, 7);
        assert_has_one_winning_line_that_greed_misses(&puzzle);
        let start = puzzle.solution.setup().start;
        let end = puzzle.ending(&ENGINE).board();
        assert!(end.position.is_over() && end.score(Side::Blue) > end.score(Side::Red));
        for pit in start.moves().filter(|&pit| Some(pit) != puzzle.answer(0)) {
            let Refutation { reason, score, .. } =
                puzzle.refute(&ENGINE, 0, pit, &mut |_| true).unwrap();
            assert_true_of(start, Rules::Standard, &reason);
            assert!(reason.pit() == pit && score.is_proved() && score.value() <= 0);
        }
    }
}

#[test]
fn a_days_puzzle_does_not_depend_on_the_host() {
    let puzzle = puzzle_for(&ENGINE, Day(20_800));
    assert_eq!(puzzle, puzzle_for(&Engine::new(8, Rules::Standard), Day(20_800)));
    assert_ne!(puzzle, puzzle_for(&ENGINE, Day(20_801)));
}

#[test]
fn a_solving_streak_survives_until_a_day_is_missed() {
    let streak = |today| solving_streak(&[Day(9), Day(8), Day(7), Day(5)], Day(today));
    assert_eq!([9, 10, 11].map(streak), [3, 3, 0]);
}

#[test]
fn in_each_lesson_only_the_answer_does_what_is_asked() {
    for &lesson in Lesson::VARIANTS {
        let start = lesson.problem().solution.setup().start;
        let does_it = |&pit: &Pit| {
            let sowing = start.sow(pit, Rules::Standard).unwrap();
            let next = sowing.next();
            let mut replies = next.moves().map(|reply| next.sow(reply, Rules::Standard).unwrap());
            match lesson {
                Lesson::Sowing => sowing.board.mover().store() > 0,
                Lesson::ExtraTurn => sowing.then == Then::Again,
                Lesson::Chaining => {
                    sowing.then == Then::Again && replies.any(|reply| reply.then == Then::Again)
                }
                Lesson::Capture => sowing.capture.is_some(),
                Lesson::Guarding => replies.all(|reply| reply.capture.is_none()),
                Lesson::Sweep => replies.all(|reply| reply.then == Then::Over),
            }
        };
        assert_eq!(
            start.moves().filter(does_it).map(Some).collect::<Vec<_>>(),
            [lesson.problem().answer(0)],
            "{lesson}"
        );
    }
}
