//! Points and places.

use std::cmp::Reverse;

use super::{Entrant, Field, Pairing, PairingResult, Seat};

/// A score in half points. A win or a bye is worth 2, and a draw or a late entry 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct HalfPoints(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    /// Ranks start at 1, and tied players share one.
    pub rank: usize,
    pub seat: Seat,
    pub points: HalfPoints,
    /// The Sonneborn-Berger score in quarter points: the points of beaten opponents, plus half
    /// those of drawn ones.
    pub tie_break: u32,
    /// The player was removed or never made a move, and so ranks below all others.
    pub is_out: bool,
    /// The player has won a game, and has removed no rival.
    may_have_medal: bool,
}

impl Field {
    /// Each entrant's points, indexed by seat.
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

    /// The standings, best first.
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
                may_have_medal: self.has_won_a_game(seat) && !entrant.has_removed_rival,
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

    /// Bars a manager from the medals if they removed a player who has scored, and has at least as
    /// many points as they do. The bar is permanent, since the removed player can score no more.
    pub(super) fn mark_removers_of_rivals(&mut self) {
        let points = self.points();
        for removed in 0..self.entrants.len() {
            if let Some(remover) = self.entrants[removed].removed_by.and_then(|by| self.seat_of(by))
                && points[removed] >= points[remover].max(HalfPoints(1))
            {
                self.entrants[remover].has_removed_rival = true;
            }
        }
    }

    fn has_won_a_game(&self, seat: Seat) -> bool {
        self.pairings().flat_map(scores).any(|(player, _, scored)| player == seat && scored == 2)
    }
}

impl Placing {
    pub fn is_on_podium(&self) -> bool {
        self.rank <= 3 && self.may_have_medal && !self.is_out
    }
}

/// Each player, their opponent, and the half points that they took from the game.
fn scores(pairing: &Pairing) -> [(Seat, Seat, u32); 2] {
    let Pairing { first, second, decision, .. } = *pairing;
    let (firsts, seconds) = match decision {
        Some(PairingResult::FirstWon) => (2, 0),
        Some(PairingResult::SecondWon) => (0, 2),
        Some(PairingResult::Drawn) => (1, 1),
        Some(PairingResult::Void) | None => (0, 0),
    };
    [(first, second, firsts), (second, first, seconds)]
}
