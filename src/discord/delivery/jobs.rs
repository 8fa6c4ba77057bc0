//! What is done for each kind of owed work.

use std::sync::Arc;
use std::time::Duration;

use super::announcements::Announcer;
use super::error::Result;
use super::outbox::Outbox;
use super::posts::Poster;
use super::sends::Sends;
use super::{boards, clocks, replays, reviews, tournaments, turns};
use crate::app::{SearchPool, WallClock};
use crate::pending::{Task, Work};
use crate::store::Store;

pub struct Jobs {
    pub store: Arc<Store>,
    pub searches: Arc<SearchPool>,
    pub clock: Arc<WallClock>,
    pub outbox: Arc<Outbox>,
    pub sends: Arc<Sends>,
    /// The pause before each of the computer's shown sowings.
    pub pace: Duration,
}

impl Jobs {
    /// Tries once, and returns the work that follows. After an error the work is still owed.
    pub(super) async fn run(&self, work: &Work) -> Result<Vec<Work>> {
        let Self { store, searches, clock, outbox, sends, pace } = self;
        let now = clock.now();
        let poster = || Poster { store, outbox, work: work.clone(), now };
        match &work.task {
            Task::ShowBoard | Task::RecheckBoard => {
                boards::show(store, outbox, sends, clock, work).await
            }
            Task::RemoveMessage(post) => boards::remove(store, outbox, work, *post, now).await,
            Task::PlayTurn => turns::play(store, searches, clock, *pace, work).await,
            Task::CheckClock => clocks::check(store, outbox, sends, work, now).await,
            Task::FindSignUp { tournament, token } => {
                tournaments::find_sign_up(store, outbox, work, *tournament, token, now).await
            }
            Task::ShowTournament(id) | Task::RecheckTournament(id) => {
                tournaments::show(store, outbox, work, *id, now).await
            }
            Task::AdvanceTournament(id) => tournaments::advance(store, outbox, *id, now).await,
            &Task::Announce { what, channel, tried_at } => {
                Announcer { store, searches, outbox, work: work.clone(), now }
                    .announce(what, channel, tried_at)
                    .await
            }
            Task::FindReply { reply, ping } => poster().find_reply(reply, *ping).await,
            Task::PostBoard(message) | Task::Call(message) => poster().post(*message).await,
            Task::Replay(request) | Task::SharedReplay(request) => {
                replays::draw(store, searches, outbox, work, request, now).await
            }
            Task::Review(request) => {
                reviews::finish(store, searches, outbox, clock, work, request).await
            }
        }
    }
}
