use std::collections::HashMap;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use strum::VariantArray;

use super::*;
use crate::engine::Score;
use crate::engine::tests::ENGINE;
use crate::game::testing::{Steps, duel, setup};
use crate::game::{Options, Stones};
use crate::rules::{Pit, Position, Rules, Side, Then};

fn hint_at(start: &str) -> Hint {
    hint(&ENGINE, &duel().starting_at(start).play.history, &mut |_| true).unwrap()
}

#[test]
fn a_hint_gives_the_reason_that_its_line_shows() {
    for (start, pit, reason) in [
        ("0,0,0,0,3,0,20/1,0,0,0,0,0,24", Pit::E, Reason::OnlyMove),
        ("1,0,0,0,0,1,15/1,1,0,0,9,0,20", Pit::F, Reason::Chain { then: vec![Pit::A], banked: 11 }),
        ("1,0,0,0,0,2,15/1,0,0,0,9,0,20", Pit::A, Reason::Capture { stones: 10 }),
        ("1,1,1,7,0,0,17/0,1,0,0,0,2,18", Pit::D, Reason::Guard { stones: 8 }),
        ("0,2,0,0,4,5,16/0,0,0,0,0,1,20", Pit::B, Reason::Sweep { stones: 11 }),
    ] {
        let hint = hint_at(start);
        assert_eq!((hint.pit, hint.reason, hint.score.is_proved()), (pit, reason, true), "{start}");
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
        [(3, 1, 5_000_000), (3, 2, 5_000_000), (4, 3, 300_000), (4, 4, 300_000)]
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

        let to_red =
            |made: &Assessment| i32::from(made.cost) * if made.side == Side::Blue { 1 } else { -1 };
        let first = i32::from(review.reds_prospects(&history)[proved[0].index].value());
        let margin = i32::from(history.board().score(Side::Red))
            - i32::from(history.board().score(Side::Blue));
        assert_eq!(proved.iter().map(to_red).sum::<i32>(), margin - first);
    }
}

#[test]
fn moves_belong_to_whoever_made_them() {
    let history = duel().starting_at("2,2,2,2,2,2,0/2,2,2,2,2,2,0").after("EAA").play.history;
    let review = finish(Reviewer::new(&history));
    assert_eq!([Side::Blue, Side::Red].map(|side| review.summary(&history, side).moves), [2, 1]);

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
    let (next, passes) = (sowing.next(), sowing.then == Then::Pass);
    let margin = if passes { -margin - 1 } else { margin };
    let (needed, in_play) = (margin - next.lead(), next.in_play() as i8);
    let key = (next.without_stores(), needed);
    let can = match known.get(&key) {
        Some(&can) => can,
        None if !(-in_play..in_play).contains(&needed) => needed < 0,
        None => Vec::from_iter(next.moves())
            .into_iter()
            .rev()
            .any(|pit| beats(margin, next, pit, known)),
    };
    known.insert(key, can);
    can != passes
}

/// `PUZZLE_DAYS=365` makes it a year's worth.
#[test]
fn puzzles_have_one_winning_line_that_greed_misses() {
    let days = std::env::var("PUZZLE_DAYS").map_or(5, |days| days.parse().unwrap());
    for day in (20_800..).take(days).map(Day) {
        let (puzzle, mut known) = (puzzle_for(&ENGINE, day), HashMap::new());
        let mut greed_fails = false;
        for made in puzzle.steps() {
            let position = made.before.position;
            let winners: Vec<Pit> =
                position.moves().filter(|&pit| beats(0, position, pit, &mut known)).collect();
            assert_eq!(winners, [made.sowing.pit], "{day:?}");
            let banked = |pit| position.sow(pit, Rules::Standard).unwrap().board.mover().store();
            greed_fails |= position.moves().map(banked).max() > Some(banked(winners[0]));
        }
        assert!(greed_fails && (2..=4).contains(&puzzle.steps().count()), "{day:?}");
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
