//! Short answers that only one player sees.

use super::text::text;
use super::{Screen, Span, Text};
use crate::app::MAX_OPEN_GAMES;
use crate::game::Refusal;
use crate::rules::IllegalMove;

pub fn refusal(refusal: Refusal) -> Screen {
    let (play, resume) = (Span::Command("play"), Span::Command("resume"));
    let reason: Text = match refusal {
        Refusal::NotYourGame => {
            text!["This is someone else's game. Start your own with ", play, "."]
        }
        Refusal::NotYourTurn => "It is not your turn yet.".into(),
        Refusal::NotYourButton => "That button is for the other player.".into(),
        Refusal::NotNow => "That cannot be done at this point in the game.".into(),
        Refusal::Illegal(IllegalMove::EmptyPit(pit)) => format!("Pit {pit} is empty.").into(),
        Refusal::Illegal(IllegalMove::GameOver) => "The game is over.".into(),
        Refusal::NothingToUndo => "You have no move to undo.".into(),
        Refusal::OnlyAgainstComputer => "Hint and Undo are for games against the computer.".into(),
        Refusal::AlreadyAsked => {
            "You have asked. The rematch begins when your opponent taps Rematch too.".into()
        }
        Refusal::OpponentIsGone => "Your opponent no longer plays here.".into(),
        Refusal::YourOwnTurn => "It is your own turn. That button is for the player who waits.".into(),
        Refusal::NudgedRecently { next } => text!["You can nudge again ", Span::Time(next), "."],
        Refusal::Muted => "Your opponent has muted pings.".into(),
        Refusal::TimeLeft { deadline } => text!["They still have time. You can claim the win ", Span::Time(deadline), "."],
        Refusal::NotInAServer => "Each server has its own leaderboard, so ask for it in one.".into(),
        Refusal::HiddenBoard => text!["This server hides my messages from everyone but you, so I could not post the board or ping anyone. The game goes on, and your opponent can post it with ", resume, "."],
        Refusal::HiddenChallenge => "This server hides my messages from everyone but you, so nobody could see a duel. Ask an admin to add me or to allow Use External Apps, or play in a DM.".into(),
        Refusal::UnknownGame => text!["That game no longer exists. Start one with ", play, "."],
        Refusal::UnknownButton => {
            text!["I do not know that button. ", resume, " brings back your games."]
        }
        Refusal::UnknownCommand => {
            text!["I do not know that command or option. See ", Span::Command("help"), "."]
        }
        Refusal::NothingToResume => text!["You have no open game. Start one with ", play, "."],
        Refusal::NothingToReview => "Only a finished game with moves in it can be reviewed.".into(),
        Refusal::TooManyReviews => "Other reviews are still being worked out. Please try again in a minute.".into(),
        Refusal::TooFast => "That was too many taps at once. Wait a second and try again.".into(),
        Refusal::Overloaded => "I am very busy. Nothing has changed: please try again in a moment.".into(),
        Refusal::TooManyGames => text![
            format!("You have {MAX_OPEN_GAMES} open games and challenges, which is the limit. "),
            "Finish or resign one first: ",
            resume,
            " lists them."
        ],
        Refusal::OpponentHasTooManyGames => {
            "Your opponent has too many open games for another.".into()
        }
        Refusal::ChallengedSelf => {
            text!["You cannot challenge yourself. Try the computer with ", play, "."]
        }
        Refusal::ChallengedBot => {
            "Other bots do not play Mancala. Challenge a member, or me.".into()
        }
        Refusal::NobodyElseHere => {
            "Nobody else can see this chat. Use a channel that you both share.".into()
        }
    };
    Screen::saying(reason)
}

pub fn apology() -> Screen {
    Screen::saying("Sorry, something went wrong on my side. Your games are safe: please try again.")
}

/// Fills a reply's place for the moment before the real one is sent.
pub fn placeholder() -> Screen {
    Screen::saying("…")
}
