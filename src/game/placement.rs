//! Where a game is shown: its channel and its current message.

use super::GameEvent;
use crate::chat::{GuildId, Language, MessageId, MessageRef, Place};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placement {
    /// `None` in the terminal.
    pub place: Option<Place>,
    /// `None` until a message's id is known.
    pub message: Option<MessageId>,
    /// The game's messages are visible only to its player.
    pub is_private: bool,
    /// The language of the player who started the game.
    pub language: Language,
}

impl Placement {
    pub fn public(place: Option<Place>, language: Language) -> Self {
        Self { place, message: None, is_private: false, language }
    }

    pub fn message_ref(self) -> Option<MessageRef> {
        Some(MessageRef { id: self.message?, place: self.place? })
    }

    /// Whether the game is in `server`. `None` stands for DMs.
    pub fn is_in(self, server: Option<GuildId>) -> bool {
        self.place.is_some_and(|home| home.guild == server)
    }

    pub fn has_newer_than(self, message: MessageId) -> bool {
        self.message > Some(message)
    }

    /// Makes `message` the game's current one, unless the game has a newer message.
    pub fn attach_message(&mut self, message: MessageRef) -> Option<GameEvent> {
        if self.has_newer_than(message.id) {
            return None;
        }
        let replaced = self.message_ref();
        // Update the place even for a known message, since the bot's permissions may have changed.
        self.place = Some(message.place);
        if self.message == Some(message.id) {
            return None;
        }
        self.message = Some(message.id);
        Some(GameEvent::Posted { replaced })
    }
}
