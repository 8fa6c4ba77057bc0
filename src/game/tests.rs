use std::time::Duration;

use super::testing::*;
use super::*;
use crate::engine::Level::Classic;
use crate::rules::Pit;
use crate::rules::Side::{Blue, Red};

const SECOND: Duration = Duration::from_secs(1);
/// F ends the game, 30 to 18 for whoever sows it.
const WINNING: &str = "0,0,0,0,0,1,29/1,0,0,0,0,0,17";

fn refusal(game: &Game, actor: &Member, action: Action) -> Refusal {
    let mut tried = game.clone();
    let refusal = tried.act(actor, action, NOON).unwrap_err();
    assert_eq!(&tried, game, "a refusal changed the game");
    refusal
}

#[test]
fn each_challenge_button_has_one_owner() {
    assert_eq!(refusal(&challenge(), &ann(), Action::Accept), Refusal::NotYourButton);
    assert_eq!(refusal(&challenge(), &ann(), Action::Decline), Refusal::NotYourButton);
    assert_eq!(refusal(&challenge(), &bob(), Action::Withdraw), Refusal::NotYourButton);
    assert_eq!(refusal(&challenge(), &member(3, "Cat"), Action::Accept), Refusal::NotYourGame);
    assert_eq!(refusal(&challenge(), &ann(), Action::Sow(Pit::A)), Refusal::NotNow);
}

#[test]
fn a_challenge_lapses_after_a_day_and_counts_for_nobody() {
    let mut game = challenge();
    game.expire(NOON + DAY);
    assert_eq!(game.phase, Phase::Challenge);
    game.expire(NOON + DAY + SECOND);
    assert_eq!((game.phase, game.result(Blue)), (Phase::Cancelled(Cancellation::Lapsed), None));
}

#[test]
fn only_a_game_against_the_computer_is_abandoned() {
    let (mut alone, mut together) = (solo(Classic).after("AA"), duel().after("AA"));
    for game in [&mut alone, &mut together] {
        game.expire(NOON + DAY * 14 + SECOND);
    }
    assert_eq!(alone.result(Blue).unwrap().outcome, Outcome::Loss);
    assert!(together.is_open());
}

#[test]
fn undo_takes_back_the_reply_too_and_raises_the_revision() {
    let played = solo(Classic).after("CFA");
    let undone = played.clone().after_action(&ann(), Action::Undo);
    assert_eq!(undone.history, solo(Classic).after("C").history);
    assert!(undone.assisted && undone.revision.0 > played.revision.0);
    assert_eq!(refusal(&solo(Classic), &ann(), Action::Undo), Refusal::NothingToUndo);
}

#[test]
fn undo_is_no_way_out_of_a_loss() {
    let game = solo(Classic).after("AA").after_action(&ann(), Action::Undo).resigned_by(&ann());
    assert_eq!(game.result(Blue).unwrap().outcome, Outcome::Loss);
}

#[test]
fn a_hint_marks_the_game_and_keeps_the_revision() {
    let game = solo(Classic).after_action(&ann(), Action::Hint);
    assert_eq!((game.assisted, game.revision), (true, solo(Classic).revision));
}

#[test]
fn a_duel_has_no_hint_or_undo() {
    for action in [Action::Hint, Action::Undo] {
        assert_eq!(refusal(&duel().after("C"), &ann(), action), Refusal::OnlyAgainstComputer);
    }
}

#[test]
fn a_pending_resignation_holds_nobody_up() {
    let asked = duel().after_action(&bob(), Action::Resign);
    assert_eq!(asked.revision, duel().revision);
    assert_eq!(refusal(&asked, &ann(), Action::Confirm), Refusal::NotYourButton);
    let waiting = asked.after("A");
    assert_eq!(waiting.phase, Phase::Playing { resigning: Some(Red) });
    assert_eq!(refusal(&waiting.after("A"), &bob(), Action::Confirm), Refusal::NotNow);
}

#[test]
fn a_game_left_before_both_have_moved_counts_for_nobody() {
    let game = duel().after("CF").resigned_by(&bob());
    assert_eq!((game.result(Blue), game.result(Red)), (None, None));
}

#[test]
fn only_an_unassisted_win_that_is_played_out_has_a_margin() {
    let won = |game: Game| game.starting_at(WINNING).after("F").result(Blue).unwrap();
    assert_eq!(won(solo(Classic)).margin, Some(12));
    assert_eq!(won(solo(Classic).after_action(&ann(), Action::Hint)).margin, None);
    let resigned = duel().after("AA").resigned_by(&bob()).result(Blue).unwrap();
    assert_eq!((resigned.outcome, resigned.margin), (Outcome::Win, None));
}

#[test]
fn an_assisted_win_leaves_a_streak_alone_and_a_draw_ends_it() {
    let after = |outcome, assisted| {
        GameResult { user: ann().id, outcome, assisted, margin: None, is_feat: false }
            .streak_after(3)
    };
    assert_eq!([after(Outcome::Win, false), after(Outcome::Win, true)], [4, 3]);
    assert_eq!([after(Outcome::Draw, false), after(Outcome::Loss, true)], [0, 0]);
}

#[test]
fn a_duels_rematch_needs_both_and_swaps_who_starts() {
    let asked = duel().starting_at(WINNING).after("F").after_action(&ann(), Action::Rematch);
    assert_eq!(refusal(&asked, &ann(), Action::Rematch), Refusal::AlreadyAsked);
    let agreed = asked.after_action(&bob(), Action::Rematch);
    assert!(matches!(agreed.phase, Phase::Finished { rematch: Rematch::Begun, .. }));
    assert_eq!(refusal(&agreed, &bob(), Action::Rematch), Refusal::NotNow);
    assert_eq!(agreed.rematch(GameId(2), NOON).mover(), Some(Red));
}

#[test]
fn the_newest_message_is_the_current_one() {
    let place = Place { guild: None, channel: ChannelId(1), reachable: true };
    let mut game = duel();
    let current = [5, 7, 5, 7].map(|id| game.note_message(place, MessageId(id)));
    assert_eq!(current, [true, true, false, true]);
}
