//! Ordinary reasons to say no. A player is told, and an operator is not.

use super::Timestamp;
use crate::rules::IllegalMove;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotYourGame,
    NotYourTurn,
    /// The button belongs to the other player.
    NotYourButton,
    /// The action does not fit the game as it stands.
    NotNow,
    Illegal(IllegalMove),
    NothingToUndo,
    OnlyAgainstComputer,
    AlreadyAsked,
    OpponentIsGone,
    /// Nudging and claiming are for the player who waits.
    YourOwnTurn,
    NudgedRecently {
        next: Timestamp,
    },
    Muted,
    TimeLeft {
        deadline: Timestamp,
    },
    NotInAServer,
    /// The server shows this app's messages only to whoever asked for them.
    HiddenChallenge,
    /// The same, in a duel that has begun.
    HiddenBoard,
    UnknownGame,
    UnknownButton,
    UnknownCommand,
    NothingToResume,
    NothingToReview,
    TooManyReviews,
    TooFast,
    Overloaded,
    TooManyGames,
    OpponentHasTooManyGames,
    ChallengedSelf,
    ChallengedBot,
    /// A duel needs a channel that a second person can see.
    NobodyElseHere,
}
