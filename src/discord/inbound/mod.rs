//! How interactions arrive: payloads in, one plain [`Interaction`] out.

pub mod endpoint;
pub mod gateway;
pub mod http_server;
mod interaction;
pub mod liveness;
pub mod payload;
mod watchdog;

pub use interaction::{
    Arguments, Input, Interaction, InteractionContent, InteractionOrigin, Invocation,
    OnInteraction, Person,
};
