//! What a button or a menu's choice asks for.

use std::ops::Range;

use crate::app::Tap;
use crate::app::coach::puzzle::{PuzzleId, PuzzleTry};
use crate::app::records::leaderboard;
use crate::app::tournaments::requests::TournamentAction;
use crate::chat::{Language, UserId};
use crate::coach::{Day, Lesson};
use crate::game::{GameId, TournamentId};
use crate::rules::Pit;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    Tap(Tap),
    Show(GameId),
    /// Resigning from outside the game's channel.
    Leave(GameId),
    ConfirmLeave(GameId),
    /// Claiming a win on time from outside the game's channel.
    Claim(GameId),
    Help(Topic),
    Settings(Setting),
    /// Sets the user's own language. `None` follows their locale.
    Language(Option<Language>),
    Leaderboard {
        query: leaderboard::Query,
        /// The language of whoever posted it. The buttons of older releases have none.
        began_in: Option<Language>,
    },
    History {
        page: u16,
    },
    /// Opens a game's review in a new message.
    Review(GameId),
    TurnReview(GameId, ReviewPage),
    Practise {
        game: GameId,
        index: u16,
    },
    Replay(GameId),
    ShareReplay(GameId),
    /// The moves of a game with these indexes, stone by stone.
    Watch(GameId, Range<usize>),
    Puzzle(PuzzleId),
    AnotherPuzzle,
    PuzzleTry(PuzzleTry),
    SharePuzzle(Day),
    Lesson(Lesson),
    LessonTry {
        lesson: Lesson,
        step: u8,
        pit: Pit,
    },
    PlayRelaxed,
    /// A game against the higher or lower level that this finished game offers.
    OtherLevel(GameId),
    /// Opens that day's puzzle in a new message. The buttons of older releases name no day.
    SolveDaily(Option<Day>),
    Tournament(TournamentId, TournamentAction),
    OwnGame(TournamentId),
    /// With no `page`, this opens the first page in a new message.
    Standings {
        tournament: TournamentId,
        page: Option<u16>,
    },
    /// Like `Standings`, for the present round's games.
    Pairings {
        tournament: TournamentId,
        page: Option<u16>,
    },
    RemoveEntrant(TournamentId, Removal),
    CloseSeason {
        season: u32,
    },
    RemoveFromSeason {
        season: u32,
        user: UserId,
    },
}

impl Intent {
    /// Such an intent's id is never logged.
    pub fn names_a_user(&self) -> bool {
        matches!(
            self,
            Self::RemoveFromSeason { .. }
                | Self::RemoveEntrant(_, Removal::Ask(_) | Removal::Confirm(_))
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReviewPage {
    Summary,
    Move {
        index: u16,
    },
    /// The same page as `Move`. It has its own id, since no two buttons of a message may share one.
    Jump {
        index: u16,
    },
    /// What the page of that move has no room for.
    Details {
        index: u16,
    },
    /// The board after `pits`, sown from before this move.
    Explore {
        index: u16,
        pits: Vec<Pit>,
    },
    /// The reader's first mistake at this index or after it.
    Mistake {
        from: u16,
    },
}

/// The steps of removing a player from a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Removal {
    /// With no `page`, this opens the first page of players in a new message.
    List {
        page: Option<u16>,
    },
    Ask(UserId),
    Confirm(UserId),
}

/// A page of the help. The names are part of button ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Topic {
    Rules,
    Variants,
    Tips,
    Commands,
    Servers,
    Privacy,
}

/// The names are part of button ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    Open,
    EmojiBoard,
    TextBoard,
    /// `Mute` and `Unmute` cover both kinds of ping. Only older releases posted these buttons.
    Mute,
    Unmute,
    MuteChallenges,
    UnmuteChallenges,
    MuteTurns,
    UnmuteTurns,
    Export,
    Reset,
    ConfirmReset,
    Delete,
    ConfirmDelete,
}
