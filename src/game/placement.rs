//! The one message that shows a game.

use super::GameEvent;
use crate::chat::{GuildId, Language, MessageId, MessageRef, Place};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placement {
    /// `None` in the terminal.
    pub place: Option<Place>,
    /// `None` until a message's id is known.
    pub message: Option<MessageId>,
    /// Each of the game's messages is for its player alone.
    pub is_private: bool,
    /// That of whoever began the game.
    pub language: Language,
}

impl Placement {
    pub fn public(place: Option<Place>, language: Language) -> Self {
        Self { place, message: None, is_private: false, language }
    }

    pub fn message_ref(self) -> Option<MessageRef> {
        Some(MessageRef { id: self.message?, place: self.place? })
    }

    /// `None` stands for the DMs.
    pub fn is_in(self, server: Option<GuildId>) -> bool {
        self.place.is_some_and(|home| home.guild == server)
    }

    pub fn has_newer_than(self, message: MessageId) -> bool {
        self.message > Some(message)
    }

    /// Takes note of a message that shows the game. The newest is always the current one, however
    /// it came to be known.
    pub fn attach_message(&mut self, message: MessageRef) -> Option<GameEvent> {
        if self.has_newer_than(message.id) {
            return None;
        }
        let replaced = self.message_ref();
        // Even for the same message, the bot's permissions may have changed.
        self.place = Some(message.place);
        if self.message == Some(message.id) {
            return None;
        }
        self.message = Some(message.id);
        Some(GameEvent::Posted { replaced })
    }
}
