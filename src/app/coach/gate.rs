//! The gate that every value passes through on its way to a user.

use crate::app::{Context, Refusal, Result};
use crate::chat::UserId;
use crate::coach::ValueGate;
use crate::game::Game;
use crate::store::games;

/// Far more than anyone has open.
const MAX_GAMES_CHECKED: u32 = 1000;

pub async fn load(context: &Context, user: UserId) -> Result<ValueGate> {
    let open = games::open(&context.store, user, MAX_GAMES_CHECKED).await?;
    Ok(ValueGate::protecting(open.iter().map(|game| &game.play)))
}

/// Refuses a hint in `game` that would help in another of the user's.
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
