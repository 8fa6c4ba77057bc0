//! The bot: interactions in, screens out. Only this module names serenity.
//!
//! Each part uses only those before it: [`render`], [`rest`], [`inbound`], [`messages`],
//! [`features`], [`account`], [`dispatch`]. serenity runs the gateway and builds request bodies. Requests go
//! through [`rest`] instead of serenity's client, whose limiter lets one game's wait stall every other.

mod account;
mod dispatch;
mod features;
pub mod inbound;
pub mod messages;
mod metrics;
pub mod render;
pub mod rest;
#[cfg(test)]
mod tests;

pub use account::{Account, WhenDown};
pub use dispatch::Dispatcher;
pub use metrics::Metrics;
pub use rest::{BotToken, Credentials, HttpTransport, RestClient};
