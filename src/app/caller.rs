//! Who asks for something, where, and when.

use super::Refusal;
use crate::chat::{GuildId, Language, Member, Place, Rights, Timestamp};
use crate::game::{self, Game};
use crate::rules::Side;

#[derive(Clone, Debug)]
pub struct Caller {
    pub member: Member,
    /// `None` in the terminal.
    pub place: Option<Place>,
    /// What their Discord, or their system, is set to.
    pub locale: Language,
    pub rights: Rights,
    pub now: Timestamp,
}

impl Caller {
    pub(super) fn guild(&self) -> Option<GuildId> {
        self.place?.guild
    }

    pub fn server(&self) -> Result<GuildId, Refusal> {
        self.guild().ok_or(Refusal::NotInAServer)
    }

    /// Admins can show a command to anyone, and a button is guarded by nothing, so this is checked
    /// each time.
    pub(super) fn managed_server(&self) -> Result<GuildId, Refusal> {
        self.server()
            .and_then(|guild| self.rights.is_manager.then_some(guild).ok_or(Refusal::NotAManager))
    }

    /// Where the caller is, if the bot may post there by itself.
    pub(super) fn posting_place(&self) -> Result<Place, Refusal> {
        match self.rights.obstacle {
            Some(obstacle) => Err(Refusal::CannotPost(obstacle)),
            None => self.place.ok_or(Refusal::NotInAServer),
        }
    }

    pub(super) fn side_in(&self, game: &Game) -> Result<Side, game::Refusal> {
        game.play.side_of(self.member.id).ok_or(game::Refusal::NotYourGame)
    }
}
