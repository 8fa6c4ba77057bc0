//! Keeps searches off the async runtime, and to one a core.

use std::num::NonZero;
use std::thread;

use tokio::sync::Semaphore;

use super::{Error, Result};

pub struct Thinkers {
    cores: Semaphore,
}

impl Thinkers {
    pub fn start() -> Self {
        Self { cores: Semaphore::new(thread::available_parallelism().map_or(1, NonZero::get)) }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let _core = self.cores.acquire().await;
        tokio::task::spawn_blocking(job).await.map_err(|_| Error::SearchPanicked)
    }
}
