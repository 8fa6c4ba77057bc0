//! Games and positions as text.

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use rand::seq::IteratorRandom;
use strum::VariantArray;

use crate::coach::{BadMove, Reading, Transcript, TranscriptError};
use crate::game::testing::{Steps, duel};
use crate::game::{Deal, FirstMover, GameOptions, History, Setup, Stones};
use crate::rules::testing::{any_rules, position, seeded};
use crate::rules::{GameKind, NotationError, Rulebook, Rules, Unplayable};

fn read(text: &str) -> Result<String, TranscriptError> {
    let board = Transcript::read(text, None, None)?.history.board();
    Ok(format!("{} {}", board.rulebook, board.position))
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_written_game_reads_back_as_the_same_position(
        game in prop::sample::select(GameKind::VARIANTS),
        rules in any_rules(),
        stones in Stones::RANGE,
        deal in prop::sample::select(Deal::VARIANTS),
        moves in 1..150_usize,
        practises_from in prop_oneof![3 => Just(0), 1 => 1..20_usize],
        seed: u64,
    ) {
        let rng = &mut ChaCha12Rng::seed_from_u64(seed);
        let mut options = GameOptions { rulebook: game.with(rules), first: FirstMover::Random, ..GameOptions::default() };
        if game == GameKind::Kalah {
            options = GameOptions { stones: Stones::new(stones).unwrap(), deal, ..options };
        }
        if deal == Deal::Fair && game == GameKind::Kalah {
            options = GameOptions { rulebook: Rulebook::default(), stones: Stones::STANDARD, ..options };
        }
        let mut history = History::new(Setup::deal(options, rng).unwrap());
        for played in 0..practises_from + moves {
            let Some(pit) = history.board().moves().choose(rng) else { break };
            if played == practises_from && played > 0 {
                history = History::from_board(history.board());
            }
            history.sow(pit).unwrap();
        }

        let line = Transcript::write(&history);
        let kalahs_rules = (game == GameKind::Kalah).then_some(options.rulebook.rules());
        for read in [Transcript::read(&line, None, None), Transcript::read(&format!("`{line}`"), Some(game), kalahs_rules)] {
            let read = read.unwrap().history;
            prop_assert_eq!(read.state(), history.state(), "{}", line);
        }
    }

    #[test]
    fn any_text_is_read_or_refused(text in "\\PC*|(oware |fen )?([0-9]{1,2}[-, /]){0,15}[SN]? [a-gA-G ]{0,9}") {
        if let Ok(transcript) = Transcript::read(&text, None, None) {
            prop_assert!(!transcript.history.first_board().is_over());
        }
    }
}

#[test]
fn a_line_names_only_what_is_unusual() {
    for (game, line) in [
        (duel().after("CFBAA"), "CFbaA"),
        (duel().of_oware().after("FFEB"), "oware FfEb"),
        (
            duel().starting_at("3,3,3,3,3,3,0/3,3,3,3,3,3,0").after("A"),
            "3,3,3,3,3,3,0/3,3,3,3,3,3,0 A",
        ),
    ] {
        assert_eq!(Transcript::write(&game.play.history), line);
    }
}

#[test]
fn a_line_is_read_however_it_is_typed() {
    let expected = read("CFbaA").unwrap();
    for typed in [
        "CFBAA",
        "cfbaa",
        "Cfbaa",
        "cFbaA",
        "C, F, b, a, A",
        "ＣＦｂａＡ",
        "“CFbaA”",
        "Kalah CFbaA",
    ] {
        assert_eq!(read(typed).as_ref(), Ok(&expected), "{typed}");
    }
}

#[test]
fn the_form_with_dashes_is_oware_seen_from_the_mover() {
    let dashed = "0-6-6-6-5-0-0-5-5-5-5-0-3-2";
    assert_eq!(read(&format!("{dashed}-S")).unwrap(), "oware 0,6,6,6,5,0,3/0,5,5,5,5,0,2");
    assert_eq!(read(&format!("{dashed}-N")).unwrap(), "oware 0,5,5,5,5,0,2/0,6,6,6,5,0,3");
    assert_eq!(
        read(&format!("position fen {dashed}-N moves bCd")),
        read("oware 0,5,5,5,5,0,2/0,6,6,6,5,0,3 BcD")
    );
    assert_eq!(read("oware position startpos moves FfEb"), read("oware FfEb"));
}

#[test]
fn a_bad_text_gets_its_cause() {
    let bad = |number, letter| BadMove { number, letter, rulebook: Rulebook::default() };
    for (text, error) in [
        ("CC", TranscriptError::Illegal(bad(2, 'C'))),
        ("CfAb", TranscriptError::WrongPlayer(bad(2, 'f'))),
        ("CFG", TranscriptError::Notation(NotationError::Count("CFG".to_owned()))),
        ("4-4-4-S", TranscriptError::Notation(NotationError::Counts(3))),
        ("?", TranscriptError::Notation(NotationError::Counts(0))),
        ("oware 1 1 1 1 1 1 1 1 1 1 1 1 A", TranscriptError::Unplayable(Unplayable::Seeds(12))),
        (&"A".repeat(6001), TranscriptError::TooLong),
    ] {
        assert_eq!(read(text), Err(error), "{text}");
    }
    let conflict = Transcript::read("oware A", None, Some(Rules::Avalanche));
    assert_eq!(conflict, Err(TranscriptError::OtherRules(Rulebook::Oware)));
}

#[test]
fn bare_counts_may_have_been_meant_in_another_order() {
    let readings = |text| Transcript::read(text, None, None).unwrap().other_readings;
    assert_eq!(readings("1 2 3 4 5 6 1 2 3 4 5 6"), [Reading::Reversed]);
    assert_eq!(readings("1 2 3 4 5 6 0 1 2 3 4 5 6 0 A"), []);

    let meant = position("1,2,3,4,5,6,9/0,1,2,3,4,5,8");
    assert_eq!(Reading::Reversed.of(position("1 2 3 4 5 6 9 5 4 3 2 1 0 8")), meant);
    assert_eq!(Reading::StoresLast.of(position("1 2 3 4 5 6 0 1 2 3 4 5 9 8")), meant);
}
