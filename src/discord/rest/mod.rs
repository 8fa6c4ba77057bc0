//! The one way to Discord's REST API. It sorts every failure into an [`Error`], so nothing above it
//! reads a status or a code.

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
