//! A tournament's field: its entrants and rounds. The field is stored as JSON, so renaming anything
//! here changes the database format.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::chat::{ChannelId, Member, MessageId, MessageRef, UserId};
use crate::game::{Ending, GameId, Phase, Play};
use crate::rules::Side;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Round>,
    /// The users who have been removed, and may not join again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub barred: Vec<UserId>,
}

/// An index into the entrants. An entrant who has been in a round is never deleted from that list.
pub type Seat = usize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    /// `None` once the entrant has deleted their data.
    pub member: Option<Member>,
    pub attendance: Attendance,
    pub joined_late: bool,
    /// The entrant has made a move in one of their games.
    pub has_played: bool,
    /// The entrant let a game's time run out, or the tournament end, without making a move.
    pub has_missed: bool,
    /// The manager who removed the entrant after the start.
    #[serde(default)]
    pub removed_by: Option<UserId>,
    /// The entrant removed someone who was level with them or ahead, and so gets no medal.
    #[serde(default)]
    pub has_removed_rival: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Attendance {
    Present,
    Left,
    NoShow,
    /// A manager removed the entrant.
    Removed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub pairings: Vec<Pairing>,
    pub bye: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// Blue, who moves first.
    pub first: Seat,
    pub second: Seat,
    pub game: GameId,
    /// The game's message, once it has one.
    pub board: Option<(ChannelId, MessageId)>,
    /// `None` while the game is being played.
    pub decision: Option<PairingResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PairingResult {
    FirstWon,
    SecondWon,
    Drawn,
    /// The game was called off, and neither scores.
    Void,
}

impl Field {
    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.entrants.iter().position(|entrant| entrant.user() == Some(user))
    }

    /// Every user whose id is stored in the field.
    pub fn users(&self) -> BTreeSet<UserId> {
        let named = self.entrants.iter().flat_map(|entrant| [entrant.user(), entrant.removed_by]);
        named.flatten().chain(self.barred.iter().copied()).collect()
    }

    /// The game that `seat` is playing now.
    pub fn game_of(&self, seat: Seat) -> Option<GameId> {
        let pairing = self.undecided().find(|pairing| pairing.opponent_of(seat).is_some())?;
        Some(pairing.game)
    }

    pub fn pairings(&self) -> impl Iterator<Item = &Pairing> {
        self.rounds.iter().flat_map(|round| &round.pairings)
    }

    pub fn undecided(&self) -> impl Iterator<Item = &Pairing> {
        self.pairings().filter(|pairing| pairing.decision.is_none())
    }

    /// Whether round `number`, counted from 1, still has games being played.
    pub fn is_round_in_play(&self, number: u8) -> bool {
        self.rounds.len() == usize::from(number) && self.undecided().next().is_some()
    }

    /// Records where a game's board is. Only the current round's boards are linked to.
    pub fn set_board(&mut self, game: GameId, board: MessageRef) {
        let mut pairings = self.rounds.last_mut().into_iter().flat_map(|round| &mut round.pairings);
        if let Some(pairing) = pairings.find(|pairing| pairing.game == game) {
            pairing.board = Some((board.place.channel, board.id));
        }
    }

    /// Records the result of a game that has ended. Returns `None` if no pairing is waiting for it.
    pub(super) fn record(&mut self, game: GameId, play: &Play) -> Option<()> {
        let round = self.rounds.last_mut()?;
        let is_waiting =
            |pairing: &&mut Pairing| pairing.game == game && pairing.decision.is_none();
        let pairing = round.pairings.iter_mut().find(is_waiting)?;
        pairing.decision = Some(PairingResult::of(play));
        for (side, seat) in [(Side::Blue, pairing.first), (Side::Red, pairing.second)] {
            let entrant = &mut self.entrants[seat];
            let ran_out_of_time = match play.phase {
                Phase::Finished { ending, .. } => ending == Ending::OutOfTime(side),
                _ => false,
            };
            if play.history.has_moved(side) {
                entrant.has_played = true;
            } else if ran_out_of_time {
                entrant.stop_playing(Attendance::NoShow);
                entrant.has_missed = true;
            }
        }
        Some(())
    }

    pub(super) fn free_if_never_paired(&mut self, seat: Seat) {
        if self.seats_in_rounds().any(|paired| *paired == seat) {
            return;
        }
        self.entrants.remove(seat);
        for later in self.seats_in_rounds().filter(|paired| **paired > seat) {
            *later -= 1;
        }
    }

    fn seats_in_rounds(&mut self) -> impl Iterator<Item = &mut Seat> {
        self.rounds.iter_mut().flat_map(|Round { pairings, bye }| {
            let players =
                pairings.iter_mut().flat_map(|pairing| [&mut pairing.first, &mut pairing.second]);
            players.chain(bye)
        })
    }

    /// Marks everyone who never moved as absent, so that byes and forfeits alone win nothing.
    pub(super) fn finish(&mut self) {
        for entrant in self.entrants.iter_mut().filter(|entrant| !entrant.has_played) {
            entrant.has_missed = true;
        }
    }
}

impl PairingResult {
    fn of(play: &Play) -> Self {
        if matches!(play.phase, Phase::Cancelled(_)) {
            return Self::Void;
        }
        match play.winner() {
            Some(Side::Blue) => Self::FirstWon,
            Some(Side::Red) => Self::SecondWon,
            None => Self::Drawn,
        }
    }
}

impl Entrant {
    pub(super) fn new(member: Member, joined_late: bool) -> Self {
        Self {
            member: Some(member),
            attendance: Attendance::Present,
            joined_late,
            has_played: false,
            has_missed: false,
            removed_by: None,
            has_removed_rival: false,
        }
    }

    pub(super) fn is_out(&self) -> bool {
        self.attendance == Attendance::Removed || (self.has_missed && !self.has_played)
    }

    /// Records why the entrant has stopped playing. A removal is never overwritten.
    pub(super) fn stop_playing(&mut self, why: Attendance) {
        if self.attendance != Attendance::Removed {
            self.attendance = why;
        }
    }

    pub fn user(&self) -> Option<UserId> {
        self.member.as_ref().map(|member| member.id)
    }
}

impl Pairing {
    /// `None` if `seat` is not in this game.
    pub fn opponent_of(&self, seat: Seat) -> Option<Seat> {
        if seat == self.first {
            Some(self.second)
        } else if seat == self.second {
            Some(self.first)
        } else {
            None
        }
    }
}
