//! The bot: interactions in, screens out. Only this module names serenity.
//!
//! Each room uses only those before it: [`render`], [`rest`], [`inbound`], [`delivery`],
//! [`handlers`]. serenity runs the gateway and builds request bodies. Requests go through [`rest`]
//! instead of serenity's client, whose limiter lets one game's wait stall every other.

mod account;
mod delivery;
mod handlers;
pub mod inbound;
mod metrics;
mod render;
pub mod rest;
mod serve;
mod tile_upload;

pub use account::{Account, WhenDown};
pub use metrics::Metrics;
pub use rest::{Credentials, Http, Rest, Token};
pub use serve::{Bot, Inbound, serve};
