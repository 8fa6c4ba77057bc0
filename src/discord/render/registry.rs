//! The commands as they are registered with Discord.

use std::collections::BTreeSet;

use serde_json::Value;
use serenity::all::{
    CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext,
};
use strum::VariantArray;

use crate::engine::Level;
use crate::game::{Clock, Deal, First, Ranking, Stones};
use crate::rules::Rules;

pub const ROOT: &str = "mancala";
/// On a member's context menu.
pub const PLAY_MEMBER: &str = "Play Mancala";

pub const INSTALLS: [InstallationContext; 2] =
    [InstallationContext::Guild, InstallationContext::User];

/// The full name of every command, subcommand and option in a JSON list of them.
pub fn outline(commands: &Value) -> BTreeSet<String> {
    let names = |command: &Value| {
        let name = command["name"].to_string();
        let inner =
            outline(&command["options"]).into_iter().map(|option| format!("{name} {option}"));
        inner.chain([name.clone()]).collect::<Vec<_>>()
    };
    commands.as_array().into_iter().flatten().flat_map(names).collect()
}

pub fn commands() -> Vec<CreateCommand> {
    let level = choice::<Level>("level", "How well the computer plays (classic unless you choose)");
    let play = [level, choice::<First>("first", "Who moves first (you unless you choose)")];
    let opponent = user("opponent", "Whom to challenge (anyone may accept unless you choose)");
    let challenge = [
        opponent,
        choice::<First>("first", "Who moves first (random unless you choose)"),
        choice::<Clock>("clock", "The time for each move (1d unless you choose)"),
    ];
    let subcommands = vec![
        subcommand("play", "Play against the computer", play.into_iter().chain(game_options())),
        subcommand(
            "challenge",
            "Challenge a member, or anyone",
            challenge.into_iter().chain(game_options()),
        ),
        subcommand("resume", "Bring back an open game", []),
        subcommand(
            "stats",
            "Show wins, losses and streaks",
            [user("member", "Whose record (yours unless you choose)")],
        ),
        subcommand(
            "leaderboard",
            "Show this server's best players",
            [choice::<Ranking>("by", "What to rank by")],
        ),
        subcommand("history", "List and review your finished games", []),
        subcommand("puzzle", "Solve today's puzzle", []),
        subcommand("learn", "Learn the rules in five short lessons", []),
        subcommand("settings", "Board style, pings, and your data", []),
        subcommand("help", "Rules, tips and commands", []),
    ];
    let root = CreateCommand::new(ROOT).description("Play Mancala").set_options(subcommands);
    vec![everywhere(root), everywhere(CreateCommand::new(PLAY_MEMBER).kind(CommandType::User))]
}

fn everywhere(command: CreateCommand) -> CreateCommand {
    use InteractionContext::{BotDm, Guild, PrivateChannel};
    command.integration_types(INSTALLS.to_vec()).contexts(vec![Guild, BotDm, PrivateChannel])
}

fn game_options() -> [CreateCommandOption; 3] {
    let stones = CreateCommandOption::new(
        CommandOptionType::Integer,
        "stones",
        "Stones in each pit (4 unless you choose)",
    );
    [
        Stones::RANGE
            .fold(stones, |option, count| option.add_int_choice(count.to_string(), count.into())),
        choice::<Rules>("rules", "The rule set (standard unless you choose)"),
        choice::<Deal>("start", "Even pits, or the same random row for both sides"),
    ]
}

fn subcommand(
    name: &str,
    about: &str,
    options: impl IntoIterator<Item = CreateCommandOption>,
) -> CreateCommandOption {
    CreateCommandOption::new(CommandOptionType::SubCommand, name, about).set_sub_options(options)
}

fn user(name: &str, about: &str) -> CreateCommandOption {
    CreateCommandOption::new(CommandOptionType::User, name, about)
}

fn choice<T: VariantArray + Copy + Into<&'static str>>(
    name: &str,
    about: &str,
) -> CreateCommandOption {
    let option = CreateCommandOption::new(CommandOptionType::String, name, about);
    T::VARIANTS
        .iter()
        .fold(option, |option, &value| option.add_string_choice(value.into(), value.into()))
}
