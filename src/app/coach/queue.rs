//! The bounded queues of slow work that a player asks for: reviews and replays.

use crate::app::change::{Change, until_stored};
use crate::app::{Caller, Refusal, Result};
use crate::game::Game;
use crate::pending::{Task, Work};
use crate::store::{Store, owed};

/// Of each kind, running or waiting. The last review waits about a minute.
const MAX_QUEUED: u32 = 10;

/// Owes the caller `task`, unless its queue is full or already holds one of theirs.
pub async fn join(
    store: &Store,
    caller: &Caller,
    game: &Game,
    task: Task,
    refusal: Refusal,
) -> Result<Vec<Work>> {
    let user = caller.member.id;
    let kind = <&str>::from(&task);
    until_stored(|| async {
        let mut change = Change::new(store, caller.now);
        change.guard(user).await?;
        let waiting = owed::users_waiting_for(store, kind).await?;
        if waiting.contains(&user) || waiting.len() >= MAX_QUEUED as usize {
            return Err(refusal.into());
        }
        owed::guard_fewer_than(&mut change.writes, kind, MAX_QUEUED);
        change.owe(game, task.clone());
        change.commit().await
    })
    .await
}
