//! Analyses of typed positions.

use proptest::prelude::*;

use crate::coach::{Analysis, AnalysisPosition, AnalysisStage};
use crate::engine::testing::ENGINE;
use crate::engine::{Engine, Score};
use crate::rules::testing::{any_position, any_rules, seeded};
use crate::rules::{Position, Rulebook, Rules, Side, Then};

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_proved_turn_is_whole_and_keeps_the_positions_value(
        position in any_position(22),
        rules in any_rules(),
    ) {
        let found = Analysis::of(&ENGINE, AnalysisPosition { position, rulebook: Rulebook::Kalah(rules) }, &mut |_| true);
        prop_assert_eq!(found.stage_after(1), AnalysisStage::Final);
        let (last, earlier) = found.turn.moves().split_last().unwrap();
        prop_assert!(earlier.iter().all(|mv| mv.sowing.then == Then::Again));
        prop_assert_ne!(last.sowing.then, Then::Again);
        let kept = ENGINE.value_after(&last.sowing, rules, &mut |_| true).unwrap();
        prop_assert_eq!(found.score, Score::Proved(kept));
        prop_assert_eq!(ENGINE.value(position, rules, &mut |_| true), Ok(kept));
        prop_assert_eq!(found.values.of(found.turn.pits()[0]), Some(found.score));
    }
}

#[test]
fn a_hurried_analysis_finds_a_winning_turn_and_later_tries_prove_it() {
    let engine = Engine::new(16, Rules::Avalanche);
    engine.build_endgames(Rules::Avalanche);
    let root = AnalysisPosition {
        position: Position::even_start(4),
        rulebook: Rulebook::Kalah(Rules::Avalanche),
    };
    let hurried = Analysis::of(&engine, root, &mut |_| false);
    assert!(!hurried.score.is_proved() && hurried.stage_after(1) == AnalysisStage::Improving);
    assert_eq!(hurried.turn.board().certain_winner(), Some(Side::Blue));
    assert_eq!(hurried.stage_after(20), AnalysisStage::Final);

    // A single attempt is too short for the proof, so it needs the earlier attempts' work.
    let mut tries = (0..20).map(|_| Analysis::of(&engine, root, &mut |nodes| nodes < 200_000));
    assert!(tries.any(|found| found.score == Score::Proved(42)));
}
