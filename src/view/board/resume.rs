//! The screens of `/mancala resume`.

use std::time::Duration;

use crate::chat::{MessageId, Timestamp, UserId};
use crate::game::{Game, GameId, Mode, Phase, Player};
use crate::rules::Side;
use crate::view::text::{strong, text};
use crate::view::{
    Button, Choice, Colour, GameButton, Screen, SelectKind, Span, Text, names, say, terms,
};

const RESUME: Span = Span::Command("resume");
/// Only this many games fit in the message. The menu lists them all.
const MAX_GAMES_DESCRIBED: usize = 6;

pub fn choice(games: &[Game], user: UserId, now: Timestamp) -> Screen {
    let mut screen = Screen::with_line(say!("resume-count", games = games.len()));
    let mut choices = Vec::new();
    for (game, side) in games.iter().filter_map(|game| Some((game, game.play.side_of(user)?))) {
        let title = terms::titled(title(game, side), game.play.kind());
        let state = state(game, side);
        let deadline = game.timing.deadline;
        if choices.len() < MAX_GAMES_DESCRIBED {
            let time = Span::Time(deadline);
            let due = if game.play.phase == Phase::Challenge {
                say!("resume-lapses", time)
            } else {
                say!("resume-due", time)
            };
            screen.line(strong(title.clone()));
            screen.note(text![state.clone(), " · ", due]);
        }
        let detail = text![state, " · ", time_left(deadline.since(now))];
        choices.push(Choice::new(title, GameButton::Show(game.id)).described(detail));
    }
    if games.len() > MAX_GAMES_DESCRIBED {
        screen.note(say!("resume-rest"));
    }
    if games.iter().any(|game| matches!(game.play.mode, Mode::Computer | Mode::Ladder)) {
        screen.note(say!("resume-abandoned", days = Game::DAYS_UNTIL_ABANDONED));
    }
    screen.select(say!("resume-pick"), SelectKind::Choices(choices));
    screen.row([Button::menu()]);
    screen
}

fn title(game: &Game, side: Side) -> Text {
    let opponent = &game.play.players[!side];
    let name = names::player(game, !side);
    match (game.play.phase, side) {
        (Phase::Challenge, Side::Blue) if *opponent == Player::Vacant => {
            say!("resume-open-challenge")
        }
        (Phase::Challenge, Side::Blue) => say!("resume-challenge-to", name),
        (Phase::Challenge, Side::Red) => say!("resume-challenge-from", name),
        _ if game.play.mode == Mode::Practice => say!("resume-practice", name),
        _ => say!("resume-against", name),
    }
}

fn state(game: &Game, side: Side) -> Text {
    let own = game.play.board().score(side);
    let other = game.play.board().score(!side);
    match game.play.mover() {
        Some(mover) if mover == side => say!("resume-your-move", own, other),
        Some(_) => say!("resume-their-move", own, other),
        None if side == Side::Blue => say!("resume-unaccepted"),
        None => say!("resume-unanswered"),
    }
}

/// The time left in words, because a menu cannot show a Discord timestamp.
fn time_left(left: Duration) -> Text {
    match left.as_secs() / 60 {
        _ if left.is_zero() => say!("left-nothing"),
        0 => say!("left-seconds"),
        minutes @ 1..120 => say!("left-minutes", minutes),
        minutes @ 120..2880 => say!("left-hours", hours = minutes / 60),
        minutes => say!("left-days", days = minutes / 1440),
    }
}

/// Links to a duel in another channel. `message` is `None` if its board has been deleted.
pub fn elsewhere(game: &Game, user: UserId, message: Option<MessageId>) -> Screen {
    let link = game.placement.place.map(|place| text![Span::Link(place, message)]);
    let mut screen = Screen::with_line(say!("resume-elsewhere", link = link.unwrap_or_default()));
    screen.note(say!("resume-buried", command = RESUME));
    with_ending_buttons(screen, game, user)
}

/// Tells the player that a duel's channel is deleted, when they are outside its server.
pub fn channel_gone(game: &Game, user: UserId) -> Screen {
    let screen = Screen::with_line(say!("resume-channel-gone", command = RESUME));
    with_ending_buttons(screen, game, user)
}

pub fn confirm_leaving(game: GameId) -> Screen {
    let mut screen = Screen::with_line(say!("resume-confirm-resign"));
    let confirm = Button::new(say!("button-confirm"), GameButton::ConfirmLeave(game));
    screen.row([confirm.coloured(Colour::Red)]);
    screen
}

/// Adds buttons that end the game, since the player may no longer be able to open its channel.
fn with_ending_buttons(mut screen: Screen, game: &Game, user: UserId) -> Screen {
    let is_waiting = game.play.side_of(user).is_some_and(|side| game.play.is_waiting(side));
    let mut buttons = Vec::new();
    if is_waiting && game.timing.is_overdue && game.play.mode == Mode::Duel {
        buttons.push(Button::new(say!("button-claim-win"), GameButton::Claim(game.id)));
    }
    buttons.push(Button::new(say!("button-resign-here"), GameButton::Leave(game.id)));
    screen.row(buttons);
    screen.row([Button::menu()]);
    screen
}
