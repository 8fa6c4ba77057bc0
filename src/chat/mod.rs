//! Plain facts about Discord: its ids, places, people, languages, tokens and time.

mod interaction;
mod language;
mod member;
mod place;
mod rights;
mod time;
mod zone;

pub use interaction::{Audience, Deferral, InteractionToken, MessageToken};
pub use language::Language;
pub use member::{Member, UserId};
pub use place::{Access, ChannelId, GuildId, MessageId, MessageRef, Place};
pub use rights::{Obstacle, Rights, SendPause, ThreadRights};
pub use time::{DAY, Timestamp};
pub use zone::Zone;
