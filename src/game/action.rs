//! What players may ask of a game, why it may refuse, and what can happen to it.

use serde::{Deserialize, Serialize};

use super::Revision;
use crate::chat::{MessageRef, Timestamp};
use crate::rules::{IllegalMove, Pit, Side};

/// The variants' names appear in button ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Accept,
    Decline,
    Withdraw,
    #[strum(disabled)]
    Sow(Pit),
    /// Sows the only legal pit, and the player's later forced moves until they have a choice.
    Auto,
    /// Offers to end the game with each keeping their row, or accepts that offer.
    Split,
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
    /// The "really resign?" question was opened or closed.
    ResignationToggled,
    /// Resign or Keep playing was tapped twice, which changed nothing.
    ResignationRepeated,
    TakebackAsked(Side),
    SplitOffered,
    /// The computer has turned a split down.
    SplitDeclined,
    RematchOffered(Side),
    RematchAgreed(Side),
    /// The rematch could not be posted, so it may be asked for again.
    RematchReopened,
    /// The move became nearly due or overdue, or stopped being so because an outage gave time back.
    UrgencyChanged,
    /// The clock is stopped until the board is shown again.
    ClockStopped,
    /// A player is to be pinged, by the clock or by a nudge.
    PingDue(Ping),
    Renamed,
    /// The game has a new message. `replaced` is its previous one, if it had one.
    Posted {
        replaced: Option<MessageRef>,
    },
}

impl GameEvent {
    /// Whether taps on the previous board must now be ignored. Events that move no stones return
    /// `false`, so that two players' taps at the same moment both count.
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
            | Self::SplitOffered
            | Self::SplitDeclined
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
    /// The player did not make the last move.
    NothingToTakeBack,
    TakebackUsed,
    /// The player may offer a split again after this many more `moves`.
    SplitOfferedRecently {
        moves: u32,
    },
    RematchAlreadyAsked,
    OpponentIsGone,
    /// Only the player who is waiting may nudge or claim a win.
    YourOwnTurn,
    NudgedRecently {
        next: Timestamp,
    },
    TimeLeft {
        deadline: Timestamp,
    },
    /// The board cannot be reposted during the mover's last minute.
    LastMinute {
        deadline: Timestamp,
    },
    TooManyReposts,
    /// Fair starts are known only for standard rules and Avalanche, with 4 stones.
    NoFairStart,
    /// Rules, stones or a start were chosen for a game other than Kalah.
    OnlyForKalah,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ping {
    #[serde(with = "SideName")]
    pub side: Side,
    #[serde(rename = "occasion")]
    pub reason: PingReason,
    pub at: Timestamp,
    pub revision: Revision,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PingReason {
    Challenge,
    /// Anyone may accept the challenge, so the channel's subscribers are pinged.
    OpenChallenge,
    /// A tournament's game has begun. Both players are pinged.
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

/// A serde mirror of [`Side`], which is public API and does not promise serde's traits.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Side", rename_all = "lowercase")]
enum SideName {
    Blue,
    Red,
}
