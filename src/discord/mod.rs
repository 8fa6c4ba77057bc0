//! The Discord bot: interactions in, screens out. Only this module uses serenity.
//!
//! Each part depends only on those before it: [`render`], [`rest`], [`inbound`], [`messages`],
//! [`features`], [`account`], [`dispatch`]. serenity runs the gateway and builds request bodies.
//! Its client is not used, because its rate limiter lets one game's wait stall every other.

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
pub use metrics::{Metrics, gauge};
pub use rest::{BotToken, Credentials, HttpTransport, RestClient};
