//! What the bot lacks, in the words of Discord's own settings.

use crate::chat::{Obstacle, ThreadRights};
use crate::view::text::joined;
use crate::view::{Text, say};

pub fn obstacle(obstacle: Obstacle) -> Text {
    match obstacle {
        Obstacle::ChannelGone => say!("obstacle-channel-gone"),
        Obstacle::CannotView => say!("obstacle-cannot-view"),
        Obstacle::CannotSend => say!("obstacle-cannot-send"),
        Obstacle::CannotSendInThread => say!("obstacle-cannot-send-in-thread"),
        Obstacle::Refused => say!("obstacle-refused"),
    }
}

/// `None` if nothing is lacking.
pub fn for_threads(may: ThreadRights) -> Option<Text> {
    let needs = [
        (may.create, say!("permission-create-threads")),
        (may.send, say!("permission-send-in-threads")),
        (may.read_history, say!("permission-read-history")),
    ];
    let lacking: Vec<Text> =
        needs.into_iter().filter(|(has, _)| !has).map(|(_, name)| name).collect();
    (!lacking.is_empty()).then(|| say!("threads-lacking", permissions = joined(lacking, ", ")))
}
