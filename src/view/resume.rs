//! Finding the way back to a game.

use super::text::text;
use super::{Choice, Intent, Menu, Screen, Span, names};
use crate::game::{Game, MessageId, Place, UserId};
use crate::rules::Side;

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
pub fn elsewhere(place: Place, message: Option<MessageId>) -> Screen {
    let mut screen = Screen::saying(text![
        "That game stays in the channel where it began: ",
        Span::Link(place, message)
    ]);
    screen.note(text!["If its board is gone or buried, use ", Span::Command("resume"), " there."]);
    screen
}
