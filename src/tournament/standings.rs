//! Points and places.

use std::cmp::Reverse;

use super::{Decision, Entrant, Field, Pairing, Seat};

/// A win or a bye is two, and a draw or a late entry one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct HalfPoints(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    /// From 1. Equals share one.
    pub rank: usize,
    pub seat: Seat,
    pub points: HalfPoints,
    /// Sonneborn-Berger: the points of those beaten, and half those of the drawn. In quarters.
    pub tie_break: u32,
    /// They have been removed, or have missed their chance to move, and so rank below all others.
    pub is_out: bool,
}

impl Field {
    /// By seat.
    pub(super) fn points(&self) -> Vec<HalfPoints> {
        let head_start = |entrant: &Entrant| if entrant.joined_late { 1 } else { 0 };
        let mut points: Vec<u32> = self.entrants.iter().map(head_start).collect();
        for bye in self.rounds.iter().filter_map(|round| round.bye) {
            points[bye] += 2;
        }
        for (seat, _, scored) in self.pairings().flat_map(scores) {
            points[seat] += scored;
        }
        points.into_iter().map(HalfPoints).collect()
    }

    /// Best first.
    pub fn standings(&self) -> Vec<Placing> {
        let points = self.points();
        let mut tie_breaks = vec![0; self.entrants.len()];
        for (seat, opponent, scored) in self.pairings().flat_map(scores) {
            tie_breaks[seat] += scored * points[opponent].0;
        }
        let mut standings = Vec::new();
        for (seat, entrant) in self.entrants.iter().enumerate() {
            standings.push(Placing {
                rank: 1,
                seat,
                points: points[seat],
                tie_break: tie_breaks[seat],
                is_out: entrant.is_out(),
            });
        }
        let merit =
            |placing: &Placing| (placing.is_out, Reverse((placing.points, placing.tie_break)));
        standings.sort_by_key(merit);
        for index in 1..standings.len() {
            let above = standings[index - 1];
            let this = standings[index];
            standings[index].rank =
                if merit(&above) == merit(&this) { above.rank } else { index + 1 };
        }
        standings
    }
}

impl Placing {
    /// A medal takes some points as well as a place in the first three.
    pub fn is_on_podium(&self) -> bool {
        self.rank <= 3 && self.points.0 > 0 && !self.is_out
    }
}

/// Each player, their opponent, and the half points that they took from the game.
fn scores(pairing: &Pairing) -> [(Seat, Seat, u32); 2] {
    let Pairing { first, second, decision, .. } = *pairing;
    let (firsts, seconds) = match decision {
        Some(Decision::FirstWon) => (2, 0),
        Some(Decision::SecondWon) => (0, 2),
        Some(Decision::Drawn) => (1, 1),
        Some(Decision::Void) | None => (0, 0),
    };
    [(first, second, firsts), (second, first, seconds)]
}
