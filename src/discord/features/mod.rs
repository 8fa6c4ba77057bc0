//! The commands and the buttons' handlers, in a file for each feature.
//!
//! To add a command, declare a [`Command`](command::Command) in its feature's file and list it here.
//! To add a button, give it a row in `view/intent` and a match arm in its feature's `on_button`.

mod command;
mod games;
mod learn;
mod menu;
mod options;
mod picker;
mod puzzles;
mod records;
mod request;
mod reviews;
mod seasons;
mod server;
mod settings;
mod tournaments;

use serenity::all::{
    CommandType, CreateCommand, InstallationContext, InteractionContext, Permissions,
};

use self::command::AnyCommand;
#[cfg(test)]
pub use self::learn::listed_commands;
pub use self::request::{Answer, BotProfile, Request};
use crate::app::Result;
use crate::chat::{Audience, Deferral};
use crate::discord::inbound::{Input, Invocation, Tapped};
use crate::discord::render::{ROOT_COMMAND, SERVER_ROOT_COMMAND};
use crate::view::notice::Notice;
use crate::view::{Intent, say};

/// The subcommands of `/mancala`, in the order that Discord and the help list them.
const COMMANDS: &[&dyn AnyCommand] = &[
    &menu::MENU,
    &games::PLAY,
    &games::CHALLENGE,
    &tournaments::TOURNAMENT,
    &games::RESUME,
    &records::STATS,
    &records::LEADERBOARD,
    &records::HISTORY,
    &puzzles::PUZZLE,
    &reviews::ANALYSE,
    &learn::LEARN,
    &settings::SETTINGS,
    &learn::HELP,
];

const SERVER_COMMANDS: &[&dyn AnyCommand] = &[
    &server::SHOW,
    &server::PANEL,
    &server::DAILY,
    &seasons::NEW_SEASON,
    &seasons::SEASONS,
    &seasons::REMOVE_FROM_LEADERBOARDS,
    &server::LANGUAGE,
    &server::TIMEZONE,
];

/// The commands to register, for an application that can be installed in these ways.
pub fn definitions(installs: &[InstallationContext]) -> Vec<CreateCommand> {
    let mut contexts = vec![InteractionContext::Guild, InteractionContext::BotDm];
    if installs.contains(&InstallationContext::User) {
        contexts.push(InteractionContext::PrivateChannel);
    }
    let root = command::command(ROOT_COMMAND, &say!("command-mancala"))
        .set_options(COMMANDS.iter().map(|command| command.definition()).collect());
    let play_member = CreateCommand::new(games::PLAY_MEMBER.name).kind(CommandType::User);
    let mut commands = Vec::new();
    for command in [root, play_member] {
        commands.push(command.integration_types(installs.to_vec()).contexts(contexts.clone()));
    }
    if installs.contains(&InstallationContext::Guild) {
        let server = command::command(SERVER_ROOT_COMMAND, &say!("command-server"))
            .set_options(SERVER_COMMANDS.iter().map(|command| command.definition()).collect())
            .default_member_permissions(Permissions::MANAGE_GUILD)
            .integration_types(vec![InstallationContext::Guild])
            .contexts(vec![InteractionContext::Guild]);
        commands.push(server);
    }
    commands
}

/// Returns `None` for a command that only another release has.
pub fn find(invocation: &Invocation) -> Option<&'static dyn AnyCommand> {
    let (commands, name) = match &invocation.subcommand {
        Some(subcommand) if invocation.name == SERVER_ROOT_COMMAND => (SERVER_COMMANDS, subcommand),
        Some(subcommand) => (COMMANDS, subcommand),
        None => (&[&games::PLAY_MEMBER as &dyn AnyCommand][..], &invocation.name),
    };
    commands.iter().copied().find(|command| command.name() == name)
}

pub fn deferral(input: &Input) -> Deferral {
    match input {
        Input::Command(invocation) => {
            let audience = find(invocation).and_then(|found| found.audience(&invocation.arguments));
            Deferral::NewMessage(audience.unwrap_or(Audience::Caller))
        }
        Input::Button(intent, _) => intent.deferral(),
        Input::UnknownButton => Deferral::Silent,
    }
}

pub async fn route(request: Request<'_>, input: &Input) -> Result<Answer> {
    match input {
        Input::Command(invocation) => {
            match find(invocation).and_then(|found| found.run(request, &invocation.arguments)) {
                Some(handler) => handler.await,
                None => Ok(Answer::notice(Notice::UnknownCommand)),
            }
        }
        Input::Button(intent, tapped) => route_button(request, intent.clone(), tapped).await,
        Input::UnknownButton => Ok(Answer::notice(Notice::UnknownButton)),
    }
}

async fn route_button(request: Request<'_>, intent: Intent, tapped: &Tapped) -> Result<Answer> {
    match intent {
        Intent::Menu(button) => menu::on_button(request, button).await,
        Intent::Picker(button) => picker::on_button(request, button, tapped.person.clone()).await,
        Intent::Game(button) => games::on_button(request, button, tapped.message).await,
        Intent::Review(button) => reviews::on_button(request, button).await,
        Intent::Puzzle(button) => puzzles::on_button(request, button, tapped.message).await,
        Intent::Learn(button) => learn::on_button(request, button).await,
        Intent::Record(button) => records::on_button(request, button).await,
        Intent::Settings(button) => settings::on_button(request, button).await,
        Intent::Tournament(button) => tournaments::on_button(request, button).await,
        Intent::Server(button) => server::on_button(request, button, tapped.channel).await,
        Intent::Season(button) => seasons::on_button(request, button, tapped).await,
    }
}
