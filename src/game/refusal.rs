//! Why the rules of a game turn an action down.

use crate::chat::Timestamp;
use crate::rules::IllegalMove;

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
