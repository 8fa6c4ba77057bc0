//! Pairs the players with the closest scores, provided that later rounds need no repeat.

use super::matchings::{Costs, Pair};
use super::{Attendance, Field, Seat};

/// The most by which a player's games as first mover may differ from those as second, unless
/// keeping to that would lose a round.
const MAX_IMBALANCE: i64 = 2;
/// A search gives up after trying this many pairings. Most need one for each round that is left.
const MAX_TRIES: u32 = 500;

/// Someone who is to be paired.
#[derive(Clone)]
pub(super) struct Candidate {
    pub seat: Seat,
    half_points: i64,
    /// Games as first mover, minus games as second.
    balance: i64,
    moved_first_last: bool,
    met: Vec<Seat>,
    has_had_bye: bool,
}

pub(super) struct Matching {
    /// The first mover, then the second. The leaders' games come first.
    pub pairs: Vec<(Seat, Seat)>,
    pub bye: Option<Seat>,
}

/// A search for a pairing for each remaining round. Results do not affect who may meet, so a
/// schedule stays possible until someone joins or leaves.
struct ScheduleSearch {
    max_imbalance: i64,
    tries_left: u32,
}

/// Pairs the next round so that the most `rounds_left` can be played. `None` if no round can.
pub(super) fn pair(field: &Field, rounds_left: usize) -> Option<Matching> {
    let candidates = candidates(field);
    if candidates.len() < 2 {
        return None;
    }
    for rounds in (1..=rounds_left).rev() {
        for max_imbalance in [MAX_IMBALANCE, i64::MAX] {
            let mut search = ScheduleSearch { max_imbalance, tries_left: MAX_TRIES };
            if let Some(pairs) = search.first_round_of(rounds, &candidates) {
                return Some(matching(&candidates, pairs));
            }
        }
    }
    None
}

impl ScheduleSearch {
    /// The cheapest first round of any schedule with this many `rounds`.
    fn first_round_of(&mut self, rounds: usize, candidates: &[Candidate]) -> Option<Vec<Pair>> {
        if !costs(candidates, i64::MAX).may_have_disjoint(rounds) {
            return None;
        }
        for pairs in costs(candidates, self.max_imbalance).cheapest_first() {
            self.tries_left = self.tries_left.checked_sub(1)?;
            if rounds == 1 || self.first_round_of(rounds - 1, &after(candidates, &pairs)).is_some()
            {
                return Some(pairs);
            }
        }
        None
    }
}

/// The cost of each pair. An odd number of players gets an extra place, whose partner has the bye.
fn costs(candidates: &[Candidate], max_imbalance: i64) -> Costs {
    Costs::new(candidates.len().next_multiple_of(2), |(one, other)| {
        let one = &candidates[one];
        match candidates.get(other) {
            Some(other) if imbalance(one, other) > max_imbalance => None,
            other => cost(one, other),
        }
    })
}

pub(super) fn candidates(field: &Field) -> Vec<Candidate> {
    let points = field.points();
    let candidate = |seat: Seat| {
        let own: Vec<_> =
            field.pairings().filter(|pairing| pairing.opponent_of(seat).is_some()).collect();
        Candidate {
            seat,
            half_points: points[seat].0.into(),
            balance: own.iter().map(|pairing| if pairing.first == seat { 1 } else { -1 }).sum(),
            moved_first_last: own.last().is_some_and(|pairing| pairing.first == seat),
            met: own.iter().filter_map(|pairing| pairing.opponent_of(seat)).collect(),
            has_had_bye: field.rounds.iter().any(|round| round.bye == Some(seat)),
        }
    };
    let is_present = |&seat: &Seat| field.entrants[seat].attendance == Attendance::Present;
    (0..field.entrants.len()).filter(is_present).map(candidate).collect()
}

/// The cost of pairing two players or, with no `other`, of a bye. `None` if it would be a repeat.
///
/// Close scores matter most, and the bye goes to the lowest score. After that, one of the two
/// should be due to move first and the other second.
pub(super) fn cost(one: &Candidate, other: Option<&Candidate>) -> Option<i64> {
    let Some(other) = other else {
        return if one.has_had_bye { None } else { Some(100_000 * one.half_points) };
    };
    if one.met.contains(&other.seat) {
        return None;
    }
    let gap = one.half_points - other.half_points;
    let imbalance = imbalance(one, other);
    let unfairness = if imbalance > MAX_IMBALANCE { 10_000_000 } else { imbalance };
    Some(100 * gap.pow(2) + unfairness)
}

/// If both players are due the same side, how far out of balance one of them will be. Otherwise 0.
fn imbalance(one: &Candidate, other: &Candidate) -> i64 {
    let are_due_same_seat = one.balance * other.balance > 0;
    if are_due_same_seat { one.balance.abs().min(other.balance.abs()) + 1 } else { 0 }
}

/// Gives the first move to the player who has had it less often, or else did not have it last.
fn seated(candidates: &[Candidate], (one, other): Pair) -> Pair {
    let firsts = |place: usize| (candidates[place].balance, candidates[place].moved_first_last);
    if firsts(one) <= firsts(other) { (one, other) } else { (other, one) }
}

/// The candidates after playing `pairs`, with their points unchanged.
fn after(candidates: &[Candidate], pairs: &[Pair]) -> Vec<Candidate> {
    let mut later = candidates.to_vec();
    for &(one, other) in pairs {
        if other == candidates.len() {
            later[one].has_had_bye = true;
            continue;
        }
        let (first, second) = seated(candidates, (one, other));
        later[first].met.push(candidates[second].seat);
        later[first].balance += 1;
        later[first].moved_first_last = true;
        later[second].met.push(candidates[first].seat);
        later[second].balance -= 1;
        later[second].moved_first_last = false;
    }
    later
}

fn matching(candidates: &[Candidate], mut pairs: Vec<Pair>) -> Matching {
    let points = |place: usize| candidates.get(place).map_or(0, |candidate| candidate.half_points);
    pairs.sort_by_key(|&(one, other)| -(points(one) + points(other)));
    let mut matching = Matching { pairs: Vec::new(), bye: None };
    for (one, other) in pairs {
        if other == candidates.len() {
            matching.bye = Some(candidates[one].seat);
        } else {
            let (first, second) = seated(candidates, (one, other));
            matching.pairs.push((candidates[first].seat, candidates[second].seat));
        }
    }
    matching
}
