//! The lessons and the help.

use super::command::Command;
use super::options::options;
use super::{Answer, COMMANDS, Request};
use crate::app::Result;
use crate::app::coach::lessons;
use crate::app::play::resume;
use crate::chat::Audience;
use crate::coach::Lesson;
use crate::rules::{GameKind, Pit};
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
    Ok(Answer::private(first_unfinished(request, options.game.unwrap_or_default()).await?))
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
    let screen = match button {
        LearnButton::Continue(game) => first_unfinished(request, game).await?,
        LearnButton::List(game) => lesson::list(game, &finished(request).await?),
        LearnButton::Lesson(which) => {
            lesson::opening(which, &finished(request).await?, request.style().await?)
        }
        LearnButton::Try(which, step, pit) => return answer(request, which, step, pit).await,
        LearnButton::Help(topic) => help_page(request, topic),
    };
    Ok(request.navigate(screen))
}

async fn first_unfinished(request: Request<'_>, game: GameKind) -> Result<Screen> {
    let finished = finished(request).await?;
    let first = Lesson::first_unfinished(game, &finished);
    Ok(lesson::opening(first, &finished, request.style().await?))
}

async fn finished(request: Request<'_>) -> Result<Vec<Lesson>> {
    lessons::finished(request.context, request.caller.member.id).await
}

async fn answer(request: Request<'_>, which: Lesson, step: u8, pit: Pit) -> Result<Answer> {
    let Request { context, caller, .. } = request;
    if which.problem().is_finished_by(step.into(), pit) {
        lessons::mark_finished(context, caller.member.id, which).await?;
    }
    let mut open_game = None;
    if which.ends_introduction() {
        open_game = resume::game_in_play(context, caller, which.game()).await?;
    }
    let outcome = lesson::outcome(which, step, pit, request.style().await?, open_game);
    Ok(outcome.map_or_else(|| Answer::notice(Notice::UnknownButton), Answer::Update))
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
