//! Loads a user's [`ValueGate`], which stops engine values from helping in their open games.

use crate::app::{Context, Refusal, Result};
use crate::chat::UserId;
use crate::coach::ValueGate;
use crate::game::Game;
use crate::store::games;

/// A bound for the query, far above the number of games that anyone can have open.
const MAX_GAMES_CHECKED: u32 = 1000;

pub async fn load(context: &Context, user: UserId) -> Result<ValueGate> {
    let open = games::open(&context.store, user, MAX_GAMES_CHECKED).await?;
    Ok(ValueGate::protecting(open.iter().map(|game| &game.play)))
}

/// Refuses a hint in `game` if it would also help in another of the user's open games.
pub async fn ensure_hint_helps_no_other(
    context: &Context,
    user: UserId,
    game: &Game,
) -> Result<()> {
    let open = games::open(&context.store, user, MAX_GAMES_CHECKED).await?;
    let others = open.iter().filter(|other| other.id != game.id);
    refuse_if(ValueGate::protecting(others.map(|other| &other.play)).hides(game.play.board()))
}

pub fn refuse_if(is_hidden: bool) -> Result<()> {
    if is_hidden { Err(Refusal::PositionInPlay.into()) } else { Ok(()) }
}
