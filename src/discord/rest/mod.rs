//! The client for Discord's REST API. It classifies every failure as an [`Error`], so no other
//! module reads a status or an error code.

mod client;
mod error;
mod limits;
pub mod routes;
mod transport;

pub use client::{ResponseBody, RestClient};
pub use error::{Error, Gone, Result, RetryCause};
pub use routes::ApiRequest;
#[cfg(test)]
pub use transport::{ApiResponse, Transport};
pub use transport::{BotToken, Credentials, HttpTransport};
