//! Sends screens to Discord, and keeps them up to date.
//!
//! Each board, tournament card, podium and daily post has a row in the `messages` table. While a
//! row is out of date, the [`Reconciler`] draws its subject from the database, sends that, and
//! records what was shown. One-off answers go through the [`Responder`] instead.

mod drawing;
mod editing;
mod outbox;
mod posting;
mod reconciler;
mod responder;
mod send_locks;

pub use outbox::{Outbox, SentMessage};
pub use reconciler::{Reconciler, TappedBoard};
pub use responder::Responder;
pub use send_locks::SendGuard;

use super::rest;
use crate::app;

/// After either kind of error, the row stays in its queue and is retried.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    App(#[from] app::Error),
    #[error(transparent)]
    Rest(#[from] rest::Error),
}

pub type Result<T> = std::result::Result<T, Error>;
