use std::collections::HashSet;

use proptest::prelude::*;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::pairing;
use super::pairing::Candidate;
use super::*;
use crate::chat::{ChannelId, DAY, GuildId, Language, Member, Timestamp, UserId};
use crate::game::testing::{NOON, Steps, duel, member};
use crate::game::{Ending, GameId, Phase, Play, TournamentId};
use crate::rules::Side;
use crate::rules::testing::seeded;

const LATER: Timestamp = Timestamp(NOON.0 + 3600);

pub fn signed_up(members: impl IntoIterator<Item = Member>, request: Request) -> Tournament {
    let venue = Venue {
        guild: GuildId(1),
        channel: ChannelId(2),
        message: None,
        thread: Thread::Wanted,
        language: Language::English,
    };
    let mut tournament =
        Tournament::new(TournamentId(1), Some(UserId(1)), Plan::new(request, NOON), venue);
    members.into_iter().for_each(|member| tournament.join(&member).unwrap());
    tournament
}

fn of(entrants: u64, rounds: Option<u8>) -> Tournament {
    signed_up(
        (1..=entrants).map(|id| member(id, "Player")),
        Request { rounds, ..Request::default() },
    )
}

/// Takes whatever step is next, however far off.
pub fn advance(tournament: &mut Tournament, rng: &mut StdRng) -> Option<Advance> {
    let now = tournament.due_at?;
    let mut id = tournament.field.pairings().count() as i64;
    tournament.advance(now, true, rng, || {
        id += 1;
        GameId(id)
    })
}

/// A closed game. `moves` says who has moved: nobody, blue, or both.
fn ended(ending: Option<Ending>, moves: &str) -> Play {
    let mut play = duel().after(moves).play;
    play.phase = Phase::finished(ending.unwrap_or(Ending::PlayedOut));
    play
}

pub fn any_result(rng: &mut StdRng) -> Play {
    match rng.random_range(0..20) {
        0 => ended(Some(Ending::OutOfTime(Side::Blue)), ""),
        1 => ended(Some(Ending::OutOfTime(Side::Red)), "A"),
        2..6 => ended(None, "AA"),
        other => ended(Some(Ending::Resigned(Side::BOTH[other % 2])), "AA"),
    }
}

/// The least that pairing all of `candidates` can cost, by trying every way.
fn brute_force(candidates: &[Option<&Candidate>]) -> Option<i64> {
    let [Some(first), rest @ ..] = candidates else { return Some(0) };
    let with = |index: usize| {
        let others = [&rest[..index], &rest[index + 1..]].concat();
        Some(pairing::cost(first, rest[index])? + brute_force(&others)?)
    };
    (0..rest.len()).filter_map(with).min()
}

fn assert_pairing_is_optimal(field: &Field) {
    let candidates = pairing::candidates(field);
    let at = |seat| candidates.iter().find(|candidate| candidate.seat == seat);
    let found = pairing::pair(field).map(|matching| {
        let pairs = matching.pairs.iter().map(|&(one, other)| (one, at(other)));
        let costs = pairs.chain(matching.bye.map(|seat| (seat, None)));
        costs.map(|(one, other)| pairing::cost(at(one).unwrap(), other).unwrap()).sum()
    });
    let mut places: Vec<_> = candidates.iter().map(Some).collect();
    places.resize(candidates.len().next_multiple_of(2), None);
    assert_eq!(found, brute_force(&places).filter(|_| candidates.len() > 1));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_tournament_keeps_the_rules_and_ends(
        entrants in prop_oneof![3..=10_u64, 3..=64_u64],
        rounds in prop::option::of(2..=9_u8),
        seed: u64,
    ) {
        let mut tournament = of(entrants, rounds);
        let rng = &mut StdRng::seed_from_u64(seed);
        // Each player's games as the opponent and the points taken, and their points from elsewhere.
        let mut games = vec![Vec::<(Seat, f64)>::new(); 64];
        let mut free = [0.0; 64];
        let mut firsts = [0_i32; 64];
        let mut met = HashSet::new();
        let mut byes = HashSet::new();
        let mut movers = HashSet::new();
        let mut no_shows = HashSet::new();
        while advance(&mut tournament, rng) == Some(Advance::Paired) {
            let round = tournament.field.rounds.last().unwrap().clone();
            let present = |seat: &Seat| tournament.field.entrants[*seat].attendance == Attendance::Present;
            let mut seated: Vec<Seat> = round.pairings.iter().flat_map(|pair| [pair.first, pair.second]).chain(round.bye).collect();
            seated.sort_unstable();
            prop_assert_eq!(seated, Vec::from_iter((0..tournament.field.entrants.len()).filter(present)));
            if let Some(bye) = round.bye {
                prop_assert!(byes.insert(bye));
                free[bye] += 1.0;
            }
            for Pairing { first, second, game, .. } in round.pairings {
                prop_assert!(tournament.due_at.is_none() && met.insert((first.min(second), first.max(second))));
                let play = any_result(rng);
                tournament.record(game, &play, LATER);
                for (side, seat, other, step) in [(Side::Blue, first, second, 1), (Side::Red, second, first, -1)] {
                    games[seat].push((other, play.winner().map_or(0.5, |winner| f64::from(winner == side))));
                    firsts[seat] += step;
                    prop_assert!(firsts[seat].abs() <= 2);
                    if play.history.has_moved(side) {
                        movers.insert(seat);
                    } else if play.winner() != Some(side) {
                        no_shows.insert(seat);
                    }
                }
                let someone = member(rng.random_range(1..entrants + 6), "Player");
                let before = tournament.field.entrants.len();
                match rng.random_range(0..10) {
                    0 => drop(tournament.leave(someone.id)),
                    1..4 => drop(tournament.join(&someone)),
                    _ => {}
                }
                free[before..tournament.field.entrants.len()].fill(0.5);
            }
            if tournament.field.entrants.len() <= 10 {
                assert_pairing_is_optimal(&tournament.field);
            }
        }
        prop_assert_eq!(tournament.stage, Stage::Finished);
        prop_assert!(tournament.field.rounds.len() <= tournament.rounds());

        let points = |seat: Seat| free[seat] + games[seat].iter().map(|(_, taken)| taken).sum::<f64>();
        let merit = |seat: Seat| {
            let tie_break: f64 = games[seat].iter().map(|&(other, taken)| taken * points(other)).sum();
            (movers.contains(&seat) || !no_shows.contains(&seat), points(seat), tie_break)
        };
        let standings = tournament.field.standings();
        prop_assert!(standings.is_sorted_by_key(|placing| placing.rank));
        for placing in &standings {
            let found = (!placing.was_absent, f64::from(placing.points.0) / 2.0, f64::from(placing.tie_break) / 4.0);
            let ahead = standings.iter().filter(|other| merit(other.seat) > found).count();
            prop_assert_eq!((found, placing.rank), (merit(placing.seat), ahead + 1));
        }
    }
}

#[test]
fn the_rounds_suit_the_field() {
    assert_eq!(
        [3, 4, 5, 8, 16, 64].map(|entrants| of(entrants, None).rounds()),
        [3, 3, 4, 4, 5, 7]
    );
}

#[test]
fn late_entry_closes_when_half_the_rounds_have_begun_but_not_to_those_who_were_in() {
    let mut tournament = of(8, Some(4));
    let rng = &mut StdRng::seed_from_u64(0);
    advance(&mut tournament, rng);
    assert_eq!(tournament.join(&member(9, "Late")), Ok(()));
    for pairing in tournament.field.rounds[0].pairings.clone() {
        tournament.record(pairing.game, &ended(None, "AA"), LATER);
    }
    tournament.leave(UserId(9)).unwrap();
    advance(&mut tournament, rng);
    assert_eq!(tournament.join(&member(10, "Later")), Err(Refusal::TooLateToJoin));
    assert_eq!(tournament.join(&member(9, "Late")), Ok(()));
    assert_eq!(tournament.field.points()[8], standings::HalfPoints(1));
    assert_eq!(of(64, None).join(&member(65, "Last")), Err(Refusal::Full));
}

#[test]
fn a_weekly_tournament_keeps_its_times_and_skips_the_weeks_that_it_cannot_have() {
    let mut first = signed_up([], Request { is_weekly: true, ..Request::default() });
    let rng = &mut StdRng::seed_from_u64(0);
    assert_eq!((advance(&mut first, rng), first.stage), (Some(Advance::Ended), Stage::TooFew));
    let mut next = first.schedule_follower(TournamentId(2), NOON + DAY * 9).unwrap();
    assert_eq!(next.due_at, Some(NOON + DAY * 14));
    assert_eq!(next.advance(NOON + DAY * 14, false, rng, || GameId(0)), Some(Advance::PutOff));
    assert_eq!(advance(&mut next, rng), Some(Advance::Opened));
    assert_eq!(next.due_at, Some(first.plan.starts_at + DAY * 21));
}
