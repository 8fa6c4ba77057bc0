//! Plain facts about Discord: its ids, places, people, languages, tokens and time.

mod interaction;
mod language;
mod place;
mod time;

pub use interaction::{Audience, Deferral, InteractionToken, MessageToken};
pub use language::Language;
pub use place::{
    Access, ChannelId, GuildId, Member, MessageId, MessageRef, Obstacle, Place, Rights, SendPause,
    ThreadRights, UserId,
};
pub use time::{DAY, Timestamp, Zone};
