use std::collections::HashSet;

use proptest::prelude::*;
use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::chat::{ChannelId, DAY, GuildId, Language, Member, MessageId, Timestamp, UserId, Zone};
use crate::game::testing::{NOON, Steps, duel, member};
use crate::game::{Ending, GameId, Phase, Play, TournamentId};
use crate::rules::Side;
use crate::rules::testing::seeded;
use std::time::Duration;

const LATER: Timestamp = Timestamp(NOON.0 + 3600);

pub fn signed_up(
    members: impl IntoIterator<Item = Member>,
    request: TournamentRequest,
) -> Tournament {
    let venue = Venue {
        guild: GuildId(1),
        channel: ChannelId(2),
        message: Some(MessageId(3)),
        thread: ThreadState::Wanted,
        language: Language::English,
    };
    let mut tournament = Tournament::new(
        TournamentId(1),
        Some(UserId(1)),
        Plan::new(request, &Zone::default(), NOON),
        venue,
    );
    for member in members {
        tournament.join(&member).unwrap();
    }
    tournament
}

pub(super) fn of(entrants: u64, rounds: Option<u8>) -> Tournament {
    let members = (1..=entrants).map(|id| member(id, "Player"));
    signed_up(members, TournamentRequest { rounds, ..TournamentRequest::default() })
}

/// Takes the tournament's next step, however far off it is.
pub fn advance(tournament: &mut Tournament, rng: &mut ChaCha12Rng) -> Option<Advance> {
    let now = tournament.due_at?;
    tournament.venue.message = Some(MessageId(3));
    let mut id = tournament.field.pairings().count() as i64;
    tournament.advance(now, &Zone::default(), true, rng, || {
        id += 1;
        GameId(id)
    })
}

/// A closed game. `moves` says who has moved: nobody, blue, or both.
pub(super) fn ended(ending: Ending, moves: &str) -> Play {
    let mut play = duel().after(moves).play;
    play.phase = Phase::finished(ending);
    play
}

pub fn any_result(rng: &mut ChaCha12Rng) -> Play {
    match rng.random_range(0..20) {
        0 => ended(Ending::OutOfTime(Side::Blue), ""),
        1 => ended(Ending::OutOfTime(Side::Red), "A"),
        2..6 => ended(Ending::PlayedOut, "AA"),
        other => ended(Ending::Resigned(Side::BOTH[other % 2]), "AA"),
    }
}

/// The test's own account of a tournament, by seat, to compare the standings with.
struct Scorebook {
    /// Each game's opponent, and the points taken from it.
    games: Vec<Vec<(Seat, f64)>>,
    /// The points from byes and late entry.
    free_points: [f64; 64],
    met: HashSet<(Seat, Seat)>,
    byes: HashSet<Seat>,
    movers: HashSet<Seat>,
}

impl Scorebook {
    fn new() -> Self {
        Self {
            games: vec![Vec::new(); 64],
            free_points: [0.0; 64],
            met: HashSet::new(),
            byes: HashSet::new(),
            movers: HashSet::new(),
        }
    }

    fn add_bye(&mut self, seat: Seat) {
        assert!(self.byes.insert(seat), "{seat} has a second bye");
        self.free_points[seat] += 1.0;
    }

    fn add_game(&mut self, pairing: Pairing, play: &Play) {
        let Pairing { first, second, .. } = pairing;
        let pair = (first.min(second), first.max(second));
        assert!(self.met.insert(pair), "{pair:?} meet again");
        for (side, seat, opponent) in [(Side::Blue, first, second), (Side::Red, second, first)] {
            let taken = match play.winner() {
                Some(winner) if winner == side => 1.0,
                Some(_) => 0.0,
                None => 0.5,
            };
            self.games[seat].push((opponent, taken));
            if play.history.has_moved(side) {
                self.movers.insert(seat);
            }
        }
    }

    fn points(&self, seat: Seat) -> f64 {
        let from_games: f64 = self.games[seat].iter().map(|(_, taken)| taken).sum();
        self.free_points[seat] + from_games
    }

    /// A seat's attendance, points and tie-break, in an order where more is better.
    fn merit(&self, seat: Seat) -> (bool, f64, f64) {
        let turned_up = self.movers.contains(&seat);
        let games = self.games[seat].iter();
        let tie_break = games.map(|&(opponent, taken)| taken * self.points(opponent)).sum();
        (turned_up, self.points(seat), tie_break)
    }

    fn assert_agrees_with(&self, standings: &[Placing]) {
        assert!(standings.is_sorted_by_key(|placing| placing.rank));
        for placing in standings {
            let points = f64::from(placing.points.0) / 2.0;
            let tie_break = f64::from(placing.tie_break) / 4.0;
            let merit = (!placing.is_out, points, tie_break);
            assert_eq!(merit, self.merit(placing.seat));
            let ahead = standings.iter().filter(|other| self.merit(other.seat) > merit).count();
            assert_eq!(placing.rank, ahead + 1);
        }
    }
}

fn assert_seats_everyone_present_once(round: &Round, field: &Field) {
    let paired = round.pairings.iter().flat_map(|pairing| [pairing.first, pairing.second]);
    let mut seated: Vec<Seat> = paired.chain(round.bye).collect();
    seated.sort_unstable();
    let is_present = |&seat: &Seat| field.entrants[seat].attendance == Attendance::Present;
    let present: Vec<Seat> = (0..field.entrants.len()).filter(is_present).collect();
    assert_eq!(seated, present);
}

/// A random player may try to leave or to join, which the tournament may refuse.
pub(super) fn come_or_go(tournament: &mut Tournament, entrants: u64, rng: &mut ChaCha12Rng) {
    let someone = member(rng.random_range(1..entrants + 6), "Player");
    let roll = rng.random_range(0..10);
    if roll == 0 {
        tournament.leave(someone.id).ok();
    } else if roll < 4 {
        tournament.join(&someone).ok();
    }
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
        let rng = &mut ChaCha12Rng::seed_from_u64(seed);
        let mut book = Scorebook::new();
        while advance(&mut tournament, rng) == Some(Advance::Paired) {
            let round = tournament.field.rounds.last().unwrap().clone();
            assert_seats_everyone_present_once(&round, &tournament.field);
            if let Some(bye) = round.bye {
                book.add_bye(bye);
            }
            for pairing in round.pairings {
                prop_assert!(tournament.due_at.is_none());
                let play = any_result(rng);
                tournament.record(pairing.game, &play, LATER);
                book.add_game(pairing, &play);

                let seats_before = tournament.field.entrants.len();
                come_or_go(&mut tournament, entrants, rng);
                let late_seats = seats_before..tournament.field.entrants.len();
                book.free_points[late_seats].fill(0.5);
            }
        }
        prop_assert_eq!(tournament.stage, TournamentStage::Finished);
        prop_assert!(tournament.field.rounds.len() <= tournament.rounds());
        book.assert_agrees_with(&tournament.field.standings());
    }
}

#[test]
fn the_rounds_suit_the_field() {
    assert_eq!(
        [3, 4, 5, 8, 16, 64].map(|entrants| of(entrants, None).rounds()),
        [3, 3, 4, 4, 5, 7]
    );
    assert_eq!([4, 5, 10].map(|entrants| of(entrants, Some(9)).rounds()), [3, 5, 9]);
}

#[test]
fn late_entry_closes_when_half_the_rounds_have_begun_but_not_to_those_who_were_in() {
    let mut tournament = of(8, Some(4));
    let rng = &mut ChaCha12Rng::seed_from_u64(0);
    advance(&mut tournament, rng);
    assert_eq!(tournament.join(&member(9, "Late")), Ok(()));
    for pairing in tournament.field.rounds[0].pairings.clone() {
        tournament.record(pairing.game, &ended(Ending::PlayedOut, "AA"), LATER);
    }
    tournament.leave(UserId(9)).unwrap();
    advance(&mut tournament, rng);
    assert_eq!(tournament.join(&member(10, "Later")), Err(TournamentRefusal::TooLateToJoin));
    assert_eq!(tournament.join(&member(9, "Late")), Ok(()));
    assert_eq!(tournament.field.points()[8], standings::HalfPoints(1));
    assert_eq!(of(64, None).join(&member(65, "Last")), Err(TournamentRefusal::Full));
}

#[test]
fn a_weekly_tournament_keeps_its_times_and_skips_the_weeks_that_it_cannot_have() {
    let mut first =
        signed_up([], TournamentRequest { is_weekly: true, ..TournamentRequest::default() });
    let rng = &mut ChaCha12Rng::seed_from_u64(0);
    assert_eq!(advance(&mut first, rng), Some(Advance::Ended));
    assert_eq!(first.stage, TournamentStage::TooFew);
    let mut next =
        first.schedule_next_in_series(TournamentId(2), &Zone::default(), NOON + DAY * 9).unwrap();
    let starts_at = first.plan.starts_at + DAY * 14;
    assert_eq!(next.due_at, Some(starts_at - DAY));
    for (now, retry_at) in [
        (starts_at - DAY, starts_at - DAY + Duration::from_mins(5)),
        (starts_at - Duration::from_mins(5), starts_at + DAY * 6),
    ] {
        let blocked = next.advance(now, &Zone::default(), false, rng, || GameId(0));
        assert_eq!((blocked, next.due_at), (Some(Advance::Postponed), Some(retry_at)));
    }
    assert_eq!(advance(&mut next, rng), Some(Advance::Opened));
    assert_eq!(next.due_at, Some(first.plan.starts_at + DAY * 21));
}

#[test]
fn byes_and_forfeits_alone_win_nothing() {
    let mut tournament = of(3, Some(2));
    let rng = &mut ChaCha12Rng::seed_from_u64(0);
    while advance(&mut tournament, rng) == Some(Advance::Paired) {
        let game = tournament.field.undecided().next().unwrap().game;
        tournament.record(game, &ended(Ending::OutOfTime(Side::Blue), ""), LATER);
    }
    assert_eq!(tournament.field.points().iter().max(), Some(&standings::HalfPoints(4)));
    assert_eq!(tournament.winners(), []);
}

/// Plays the present round. In each game the player who comes first in `best_first` wins.
fn play_round(tournament: &mut Tournament, best_first: &[u64]) {
    let undecided: Vec<Pairing> = tournament.field.undecided().copied().collect();
    for Pairing { first, second, game, .. } in undecided {
        let place = |seat: Seat| {
            let user = tournament.field.entrants[seat].user().unwrap();
            best_first.iter().position(|&id| UserId(id) == user)
        };
        let loser = if place(first) < place(second) { Side::Red } else { Side::Blue };
        tournament.record(game, &ended(Ending::Resigned(loser), "AA"), LATER);
    }
}

fn medallists(tournament: &Tournament) -> Vec<UserId> {
    let podium = tournament.field.standings().into_iter().filter(Placing::is_on_podium);
    podium.filter_map(|placing| tournament.field.entrants[placing.seat].user()).collect()
}

#[test]
fn a_medal_takes_a_won_game() {
    let mut tournament = of(3, Some(3));
    let rng = &mut ChaCha12Rng::seed_from_u64(0);
    while advance(&mut tournament, rng) == Some(Advance::Paired) {
        play_round(&mut tournament, &[1, 2, 3]);
    }
    assert_eq!(medallists(&tournament), [UserId(1), UserId(2)]);
}

#[test]
fn whoever_removes_a_rival_takes_no_medal() {
    let manager = UserId(1);
    // Each case removes someone in a round, before its games are over.
    for (best_first, round, removed, has_medal) in [
        ([2, 1, 3, 4], 3, 2, false),
        ([2, 1, 3, 4], 1, 2, false),
        ([1, 2, 3, 4], 3, 4, true),
        ([1, 2, 3, 4], 1, 4, true),
    ] {
        let mut tournament = of(4, Some(3));
        let rng = &mut ChaCha12Rng::seed_from_u64(0);
        while advance(&mut tournament, rng) == Some(Advance::Paired) {
            if tournament.field.rounds.len() == round {
                tournament.remove(UserId(removed), manager).unwrap();
            }
            play_round(&mut tournament, &best_first);
        }
        assert_eq!(medallists(&tournament).contains(&manager), has_medal, "{removed} in {round}");
    }
}

#[test]
fn a_manager_cannot_remove_the_leader_first_and_join_afterwards() {
    let mut tournament = of(8, Some(4));
    advance(&mut tournament, &mut ChaCha12Rng::seed_from_u64(0));
    play_round(&mut tournament, &[1, 2, 3, 4, 5, 6, 7, 8]);
    tournament.remove(UserId(1), UserId(9)).unwrap();
    tournament.join(&member(9, "Max")).unwrap();
    assert!(tournament.field.entrants[8].has_removed_rival);

    tournament.erase_user(UserId(9));
    assert!(!tournament.field.users().contains(&UserId(9)));
}

#[test]
fn joining_and_deleting_ones_data_takes_no_seat() {
    let mut tournament = of(8, Some(9));
    let rng = &mut ChaCha12Rng::seed_from_u64(0);
    advance(&mut tournament, rng);
    for _ in 0..100 {
        tournament.join(&member(9, "Pest")).unwrap();
        tournament.erase_user(UserId(9));
    }
    assert_eq!(tournament.field.entrants.len(), 8);

    // A seat can be freed ahead of someone who has been paired since.
    tournament.join(&member(9, "Pest")).unwrap();
    tournament.leave(UserId(9)).unwrap();
    for id in [10, 11] {
        tournament.join(&member(id, "Late")).unwrap();
    }
    play_round(&mut tournament, &[]);
    advance(&mut tournament, rng);
    let games = |field: &Field| [10, 11].map(|id| field.game_of(field.seat_of(UserId(id))?));
    let before = games(&tournament.field);
    tournament.erase_user(UserId(9));
    assert_eq!((tournament.field.entrants.len(), games(&tournament.field)), (10, before));
    assert!(before.iter().all(Option::is_some));
}
