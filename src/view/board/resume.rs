//! Finding the way back to a game.

use crate::game::{Game, GameId, MessageId, Place, UserId};
use crate::rules::Side;
use crate::view::text::text;
use crate::view::{Button, Choice, Colour, Intent, Menu, Screen, Span, names};

pub fn choice(games: &[Game], user: UserId) -> Screen {
    let choices = games.iter().filter_map(|game| Some(entry(game, game.side_of(user)?))).collect();
    let screen = Screen::saying(format!("You have {} open games, the latest first.", games.len()));
    Screen { menu: Some(Menu { prompt: "Pick a game", choices }), ..screen }
}

fn entry(game: &Game, side: Side) -> Choice {
    let board = game.board();
    let score = format!("{} to {}", board.score(side), board.score(!side));
    let detail = match game.mover() {
        Some(mover) if mover == side => format!("Your move · {score}"),
        Some(_) => format!("Their move · {score}"),
        None if side == Side::Blue => "Your challenge".to_owned(),
        None => "Their challenge".to_owned(),
    };
    let label = text!["Against ", names::player(&game.players[!side])].plain();
    Choice { label, detail, intent: Intent::Show(game.id) }
}

/// The way to a duel in another channel. `message` is `None` if its board has been deleted.
pub fn elsewhere(game: &Game, user: UserId, place: Place, message: Option<MessageId>) -> Screen {
    let mut screen = Screen::saying(text![
        "That game stays in the channel where it began: ",
        Span::Link(place, message)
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
    let is_waiting = game.side_of(user).is_some_and(|side| game.is_waiting(side));
    let claim = is_waiting.then(|| Button::new("Claim win", Intent::Claim(game.id)));
    screen.row(claim.into_iter().chain([Button::new("Resign from here", Intent::Leave(game.id))]));
    screen
}
