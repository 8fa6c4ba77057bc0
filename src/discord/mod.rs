//! The bot: interactions in, screens out. Only this module names serenity.
//!
//! Each room uses only those before it: [`render`], [`rest`], [`inbound`], [`delivery`],
//! [`handlers`]. serenity runs the gateway and builds request bodies. Requests go through [`rest`]
//! instead of serenity's client, whose limiter lets one game's wait stall every other.

mod account;
mod delivery;
mod handlers;
mod inbound;
mod metrics;
mod render;
mod rest;
mod serve;
mod tile_upload;

pub use account::{Account, WhenDown};
pub use metrics::Metrics;
pub use rest::{Credentials, Token};
pub use serve::{Bot, serve};
