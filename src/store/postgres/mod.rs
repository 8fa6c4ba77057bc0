//! PostgreSQL: any number of processes, each with a pool, and a transaction for each change.

mod address;
mod connections;
mod encryption;
mod grants;
mod lock;
mod pooler;
pub mod schema;
mod server;
mod session;

pub use address::is_postgres_variable;
pub use connections::PostgresConnections;
pub use lock::{HANDOVER, SessionLock};
pub use server::{DatabaseServer, PostgresSettings};
pub use session::is_transient;
