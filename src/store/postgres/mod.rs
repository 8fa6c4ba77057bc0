//! PostgreSQL: any number of processes, each with a pool, and a transaction for each change.

mod address;
mod connections;
mod encryption;
mod lock;
mod pooler;
mod server;
mod session;

pub use connections::Connections;
pub use lock::SessionLock;
pub use server::{DatabaseServer, MIGRATOR, ServerSettings};
