//! A user's tries at one puzzle.

/// Whether each try was right, in the order that they were made.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tries(pub Vec<bool>);

impl Tries {
    /// More than it takes to try every wrong pit at every step.
    const MAX_MISSES: usize = 20;

    /// The step that the user has reached.
    pub fn step(&self) -> usize {
        self.0.iter().filter(|&&was_right| was_right).count()
    }

    pub fn misses(&self) -> usize {
        self.0.len() - self.step()
    }

    pub fn add(&mut self, was_right: bool) {
        if was_right || self.misses() < Self::MAX_MISSES {
            self.0.push(was_right);
        }
    }
}
