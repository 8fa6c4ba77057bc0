//! Who sits at a board.

use super::Computer;
use crate::chat::{Member, UserId};
use crate::engine::Level;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Member(Member),
    Computer(Computer),
    /// The seat of an open challenge, or of someone who has deleted their data.
    Vacant,
}

impl Player {
    pub fn member(&self) -> Option<&Member> {
        match self {
            Self::Member(member) => Some(member),
            _ => None,
        }
    }

    pub fn user(&self) -> Option<UserId> {
        self.member().map(|member| member.id)
    }

    pub fn computer(&self) -> Option<Computer> {
        match self {
            Self::Computer(computer) => Some(*computer),
            _ => None,
        }
    }
}

impl From<Level> for Player {
    fn from(level: Level) -> Self {
        Self::Computer(Computer::Level(level))
    }
}
