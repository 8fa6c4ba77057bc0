//! What a button or a menu's choice asks for.

use std::ops::Range;

use crate::app::Tap;
use crate::app::coach::pages;
use crate::app::coach::puzzle::{PuzzleId, PuzzleTry};
use crate::app::records::leaderboard;
use crate::app::tournaments::requests::TournamentAction;
use crate::chat::{Language, UserId};
use crate::coach::{Day, Lesson};
use crate::game::{GameId, TournamentId};
use crate::rules::{GameKind, Pit};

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
    /// A page of a review or an analysis, or of a line.
    Page(pages::PageRequest),
    Practise {
        game: GameId,
        index: u16,
    },
    Replay(GameId),
    ShareReplay(GameId),
    /// The moves of a game with these indexes, stone by stone.
    Watch(GameId, Range<usize>),
    Puzzle(PuzzleId),
    AnotherPuzzle(GameKind),
    PuzzleTry(PuzzleTry),
    SharePuzzle(GameKind, Day),
    Lesson(Lesson),
    LessonTry {
        lesson: Lesson,
        step: u8,
        pit: Pit,
    },
    PlayRelaxed(GameKind),
    /// A game against the higher or lower level that this finished game offers.
    OtherLevel(GameId),
    /// Opens that day's puzzle in a new message. The buttons of older releases name no day.
    SolveDaily(GameKind, Option<Day>),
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
    Oware,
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
