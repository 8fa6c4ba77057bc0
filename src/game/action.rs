//! What players may ask of a game, why it may refuse, and what can happen to it.

use serde::{Deserialize, Serialize};

use super::Revision;
use crate::chat::{MessageRef, Timestamp};
use crate::rules::{IllegalMove, Pit, Side};

/// The names are part of button ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Accept,
    Decline,
    Withdraw,
    #[strum(disabled)]
    Sow(Pit),
    Hint,
    Undo,
    Takeback,
    #[strum(serialize = "allow")]
    AllowTakeback,
    Resign,
    #[strum(serialize = "confirm")]
    ConfirmResign,
    KeepPlaying,
    Finish,
    Nudge,
    ClaimWin,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEvent {
    Accepted,
    Cancelled,
    /// A pit was sown, or a sowing taken back.
    Moved,
    Ended,
    Hinted {
        is_first_help: bool,
    },
    /// The question whether to resign was put or dropped.
    ResignationToggled,
    /// It was put or dropped again, which changed nothing.
    ResignationRepeated,
    TakebackAsked(Side),
    RematchOffered(Side),
    RematchAgreed(Side),
    /// The rematch could not be posted, so it may be asked for again.
    RematchReopened,
    /// A move has become nearly due or overdue or, after an outage, turned out not to be.
    UrgencyChanged,
    /// The clock waits until the turn is shown again.
    ClockStopped,
    /// A player is to be pinged, by the clock or by a nudge.
    PingDue(Ping),
    Renamed,
    /// A newer message shows the game, in place of any that did.
    Posted {
        replaced: Option<MessageRef>,
    },
}

impl GameEvent {
    /// Whether taps on the board as it was are void. The other events leave the stones alone, so
    /// that two players' taps at the same moment both count.
    pub(super) fn outdates_buttons(self) -> bool {
        match self {
            Self::Accepted
            | Self::Cancelled
            | Self::Moved
            | Self::Ended
            | Self::RematchAgreed(_) => true,
            Self::Hinted { .. }
            | Self::ResignationToggled
            | Self::ResignationRepeated
            | Self::TakebackAsked(_)
            | Self::RematchOffered(_)
            | Self::RematchReopened
            | Self::UrgencyChanged
            | Self::ClockStopped
            | Self::PingDue(_)
            | Self::Renamed
            | Self::Posted { .. } => false,
        }
    }

    pub fn changes_board(self) -> bool {
        !matches!(
            self,
            Self::Hinted { is_first_help: false }
                | Self::ResignationRepeated
                | Self::ClockStopped
                | Self::PingDue(_)
                | Self::Posted { .. }
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameRefusal {
    NotYourGame,
    NotYourTurn,
    /// The button belongs to the other player.
    NotYourButton,
    /// The action does not fit the game as it stands.
    NotNow,
    Illegal(IllegalMove),
    NothingToUndo,
    OnlyAgainstComputer,
    /// The last sowing is not the asker's.
    NothingToTakeBack,
    TakebackUsed,
    RematchAlreadyAsked,
    OpponentIsGone,
    /// Nudging and claiming are for the player who waits.
    YourOwnTurn,
    NudgedRecently {
        next: Timestamp,
    },
    TimeLeft {
        deadline: Timestamp,
    },
    /// The board is not to be posted anew until the mover has moved, or their time is up.
    LastMinute {
        deadline: Timestamp,
    },
    TooManyReposts,
    /// Fair starts are known only for standard rules with 4 stones.
    NoFairStart,
    /// Another game was given a rule set, a number of stones or a kind of start.
    OnlyForKalah,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ping {
    #[serde(with = "SideName")]
    pub side: Side,
    pub occasion: PingReason,
    pub at: Timestamp,
    pub revision: Revision,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PingReason {
    Challenge,
    /// A tournament's game has begun. It pings both players.
    Pairing,
    Turn,
    Nudge,
    Reminder,
    /// The player who waits may claim the win on time.
    Claim,
    Takeback,
    End,
    RematchOffer,
}

/// [`Side`] is public, and the API promises no serde traits.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Side", rename_all = "lowercase")]
enum SideName {
    Blue,
    Red,
}
