mod analyses;
mod lessons;
mod oware;
mod questions;
mod reasons;
mod transcripts;

use std::collections::HashMap;

use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use rand::seq::IteratorRandom;

use super::*;
use crate::engine::testing::ENGINE;
use crate::engine::{Engine, Score};
use crate::game::testing::{Steps, duel, setup};
use crate::game::{GameOptions, History, Stones};
use crate::rules::GameKind::{Kalah, Oware};
use crate::rules::{Pit, Position, Rules, Side, State, Then};

fn random_game(stones: u8, seed: u64) -> History {
    random_game_of(
        GameOptions { stones: Stones::new(stones).unwrap(), ..GameOptions::default() },
        seed,
    )
}

fn random_game_of(options: GameOptions, seed: u64) -> History {
    let mut history = History::new(setup(options));
    let mut rng = ChaCha12Rng::seed_from_u64(seed);
    while let Some(pit) = history.board().moves().choose(&mut rng) {
        history.sow(pit).unwrap();
    }
    history
}

fn review_within(history: &History, nodes: u64) -> Review {
    review(&ENGINE, history, nodes, |_| {})
}

#[test]
fn what_both_sides_gave_away_adds_up_to_the_final_margin() {
    for (stones, seed, nodes) in
        [(3, 1, 5_000_000), (3, 2, 5_000_000), (4, 3, 100_000), (4, 4, 100_000)]
    {
        let history = random_game(stones, seed);
        let review = review_within(&history, nodes);
        let assessments = review.assessments(&history);
        let proved = assessments.rsplit(|mv| !mv.is_proved()).next().unwrap();
        assert_eq!(
            proved.len() == history.moves().len(),
            stones == 3,
            "only the small games are proved whole"
        );

        let to_red = |mv: &Assessment| match mv.side {
            Side::Blue => i32::from(mv.cost()),
            Side::Red => -i32::from(mv.cost()),
        };
        let first = i32::from(review.scores_for(&history, Side::Red)[proved[0].index].value());
        let margin = i32::from(history.board().score(Side::Red))
            - i32::from(history.board().score(Side::Blue));
        assert_eq!(proved.iter().map(to_red).sum::<i32>(), margin - first);
    }
}

#[test]
fn the_first_four_sowings_are_proved_however_little_else_is() {
    let history = random_game(4, 3).prefix(8);
    let review = review_within(&history, 0);
    for index in 0..4 {
        let explained = explain(&ENGINE, &history, &review, index, &mut |_| false).unwrap();
        assert!(explained.assessment.is_proved() && explained.values.are_proved(), "move {index}");
    }
    assert!(!review.assessments(&history)[7].is_proved());
}

#[test]
fn a_step_agrees_with_the_review_whether_or_not_there_is_time_to_do_better() {
    let history = random_game(4, 4);
    let review = review_within(&history, 0);
    let mut estimated = 0;
    for index in 0..history.moves().len() {
        let ExplainedMove { assessment: mv, values, .. } =
            reasons::explained(&history, &review, index);
        assert_eq!(values.best().unwrap().1.value(), mv.before.value());
        assert_eq!(values.of(mv.best).map(Score::value), Some(mv.before.value()));
        assert_eq!(values.of(mv.played), Some(mv.after));
        estimated += usize::from(!mv.is_proved());
    }
    assert!(estimated > 0);
}

#[test]
fn moves_belong_to_whoever_made_them() {
    let history = duel().starting_at("2,2,2,2,2,2,0/2,2,2,2,2,2,0").after("EAA").play.history;
    let assessments = review_within(&history, REVIEW_NODES).assessments(&history);
    assert_eq!(
        Vec::from_iter(assessments.iter().map(|mv| mv.side)),
        [Side::Blue, Side::Blue, Side::Red]
    );

    let history = duel().starting_at("2,2,2,2,2,2,0/2,2,2,2,2,2,0").after("B").play.history;
    let blunder = review_within(&history, REVIEW_NODES).assessments(&history)[0];
    assert_eq!(
        (blunder.before, blunder.cost(), blunder.best, blunder.changes_result()),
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
    // When the turn passes, `can` says whether the opponent can succeed.
    if passes { !can } else { can }
}

fn assert_has_one_winning_line_that_greed_misses(puzzle: &Problem) {
    let mut known = HashMap::new();
    let mut greed_fails = false;
    for mv in puzzle.steps() {
        let position = mv.before.position;
        let winners: Vec<Pit> =
            position.moves().filter(|&pit| beats(0, position, pit, &mut known)).collect();
        assert_eq!(winners, [mv.sowing.pit], "{position}");
        let banked = |pit| position.sow(pit, Rules::Standard).unwrap().board.mover().store();
        greed_fails |= position.moves().map(banked).max() > Some(banked(winners[0]));
    }
    assert!(greed_fails, "{puzzle:?}");
}

/// `PUZZLE_DAYS=365` checks a year of puzzles.
#[test]
fn puzzles_have_one_winning_line_that_greed_misses() {
    let days = std::env::var("PUZZLE_DAYS").map_or(5, |days| days.parse().unwrap());
    for puzzle in (20_800..).take(days).map(|day| puzzle_for(&ENGINE, Kalah, Day(day))) {
        assert_has_one_winning_line_that_greed_misses(&puzzle);
        assert!((2..=4).contains(&puzzle.steps().count()));
    }
}

/// Every host must show the same puzzle on the same day, whichever release it runs.
#[test]
fn past_daily_puzzles_never_change() {
    for (game, day, start, solution) in [
        (Kalah, 20_700, "0,0,2,3,1,2,19/2,0,2,0,1,0,16", "CAFAEF"),
        (Kalah, 20_775, "0,1,0,0,2,3,21/1,1,0,0,2,0,17", "BAF"),
        (Kalah, 20_820, "2,1,6,1,1,1,14/2,2,0,0,0,1,17", "FC"),
        (Oware, 20_700, "0,0,3,2,15,2,15/0,0,0,0,0,2,9", "CFDAE"),
        (Oware, 20_775, "1,0,2,0,13,0,19/0,0,0,0,4,1,8", "CFDEE"),
        (Oware, 20_820, "1,0,2,2,15,1,14/0,0,0,0,0,1,12", "CFDAE"),
    ] {
        let puzzle = puzzle_for(&ENGINE, game, Day(day)).solution;
        assert_eq!(puzzle.setup().start.to_string(), start, "{game} on day {day}");
        assert_eq!(puzzle.letters(), solution, "{game} on day {day}");
    }
}

#[test]
fn extra_puzzles_are_proved_end_in_a_win_and_refute_each_wrong_pit_by_its_own_line() {
    for grade in (1..=5).filter_map(Grade::new) {
        let puzzle = puzzle_of_grade(&ENGINE, Kalah, grade, 7);
        assert_has_one_winning_line_that_greed_misses(&puzzle);
        let start = puzzle.solution.setup().start;
        let end = puzzle.ending(&ENGINE).board();
        assert!(end.position.is_over() && end.score(Side::Blue) > end.score(Side::Red));
        for pit in start.moves().filter(|&pit| Some(pit) != puzzle.answer(0)) {
            let refutation = puzzle.refute(&ENGINE, 0, pit).unwrap();
            if let Some(reason) = &refutation.reason {
                reasons::assert_true_of(&State::Kalah(start, Rules::Standard), reason);
            }
            assert!(refutation.pits_to_show()[0] == pit && refutation.margin.unwrap() <= 0);
        }
    }
}

#[test]
fn a_days_puzzle_does_not_depend_on_the_host() {
    let puzzle = puzzle_for(&ENGINE, Kalah, Day(20_800));
    assert_eq!(puzzle, puzzle_for(&Engine::new(8, Rules::Standard), Kalah, Day(20_800)));
    assert_ne!(puzzle, puzzle_for(&ENGINE, Kalah, Day(20_801)));
}

#[test]
fn a_solving_streak_survives_until_a_day_is_missed() {
    let streak = |today| solving_streak(&[Day(9), Day(8), Day(7), Day(5)], Day(today));
    assert_eq!([9, 10, 11].map(streak), [3, 3, 0]);
}
