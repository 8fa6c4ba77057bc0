//! Who meets whom in the next round: the cheapest matching of everyone present.

use integer_blossom::max_weight_matching;

use super::{Attendance, Field, Seat};

/// Nobody's first moves may differ from their second ones by this many.
const UNBALANCED: i64 = 3;
/// More than a whole round can cost, so that any matching of everyone beats one of fewer.
const WORTH_OF_A_PAIR: i64 = 1 << 32;

/// Someone who is to be paired.
pub(super) struct Candidate {
    pub seat: Seat,
    half_points: i64,
    /// First moves less second ones.
    balance: i64,
    moved_first_last: bool,
    met: Vec<Seat>,
    has_had_bye: bool,
}

pub(super) struct Matching {
    /// The first mover, then the second.
    pub pairs: Vec<(Seat, Seat)>,
    pub bye: Option<Seat>,
}

/// `None` if no pairing is left that takes everyone in.
pub(super) fn pair(field: &Field) -> Option<Matching> {
    let candidates = candidates(field);
    // In an odd field, whoever is matched with the extra place has the bye.
    let size = candidates.len().next_multiple_of(2);
    let mut weights = vec![0; size * size];
    for (index, one) in candidates.iter().enumerate() {
        for other in index + 1..size {
            // A pair that is not allowed keeps the weight 0, which is never matched.
            if let Some(cost) = cost(one, candidates.get(other)) {
                weights[index * size + other] = WORTH_OF_A_PAIR - cost;
            }
        }
    }
    let mates = max_weight_matching(&weights, size);

    let mut matching = Matching { pairs: Vec::new(), bye: None };
    for (index, one) in candidates.iter().enumerate() {
        let mate = mates[index]?;
        match candidates.get(mate) {
            None => matching.bye = Some(one.seat),
            Some(other) if index < mate => matching.pairs.push(seats(one, other)),
            // This pair was added from its other end.
            Some(_) => {}
        }
    }
    if matching.pairs.is_empty() { None } else { Some(matching) }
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

/// How badly two suit each other, or one the bye. `None` if it is not allowed.
///
/// Close scores matter most, and a bye goes to the lowest. Then both should be due different seats.
pub(super) fn cost(one: &Candidate, other: Option<&Candidate>) -> Option<i64> {
    let Some(other) = other else {
        return if one.has_had_bye { None } else { Some(100_000 * one.half_points) };
    };
    // Where both are due the same seat, one of them ends up this far out of balance.
    let are_due_same_seat = one.balance * other.balance > 0;
    let imbalance =
        if are_due_same_seat { one.balance.abs().min(other.balance.abs()) + 1 } else { 0 };
    if one.met.contains(&other.seat) || imbalance >= UNBALANCED {
        return None;
    }
    let gap = one.half_points - other.half_points;
    Some(100 * gap.pow(2) + imbalance)
}

/// Whoever has moved first less often moves first, or else whoever did not in their last game.
fn seats(one: &Candidate, other: &Candidate) -> (Seat, Seat) {
    let firsts = |candidate: &Candidate| (candidate.balance, candidate.moved_first_last);
    if firsts(one) <= firsts(other) { (one.seat, other.seat) } else { (other.seat, one.seat) }
}
