//! Names the permissions that the bot lacks, as Discord's settings do.

use crate::chat::{Obstacle, Rights, ThreadRights};
use crate::view::text::{joined, sentences};
use crate::view::{Text, say};

pub fn obstacle(obstacle: Obstacle) -> Text {
    match obstacle {
        Obstacle::ChannelGone => say!("obstacle-channel-gone"),
        Obstacle::CannotView => say!("obstacle-cannot-view"),
        Obstacle::CannotSend => say!("obstacle-cannot-send"),
        Obstacle::CannotSendInThread => say!("obstacle-cannot-send-in-thread"),
        Obstacle::Refused | Obstacle::Rejected => say!("obstacle-refused"),
    }
}

/// Says why the bot cannot post in a channel or, if it can, which other permissions it lacks.
pub fn overview(rights: Rights) -> Text {
    if let Some(cause) = rights.obstacle {
        return sentences([say!("server-cannot-post"), obstacle(cause)]);
    }
    let mut problems = Vec::from_iter(rights.threads.and_then(for_threads));
    if rights.drops_embeds {
        problems.push(say!("embeds-lacking"));
    }
    if problems.is_empty() { say!("server-all-well") } else { sentences(problems) }
}

/// Lists the missing permissions for threads, or returns `None` if none is missing.
pub fn for_threads(may: ThreadRights) -> Option<Text> {
    let mut lacking = Vec::new();
    if !may.create {
        lacking.push(say!("permission-create-threads"));
    }
    if !may.send {
        lacking.push(say!("permission-send-in-threads"));
    }
    if !may.read_history {
        lacking.push(say!("permission-read-history"));
    }
    if lacking.is_empty() {
        return None;
    }
    Some(say!("threads-lacking", permissions = joined(lacking, ", ")))
}
