//! An engine for the tests of every layer.

use std::sync::{Arc, LazyLock};

use strum::VariantArray;

use super::Engine;
use crate::rules::Rules;

/// A small engine with its tables built, shared by every test.
pub static ENGINE: LazyLock<Arc<Engine>> = LazyLock::new(|| {
    let engine = Engine::new(16, Rules::Standard);
    for &rules in Rules::VARIANTS {
        engine.build_endgames(rules);
    }
    Arc::new(engine)
});
