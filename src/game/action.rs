//! What players may ask of a game, and what can happen to one.

use super::Ping;
use crate::chat::MessageRef;
use crate::rules::{Pit, Side};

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
