//! Who asks for something, where, and when.

use crate::game::{Game, GuildId, Member, Place, Refusal, Timestamp};
use crate::rules::Side;

#[derive(Clone, Debug)]
pub struct Visit {
    pub member: Member,
    /// `None` in the terminal.
    pub place: Option<Place>,
    pub now: Timestamp,
}

impl Visit {
    pub(super) fn guild(&self) -> Option<GuildId> {
        self.place?.guild
    }

    pub(super) fn side_in(&self, game: &Game) -> Result<Side, Refusal> {
        game.play.side_of(self.member.id).ok_or(Refusal::NotYourGame)
    }
}
