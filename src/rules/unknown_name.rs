//! The error for a name that cannot be parsed.

use crate::excerpt::excerpt;

/// Text that names no pit, rule set or level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown name {:?}", excerpt(.0))]
pub struct UnknownName(String);

impl UnknownName {
    pub(crate) fn new(name: &str) -> Self {
        Self(name.to_owned())
    }
}
