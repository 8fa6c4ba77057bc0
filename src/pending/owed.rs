//! What must follow a commit. That commit stores it, so it outlives the tap and the process.
//!
//! A [`Task`] is stored as JSON, so its names and those of its parts are a database format.

use serde::{Deserialize, Serialize};

use crate::chat::{
    ChannelId, GuildId, InteractionToken, Language, MessageId, MessageRef, Place, Timestamp, UserId,
};
use crate::game::{GameId, Ping, TournamentId, Version};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work {
    /// [`GameId::NONE`] where the task names a tournament or a server instead.
    pub game: GameId,
    /// The version of whatever it is owed for. Work for a later one outlasts its end.
    pub version: Version,
    pub task: Task,
    pub failures: u32,
}

/// Work with the same key is one entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WorkKey {
    pub kind: &'static str,
    pub game: GameId,
    /// Tells entries apart, for the kinds that a game can owe several of.
    pub subject: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Task {
    /// Bring the game's message up to date.
    ShowBoard,
    /// The same once more, in case an edit that was given up on has landed since.
    RecheckBoard,
    PlayTurn,
    /// Call the mover, offer the win on time, or let a challenge lapse, if it is time to.
    CheckClock,
    /// Find the message that the answer to an interaction was to make.
    FindReply {
        reply: Reply,
        #[serde(rename = "call")]
        ping: Option<Ping>,
    },
    /// Post a game that no callback could give a message.
    PostBoard(NewMessage),
    /// Post the board anew, since no edit notifies anyone.
    Call(NewMessage),
    RemoveMessage(MessageRef),
    Review(SlowRequest),
    Replay(SlowRequest),
    SharedReplay(SlowRequest),
    /// Find the message that the answer to `/mancala tournament` was to make.
    FindSignUp {
        tournament: TournamentId,
        token: InteractionToken,
    },
    ShowTournament(TournamentId),
    /// The same once more after its last change, in case an older edit has landed since.
    RecheckTournament(TournamentId),
    /// Open it, pair a round, end it, or call its games off.
    AdvanceTournament(TournamentId),
    Announce {
        what: Announcement,
        channel: ChannelId,
        /// When a request was first sent that may have made the post. It is stored beforehand.
        tried_at: Option<Timestamp>,
    },
}

/// Something slow that a user has asked for. It goes on the message that `token` made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SlowRequest {
    pub user: UserId,
    pub token: InteractionToken,
    /// Format 3 has none. A lease compares the JSON, so it must be written back as it was read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
}

/// A post that is no game's board. Each is a kind of work of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Announcement {
    SignUp(TournamentId),
    Podium(TournamentId),
    SeasonPodium { guild: GuildId, number: u32, language: Language },
    DailyPuzzle(GuildId),
}

/// An interaction that is answered with a new message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub token: InteractionToken,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewMessage {
    #[serde(rename = "call")]
    pub ping: Option<Ping>,
    /// For a rematch: the game before, whose tokens can post in the same channel.
    pub follows: Option<GameId>,
    /// The "thinking" message that could not become the board. Only a later one will do.
    pub placeholder: Option<MessageId>,
    /// A request that may have made the message. It is stored before it is sent.
    pub attempt: Option<Attempt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Attempt {
    /// It had a nonce, so it can be sent again.
    InChannel { first_at: Timestamp },
    /// It had none, so it is never repeated.
    ByToken,
}

impl Task {
    pub fn announce(what: Announcement, channel: ChannelId) -> Self {
        Self::Announce { what, channel, tried_at: None }
    }
}

impl Announcement {
    pub fn key(self) -> WorkKey {
        let subject = match self {
            Self::SignUp(id) | Self::Podium(id) => id.0.cast_unsigned(),
            Self::SeasonPodium { guild, .. } | Self::DailyPuzzle(guild) => guild.0,
        };
        WorkKey { kind: self.into(), game: GameId::NONE, subject }
    }
}

impl Work {
    pub fn new(game: GameId, version: Version, task: Task) -> Self {
        Self { game, version, task, failures: 0 }
    }

    pub fn without_game(version: Version, task: Task) -> Self {
        Self::new(GameId::NONE, version, task)
    }

    pub fn key(&self) -> WorkKey {
        let subject = match &self.task {
            Task::RemoveMessage(post) => post.id.0,
            Task::Review(request) | Task::Replay(request) | Task::SharedReplay(request) => {
                request.user.0
            }
            // A later call must not take the place of one whose message has yet to be found.
            Task::Call(_) => self.version.0.into(),
            Task::FindSignUp { tournament: id, .. }
            | Task::ShowTournament(id)
            | Task::RecheckTournament(id)
            | Task::AdvanceTournament(id) => id.0.cast_unsigned(),
            Task::Announce { what, .. } => return what.key(),
            _ => 0,
        };
        WorkKey { kind: (&self.task).into(), game: self.game, subject }
    }
}
