//! Sends screens to Discord, and keeps them up to date.
//!
//! Each board, tournament card, podium and daily post has a row in the `messages` table. While a
//! row is out of date, the [`Reconciler`] draws its subject from the database, sends that, and
//! records what was shown. One-off answers go through the [`Responder`] instead.

mod drawing;
mod editing;
mod outbox;
mod posting;
mod responder;

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tracing::{Instrument, info_span};

use self::drawing::draw;
use self::editing::Editor;
use self::posting::Poster;
use super::rest;
use crate::app;
use crate::app::messages::sends::{self, SubjectSnapshot};
use crate::app::play::tap::TapSource;
use crate::app::{Context, GameView, WeakMap, queues};
use crate::chat::Deferral;
use crate::game::GameId;
use crate::pending::{MessageGoal, Post, Queue, QueueKey, Subject};
use crate::view::board;
pub use outbox::{Outbox, SentMessage};
pub use responder::Responder;

/// After either kind of error, the row stays in its queue and is retried.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    App(#[from] app::Error),
    #[error(transparent)]
    Rest(#[from] rest::Error),
}

pub type Result<T> = std::result::Result<T, Error>;

pub struct Reconciler {
    pub context: Arc<Context>,
    pub outbox: Outbox,
    send_locks: SendLocks,
}

/// A tapped board, in its state after the tap was stored.
#[derive(Debug)]
pub struct TappedBoard {
    pub view: GameView,
    pub source: TapSource,
}

impl Reconciler {
    pub fn new(context: Arc<Context>, outbox: Outbox) -> Self {
        Self { context, outbox, send_locks: SendLocks::default() }
    }

    /// Takes one step for a row that this process has leased. After an error it is still leased.
    pub async fn reconcile(&self, key: &QueueKey) -> Result<()> {
        self.step(key, None).await
    }

    /// Answers an interaction with the post that its handler has stored.
    pub async fn reply(&self, key: &QueueKey, responder: &mut Responder<'_>) -> Result<()> {
        let span = info_span!("reply", %key);
        let outcome = self.step(key, Some(responder)).instrument(span).await;
        if outcome.is_err() {
            queues::release(&self.context, Queue::Messages, key).await?;
        }
        outcome
    }

    /// Takes a game's send lock. A tap does this before it reads the game.
    pub async fn lock_for_tap(&self, game: GameId) -> Option<SendGuard> {
        self.send_locks.lock_for_tap(Subject::Board(game)).await
    }

    /// Sends the board in the tap's callback, which is the fastest route. If the lock was not free
    /// or the tap was deferred, a worker sends the board instead.
    pub async fn show_tapped(
        &self,
        tapped: TappedBoard,
        guard: Option<SendGuard>,
        responder: &mut Responder<'_>,
    ) -> Result<()> {
        let context = &*self.context;
        let GameView { game, presentation } = tapped.view;
        let key = Subject::Board(game.id).key_of_message(tapped.source.message.id);
        let token = tapped.source.message_token();
        if guard.is_none() || responder.has_called_back() {
            responder.defer(Deferral::Silent).await;
            let confirmed = responder.is_acknowledged().then_some(token);
            return Ok(sends::record_deferred(context, &key, confirmed).await?);
        }
        let screen = board::screen(&game, &presentation);
        let snapshot = SubjectSnapshot::of_game(game, context.now());
        let sent = responder.update(&screen).await;
        match sent {
            Ok(()) => sends::record_shown_by_tap(context, &key, &snapshot, token),
            Err(_) => sends::record_unanswered(context, &key).await?,
        }
        Ok(sent?)
    }

    async fn step(&self, key: &QueueKey, responder: Option<&mut Responder<'_>>) -> Result<()> {
        let context = &*self.context;
        let outbox = &self.outbox;
        let Some(waiting) = sends::load(context, key).await? else { return Ok(()) };
        // A rematch takes the previous game's lock, so that it follows the answer to its tap.
        let guard = &match waiting.goal {
            MessageGoal::Post(Post { beside: Some(game), .. }) => {
                self.send_locks.lock(Subject::Board(game)).await
            }
            _ => self.send_locks.lock(waiting.subject).await,
        };
        // Reload, since a tap may have sent the board while this waited for the lock.
        let leased =
            sends::load(context, key).await?.filter(|row| row.owner == Some(context.process));
        let Some(row) = &leased else { return Ok(()) };
        let Some(drawing) = &draw(context, row).await? else {
            return Ok(sends::delete_row(context, key).await?);
        };
        let editor = |message| Editor { context, outbox, guard, row, drawing, message };
        let poster = |post| Poster { context, outbox, guard, row, drawing, post };
        let outcome = match (&row.goal, responder) {
            (MessageGoal::Show(message), _) => editor(*message).show().await,
            (MessageGoal::Remove(message), _) => editor(*message).remove().await,
            (MessageGoal::Post(post), Some(responder)) => poster(post).reply(responder).await,
            (MessageGoal::Post(post), None) => poster(post).post().await,
        };
        if matches!(&outcome, Err(Error::Rest(error)) if error.may_have_succeeded()) {
            sends::record_unanswered(context, key).await?;
        }
        outcome
    }
}

/// A tap waits this long for the lock, and then leaves its board for a worker to send.
const TAP_LOCK_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct SendLocks(WeakMap<Subject, SendLock>);

#[derive(Default)]
struct SendLock {
    mutex: Arc<tokio::sync::Mutex<()>>,
    /// The cancellation token of the lock's current holder.
    preempted: Mutex<CancellationToken>,
}

/// Holds a subject's send lock until it is dropped.
pub struct SendGuard {
    /// Cancelled when a tap wants the lock, so that a request waiting on a rate limit gives up.
    pub preempted: CancellationToken,
    _guard: OwnedMutexGuard<()>,
    _lock: Arc<SendLock>,
}

impl SendLocks {
    pub async fn lock(&self, subject: Subject) -> SendGuard {
        let lock = self.0.get_or_insert_with(subject, SendLock::default);
        let guard = Arc::clone(&lock.mutex).lock_owned().await;
        let preempted = CancellationToken::new();
        *lock.preempted.lock() = preempted.clone();
        SendGuard { preempted, _guard: guard, _lock: lock }
    }

    /// Asks the holder to give way, and takes the lock. Returns `None` if that takes too long.
    pub async fn lock_for_tap(&self, subject: Subject) -> Option<SendGuard> {
        let lock = self.0.get_or_insert_with(subject, SendLock::default);
        lock.preempted.lock().cancel();
        timeout(TAP_LOCK_TIMEOUT, self.lock(subject)).await.ok()
    }
}
