//! What reasons claim, and which one is chosen.

use proptest::prelude::*;

use super::{random_game, review_within};
use crate::coach::reason::Theme;
use crate::coach::*;
use crate::engine::testing::ENGINE;
use crate::engine::{Scale, Score};
use crate::game::testing::{Steps, duel};
use crate::game::{Board, History};
use crate::rules::testing::{any_position, any_rules, seeded};
use crate::rules::{Pit, Position, Rulebook, Side, Sowing, State, Then};

/// One sowing of a line, worked out from the rules alone.
struct Sown {
    is_mine: bool,
    before: Position,
    sowing: Sowing,
}

impl Sown {
    /// The stones that the sowing put in the store, apart from a sweep.
    fn banked(&self) -> u8 {
        let swept = self.sowing.sweep.map_or(0, |sweep| sweep.mover);
        self.sowing.board.mover().store() - self.before.mover().store() - swept
    }
}

fn replay(mut state: State, pits: Vec<Pit>) -> Vec<Sown> {
    let mut is_mine = true;
    let mut line = Vec::new();
    for pit in pits {
        let before = state.position();
        let sowing = state.sow(pit).unwrap();
        line.push(Sown { is_mine, before, sowing: sowing.clone() });
        if sowing.then == Then::Pass {
            is_mine = !is_mine;
        }
    }
    line
}

/// Sows the reason's letters with nothing but the rules, and compares each claim with what happens.
pub fn assert_true_of(start: &State, reason: &Reason) {
    let Some(gain) = reason.gain() else { return };
    let is_guard = matches!(reason, Reason::Guards(_));
    let rulebook = start.rulebook();
    let passed = State::new(rulebook, start.position().flipped());
    let line = replay(if is_guard { passed } else { start.clone() }, gain.line.pits());
    let last = line.last().unwrap();
    let (is_first_movers, stones) = match gain.kind {
        GainKind::Capture => (last.is_mine, last.sowing.capture.unwrap().stones),
        GainKind::Chain => {
            let own = line.iter().filter(|sown| sown.is_mine == last.is_mine);
            (last.is_mine, own.map(Sown::banked).sum())
        }
        GainKind::Sweep => {
            let sweep = last.sowing.sweep.unwrap();
            let went_to_last_mover = sweep.mover > 0;
            (
                last.is_mine == went_to_last_mover,
                if went_to_last_mover { sweep.mover } else { sweep.opponent },
            )
        }
        GainKind::Gift => {
            let added = last.sowing.board.opponent().in_pits() - last.before.opponent().in_pits();
            (!last.is_mine, added)
        }
        GainKind::Threat => {
            assert_eq!(last.sowing.then, Then::Pass);
            let next = State::new(rulebook, last.sowing.board)
                .sow(gain.threatening_pit().unwrap())
                .unwrap();
            (last.is_mine, next.capture.unwrap().stones)
        }
    };
    let is_given_away = matches!(reason, Reason::Allowed(_) | Reason::Allows(_));
    assert_eq!((is_first_movers, stones), (!is_given_away, gain.stones()), "{start:?} {reason:?}");

    let told = gain.sowings().len() + usize::from(gain.kind == GainKind::Threat);
    let is_one_turn = gain.sowings().iter().all(|mv| mv.side() == gain.side());
    assert!(told <= 4 || (gain.kind == GainKind::Chain && is_one_turn), "{start:?} {reason:?}");
}

pub fn assert_explained_truly(history: &History, review: &Review, index: usize) {
    let ExplainedMove { assessment: mv, reason } =
        explain(&ENGINE, history, review, index).unwrap();
    assert_eq!(reason.is_some(), mv.is_mistake());
    let Some(reason) = reason else { return };
    assert_true_of(history.prefix(index).state(), &reason);
    let Some(gain) = reason.gain() else { return };
    assert!(mv.scale() == Scale::Chance || 2 * gain.stones() >= mv.cost(), "{mv:?} {reason:?}");
    let pits = gain.line.pits();
    match reason {
        Reason::Allowed(_) => assert!(history.pits()[index..].starts_with(&pits)),
        Reason::Allows(_) => assert_eq!(pits[0], mv.played),
        _ => assert_eq!(pits[0], mv.best),
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_claim_about_a_game_is_true_and_accounts_for_half_of_the_cost(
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
        for index in 0..history.moves().len() {
            assert_explained_truly(&history, &review, index);
        }
        let (_, values) = examine(&ENGINE, &history, &review, 0, &mut |_| true).unwrap();
        for pit in start.moves() {
            let sowing = start.sow(pit, rules).unwrap();
            let exact = ENGINE.value_after(&sowing, rules, &mut |_| true).unwrap();
            prop_assert_eq!(values.of(pit), Some(Score::Proved(exact)));
        }
    }

    #[test]
    fn a_hints_reason_is_true_and_about_its_own_pit(start in any_position(22), rules in any_rules()) {
        let history = History::from_board(Board { position: start, mover: Side::Blue, rulebook: Rulebook::Kalah(rules) });
        let hinted = hint(&ENGINE, &history, None, &mut |_| true).unwrap();
        prop_assert_eq!(hinted.pits()[0], hinted.pit);
        if let Some(reason) = &hinted.reason {
            prop_assert!(!matches!(reason, Reason::Allowed(_) | Reason::Allows(_)));
            assert_true_of(history.state(), reason);
        }
    }
}

#[test]
fn the_claims_about_an_estimated_opening_are_true_too() {
    let history = random_game(6, 1).prefix(12);
    let review = review_within(&history, 0);
    for index in 0..12 {
        assert_explained_truly(&history, &review, index);
    }
}

/// A reason's kind, its letters and its stones.
fn summary(reason: &Reason) -> String {
    let told = |gain: &Gain| format!("{:?} {} {}", gain.kind, gain.line.letters(), gain.stones());
    match reason {
        Reason::Allowed(gain) => format!("allowed {}", told(gain)),
        Reason::Allows(gain) => format!("allows {}", told(gain)),
        Reason::Wins(gain) => format!("wins {}", told(gain)),
        Reason::Guards(gain) => format!("guards {}", told(gain)),
        Reason::Slow(theme) => format!("slow {theme:?}"),
    }
}

fn reason_for_first_move(start: &str, pits: &str) -> Reason {
    let history = duel().starting_at(start).after(pits).play.history;
    let review = review_within(&history, REVIEW_NODES);
    explain(&ENGINE, &history, &review, 0).unwrap().reason.unwrap()
}

#[test]
fn a_mistake_is_explained_by_what_the_opponent_did_or_could_do() {
    let start = "1,1,1,7,0,0,17/0,1,0,0,0,2,18";
    assert_eq!(summary(&reason_for_first_move(start, "CB")), "allowed Capture CB 9");
    assert_eq!(summary(&reason_for_first_move(start, "CF")), "allows Capture CB 9");
}

#[test]
fn a_large_loss_is_not_put_down_to_a_small_capture() {
    let reason = reason_for_first_move("3,3,3,3,3,3,0/3,3,3,3,3,3,0", "A");
    assert!(matches!(reason, Reason::Slow(Theme::Keeping | Theme::Tempo)), "{reason:?}");
}

fn hint_at(start: &str) -> Hint {
    hint(&ENGINE, &duel().starting_at(start).play.history, None, &mut |_| true).unwrap()
}

#[test]
fn a_hint_gives_the_reason_that_its_line_shows() {
    for (start, pit, reason) in [
        ("1,0,0,0,0,1,15/1,1,0,0,9,0,20", Pit::F, "wins Capture FA 10"),
        ("1,0,0,0,0,2,15/1,0,0,0,9,0,20", Pit::A, "wins Capture A 10"),
        ("1,1,1,7,0,0,17/0,1,0,0,0,2,18", Pit::D, "guards Capture B 8"),
        ("0,2,0,0,4,5,16/0,0,0,0,0,1,20", Pit::B, "wins Sweep BF 11"),
        ("4,4,4,4,4,4,0/4,4,4,4,4,4,0", Pit::C, "wins Chain CF 2"),
    ] {
        let hinted = hint_at(start);
        let found = (hinted.pit, summary(&hinted.reason.unwrap()), hinted.score.is_proved());
        assert_eq!(found, (pit, reason.to_owned(), true), "{start}");
    }
    assert_eq!(hint_at("0,0,0,0,3,0,20/1,1,0,0,0,0,20").reason, None);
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
