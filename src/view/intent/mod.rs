//! The table of all buttons and menu choices.
//!
//! A row declares one [`Intent`]: its data, the fields of its id, and how a slow answer is deferred.
//! For example, `GameButton::Show(GameId(42))` has the id `1:show:42`. The row's handler is a match
//! arm in `discord/features`.
//!
//! Buttons on public messages outlive every release, so their rows must stay.

mod id;
mod picks;
#[cfg(test)]
mod tests;

use std::ops::Range;

use self::id::buttons;
pub use self::picks::{Contest, Picks, TournamentPicks};
use crate::app::Tap;
use crate::app::coach::pages::PageRequest;
use crate::app::coach::puzzle::{PuzzleId, PuzzleTry};
use crate::app::records::leaderboard::LeaderboardQuery;
use crate::app::tournaments::requests::TournamentAction;
use crate::chat::{Audience, Deferral, Language, Member, UserId};
use crate::coach::{AnalysisPosition, Day, Lesson};
use crate::game::{GameId, TournamentId};
use crate::rules::{GameKind, Pit};
use crate::settings::SeasonLength;

const SILENT: Deferral = Deferral::Silent;
const PRIVATE: Deferral = Deferral::NewMessage(Audience::Caller);
const PUBLIC: Deferral = Deferral::NewMessage(Audience::Everyone);

buttons! {
    Menu(MenuButton) {
        Open = ["menu", "open"], SILENT;
        /// Opens the menu in a new message, because the tapped one is worth keeping.
        OpenBeside = ["menu", "beside"], PRIVATE;
        /// Asks for pings about this channel's open challenges and tournaments.
        Subscribe = ["menu", "notify"], SILENT;
        Unsubscribe = ["menu", "notify", "off"], SILENT;
    }
    Picker(PickerButton) {
        /// Starts a game with the caller's latest choices from the picker.
        Play = ["menu", "play"], PUBLIC;
        /// Opens the picker on those choices.
        NewGame = ["menu", "new-game"], SILENT;
        NewChallenge = ["menu", "challenge"], SILENT;
        /// Shows the channel's tournament, or the picker for a new one.
        NewTournament = ["menu", "tournament"], SILENT;
        Show(picks: Picks) = ["pick", "show", picks], SILENT;
        MoreOptions(picks: Picks) = ["pick", "more", picks], SILENT;
        /// Makes the selected user the opponent.
        Opponent(picks: Picks) = ["pick", "user", picks], SILENT;
        Start(picks: Picks) = ["pick", "start", picks], if picks.options.is_private { PRIVATE } else { PUBLIC };
    }
    Game(GameButton) {
        /// A pit, or any other button that changes a game.
        Tap(tap: Tap) = [tap], SILENT;
        /// Posts the game's board again.
        Show(game: GameId) = ["show", game], PUBLIC;
        /// Does what `/mancala resume` does.
        Continue = ["menu", "continue"], PUBLIC;
        /// Asks whether to resign, from outside the game's channel.
        Leave(game: GameId) = ["leave", game], SILENT;
        ConfirmLeave(game: GameId) = ["leave", game, "confirm"], SILENT;
        /// Claims a win on time, from outside the game's channel.
        Claim(game: GameId) = ["claim", game], SILENT;
        PlayRelaxed(kind: GameKind) = [kind, "play", "relaxed"], PUBLIC;
        /// Starts a private game against the computer, which does not bury an open challenge.
        PlayMeanwhile(kind: GameKind) = [kind, "play", "meanwhile"], PRIVATE;
        /// Starts a game against the higher or lower level that a finished game offers.
        OtherLevel(game: GameId) = ["play", "after", game], PUBLIC;
        /// Starts a practice game from the move with this index.
        Practise(game: GameId, index: u16) = ["practise", game, index], PRIVATE;
    }

    Review(ReviewButton) {
        Open(game: GameId) = ["review", game], PRIVATE;
        /// A page of a review or an analysis.
        Page(page: PageRequest) = [page], if page.opens_a_message() { PRIVATE } else { SILENT };
        /// Analyses a position in a new message, as the command does.
        Analyse(root: AnalysisPosition) = ["analyse", root], PRIVATE;
        Replay(game: GameId) = ["replay", game], PRIVATE;
        ShareReplay(game: GameId) = ["replay", game, "share"], PUBLIC;
        /// Animates the moves with these indexes.
        Watch(game: GameId, moves: Range<usize>) = ["watch", game, moves], PRIVATE;
    }

    Puzzle(PuzzleButton) {
        /// Opens a daily post's puzzle. With no day, the post's own date gives it.
        SolveDaily(kind: GameKind, day: Option<Day>) = [kind, "daily", day], PRIVATE;
        Today(kind: GameKind) = [kind, "puzzle", "today"], SILENT;
        Retry(puzzle: PuzzleId) = [puzzle], SILENT;
        Try(attempt: PuzzleTry) = [attempt], SILENT;
        Another(kind: GameKind) = [kind, "extra"], SILENT;
        Share(kind: GameKind, day: Day) = [kind, "puzzle", day, "share"], SILENT;
    }

    Learn(LearnButton) {
        /// Opens the first lesson of the game that the caller has not finished.
        Continue(kind: GameKind) = [kind, "menu", "learn"], SILENT;
        List(kind: GameKind) = [kind, "lessons"], SILENT;
        Lesson(lesson: Lesson) = ["learn", lesson], SILENT;
        Try(lesson: Lesson, step: u8, pit: Pit) = ["learn", lesson, step, pit], SILENT;
        Help(topic: Topic) = ["help", topic], SILENT;
    }

    Record(RecordButton) {
        Leaderboard(page: LeaderboardPage) = [page], SILENT;
        /// Opens the first leaderboard that lists anyone.
        Leaderboards = ["menu", "leaderboard"], SILENT;
        Champions(kind: GameKind, page: u16) = [kind, "champions", page], SILENT;
        /// Opens the caller's profile, on a game that they have played.
        OwnProfile = ["menu", "profile"], SILENT;
        Profile(kind: GameKind, member: Member) = [kind, "profile", member], SILENT;
        History(page: u16) = ["history", page], SILENT;
    }

    Settings(SettingsButton) {
        Open = ["settings", "open"], SILENT;
        EmojiBoard = ["settings", "emoji-board"], SILENT;
        TextBoard = ["settings", "text-board"], SILENT;
        MuteChallenges = ["settings", "mute-challenges"], SILENT;
        UnmuteChallenges = ["settings", "unmute-challenges"], SILENT;
        MuteTurns = ["settings", "mute-turns"], SILENT;
        UnmuteTurns = ["settings", "unmute-turns"], SILENT;
        AutomaticLanguage = ["language", "auto"], SILENT;
        Language(language: Language) = ["language", language], SILENT;
        Export = ["settings", "export"], SILENT;
        Reset = ["settings", "reset"], SILENT;
        ConfirmReset = ["settings", "confirm-reset"], SILENT;
        Delete = ["settings", "delete"], SILENT;
        ConfirmDelete = ["settings", "confirm-delete"], SILENT;
    }

    Tournament(TournamentButton) {
        Act(id: TournamentId, action: TournamentAction) = ["tournament", id, action], SILENT;
        OwnGame(id: TournamentId) = ["tournament", id, "game"], SILENT;
        /// With no page, this opens the first page in a new message, as do the next two.
        Standings(id: TournamentId, page: Option<u16>) =
            ["tournament", id, "standings", page], SILENT;
        Pairings(id: TournamentId, page: Option<u16>) =
            ["tournament", id, "pairings", page], SILENT;
        ListRemovable(id: TournamentId, page: Option<u16>) =
            ["tournament", id, "remove", page], SILENT;
        Remove(id: TournamentId, user: UserId) =
            ["tournament", id, "remove", "ask", user], SILENT;
        ConfirmRemove(id: TournamentId, user: UserId) =
            ["tournament", id, "remove", "confirm", user], SILENT;
    }

    Server(ServerButton) {
        Show(page: ServerPage) = ["server", page], SILENT;
        /// Turns the daily post on, in the selected channel.
        DailyChannel = ["server", "daily", "channel"], SILENT;
        DailyHour(hour: u8) = ["server", "daily", hour], SILENT;
        StopDaily = ["server", "daily", "stop"], SILENT;
        Language(language: Option<Language>) = ["server", "language", language], SILENT;
        RestrictTournaments(is_restricted: bool) = ["server", "restrict", is_restricted], SILENT;
        PostPanel = ["server", "panel"], PUBLIC;
    }
    Season(SeasonButton) {
        /// Sets how long a season lasts and, if one was selected, the channel for podiums.
        Schedule(length: Option<SeasonLength>) = ["season", "every", length], SILENT;
        AskToClose = ["season", "close"], SILENT;
        /// Asks whether to remove the selected user.
        AskToRemove = ["season", "remove"], SILENT;
        Restore(season: u32, user: UserId) = ["season", season, "restore", user], SILENT;
        Close(season: u32) = ["season", season, "close"], SILENT;
        Remove(season: u32, user: UserId) = ["season", season, "remove", user], SILENT;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LeaderboardPage {
    pub query: LeaderboardQuery,
    /// The language of whoever posted the leaderboard. Without one, the tapper's is used.
    pub language: Option<Language>,
}

/// One of the manager's pages. The names are part of button ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum ServerPage {
    Main,
    Seasons,
    Tournaments,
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
