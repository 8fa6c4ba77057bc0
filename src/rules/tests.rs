use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;

use super::Pit::{A, B, C, D, E, F};
use super::Rules::{Avalanche, EitherSide, EmptyCapture, Standard};
use super::Then::{Again, Over, Pass};
use super::testing::{any_position, any_rules, position, seeded};
use super::*;

/// A test for each line: rules, position and pit, then board, turn and stones captured.
macro_rules! sowings {
    ($($name:ident: $rules:ident $before:literal $pit:ident => $after:literal $then:ident $captured:literal;)*) => {$(
        #[test]
        fn $name() {
            let sowing = position($before).sow($pit, $rules).unwrap();
            let captured = sowing.capture.map_or(0, |capture| capture.stones);
            assert_eq!((sowing.board, sowing.then, captured), (position($after), $then, $captured));
        }
    )*};
}

sowings! {
    stones_fall_one_to_a_hollow:
        Standard "4,4,4,4,4,4,0/4,4,4,4,4,4,0" E => "4,4,4,4,0,5,1/5,5,4,4,4,4,0" Pass 0;
    ending_in_the_store_earns_a_turn:
        Standard "4,4,4,4,4,4,0/4,4,4,4,4,4,0" C => "4,4,0,5,5,5,1/4,4,4,4,4,4,0" Again 0;
    the_opponents_store_is_skipped:
        Standard "1,0,0,0,0,8,0/1,1,1,1,1,1,5" F => "2,0,0,0,0,0,1/2,2,2,2,2,2,5" Pass 0;
    an_empty_pit_captures_what_it_faces:
        Standard "1,0,0,0,0,2,0/1,0,0,0,7,0,0" A => "0,0,0,0,0,2,8/1,0,0,0,0,0,0" Pass 8;
    facing_an_empty_pit_captures_nothing:
        Standard "1,0,0,0,0,2,0/1,0,0,0,0,0,0" A => "0,1,0,0,0,2,0/1,0,0,0,0,0,0" Pass 0;
    the_opponents_empty_pit_captures_nothing:
        Standard "1,0,0,0,3,1,0/0,1,0,0,0,0,0" E => "1,0,0,0,0,2,1/1,1,0,0,0,0,0" Pass 0;
    thirteen_stones_always_capture:
        Standard "13,0,0,0,0,0,0/1,0,0,0,0,0,0" A => "0,1,1,1,1,1,3/2,1,1,1,1,0,0" Pass 2;
    fourteen_stones_refill_their_pit_and_pass_it:
        Standard "14,0,0,0,0,0,0/1,0,0,0,0,0,0" A => "1,2,1,1,1,1,1/2,1,1,1,1,1,0" Pass 0;
    a_lap_can_end_in_the_store:
        Standard "0,0,0,0,0,14,0/1,0,0,0,0,0,0" F => "1,1,1,1,1,1,2/2,1,1,1,1,1,0" Again 0;
    a_capture_that_empties_the_opponent_ends_the_game:
        Standard "1,0,0,0,0,2,0/0,0,0,0,7,0,3" A => "0,0,0,0,0,0,10/0,0,0,0,0,0,3" Over 8;
    an_extra_turn_with_an_empty_row_ends_the_game:
        Standard "0,0,0,0,0,1,9/2,0,3,0,0,0,1" F => "0,0,0,0,0,0,10/0,0,0,0,0,0,6" Over 0;
    equal_stores_draw:
        Standard "0,0,0,0,0,2,23/1,0,0,0,0,0,22" F => "0,0,0,0,0,0,24/0,0,0,0,0,0,24" Over 0;
    empty_capture_banks_the_lone_stone:
        EmptyCapture "1,0,0,0,0,2,0/1,0,0,0,0,0,0" A => "0,0,0,0,0,2,1/1,0,0,0,0,0,0" Pass 1;
    either_side_captures_in_the_opponents_row:
        EitherSide "1,0,0,0,3,1,0/0,1,0,0,0,0,0" E => "1,0,0,0,0,0,4/0,1,0,0,0,0,0" Pass 3;
    either_side_needs_facing_stones:
        EitherSide "1,0,0,0,0,2,0/0,1,0,0,0,0,0" F => "1,0,0,0,0,0,1/1,1,0,0,0,0,0" Pass 0;
    an_avalanche_sows_on_until_an_empty_pit:
        Avalanche "1,1,0,0,0,0,0/0,0,5,0,0,0,0" A => "0,0,1,1,0,0,0/0,0,5,0,0,0,0" Pass 0;
    an_avalanche_lifts_the_opponents_pits_too:
        Avalanche "1,0,0,0,0,2,0/1,0,0,0,0,0,0" F => "1,0,0,0,0,0,1/0,1,1,0,0,0,0" Pass 0;
    an_avalanche_stops_in_the_store:
        Avalanche "1,0,0,1,1,0,0/1,0,0,0,0,0,0" D => "1,0,0,0,0,1,1/1,0,0,0,0,0,0" Again 0;
}

#[test]
fn the_first_player_can_win_avalanche_in_one_turn() {
    let mut board = Position::even_start(4);
    for pit in [B, A, D, F, D, E, B, D, F] {
        board = board.sow(pit, Avalanche).unwrap().board;
    }
    assert_eq!(board.mover().store(), 25);
}

#[test]
fn a_sweep_tells_whose_stones_were_left() {
    let sowing = position("0,0,0,0,0,1,9/2,0,3,0,0,0,1").sow(F, Standard).unwrap();
    assert_eq!(sowing.sweep, Some(Sweep { mover: 0, opponent: 5, cause: SweepCause::EmptyRow }));
}

#[test]
fn illegal_moves_name_their_cause() {
    let sow = |text| position(text).sow(A, Standard).unwrap_err();
    assert_eq!(sow("0,1,0,0,0,0,0/1,0,0,0,0,0,0"), IllegalMove::EmptyPit(A));
    assert_eq!(sow("1,1,0,0,0,0,0/0,0,0,0,0,0,9"), IllegalMove::GameOver);
}

#[test]
fn a_position_is_read_as_people_type_it() {
    for text in [
        "1 2 3 4 5 6 7 6 5 4 3 2 1 0",
        " 1, 2, 3, 4, 5, 6, 7 | 6, 5, 4, 3, 2, 1, 0,\r\n",
        "[[1,2,3,4,5,6,7], [6,5,4,3,2,1,0]]",
        "1 2 3 4 5 6 (7) / 6 5 4 3 2 1 (0)",
        "1;2;3;4;5;6;7/6;5;4;3;2;1;0",
        "1,2,3,4,5,6;7;6,5,4,3,2,1;0",
        "1/2/3/4/5/6/7 | 6/5/4/3/2/1/0",
        "`1\t2\t3\t4\t5\t6\t7\u{a0}6 5 4 3 2 1 0`",
        "１、２、３、４、５、６、７／６，５，４，３，２，１\u{3000}０",
    ] {
        assert_eq!(position(text).to_string(), "1,2,3,4,5,6,7/6,5,4,3,2,1,0", "{text}");
    }
    assert_eq!(position("1 2 3 4 5 6/6 5 4 3 2 1").to_string(), "1,2,3,4,5,6,0/6,5,4,3,2,1,0");
    assert!(Position::EXAMPLE.parse::<Position>().is_ok());
}

#[test]
fn bad_notation_names_its_cause() {
    use NotationError::{Count, Counts, Rows, Total};

    for (text, cause) in [
        ("", Counts(0)),
        ("4,4,4,4,4,4,0", Counts(7)),
        ("4,4,4,4,4,4/4,4,4,4,4,4,0", Counts(13)),
        ("4 4 4 4 4 4 0 / 4 4 4 4 4", Rows(7)),
        ("0 | 4 4 4 4 4 4 | 4 4 4 4 4 4 | 0", Rows(1)),
        ("[4,4,4,4,4,4] [4,4,4,4,4,4] 0 0", Rows(12)),
        ("4,,4,4,4,4,0/4,,4,4,4,4,0", Count(String::new())),
        ("4,4,x,4,4,4,0/4,4,4,4,4,4,0", Count("x".into())),
        ("4,4,-1,4,4,4,0/4,4,4,4,4,4,0", Count("-1".into())),
        ("300,0,0,0,0,0,0/1,0,0,0,0,0,0", Count("300".into())),
        ("72,72,72,72,0,0,0/1,0,0,0,0,0,0", Total(289)),
    ] {
        assert_eq!(text.parse::<Position>(), Err(cause), "{text}");
    }
}

#[test]
fn lines_of_seven_sowings_are_counted_right() {
    fn lines(position: Position, rules: Rules, depth: u8) -> u64 {
        let after = |pit| lines(position.sow(pit, rules).unwrap().next(), rules, depth - 1);
        if depth == 0 { 1 } else { position.moves().map(after).sum() }
    }
    for (rules, expected) in [
        (Standard, [87_103, 114_430, 142_073, 177_827]),
        (EmptyCapture, [85_955, 113_959, 142_011, 177_804]),
        (EitherSide, [72_510, 97_014, 113_411, 146_425]),
        (Avalanche, [86_349, 97_805, 126_171, 142_594]),
    ] {
        let counted = [3, 4, 5, 6].map(|stones| lines(Position::even_start(stones), rules, 7));
        assert_eq!(counted, expected, "{rules}");
    }
}

/// The rules as a player follows them. Returns the board, the turn and each hollow sown.
fn by_hand(position: Position, pit: Pit, rules: Rules) -> (Position, Then, Vec<usize>) {
    let mut board = position.counts();
    let mut at = pit.index();
    let mut sown = Vec::new();
    while sown.is_empty() || (rules == Avalanche && at != 6 && board[at] > 1) {
        let handful = board[at];
        board[at] = 0;
        for _ in 0..handful {
            at = (at + 1) % 13;
            board[at] += 1;
            sown.push(at);
        }
    }
    let captures = match rules {
        Standard => at < 6 && board[12 - at] > 0,
        EmptyCapture => at < 6,
        EitherSide => at != 6 && board[12 - at] > 0,
        Avalanche => false,
    };
    if captures && board[at] == 1 {
        board[6] += board[at] + board[12 - at];
        board[at] = 0;
        board[12 - at] = 0;
    }
    if board[..6] == [0; 6] || board[7..13] == [0; 6] {
        let mut swept = [0; 14];
        swept[6] = board[..7].iter().sum();
        swept[13] = board[7..].iter().sum();
        return (Position::from_counts(swept).unwrap(), Over, sown);
    }
    let then = if at == 6 { Again } else { Pass };
    (Position::from_counts(board).unwrap(), then, sown)
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn sowing_equals_sowing_by_hand(position in any_position(72), rules in any_rules()) {
        for pit in position.moves() {
            let sowing = position.sow(pit, rules).unwrap();
            let sown = sowing.lifts.iter().flat_map(|lift| lift.sown()).map(Hollow::index);
            prop_assert_eq!((sowing.board, sowing.then, sown.collect()), by_hand(position, pit, rules));
        }
    }

    #[test]
    fn stones_are_conserved(position in any_position(72), rules in any_rules()) {
        let total = |position: Position| position.counts().iter().sum::<u8>();
        for pit in position.moves() {
            prop_assert_eq!(total(position.sow(pit, rules).unwrap().board), total(position));
        }
    }

    #[test]
    fn notation_round_trips(position in any_position(72)) {
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }

    #[test]
    fn any_mix_of_marks_reads_the_same(
        position in any_position(72),
        between_pits in " {1,3}|\t| ?[,;/|] ?",
        around_stores in prop::array::uniform3("[ ;/|()\\[\\]]{1,3}|, ?"),
        around_all in prop::array::uniform2("[ \"`()\\[\\]]{0,2}"),
    ) {
        let counts = position.counts().map(|count| count.to_string());
        let parts = [
            &around_all[0],
            &counts[..6].join(&between_pits),
            &around_stores[0],
            &counts[6],
            &around_stores[1],
            &counts[7..13].join(&between_pits),
            &around_stores[2],
            &counts[13],
            &around_all[1],
        ];
        let text = parts.map(String::as_str).concat();
        prop_assert_eq!(text.parse(), Ok(position), "{}", text);
    }

    #[test]
    fn any_text_is_refused_or_read_count_for_count(
        text in "\\PC*|([0-5][ ,]){10,14}[0-9]|([0-9]{1,2}[ ,;/|()x.-]{1,2}){12,14}",
    ) {
        if let Ok(position) = text.parse::<Position>() {
            let numbers = text.split(|character: char| !character.is_ascii_digit());
            let mut typed: Vec<u8> = numbers.filter_map(|number| number.parse().ok()).collect();
            if typed.len() == 12 {
                typed = [&typed[..6], &[0], &typed[6..], &[0]].concat();
            }
            prop_assert_eq!(&typed, &position.counts());
            prop_assert!(!text.contains(['x', '.', '-']));
            prop_assert!(typed.into_iter().map(u32::from).sum::<u32>() <= 72);
        }
    }

    #[test]
    fn a_random_start_is_fair(stones in 3..=6_u8, seed: u64) {
        let start = Position::random_start(stones, &mut ChaCha12Rng::seed_from_u64(seed));
        prop_assert_eq!(start.mover(), start.opponent());
        prop_assert_eq!((start.mover().in_pits(), start.moves().count()), (6 * stones, 6));
    }
}
