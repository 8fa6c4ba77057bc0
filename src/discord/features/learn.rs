//! The lessons and the help.

use super::command::Command;
use super::options::options;
use super::{Answer, COMMANDS, Request};
use crate::app::Result;
use crate::app::play::resume;
use crate::chat::Audience;
use crate::coach::Lesson;
use crate::rules::GameKind;
use crate::view::coach::lesson;
use crate::view::help::{self, ListedCommand};
use crate::view::notice::Notice;
use crate::view::{LearnButton, Screen, Topic, say};

pub const LEARN: Command<LearnOptions> = Command {
    name: "learn",
    description: || say!("command-learn"),
    audience: |_| Audience::Caller,
    handler: |request, options| Box::pin(learn(request, options)),
};

options! {
    struct LearnOptions {
        game: Option<GameKind> = say!("option-game"),
    }
}

async fn learn(request: Request<'_>, options: LearnOptions) -> Result<Answer> {
    let first = Lesson::course(options.game.unwrap_or_default())[0];
    Ok(Answer::private(lesson::opening(first, request.style().await?)))
}

pub const HELP: Command<()> = Command {
    name: "help",
    description: || say!("command-help"),
    audience: |()| Audience::Caller,
    handler: |request, ()| {
        Box::pin(async move { Ok(Answer::private(help_page(request, Topic::Rules))) })
    },
};

pub async fn on_button(request: Request<'_>, button: LearnButton) -> Result<Answer> {
    match button {
        LearnButton::Lesson(which) => {
            Ok(request.navigate(lesson::opening(which, request.style().await?)))
        }
        LearnButton::Try(which, step, pit) => {
            let open_game = match which.next() {
                Some(_) => None,
                None => resume::game_in_play(request.context, request.caller, which.game()).await?,
            };
            let outcome = lesson::outcome(which, step, pit, request.style().await?, open_game);
            Ok(outcome.map_or_else(|| Answer::notice(Notice::UnknownButton), Answer::Update))
        }
        LearnButton::Help(topic) => Ok(Answer::Update(help_page(request, topic))),
    }
}

fn help_page(request: Request<'_>, topic: Topic) -> Screen {
    help::screen(topic, &listed_commands(), request.bot.privacy_policy_url.as_deref())
}

/// The help lists every command but itself.
pub fn listed_commands() -> Vec<ListedCommand> {
    let others = COMMANDS.iter().filter(|command| command.name() != HELP.name);
    others
        .map(|command| ListedCommand { name: command.name(), description: command.description() })
        .collect()
}
