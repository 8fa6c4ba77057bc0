//! The one way to Discord's REST API.

mod client;
mod error;
mod limits;
mod request;
pub mod routes;
mod token;
mod transport;

pub use client::Rest;
pub use error::Error;
pub use request::Request;
pub use token::Token;
pub use transport::{Credentials, Http, NoResponse};
#[cfg(test)]
pub use transport::{Response, Transport};
