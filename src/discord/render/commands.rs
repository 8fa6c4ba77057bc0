//! The commands: what is registered with Discord, and what each means when it comes back.

use std::time::Duration;

use serenity::all::{
    CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};

use super::localized;
use super::options::{
    Arguments, CommandOption, Declare, Person, TypedPosition, UnknownValue, Within, ZoneName,
};
use crate::app::records::leaderboard;
use crate::chat::{ChannelId, Language, Member};
use crate::game::{
    Choices, Clock, Deal, Difficulty, First, Game, Options, Refusal, Stakes, Stones,
};
use crate::records::Ranking;
use crate::rules::{GameKind, Rulebook, Rules};
use crate::settings::SeasonLength;
use crate::tournament::TournamentRequest;
use crate::view::{Text, say};

pub const ROOT: &str = "mancala";
pub const SERVER_ROOT: &str = "mancala-server";
/// On a member's context menu.
pub const PLAY_MEMBER: &str = "Play Mancala";

/// A variant's name is its subcommand's, or else its command's.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Command {
    Play {
        level: Option<Difficulty>,
        options: Options,
    },
    Challenge {
        opponent: Option<Person>,
        options: Options,
    },
    Resume,
    Stats {
        member: Option<Person>,
        game: GameKind,
        is_private: bool,
    },
    Tournament(TournamentRequest),
    Leaderboard(leaderboard::Query),
    History,
    Puzzle(GameKind),
    Analyse {
        position: TypedPosition,
        rulebook: Rulebook,
    },
    Learn(GameKind),
    Settings,
    Help,
    Server(ServerCommand),
    /// Any command whose options do not go together.
    Refused(Refusal),
}

/// Why what a command was given means nothing.
enum Unreadable {
    UnknownValue,
    Refused(Refusal),
}

impl From<UnknownValue> for Unreadable {
    fn from(UnknownValue: UnknownValue) -> Self {
        Self::UnknownValue
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ServerCommand {
    Daily { channel: Option<ChannelId>, hour: Option<u8> },
    NewSeason,
    Seasons { every: Option<SeasonLength>, channel: Option<ChannelId> },
    Remove { member: Member },
    Language(Option<Language>),
    Timezone(ZoneName),
    Show,
}

struct Subcommand {
    name: &'static str,
    about: fn() -> Text,
    options: &'static [&'static dyn Declare],
    read: fn(&Arguments) -> Result<Command, Unreadable>,
}

const GAME: CommandOption<GameKind> = CommandOption::new("game", || say!("option-game"));
const LEVEL: CommandOption<Difficulty> = CommandOption::new("level", || say!("option-level"));
const FIRST_OR_ME: CommandOption<First> =
    CommandOption::new("first", || say!("option-first-or-me"));
const FIRST_OR_RANDOM: CommandOption<First> =
    CommandOption::new("first", || say!("option-first-or-random"));
const OPPONENT: CommandOption<Person> = CommandOption::new("opponent", || say!("option-opponent"));
const CLOCK: CommandOption<Clock> = CommandOption::new("clock", || say!("option-clock"));
const RATED: CommandOption<bool> = CommandOption::new("rated", || say!("option-rated"));
const STONES: CommandOption<Stones> = CommandOption::new("stones", || say!("option-stones"));
const RULES: CommandOption<Rules> = CommandOption::new("rules", || say!("option-rules"));
const START: CommandOption<Deal> = CommandOption::new("start", || say!("option-start"));
const PRIVATE: CommandOption<bool> = CommandOption::new("private", || say!("option-private"));
const MEMBER: CommandOption<Person> = CommandOption::new("member", || say!("option-member"));
const BY: CommandOption<Ranking> = CommandOption::new("by", || say!("option-by"));
const SEASON: CommandOption<Within<1, { u16::MAX }>> =
    CommandOption::new("season", || say!("option-season"));
const ROUNDS: CommandOption<Within<2, 9>> = CommandOption::new("rounds", || say!("option-rounds"));
const TOURNAMENT_CLOCK: CommandOption<Clock> =
    CommandOption::new("clock", || say!("option-tournament-clock"));
const STARTS_IN: CommandOption<Within<1, { 7 * 24 * 60 }>> =
    CommandOption::new("starts_in", || say!("option-starts-in"));
const WEEKLY: CommandOption<bool> = CommandOption::new("weekly", || say!("option-weekly"));
const CHANNEL: CommandOption<ChannelId> = CommandOption::new("channel", || say!("option-channel"));
const HOUR: CommandOption<Within<0, 23>> = CommandOption::new("hour", || say!("option-hour"));
const REMOVED: CommandOption<Person> =
    CommandOption::new("member", || say!("option-removed")).required();
const LANGUAGE: CommandOption<Option<Language>> =
    CommandOption::new("language", || say!("option-language")).required();
const EVERY: CommandOption<Option<SeasonLength>> =
    CommandOption::new("every", || say!("option-every")).required();
const PODIUM_CHANNEL: CommandOption<ChannelId> =
    CommandOption::new("channel", || say!("option-podium-channel"));
const POSITION: CommandOption<TypedPosition> =
    CommandOption::new("position", || say!("option-position")).required();
const ZONE: CommandOption<ZoneName> = CommandOption::new("zone", || say!("option-zone")).required();

const SUBCOMMANDS: &[Subcommand] = &[
    Subcommand {
        name: "play",
        about: || say!("command-play"),
        options: &[&LEVEL, &GAME, &FIRST_OR_ME, &STONES, &RULES, &START, &PRIVATE],
        read: |given| {
            let first = FIRST_OR_ME.read(given)?.unwrap_or(First::Me);
            let is_private = PRIVATE.read(given)?.unwrap_or(false);
            let options = Options { first, is_private, ..game_options(given)? };
            Ok(Command::Play { level: LEVEL.read(given)?, options })
        },
    },
    Subcommand {
        name: "challenge",
        about: || say!("command-challenge"),
        options: &[&OPPONENT, &GAME, &FIRST_OR_RANDOM, &CLOCK, &STONES, &RULES, &START, &RATED],
        read: |given| {
            let is_rated = RATED.read(given)?.unwrap_or(true);
            let options = Options {
                first: FIRST_OR_RANDOM.read(given)?.unwrap_or(First::Random),
                clock: CLOCK.read(given)?.unwrap_or_default(),
                stakes: if is_rated { Stakes::Rated } else { Stakes::Unrated },
                ..game_options(given)?
            };
            Ok(Command::Challenge { opponent: OPPONENT.read(given)?, options })
        },
    },
    Subcommand {
        name: "tournament",
        about: || say!("command-tournament"),
        options: &[&GAME, &ROUNDS, &TOURNAMENT_CLOCK, &STARTS_IN, &WEEKLY, &STONES, &RULES, &START],
        read: |given| {
            let deal = START.read(given)?;
            let clock = TOURNAMENT_CLOCK.read(given)?;
            let options = TournamentRequest::with_defaults(game_options(given)?, deal, clock);
            let rounds = ROUNDS.read(given)?.map(|rounds| rounds.0 as u8);
            let minutes = STARTS_IN.read(given)?;
            let starts_in = minutes.map(|minutes| Duration::from_mins(minutes.0.into()));
            let is_weekly = WEEKLY.read(given)?.unwrap_or(false);
            Ok(Command::Tournament(TournamentRequest { options, rounds, starts_in, is_weekly }))
        },
    },
    plain(
        "resume",
        || say!("command-resume", days = Game::DAYS_UNTIL_ABANDONED),
        |_| Ok(Command::Resume),
    ),
    Subcommand {
        name: "stats",
        about: || say!("command-stats"),
        options: &[&MEMBER, &GAME, &PRIVATE],
        read: |given| {
            let is_private = PRIVATE.read(given)?.unwrap_or(false);
            Ok(Command::Stats { member: MEMBER.read(given)?, game: game(given)?, is_private })
        },
    },
    Subcommand {
        name: "leaderboard",
        about: || say!("command-leaderboard"),
        options: &[&BY, &GAME, &SEASON],
        read: |given| {
            let by = BY.read(given)?.unwrap_or_default();
            let season = SEASON.read(given)?.map(|season| season.0.into());
            Ok(Command::Leaderboard(leaderboard::Query { game: game(given)?, by, season, page: 0 }))
        },
    },
    plain("history", || say!("command-history"), |_| Ok(Command::History)),
    Subcommand {
        name: "puzzle",
        about: || say!("command-puzzle"),
        options: &[&GAME],
        read: |given| Ok(Command::Puzzle(game(given)?)),
    },
    Subcommand {
        name: "analyse",
        about: || say!("command-analyse"),
        options: &[&POSITION, &GAME, &RULES],
        read: |given| {
            let position = POSITION.read(given)?.ok_or(UnknownValue)?;
            Ok(Command::Analyse { position, rulebook: game_options(given)?.rulebook })
        },
    },
    Subcommand {
        name: "learn",
        about: || say!("command-learn"),
        options: &[&GAME],
        read: |given| Ok(Command::Learn(game(given)?)),
    },
    plain("settings", || say!("command-settings"), |_| Ok(Command::Settings)),
    plain("help", || say!("command-help"), |_| Ok(Command::Help)),
];

const SERVER_SUBCOMMANDS: &[Subcommand] = &[
    Subcommand {
        name: "daily",
        about: || say!("command-daily"),
        options: &[&CHANNEL, &HOUR],
        read: |given| {
            let channel = CHANNEL.read(given)?;
            let hour = HOUR.read(given)?.map(|hour| hour.0 as u8);
            Ok(Command::Server(ServerCommand::Daily { channel, hour }))
        },
    },
    plain(
        "new-season",
        || say!("command-new-season"),
        |_| Ok(Command::Server(ServerCommand::NewSeason)),
    ),
    Subcommand {
        name: "seasons",
        about: || say!("command-seasons"),
        options: &[&EVERY, &PODIUM_CHANNEL],
        read: |given| {
            let every = EVERY.read(given)?.ok_or(UnknownValue)?;
            let channel = PODIUM_CHANNEL.read(given)?;
            Ok(Command::Server(ServerCommand::Seasons { every, channel }))
        },
    },
    Subcommand {
        name: "remove",
        about: || say!("command-remove"),
        options: &[&REMOVED],
        read: |given| {
            let member = REMOVED.read(given)?.ok_or(UnknownValue)?.member;
            Ok(Command::Server(ServerCommand::Remove { member }))
        },
    },
    Subcommand {
        name: "language",
        about: || say!("command-language"),
        options: &[&LANGUAGE],
        read: |given| {
            let language = LANGUAGE.read(given)?.flatten();
            Ok(Command::Server(ServerCommand::Language(language)))
        },
    },
    Subcommand {
        name: "timezone",
        about: || say!("command-timezone"),
        options: &[&ZONE],
        read: |given| {
            let name = ZONE.read(given)?.ok_or(UnknownValue)?;
            Ok(Command::Server(ServerCommand::Timezone(name)))
        },
    },
    plain("show", || say!("command-show"), |_| Ok(Command::Server(ServerCommand::Show))),
];

/// A subcommand with no options.
const fn plain(
    name: &'static str,
    about: fn() -> Text,
    read: fn(&Arguments) -> Result<Command, Unreadable>,
) -> Subcommand {
    Subcommand { name, about, options: &[], read }
}

fn game(given: &Arguments) -> Result<GameKind, UnknownValue> {
    Ok(GAME.read(given)?.unwrap_or_default())
}

fn game_options(given: &Arguments) -> Result<Options, Unreadable> {
    let choices = Choices {
        game: game(given)?,
        rules: RULES.read(given)?,
        stones: STONES.read(given)?,
        deal: START.read(given)?,
    };
    choices.options().map_err(Unreadable::Refused)
}

/// `None` for a subcommand or a value that this release does not have.
pub fn read(command: &str, subcommand: &str, given: &Arguments) -> Option<Command> {
    let known = if command == SERVER_ROOT { SERVER_SUBCOMMANDS } else { SUBCOMMANDS };
    let found = known.iter().find(|known| known.name == subcommand)?;
    match (found.read)(given) {
        Ok(command) => Some(command),
        Err(Unreadable::Refused(refusal)) => Some(Command::Refused(refusal)),
        Err(Unreadable::UnknownValue) => None,
    }
}

/// What [`PLAY_MEMBER`] means.
pub fn challenge(opponent: Person) -> Command {
    let options = Options { first: First::Random, ..Options::default() };
    Command::Challenge { opponent: Some(opponent), options }
}

pub fn definitions(installs: &[InstallationContext]) -> Vec<CreateCommand> {
    let mut contexts = vec![InteractionContext::Guild, InteractionContext::BotDm];
    if installs.contains(&InstallationContext::User) {
        contexts.push(InteractionContext::PrivateChannel);
    }
    let root = localized::command(ROOT, &say!("command-mancala"))
        .set_options(SUBCOMMANDS.iter().map(define).collect());
    let play_member = CreateCommand::new(PLAY_MEMBER).kind(CommandType::User);
    let mut commands = Vec::new();
    for command in [root, play_member] {
        commands.push(command.integration_types(installs.to_vec()).contexts(contexts.clone()));
    }
    if installs.contains(&InstallationContext::Guild) {
        let server = localized::command(SERVER_ROOT, &say!("command-server"))
            .set_options(SERVER_SUBCOMMANDS.iter().map(define).collect())
            .default_member_permissions(Permissions::MANAGE_GUILD)
            .integration_types(vec![InstallationContext::Guild])
            .contexts(vec![InteractionContext::Guild]);
        commands.push(server);
    }
    commands
}

fn define(subcommand: &Subcommand) -> CreateCommandOption {
    let about = (subcommand.about)();
    let options = subcommand.options.iter().map(|option| option.declare());
    localized::option(CommandOptionType::SubCommand, subcommand.name, &about)
        .set_sub_options(options)
}
