//! What the bot does between taps. A [`Worker`] for each queue takes rows as they fall due, and
//! hands messages to the reconciler and jobs to [`kinds`].

mod backups;
mod kinds;
mod slow_answers;
mod worker;

pub use backups::DailyBackups;
pub use worker::Worker;
