//! The user who makes a request, and where they make it.

use super::Refusal;
use crate::chat::{Access, ChannelId, GuildId, Language, Member, Place, Rights};
use crate::game::{Game, GameRefusal};
use crate::rules::Side;

#[derive(Clone, Debug)]
pub struct Caller {
    pub member: Member,
    /// `None` in the terminal.
    pub place: Option<Place>,
    /// The language of the caller's Discord client or, in the terminal, of their system.
    pub locale: Language,
    pub rights: Rights,
}

impl Caller {
    /// Whether the caller can change this server's settings. Without access to the channel, the bot
    /// may be installed only to the user, and then the server has none.
    pub fn manages_server(&self) -> bool {
        let is_installed = self.place.is_some_and(|place| place.access >= Access::Edit);
        self.server().is_ok() && is_installed && self.rights.is_manager
    }

    pub(super) fn guild(&self) -> Option<GuildId> {
        self.place?.guild
    }

    pub fn server(&self) -> Result<GuildId, Refusal> {
        self.guild().ok_or(Refusal::NotInAServer)
    }

    pub fn channel(&self) -> Result<ChannelId, Refusal> {
        Ok(self.place.ok_or(Refusal::NotInAServer)?.channel)
    }

    /// The caller's server, if the caller has Manage Server there. The check is made on every
    /// request, because admins can open a command to anyone, and Discord does not guard buttons.
    pub fn managed_server(&self) -> Result<GuildId, Refusal> {
        let guild = self.server()?;
        if self.rights.is_manager { Ok(guild) } else { Err(Refusal::NotAManager) }
    }

    /// The caller's channel, if the bot's permissions let it post there.
    pub fn posting_place(&self) -> Result<Place, Refusal> {
        match self.rights.obstacle {
            Some(obstacle) => Err(Refusal::CannotPost(obstacle)),
            None => self.place.ok_or(Refusal::NotInAServer),
        }
    }

    pub(super) fn side_in(&self, game: &Game) -> Result<Side, GameRefusal> {
        game.play.side_of(self.member.id).ok_or(GameRefusal::NotYourGame)
    }
}
