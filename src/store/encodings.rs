//! How the bot's types are encoded in database columns.

use sqlx::error::BoxDynError;

use super::value::{ColumnKind, DbType, DbValue, JsonText};
use crate::chat::{
    Access, ChannelId, GuildId, Language, MessageId, MessageToken, Obstacle, Timestamp, UserId,
    Zone,
};
use crate::coach::{Cause, Day, Grade, Lesson};
use crate::engine::Rung;
use crate::game::{
    Clock, Deal, Difficulty, FirstMover, GameId, PingsSent, Revision, Stakes, Stones, TournamentId,
    Version,
};
use crate::pending::{ProcessId, QueueKey, Subject};
use crate::records::Outcome;
use crate::rules::{GameKind, Position, Rules, Side};
use crate::settings::{BoardStyle, SeasonLength};
use crate::tournament::ThreadState;

/// Stores `$type` as a `$stored`, given the conversion each way.
macro_rules! column {
    ($type:ty as $stored:ty, $encode:expr, $decode:expr) => {
        impl DbType for $type {
            const KIND: ColumnKind = <$stored>::KIND;

            fn encode(self) -> DbValue {
                let encode: fn(Self) -> $stored = $encode;
                encode(self).encode()
            }

            fn decode(value: DbValue) -> Result<Self, BoxDynError> {
                let decode: fn($stored) -> Result<Self, BoxDynError> = $decode;
                decode(<$stored>::decode(value)?)
            }
        }
    };
}

/// Stores each type as its name.
macro_rules! by_name {
    ($($type:ty),*) => {
        $(column!($type as String, |value| <&str>::from(value).to_owned(), |name| Ok(name.parse()?));)*
    };
}

/// Stores each of Discord's unsigned ids as the signed integer with the same bits.
macro_rules! snowflakes {
    ($($type:ty),*) => {
        $(column!($type as i64, |id| id.0.cast_signed(), |bits| Ok(Self(bits.cast_unsigned())));)*
    };
}

/// Stores each smaller integer as an `i64`.
macro_rules! integers {
    ($($type:ty),*) => {
        $(column!($type as i64, i64::from, |integer| Ok(integer.try_into()?));)*
    };
}

integers!(i8, u8, u16, i32, u32);
column!(bool as i64, i64::from, |integer| Ok(integer != 0));
column!(ProcessId as i64, |id| id.0, |id| Ok(Self(id)));
by_name!(
    Access,
    PingsSent,
    Language,
    Cause,
    Clock,
    Deal,
    Difficulty,
    FirstMover,
    GameKind,
    Lesson,
    Obstacle,
    Outcome,
    Rules,
    SeasonLength,
    Side,
    Stakes,
    BoardStyle,
    ThreadState
);
snowflakes!(ChannelId, GuildId, MessageId, UserId);
column!(Day as u32, |day| day.0, |day| Ok(Self(day)));
column!(GameId as i64, |id| id.0, |id| Ok(Self(id)));
column!(TournamentId as i64, |id| id.0, |id| Ok(Self(id)));
column!(Revision as u32, |revision| revision.0, |revision| Ok(Self(revision)));
column!(Version as u32, |version| version.0, |version| Ok(Self(version)));
column!(Timestamp as i64, |time| time.0, |seconds| Ok(Self(seconds)));
column!(Rung as u8, Self::number, |number| Ok(Self::new(number).ok_or("no such rung")?));
column!(Grade as u8, Self::number, |number| Ok(Self::new(number).ok_or("no such grade")?));
column!(Stones as u8, Self::get, |count| Ok(Self::new(count).ok_or("no such game size")?));
column!(Zone as String, |zone| zone.name().to_owned(), |name| Ok(
    Self::named(&name).ok_or("no such zone")?
));
column!(Position as String, |position| position.to_string(), |text| Ok(text.parse()?));

column!(QueueKey as String, |key| key.0, |text| Ok(Self(text)));
column!(Subject as JsonText<Subject>, JsonText, |JsonText(subject)| Ok(subject));
column!(MessageToken as JsonText<MessageToken>, JsonText, |JsonText(token)| Ok(token));
