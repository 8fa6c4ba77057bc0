//! Short answers that only one player sees.

use super::server::{permissions, tournament_replies};
use super::text::sentences;
use super::{Screen, Span, Text, say};
use crate::app::{MAX_OPEN_GAMES, Refusal};
use crate::game::GameRefusal;
use crate::rules::oware::SEEDS;
use crate::rules::{IllegalMove, Unplayable};

const PLAY: Span = Span::Command("play");
const RESUME: Span = Span::Command("resume");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Refused(Refusal),
    /// A challenge was cancelled, since the server shows this app's messages only to their user.
    HiddenChallenge,
    /// Like `HiddenChallenge`, but for a duel that has begun.
    HiddenBoard,
    UnknownButton,
    UnknownCommand,
    TooFast,
    Overloaded,
    Apology,
}

pub fn screen(notice: Notice) -> Screen {
    Screen::with_line(match notice {
        Notice::Refused(refusal) => reason(refusal),
        Notice::HiddenBoard => say!("notice-hidden-board", command = RESUME),
        Notice::HiddenChallenge => say!("notice-hidden-challenge"),
        Notice::UnknownButton => say!("notice-unknown-button", command = RESUME),
        Notice::UnknownCommand => say!("notice-unknown-command", command = Span::Command("help")),
        Notice::TooFast => say!("notice-too-fast"),
        Notice::Overloaded => say!("notice-overloaded"),
        Notice::Apology => say!("notice-apology"),
    })
}

/// A temporary text for a reply, shown until the real message is sent.
pub fn placeholder() -> Screen {
    Screen::with_line("…")
}

pub fn reason(refusal: Refusal) -> Text {
    match refusal {
        Refusal::Game(refusal) => game_refusal(refusal),
        Refusal::Tournament(refusal) => tournament_replies::refusal(refusal),
        Refusal::UnknownPuzzle => say!("refusal-unknown-puzzle", command = Span::Command("puzzle")),
        Refusal::UnknownZone => say!("refusal-unknown-zone", example = "Europe/Berlin".to_owned()),
        Refusal::Muted => say!("refusal-muted"),
        Refusal::NotInAServer => say!("refusal-not-in-a-server"),
        Refusal::UnknownTournament => say!("refusal-unknown-tournament"),
        Refusal::UnknownSeason { current } => {
            say!("refusal-unknown-season", season = current)
        }
        Refusal::NotAManager => say!("refusal-not-a-manager"),
        Refusal::WeeklyNeedsManager => say!("refusal-weekly"),
        Refusal::TournamentsNeedManager => say!("refusal-tournaments-restricted"),
        Refusal::TwoStartTimes => say!("refusal-two-start-times"),
        Refusal::CannotPost(obstacle) => {
            sentences([say!("refusal-cannot-post"), permissions::obstacle(obstacle)])
        }
        Refusal::NoDailyPost => say!("refusal-no-daily-post"),
        Refusal::EmptySeason => say!("refusal-empty-season"),
        Refusal::SeasonIsOver => say!("refusal-season-over"),
        Refusal::NotOnLeaderboards => say!("refusal-not-on-leaderboards"),
        Refusal::UnknownGame => say!("refusal-unknown-game", command = PLAY),
        Refusal::NothingToResume => say!("refusal-nothing-to-resume", command = PLAY),
        Refusal::NothingToReview => say!("refusal-nothing-to-review"),
        Refusal::TooManyReviews => say!("refusal-too-many-reviews"),
        Refusal::TooManyReplays => say!("refusal-too-many-replays"),
        Refusal::TooManyAnalyses | Refusal::TooManySearches => say!("refusal-too-many-analyses"),
        Refusal::Unplayable(Unplayable::Over(game)) => say!("refusal-finished-position", game),
        Refusal::Unplayable(Unplayable::Seeds(seeds)) => say!("refusal-seeds", seeds, all = SEEDS),
        Refusal::PositionInPlay => say!("refusal-position-in-play"),
        Refusal::TooManyGames => {
            say!("refusal-too-many-games", games = MAX_OPEN_GAMES, command = RESUME)
        }
        Refusal::OpponentHasTooManyGames => say!("refusal-opponent-too-many-games"),
        Refusal::ChallengedSelf => say!("refusal-challenged-self", command = PLAY),
        Refusal::ChallengedBot => say!("refusal-challenged-bot"),
        Refusal::NobodyElseHere => say!("refusal-nobody-else-here"),
    }
}

fn game_refusal(refusal: GameRefusal) -> Text {
    match refusal {
        GameRefusal::NotYourGame => say!("refusal-not-your-game", command = PLAY),
        GameRefusal::NotYourTurn => say!("refusal-not-your-turn"),
        GameRefusal::NotYourButton => say!("refusal-not-your-button"),
        GameRefusal::NotNow => say!("refusal-not-now"),
        GameRefusal::Illegal(IllegalMove::EmptyPit(pit)) => say!("refusal-empty-pit", pit),
        GameRefusal::Illegal(IllegalMove::Starves(pit)) => say!("refusal-starves", pit),
        GameRefusal::Illegal(IllegalMove::GameOver) => say!("refusal-game-over"),
        GameRefusal::NothingToUndo => say!("refusal-nothing-to-undo"),
        GameRefusal::OnlyAgainstComputer => say!("refusal-only-against-computer"),
        GameRefusal::RematchAlreadyAsked => say!("refusal-rematch-asked"),
        GameRefusal::OpponentIsGone => say!("refusal-opponent-gone"),
        GameRefusal::YourOwnTurn => say!("refusal-your-own-turn"),
        GameRefusal::NudgedRecently { next } => {
            say!("refusal-nudged-recently", time = Span::Time(next))
        }
        GameRefusal::TimeLeft { deadline } => {
            say!("refusal-time-left", time = Span::Time(deadline))
        }
        GameRefusal::LastMinute { deadline } => {
            say!("refusal-last-minute", time = Span::Time(deadline))
        }
        GameRefusal::TooManyReposts => say!("refusal-too-many-reposts"),
        GameRefusal::NothingToTakeBack => say!("refusal-nothing-to-take-back"),
        GameRefusal::TakebackUsed => say!("refusal-takeback-used"),
        GameRefusal::SplitOfferedRecently { moves } => say!("refusal-split-offered", moves),
        GameRefusal::NoFairStart => say!("refusal-no-fair-start"),
        GameRefusal::OnlyForKalah => say!("refusal-only-for-kalah"),
    }
}
