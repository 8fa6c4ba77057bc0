use std::time::Duration;

use super::*;
use crate::chat::DAY;
use crate::engine::Level::{Classic, Perfect, Sharp};
use crate::game::testing::*;
use crate::game::{Action, Cancellation, Deal, Game, GameId, GameOptions, Phase, Player};
use crate::rules::Side::{Blue, Red};

#[test]
fn a_challenge_lapses_after_a_day_and_counts_for_nobody() {
    let mut game = challenge();
    game.check_deadline(NOON + DAY);
    assert_eq!(game.play.phase, Phase::Challenge);
    game.check_deadline(NOON + DAY + Duration::from_secs(1));
    assert_eq!(game.play.phase, Phase::Cancelled(Cancellation::Lapsed));
    assert_eq!(GameResult::of(&game.play, Blue), None);
}

#[test]
fn only_a_game_against_the_computer_is_abandoned() {
    let mut alone = solo(Classic).after("AA");
    let mut together = duel().after("AA");
    for game in [&mut alone, &mut together] {
        game.check_deadline(NOON + DAY * 14 + Duration::from_secs(1));
    }
    assert_eq!(GameResult::of(&alone.play, Blue).unwrap().outcome, Outcome::Loss);
    assert!(together.play.is_open());
}

#[test]
fn undo_is_no_way_out_of_a_loss() {
    let game = solo(Classic).after("AA").after_action(&ann(), Action::Undo).resigned_by(&ann());
    assert_eq!(GameResult::of(&game.play, Blue).unwrap().outcome, Outcome::Loss);
}

#[test]
fn a_game_left_before_both_have_moved_counts_for_nobody() {
    let game = duel().after("CF").resigned_by(&bob());
    assert_eq!(GameResult::of(&game.play, Blue), None);
    assert_eq!(GameResult::of(&game.play, Red), None);
}

#[test]
fn only_an_unassisted_win_that_is_played_out_has_a_margin() {
    let won =
        |game: Game| GameResult::of(&game.starting_at(WINNING).after("F").play, Blue).unwrap();
    assert_eq!(won(solo(Classic)).margin, Some(12));
    assert_eq!(won(solo(Classic).after_action(&ann(), Action::Hint)).margin, None);
    let resigned = GameResult::of(&duel().after("AA").resigned_by(&bob()).play, Blue).unwrap();
    assert_eq!(resigned.outcome, Outcome::Win);
    assert_eq!(resigned.margin, None);
}

#[test]
fn an_assisted_win_leaves_a_streak_alone_and_a_draw_ends_it() {
    let alone = |outcome| GameResult {
        user: ann().id,
        outcome,
        assisted: false,
        margin: None,
        is_standard_win: false,
        held_perfect: false,
    };
    let assisted = |outcome| GameResult { assisted: true, ..alone(outcome) };
    assert_eq!(alone(Outcome::Win).streak_after(3), 4);
    assert_eq!(assisted(Outcome::Win).streak_after(3), 3);
    assert_eq!(alone(Outcome::Draw).streak_after(3), 0);
    assert_eq!(assisted(Outcome::Loss).streak_after(3), 0);
}

#[test]
fn only_an_unassisted_draw_with_perfect_from_a_fair_start_holds_it() {
    let against = |level, deal| {
        let start = setup(GameOptions { deal, ..GameOptions::default() });
        Game::new(GameId(1), ann(), Player::from(level), start, NOON)
    };
    let holds = |game: Game| {
        let drawn = game.starting_at("0,0,0,0,0,1,23/1,0,0,0,0,0,23").after("F");
        GameResult::of(&drawn.play, Blue).unwrap().held_perfect
    };
    assert!(holds(against(Perfect, Deal::Fair)));
    assert!(!holds(against(Perfect, Deal::Even)));
    assert!(!holds(against(Sharp, Deal::Fair)));

    let mut assisted = against(Perfect, Deal::Fair);
    assisted.play.assisted = true;
    assert!(!holds(assisted));
}
