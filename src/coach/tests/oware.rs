//! The coach in Oware, where most values are chances.

use super::reasons::{assert_passes_the_test, assert_true_of, explained};
use super::{random_game_of, review_within};
use crate::coach::*;
use crate::engine::testing::ENGINE;
use crate::engine::{Scale, Score};
use crate::game::{GameOptions, History};
use crate::rules::GameKind::Oware;
use crate::rules::testing::position;
use crate::rules::{Pit, Rulebook, Side};

fn random_game(seed: u64) -> History {
    random_game_of(GameOptions { rulebook: Rulebook::Oware, ..GameOptions::default() }, seed)
}

fn stop_at_once(_: u64) -> bool {
    false
}

#[test]
#[ignore = "it takes seconds, so CI runs it"]
fn a_review_is_true_and_calls_only_results_proved() {
    let mut causes = 0;
    for seed in 0..3 {
        let history = random_game(seed);
        let review = review_within(&history, 300_000);
        for mv in review.assessments(&history) {
            let found = explained(&history, &review, mv.index);
            assert_passes_the_test(&history.prefix(mv.index).branch(), &found);
            let ExplainedMove { values, explanation, .. } = found;
            causes += usize::from(explanation.is_some());
            assert_eq!(values.best().unwrap().1.value(), mv.before.value());
            for (_, score) in values.0 {
                match score {
                    Score::Proved(value) => assert_eq!(value % Scale::SURE, 0),
                    Score::Estimated(value) => assert!(value.abs() < Scale::SURE),
                }
            }
        }
        let prospects = review.scores_for(&history, Side::Blue);
        let end = history.board();
        let result = end.score(Side::Blue).cmp(&end.score(Side::Red)) as i8;
        assert!(!prospects[0].is_proved());
        assert_eq!(prospects.last(), Some(&Score::Proved(result * Scale::SURE)));
    }
    assert!(causes >= 5, "{causes}");
}

#[test]
fn a_hint_is_legal_and_its_reason_true() {
    let game = random_game(4);
    for history in (0..game.moves().len()).step_by(3).map(|moves| game.prefix(moves)) {
        let hinted = hint(&ENGINE, &history, None, &mut stop_at_once).unwrap();
        assert!(history.board().allows(hinted.pit) && hinted.pits()[0] == hinted.pit);
        if let Some(reason) = &hinted.reason {
            assert_true_of(history.state(), reason);
        }
    }
}

#[test]
fn a_line_that_leaves_a_game_can_repeat_a_position_of_that_game() {
    let root = AnalysisPosition {
        position: position("1,0,0,0,0,0,24/1,0,0,0,0,0,22"),
        rulebook: Rulebook::Oware,
    };
    let game = root.start().then(Pit::parse_line("AABBCCDDEEF").unwrap()).unwrap();
    assert!(game.branch().followed_by(Pit::F).unwrap().board().is_over());
    assert!(!History::from_board(game.board()).followed_by(Pit::F).unwrap().board().is_over());
}

/// Whether blue is sure to have won by the time that they have made this many more `moves`. It shares
/// nothing with the engine but the rules.
fn is_won_within(line: &History, moves: usize) -> bool {
    let board = line.board();
    if board.is_over() {
        return board.score(Side::Blue) > board.score(Side::Red);
    }
    let mut lines = board.moves().map(|pit| line.branch().followed_by(pit).unwrap());
    match board.mover {
        Side::Blue => moves > 0 && lines.any(|line| is_won_within(&line, moves - 1)),
        Side::Red => lines.all(|line| is_won_within(&line, moves)),
    }
}

#[test]
fn only_the_answer_wins_in_time_and_each_wrong_pit_meets_its_defence() {
    let days = std::env::var("PUZZLE_DAYS").map_or(5, |days| days.parse().unwrap());
    let daily = (20_800..).take(days).map(|day| puzzle_for(&ENGINE, Oware, Day(day)));
    let grades = (1..=6).filter_map(Grade::new);
    for puzzle in daily.chain(grades.map(|grade| puzzle_of_grade(&ENGINE, Oware, grade, 7))) {
        assert!(is_won_within(&puzzle.solution, 0));
        let steps = puzzle.steps().count();
        for step in 0..steps {
            let so_far = puzzle.up_to(step);
            let moves_left = steps - step - 1;
            for pit in so_far.board().moves() {
                let wins = is_won_within(&so_far.followed_by(pit).unwrap(), moves_left);
                assert_eq!(wins, puzzle.answer(step) == Some(pit), "{puzzle:?}");
                if !wins {
                    let reply = puzzle.refute(&ENGINE, step, pit).unwrap().reply;
                    assert!(!is_won_within(&reply, moves_left), "{puzzle:?}");
                }
            }
        }
    }
}
