//! The one source of chance, which a test seeds.

use std::sync::{Mutex, PoisonError};

use rand::SeedableRng;
use rand::rngs::StdRng;

pub struct Random(Mutex<StdRng>);

impl Random {
    pub fn seeded(seed: u64) -> Self {
        Self(Mutex::new(StdRng::seed_from_u64(seed)))
    }

    /// A generator of the caller's own, so that no lock is held while it is used.
    pub fn rng(&self) -> StdRng {
        let mut source = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        StdRng::from_rng(&mut *source)
    }
}

impl Default for Random {
    fn default() -> Self {
        Self::seeded(rand::random())
    }
}
