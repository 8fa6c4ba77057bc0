use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use rand::seq::IteratorRandom;

use super::*;
use crate::rules::testing::position;

/// The state after a line such as `FfEb`, and its last sowing.
fn after(line: &str) -> (OwareState, Sowing) {
    let mut state = OwareState::start();
    let pits = Pit::parse_line(&line.to_uppercase()).unwrap();
    let sowings = pits.into_iter().map(|pit| state.sow(pit).unwrap());
    let last = sowings.reduce(|_, later| later).unwrap();
    (state, last)
}

/// A test for each line: the board after it from the first mover's side, and the pits then legal.
macro_rules! lines {
    ($($name:ident: $line:literal => $board:literal $legal:literal;)*) => {$(
        #[test]
        fn $name() {
            let (state, last) = after($line);
            let board = if $line.len() % 2 == 1 { last.board } else { last.board.flipped() };
            assert_eq!(board, position($board));
            assert_eq!(String::from_iter(moves(state.position).map(Pit::letter)), $legal);
            assert_eq!(last.then == Then::Over, is_over(state.position));
        }
    )*};
}

lines! {
    no_seed_falls_into_a_store:
        "F"
        => "4,4,4,4,4,0,0/5,5,5,5,4,4,0" "ABCDEF";
    making_two_captures:
        "CeBbE"
        => "5,0,2,6,0,7,2/7,1,6,6,0,6,0" "ABCDF";
    making_three_captures:
        "BbEcFbC"
        => "5,1,0,6,1,1,3/7,1,0,9,7,7,0" "ABDEF";
    making_one_captures_nothing:
        "AaEbB"
        => "1,0,6,6,1,6,0/2,1,7,7,6,5,0" "ABCDEF";
    making_four_captures_nothing:
        "CdEcBbD"
        => "7,1,1,0,2,8,0/8,1,2,4,7,7,0" "ABCDEF";
    the_movers_own_pits_are_safe:
        "BbFfDdB"
        => "6,0,8,2,8,1,0/6,2,7,0,7,1,0" "ABCEF";
    a_capture_takes_the_run_before_it:
        "DcBdDeAbDaC"
        => "0,4,0,1,11,9,11/1,0,0,0,0,9,2" "AF";
    a_run_stops_at_a_gap:
        "EcBeCdD"
        => "7,2,1,0,3,8,2/8,7,2,1,0,7,0" "ABCDF";
    a_run_stops_at_the_movers_row:
        "EdCaFeE"
        => "7,6,1,6,0,2,2/0,7,7,2,0,8,0" "BCDF";
    a_lap_skips_its_own_pit:
        "AeFdBfBaAcC"
        => "2,3,0,11,9,1,0/1,8,1,3,4,3,2" "ABCDEF";
    a_second_lap_skips_it_too:
        "BfDeFdDeBbBfDdBaEaBbAeBfBaAbEdFeBbAaBbDfEcC"
        => "2,4,0,4,3,4,2/3,3,2,4,4,4,9" "ABCDEF";
    a_grand_slam_takes_nothing:
        "CbBeDaFdEeCbAcCaFbBfE"
        => "0,0,0,6,0,3,16/2,2,3,3,3,0,10" "ABCDE";
    an_empty_row_must_be_fed:
        "BdCeFeEcAfEeDcEdF"
        => "0,0,0,0,0,0,0/12,11,1,1,4,4,15" "ABEF";
    twenty_four_plays_on:
        "EcBdBbCfFcEdDdCeFdEeBfEaCfD"
        => "13,2,0,0,3,5,24/0,0,0,0,1,0,0" "E";
    twenty_five_wins_and_leaves_the_rows:
        "EbCeFdBfEeFcAcFfBaCbFaE"
        => "0,1,0,14,0,1,25/1,0,0,0,1,2,3" "";
    who_cannot_feed_keeps_their_row:
        "AcCeDbEaBbDeBaDbEdCcBeAcBaCdEeDaEbFfF"
        => "0,0,0,0,0,0,23/0,0,0,0,0,0,25" "";
    a_repetition_gives_each_their_row:
        "DdAeAfEfCbBaBfDdFeEbDdFaCdEbDfFcAdEbFcDaEbCeEcAfFeBdAfEeCfFcEbFcDdEeFfAaBbC"
        => "0,0,0,0,0,0,22/0,0,0,0,0,0,26" "";
    the_same_board_with_the_other_mover_is_no_repetition:
        "AeAbBeDdDbCbAcDeEbAeBaAbBcAdAeAfBeDcEdCbDcEdFeDfEaAbBcCdDeEfFbAcBaCbDeEcFfAaBdCbDfEcFeAaBfCdAeBbDfAcCdEeDfFaAbE"
        => "0,2,0,0,0,1,21/0,0,1,0,0,0,23" "C";
    a_mirrored_board_is_no_repetition:
        "BcCfFaAeDcBdFbCbEeDaEdFbBeAaDbFdEcFfFbDeBdEcFeCfDdAeEfFaBbAcBdCeFaDfEbAcBaCbF"
        => "0,0,0,1,0,0,21/1,1,1,1,0,0,22" "ABCD";
}

#[test]
fn the_lines_from_the_start_are_as_many_as_published() {
    /// No position can come twice in so few sowings.
    fn count(position: Position, depth: usize, lines: &mut [u64]) {
        for pit in moves(position) {
            lines[depth] += 1;
            let step = step(position, pit, &[]);
            if step.then == Then::Pass && depth + 1 < lines.len() {
                count(step.board.flipped(), depth + 1, lines);
            }
        }
    }
    let mut lines = [0; 10];
    count(OwareState::start().position, 0, &mut lines);
    assert_eq!(lines, [6, 36, 190, 1_014, 5_219, 27_332, 139_157, 711_414, 3_592_872, 18_137_964]);
}

#[test]
fn a_sowing_tells_why_it_took_nothing_or_ended_the_game() {
    assert!(after("CbBeDaFdEeCbAcCaFbBfE").1.is_grand_slam);
    assert!(!after("AaEbB").1.is_grand_slam);
    let cause = |line| after(line).1.sweep.map(|sweep| sweep.cause);
    assert_eq!(cause("AcCeDbEaBbDeBaDbEdCcBeAcBaCdEeDaEbFfF"), Some(SweepCause::CannotFeed));
    let cycle = "DdAeAfEfCbBaBfDdFeEbDdFaCdEbDfFcAdEbFcDaEbCeEcAfFeBdAfEeCfFcEbFcDdEeFfAaBbC";
    assert_eq!(cause(cycle), Some(SweepCause::Repetition));
}

#[test]
fn illegal_moves_name_their_cause() {
    let sow = |text, pit| OwareState::at(position(text)).sow(pit).unwrap_err();
    assert_eq!(sow("5,0,0,0,0,1,21/0,0,0,0,0,0,21", Pit::A), IllegalMove::Starves(Pit::A));
    assert_eq!(sow("5,0,0,0,0,1,21/0,0,0,0,0,0,21", Pit::B), IllegalMove::EmptyPit(Pit::B));
    assert_eq!(sow("1,0,0,0,0,1,20/1,0,0,0,0,0,25", Pit::A), IllegalMove::GameOver);
}

#[test]
fn the_steps_of_a_sowing_add_up_to_its_board() {
    let rng = &mut ChaCha12Rng::seed_from_u64(0);
    for _ in 0..300 {
        let mut state = OwareState::start();
        while let Some(pit) = moves(state.position).choose(rng) {
            let mut counts = state.position.counts();
            let sowing = state.sow(pit).unwrap();
            counts[pit.index()] = 0;
            for hollow in sowing.lifts[0].sown() {
                counts[hollow.index()] += 1;
            }
            for hollow in sowing.capture.into_iter().flat_map(Capture::pits) {
                counts[Hollow::Store.index()] += std::mem::take(&mut counts[hollow.index()]);
            }
            if sowing.sweep.is_none() {
                assert_eq!(counts, sowing.board.counts());
            }
            assert_eq!(sowing.board.counts().iter().sum::<u8>(), SEEDS);
        }
    }
}
