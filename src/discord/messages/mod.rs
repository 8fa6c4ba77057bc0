//! Gets screens onto Discord, and keeps them current.
//!
//! Each board, card, podium and daily post is a row of the `messages` table. The [`Reconciler`] has
//! one rule for all: while a row is behind, draw its subject as it is stored now, send that by the
//! best route, and record what was shown. Answers that nothing keeps current go by the [`Responder`].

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

/// After either kind, whatever was being done is still in its queue.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    App(#[from] app::Error),
    #[error(transparent)]
    Rest(#[from] rest::Error),
}

pub type Result<T> = std::result::Result<T, Error>;
