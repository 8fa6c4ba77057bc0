//! How interactions arrive: payloads in, one plain [`Interaction`] out.

pub mod endpoint;
pub mod event;
pub mod gateway;
pub mod heartbeat;
pub mod http_server;
mod interaction;
pub mod payload;
mod signs_of_life;
mod watchdog;

pub use interaction::{
    Arguments, Input, Interaction, InteractionContent, InteractionOrigin, Invocation,
    OnInteraction, Person,
};
