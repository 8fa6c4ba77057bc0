//! Who asks for something, and where.

use super::Refusal;
use crate::chat::{GuildId, Language, Member, Place, Rights};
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
        let guild = self.server()?;
        if self.rights.is_manager { Ok(guild) } else { Err(Refusal::NotAManager) }
    }

    /// Where the caller is, if the bot's permissions say that it may post there.
    pub fn posting_place(&self) -> Result<Place, Refusal> {
        match self.rights.obstacle {
            Some(obstacle) => Err(Refusal::CannotPost(obstacle)),
            None => self.place.ok_or(Refusal::NotInAServer),
        }
    }

    pub(super) fn side_in(&self, game: &Game) -> Result<Side, game::GameRefusal> {
        game.play.side_of(self.member.id).ok_or(game::GameRefusal::NotYourGame)
    }
}
