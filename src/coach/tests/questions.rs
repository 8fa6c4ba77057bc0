//! Questions, accuracy and praise.

use super::{random_game, review_within};
use crate::coach::*;
use crate::engine::Score::{Estimated, Proved};
use crate::engine::testing::ENGINE;
use crate::game::History;
use crate::game::testing::{Steps, duel};
use crate::rules::{GameKind, Pit, Side};

fn reviewed(start: &str, pits: &str) -> (History, Review) {
    let history = duel().starting_at(start).after(pits).play.history;
    let review = review_within(&history, REVIEW_NODES);
    (history, review)
}

fn first_question(start: &str, pit: &str) -> Question {
    let (history, review) = reviewed(start, pit);
    review.question(&history, 0).unwrap()
}

#[test]
fn any_pit_about_as_good_as_the_best_is_right_unless_it_changes_the_result() {
    let accepted = |question: Question| {
        Vec::from_iter(Pit::ALL.into_iter().filter(|&pit| question.accepts(pit)))
    };
    // The pits are worth 24, 24, nothing, -12, -8 and 26.
    assert_eq!(
        accepted(first_question("3,1,0,14,10,1,3/0,0,0,0,9,0,7", "D")),
        [Pit::A, Pit::B, Pit::F]
    );
    // E wins by 2, and F only draws.
    assert_eq!(accepted(first_question("3,3,3,3,3,3,0/3,3,3,3,3,3,0", "A")), [Pit::E]);
}

#[test]
fn a_wrong_pit_shows_the_reply_and_never_the_answer() {
    let threatened = first_question("1,1,1,7,0,0,17/0,1,0,0,0,2,18", "C");
    let setback = threatened.setback(&ENGINE, Pit::A).unwrap();
    assert_eq!(
        (setback.line.letters().as_str(), setback.reason.unwrap().cause),
        ("AB", Cause::AllowedCapture)
    );
    assert_eq!(threatened.setback(&ENGINE, Pit::F), None);

    let missed = first_question("1,2,0,3,0,2,13/1,1,7,1,2,1,14", "F");
    assert_eq!(missed.setback(&ENGINE, Pit::F).unwrap().reason, None);
    assert_eq!(missed.solution(&ENGINE, None).explanation.unwrap().reason.line().letters(), "DB");
}

#[test]
fn a_player_gets_up_to_five_of_their_own_mistakes_and_the_clearest_come_first() {
    let mut most = 0;
    for seed in 0..8 {
        let history = random_game(3, seed);
        let review = review_within(&history, REVIEW_NODES);
        for side in Side::BOTH {
            let mut ranks = Vec::new();
            for index in review.questions(&history, Some(side)) {
                let question = review.question(&history, index).unwrap();
                assert!(
                    question.mistake.side == side && !question.accepts(question.mistake.played)
                );
                let explanation = question.solution(&ENGINE, None).explanation;
                ranks.push((explanation.map(|found| found.clarity), question.mistake.cost()));
            }
            assert!(ranks.is_sorted_by(|a, b| a >= b), "{ranks:?}");
            most = most.max(ranks.len());
        }
    }
    assert_eq!(most, 5);
}

#[test]
fn accuracy_is_the_mean_score_of_the_choices() {
    let choice = |game, before, after| Assessment {
        index: 0,
        side: Side::Blue,
        played: Pit::A,
        best: Pit::A,
        had_choice: true,
        before,
        after,
        game,
    };
    let kalah = |cost: i8| choice(GameKind::Kalah, Proved(4), Proved(4 - cost));
    let oware = |before, after| choice(GameKind::Oware, Estimated(before), Estimated(after));
    let forced = Assessment { had_choice: false, ..kalah(0) };
    for (moves, expected) in [
        (vec![kalah(0)], Some(100)),
        (vec![kalah(2), forced], Some(67)),
        (vec![kalah(0), kalah(6), kalah(30), kalah(0)], Some(50)),
        (vec![oware(10, 10)], Some(100)),
        (vec![oware(0, -9)], Some(48)),
        (vec![oware(0, -17), oware(-40, -46)], Some(0)),
        (vec![forced], None),
    ] {
        assert_eq!(accuracy(&moves, Side::Blue), expected, "{moves:?}");
        assert_eq!(accuracy(&moves, Side::Red), None);
    }
}

#[test]
fn only_what_was_well_played_is_praised() {
    for (start, pits, expected) in [
        ("1,2,0,3,0,2,13/1,1,7,1,2,1,14", "DB", Some(Praise::Capture { index: 1, stones: 8 })),
        ("0,0,0,0,2,1,22/0,0,2,0,0,2,19", "FEF", Some(Praise::Chain { index: 0, stones: 3 })),
        ("2,0,5,5,0,3,16/0,0,0,0,1,0,16", "A", Some(Praise::Run { index: 0, moves: 1 })),
        // E captures 3, but loses a pile of 9.
        ("2,9,3,0,1,0,14/2,0,0,1,0,1,15", "E", None),
    ] {
        let (history, review) = reviewed(start, pits);
        assert_eq!(
            Praise::of(&history, &review.assessments(&history), Side::Blue),
            expected,
            "{start}"
        );
    }
}
