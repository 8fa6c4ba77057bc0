//! Finding the way back to a game.

use crate::game::{Game, GameId, MessageId, Phase, Player, Timestamp, UserId};
use crate::rules::Side;
use std::time::Duration;

use crate::view::text::{counted, strong, text};
use crate::view::{Button, Choice, Colour, Intent, Menu, Screen, Span, Text, names};

/// More would not fit a message. The menu has them all.
const GAMES_IN_WORDS: usize = 6;

pub fn choice(games: &[Game], user: UserId, now: Timestamp) -> Screen {
    let mut screen = Screen::saying(format!("You have {} open games.", games.len()));
    let mut choices = Vec::new();
    for (game, side) in games.iter().filter_map(|game| Some((game, game.play.side_of(user)?))) {
        let (title, state, deadline) = (title(game, side), state(game, side), game.timing.deadline);
        if choices.len() < GAMES_IN_WORDS {
            screen.line(strong(title.clone()));
            let verb = if game.play.phase == Phase::Challenge { "lapses" } else { "due" };
            screen.note(text![format!("{state} · {verb} "), Span::Time(deadline)]);
        }
        let detail = format!("{state} · {}", time_left(deadline.since(now)));
        choices.push(Choice { label: title.plain(), detail, intent: Intent::Show(game.id) });
    }
    if games.len() > GAMES_IN_WORDS {
        screen.note("The rest are in the menu.");
    }
    Screen { menu: Some(Menu { prompt: "Pick a game", choices }), ..screen }
}

fn title(game: &Game, side: Side) -> Text {
    let opponent = &game.play.players[!side];
    match (game.play.phase, side) {
        (Phase::Challenge, Side::Blue) if *opponent == Player::Vacant => {
            "Your open challenge".into()
        }
        (Phase::Challenge, Side::Blue) => text!["Your challenge to ", names::player(opponent)],
        (Phase::Challenge, Side::Red) => text!["A challenge from ", names::player(opponent)],
        _ if game.play.is_practice => text!["Practice against ", names::player(opponent)],
        _ => text!["Against ", names::player(opponent)],
    }
}

fn state(game: &Game, side: Side) -> String {
    let board = game.play.board();
    let score = format!("{} to {}", board.score(side), board.score(!side));
    match game.play.mover() {
        Some(mover) if mover == side => format!("Your move · {score}"),
        Some(_) => format!("Their move · {score}"),
        None if side == Side::Blue => "Not yet accepted".to_owned(),
        None => "Waiting for your answer".to_owned(),
    }
}

/// A menu cannot hold a timestamp.
fn time_left(left: Duration) -> String {
    let amount = match left.as_secs() / 60 {
        _ if left.is_zero() => return "out of time".to_owned(),
        0 => "under a minute".to_owned(),
        minutes @ 1..120 => counted(minutes, "minute"),
        minutes @ 120..2880 => counted(minutes / 60, "hour"),
        minutes => counted(minutes / 1440, "day"),
    };
    amount + " left"
}

/// The way to a duel in another channel. `message` is `None` if its board has been deleted.
pub fn elsewhere(game: &Game, user: UserId, message: Option<MessageId>) -> Screen {
    let link = game.posting.place.map(|place| text![Span::Link(place, message)]);
    let mut screen = Screen::saying(text![
        "That game stays in the channel where it began: ",
        link.unwrap_or_default()
    ]);
    screen.note(text!["If its board is gone or buried, use ", Span::Command("resume"), " there."]);
    with_way_out(screen, game, user)
}

/// A duel's channel is gone, and the player is not in its server.
pub fn channel_gone(game: &Game, user: UserId) -> Screen {
    let advice = text![
        "That game's channel is gone. Use ",
        Span::Command("resume"),
        " in another channel of the same server."
    ];
    with_way_out(Screen::saying(advice), game, user)
}

pub fn confirm_leaving(game: GameId) -> Screen {
    let mut screen = Screen::saying("Resign that game? To keep it, dismiss this message.");
    screen.row([Button::new("Confirm", Intent::ConfirmLeave(game)).coloured(Colour::Red)]);
    screen
}

/// The player may have lost the way into the channel, and must still be able to end the game.
fn with_way_out(mut screen: Screen, game: &Game, user: UserId) -> Screen {
    let is_waiting = game.play.side_of(user).is_some_and(|side| game.play.is_waiting(side));
    let claim = (is_waiting && game.timing.is_overdue)
        .then(|| Button::new("Claim win", Intent::Claim(game.id)));
    screen.row(claim.into_iter().chain([Button::new("Resign from here", Intent::Leave(game.id))]));
    screen
}
