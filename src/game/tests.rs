use std::collections::HashSet;

use super::testing::*;
use super::*;
use crate::chat::{Access, ChannelId, DAY, Member, MessageId, MessageRef, Place, Timestamp};
use crate::engine::Engine;
use crate::engine::Level::{Classic, Perfect, Relaxed, Sharp};
use crate::rules::Side::{Blue, Red};
use crate::rules::{Pit, Position, Rulebook, Rules, Then};

fn refusal(game: &Game, actor: &Member, action: Action) -> GameRefusal {
    let mut tried = game.clone();
    let refusal = tried.act(actor, action, NOON).unwrap_err();
    assert_eq!(&tried, game, "a refusal changed the game");
    refusal
}

#[test]
fn each_challenge_button_has_one_owner() {
    assert_eq!(refusal(&challenge(), &ann(), Action::Accept), GameRefusal::NotYourButton);
    assert_eq!(refusal(&challenge(), &ann(), Action::Decline), GameRefusal::NotYourButton);
    assert_eq!(refusal(&challenge(), &bob(), Action::Withdraw), GameRefusal::NotYourButton);
    assert_eq!(refusal(&challenge(), &member(3, "Cat"), Action::Accept), GameRefusal::NotYourGame);
    assert_eq!(refusal(&challenge(), &ann(), Action::Sow(Pit::A)), GameRefusal::NotNow);
}

#[test]
fn undo_takes_back_the_reply_too_and_raises_the_revision() {
    let played = solo(Classic).after("CFA");
    let undone = played.clone().after_action(&ann(), Action::Undo);
    assert_eq!(undone.play.history, solo(Classic).after("C").play.history);
    assert!(undone.play.assisted);
    assert!(undone.revision.0 > played.revision.0);
    assert_eq!(refusal(&solo(Classic), &ann(), Action::Undo), GameRefusal::NothingToUndo);
}

#[test]
fn a_hint_marks_the_game_and_keeps_the_revision() {
    let game = solo(Classic).after_action(&ann(), Action::Hint);
    assert!(game.play.assisted);
    assert_eq!(game.revision, solo(Classic).revision);
}

#[test]
fn a_duel_has_no_hint_or_undo() {
    for action in [Action::Hint, Action::Undo] {
        assert_eq!(refusal(&duel().after("C"), &ann(), action), GameRefusal::OnlyAgainstComputer);
    }
}

#[test]
fn a_pending_resignation_holds_nobody_up() {
    let asked = duel().after_action(&bob(), Action::Resign);
    assert_eq!(asked.revision, duel().revision);
    assert_eq!(refusal(&asked, &ann(), Action::ConfirmResign), GameRefusal::NotYourButton);
    let waiting = asked.after("A");
    assert_eq!(waiting.play.phase, Phase::Playing { resigning: Some(Red) });
    assert_eq!(refusal(&waiting.after("A"), &bob(), Action::ConfirmResign), GameRefusal::NotNow);
}

#[test]
fn a_duels_rematch_needs_both_and_swaps_who_starts() {
    let asked = duel().starting_at(WINNING).after("F").after_action(&ann(), Action::Rematch);
    assert_eq!(refusal(&asked, &ann(), Action::Rematch), GameRefusal::RematchAlreadyAsked);
    let agreed = asked.after_action(&bob(), Action::Rematch);
    assert!(matches!(agreed.play.phase, Phase::Finished { rematch: Rematch::Begun, .. }));
    assert_eq!(refusal(&agreed, &bob(), Action::Rematch), GameRefusal::NotNow);
    assert_eq!(agreed.rematch(GameId(2), NOON).play.mover(), Some(Red));
}

#[test]
fn the_newest_message_is_the_current_one() {
    let place = Place { guild: None, channel: ChannelId(1), access: Access::Post };
    let mut placement = Placement::default();
    let post = |id| MessageRef { id: MessageId(id), place };
    let posted = |replaced| Some(GameEvent::Posted { replaced });
    assert_eq!(placement.attach_message(post(5)), posted(None));
    assert_eq!(placement.attach_message(post(7)), posted(Some(post(5))));
    assert_eq!(placement.attach_message(post(5)), None);
    assert_eq!(placement.attach_message(post(7)), None);
}

#[test]
fn a_takeback_is_for_ones_own_last_sowing_and_once_for_a_position() {
    assert_eq!(refusal(&duel(), &ann(), Action::Takeback), GameRefusal::NothingToTakeBack);
    assert_eq!(
        refusal(&duel().after("AA"), &ann(), Action::Takeback),
        GameRefusal::NothingToTakeBack
    );
    let asked = duel().after("CF").after_action(&ann(), Action::Takeback);
    assert_eq!(refusal(&asked, &ann(), Action::AllowTakeback), GameRefusal::NotYourButton);
    assert_eq!(
        refusal(&asked.clone().after("A"), &bob(), Action::AllowTakeback),
        GameRefusal::NotNow
    );

    let allowed = asked.after_action(&bob(), Action::AllowTakeback);
    assert_eq!(allowed.play.history.letters(), "C");
    assert!(!allowed.play.assisted);
    assert_eq!(refusal(&allowed, &ann(), Action::Takeback), GameRefusal::TakebackUsed);
    let again = allowed.after("A");
    assert_eq!(refusal(&again, &ann(), Action::Takeback), GameRefusal::TakebackUsed);
    assert!(again.after("F").after_action(&bob(), Action::Takeback).play.takeback.is_pending);
}

#[test]
fn an_outage_gives_back_only_the_time_in_which_the_clock_ran() {
    let added = |from, until| {
        let mut timing = duel().timing;
        let at = |second| Timestamp(NOON.0 + second);
        // Apply the outage twice, to show that it counts only once.
        for _ in 0..2 {
            timing.extend_for(Outage { from: at(from), until: at(until) });
        }
        timing.deadline.since(NOON + DAY).as_secs()
    };
    assert_eq!(added(10, 95), 85);
    assert_eq!(added(-500, 20), 20);
    assert_eq!(added(-9, -1), 0);
    assert_eq!(added(86_401, 90_000), 0);
}

#[test]
fn the_next_level_is_offered_after_a_clear_win_without_help() {
    let next = |game: Game, start| game.starting_at(start).after("F").play.level_to_offer();
    assert_eq!(next(solo(Classic), WINNING), Some(Sharp));
    assert_eq!(next(solo(Classic), "0,0,0,0,0,1,25/1,0,0,0,0,0,21"), None);
    assert_eq!(next(solo(Classic).after_action(&ann(), Action::Hint), WINNING), None);
    assert_eq!(next(solo(Perfect), WINNING), None);
    assert_eq!(next(duel(), WINNING), None);
}

#[test]
fn the_level_below_is_offered_after_a_heavy_loss() {
    let next = |game: Game, start| game.starting_at(start).after("F").play.level_to_offer();
    let heavy = "0,0,0,0,0,1,20/1,0,0,0,0,0,26";
    assert_eq!(next(solo(Sharp), heavy), Some(Classic));
    assert_eq!(next(solo(Sharp).after_action(&ann(), Action::Hint), heavy), Some(Classic));
    assert_eq!(next(solo(Sharp), "0,0,0,0,0,1,21/1,0,0,0,0,0,25"), None);
    assert_eq!(next(solo(Relaxed), heavy), None);

    let finished = |start| solo(Sharp).starting_at(start).after_action(&ann(), Action::Finish);
    assert_eq!(finished("1,0,0,0,0,1,19/2,0,0,0,0,0,25").play.level_to_offer(), Some(Classic));
    assert_eq!(finished("2,0,0,0,0,1,19/1,0,0,0,0,0,25").play.level_to_offer(), None);
}

#[test]
fn a_fair_start_is_kept_for_the_rematch_and_refused_in_other_games() {
    let fair = GameOptions { deal: Deal::Fair, ..GameOptions::default() };
    let game = Game::new(GameId(1), ann(), Player::from(Sharp), setup(fair), NOON);
    let first = game.play.board();
    let second = game.rematch(GameId(2), NOON).play.board();
    assert_eq!(first.position, second.position);
    assert_eq!(first.mover, !second.mover);
    assert!(fair.fair_starts().contains(&first.position));
    for options in [
        GameOptions { rulebook: Rulebook::Kalah(Rules::EmptyCapture), ..fair },
        GameOptions { stones: Stones::new(5).unwrap(), ..fair },
        GameOptions {
            rulebook: Rulebook::Kalah(Rules::Avalanche),
            stones: Stones::new(3).unwrap(),
            ..fair
        },
    ] {
        assert_eq!(Setup::deal(options, &mut rand::rng()), Err(GameRefusal::NoFairStart));
    }
}

/// 323 is the count that Pham and Neller published.
#[test]
fn every_fair_start_is_there() {
    assert_eq!(HashSet::<_>::from_iter(fair_starts(Rules::Standard)).len(), 323);
    assert_eq!(HashSet::<_>::from_iter(fair_starts(Rules::Avalanche)).len(), 120);
}

fn fair_starts(rules: Rules) -> &'static [Position] {
    GameOptions { rulebook: Rulebook::Kalah(rules), ..GameOptions::default() }.fair_starts()
}

#[test]
fn no_first_turn_decides_a_fair_start_of_avalanche() {
    for &start in fair_starts(Rules::Avalanche) {
        assert_eq!(start.counts().iter().sum::<u8>(), 48);
        let mut boards = vec![start];
        while let Some(board) = boards.pop() {
            for sowing in board.moves().map(|pit| board.sow(pit, Rules::Avalanche).unwrap()) {
                assert!(sowing.board.mover().store() < 25, "{start}");
                boards.extend((sowing.then == Then::Again).then_some(sowing.board));
            }
        }
    }
}

#[test]
#[ignore = "it solves whole games to check a fixed list, so only CI runs it"]
fn a_sample_of_avalanches_fair_starts_is_nearly_drawn() {
    let engine = Engine::new(160, Rules::Avalanche);
    for &start in fair_starts(Rules::Avalanche).iter().step_by(40) {
        let value = engine.value(start, Rules::Avalanche, &mut |_| true);
        assert!(matches!(value, Ok(-2..=2)), "{start}: {value:?}");
    }
}

#[test]
#[ignore = "it solves whole games to check a fixed list, so only CI runs it"]
fn a_sample_of_the_fair_starts_is_drawn() {
    let engine = Engine::new(160, Rules::Standard).without_book();
    engine.build_endgames(Rules::Standard);
    for &start in fair_starts(Rules::Standard).iter().step_by(150) {
        assert_eq!(engine.value(start, Rules::Standard, &mut |_| true), Ok(0), "{start}");
    }
}

#[test]
fn a_rematch_leaves_the_old_games_date_alone() {
    let mut game = duel().starting_at("0,0,0,0,0,2,25/3,0,1,0,0,0,17").after("F");
    let ended_at = game.timing.changed_at;
    for player in [ann(), bob()] {
        game.act(&player, Action::Rematch, NOON + DAY).unwrap();
    }
    assert_eq!(game.timing.changed_at, ended_at);
}

#[test]
fn either_player_may_finish_once_a_store_holds_more_than_half() {
    let at_half = duel().starting_at(DECIDING);
    assert_eq!(refusal(&at_half, &ann(), Action::Finish), GameRefusal::NotNow);
    let decided = at_half.after("F");
    assert_eq!(refusal(&decided, &member(3, "Cat"), Action::Finish), GameRefusal::NotYourGame);
    for player in [ann(), bob()] {
        let play = decided.clone().after_action(&player, Action::Finish).play;
        assert_eq!(play.winner(), Some(Blue));
        assert!(play.counts_for_record());
    }
}

#[test]
fn a_decided_game_is_swept_and_counts_however_it_ends() {
    let late = NOON + DAY * 15;
    let ends: [fn(&mut Game, Timestamp) -> Option<GameEvent>; 5] = [
        |game, now| game.act(&bob(), Action::Finish, now).ok(),
        |game, now| game.act(&ann(), Action::ClaimWin, now).ok(),
        |game, now| game.leave(Red, now),
        |game, now| game.leave(Blue, now),
        Game::call_off,
    ];
    // Ann has banked over half before Bob's first move.
    let decided = duel().starting_at("1,0,3,0,0,2,24/4,0,0,1,0,2,11").after("F");
    for end in ends {
        let mut game = decided.clone();
        assert_eq!(end(&mut game, late), Some(GameEvent::Ended));
        assert_eq!(game.play.phase, Phase::finished(Ending::Decided));
        assert_eq!([Blue, Red].map(|side| game.play.board().score(side)), [29, 19]);
        assert!(game.play.counts_for_record());
    }

    let mut abandoned = solo(Sharp).starting_at(DECIDING).after("F");
    abandoned.check_deadline(late);
    assert_eq!(abandoned.play.winner(), Some(Blue));
}

#[test]
fn an_earlier_state_is_what_sowing_again_gives() {
    for mut game in [duel(), duel().of_oware()] {
        let mut states = vec![game.play.history.state().clone()];
        while let Some(pit) = game.play.board().moves().last() {
            game = game.after(&pit.to_string());
            states.push(game.play.history.state().clone());
        }
        for (moves, state) in states.iter().enumerate() {
            assert_eq!(&game.play.history.state_after(moves), state);
        }
    }
}

#[test]
fn auto_plays_forced_moves_until_there_is_a_choice() {
    let game = duel().in_quiet_ending().after_action(&ann(), Action::Auto).after("D");
    assert_eq!(game.play.history, duel().in_quiet_ending().after("DDE").play.history);
    assert_eq!(game.revision, duel().in_quiet_ending().after("DDE").revision);
    let choosing = game.after("E");
    assert!(choosing.play.mover() == Some(Blue) && !choosing.play.is_on_auto.blue);
    assert_eq!(refusal(&choosing, &ann(), Action::Auto), GameRefusal::NotNow);
    assert_eq!(refusal(&duel().in_quiet_ending(), &bob(), Action::Auto), GameRefusal::NotYourTurn);
}

#[test]
fn an_undo_a_takeback_or_an_offer_to_split_turns_auto_off() {
    let on_auto = |game: Game| game.in_quiet_ending().after_action(&ann(), Action::Auto);
    let undone = on_auto(solo(Classic)).after_action(&ann(), Action::Undo);
    let asked = on_auto(duel()).after_action(&ann(), Action::Takeback);
    let taken_back = asked.after_action(&bob(), Action::AllowTakeback);
    let offered = on_auto(duel()).after_action(&bob(), Action::Split).after("D");
    for game in [undone, taken_back, offered] {
        assert!(game.play.mover() == Some(Blue) && game.play.forced_pit().is_some());
        assert!(!game.play.is_on_auto.blue);
    }
}

#[test]
fn a_split_needs_twenty_quiet_moves_and_both_players() {
    let early = duel().of_oware().starting_at(QUIET_START).after(&QUIET_MOVES[..19]);
    assert_eq!(refusal(&early, &ann(), Action::Split), GameRefusal::NotNow);
    let offered = duel().in_quiet_ending().after_action(&ann(), Action::Split);
    assert_eq!(
        refusal(&offered, &ann(), Action::Split),
        GameRefusal::SplitOfferedRecently { moves: 10 }
    );
    let play = offered.after("D").after_action(&bob(), Action::Split).play;
    assert_eq!(play.phase, Phase::finished(Ending::Split));
    assert_eq!([Blue, Red].map(|side| play.board().score(side)), [23, 25]);
    assert!(play.winner() == Some(Red) && play.counts_for_record());
}

#[test]
fn an_offer_to_split_lapses_when_the_opponent_moves_and_is_made_once_in_ten_moves() {
    let lapsed = duel().in_quiet_ending().after_action(&ann(), Action::Split).after("DD");
    assert!(lapsed.clone().after_action(&bob(), Action::Split).play.is_open());
    let too_soon = lapsed.after("EEACFDB");
    assert_eq!(
        refusal(&too_soon, &ann(), Action::Split),
        GameRefusal::SplitOfferedRecently { moves: 1 }
    );
    assert_eq!(
        too_soon.after("E").after_action(&ann(), Action::Split).play.splits.pending,
        Some(Blue)
    );
}
