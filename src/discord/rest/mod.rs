//! The one way to Discord's REST API.

mod client;
mod error;
mod limits;
mod request;
pub mod routes;
mod token;

pub use client::{Credentials, Rest};
pub use error::Error;
pub use request::Request;
pub use token::Token;
