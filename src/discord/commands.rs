//! What each slash command does.

use std::str::FromStr;

use serenity::all::{CommandData, ResolvedOption, ResolvedValue, User};

use super::Result;
use super::dispatch::{self, Exchange};
use super::responder::Audience;
use crate::engine::Level;
use crate::game::{First, Member, Options, Player, Refusal, Stones};
use crate::view::help::Topic;
use crate::view::{help, resume, settings, stats};

/// The subcommand's name.
pub fn name(command: &CommandData) -> &str {
    command.options.first().map_or(&command.name, |subcommand| &subcommand.name)
}

/// Who normally sees a command's answer.
pub fn audience(name: &str) -> Audience {
    if matches!(name, "help" | "settings") { Audience::Caller } else { Audience::Everyone }
}

impl Exchange {
    pub async fn run_command(&self, command: &CommandData) -> Result<()> {
        let arguments = Arguments::of(command);
        match name(command) {
            "play" => {
                let level = arguments.choice("level")?.unwrap_or_default();
                self.start(Player::Computer(level), arguments.game_options(First::Me)?).await
            }
            "challenge" => self.challenge(&arguments).await,
            "resume" => self.resume().await,
            "stats" => self.stats(&arguments).await,
            "settings" => {
                let preferences = self.bot.app.preferences(self.visit.member.id).await?;
                self.whisper(&settings::screen(preferences)).await
            }
            "help" => self.whisper(&help::screen(Topic::Rules)).await,
            _ => Err(Refusal::UnknownCommand.into()),
        }
    }

    async fn challenge(&self, arguments: &Arguments<'_>) -> Result<()> {
        let (user, member) = arguments.user("opponent").ok_or(Refusal::UnknownCommand)?;
        let opponent = if user.id == self.bot.user {
            Player::Computer(Level::default())
        } else if user.bot {
            return Err(Refusal::ChallengedBot.into());
        } else if self.is_bots_dm {
            return Err(Refusal::NobodyElseHere.into());
        } else {
            Player::Member(member)
        };
        self.start(opponent, arguments.game_options(First::Random)?).await
    }

    async fn start(&self, opponent: Player, options: Options) -> Result<()> {
        let game = self.bot.app.start(&self.visit, opponent, options).await?;
        let _lock = self.bot.locks.lock(game.id).await;
        self.post_board(game).await
    }

    async fn resume(&self) -> Result<()> {
        match &self.bot.app.open_games(&self.visit).await?[..] {
            [] => Err(Refusal::NothingToResume.into()),
            [only] => self.bring_back(only.id).await,
            several => self.whisper(&resume::choice(several, self.visit.member.id)).await,
        }
    }

    async fn stats(&self, arguments: &Arguments<'_>) -> Result<()> {
        let member = arguments
            .user("member")
            .map_or_else(|| self.visit.member.clone(), |(_, member)| member);
        let record = self.bot.app.record(&self.visit, member.id).await?;
        Ok(self.responder.say(Audience::Everyone, &stats::screen(&member, &record)).await?)
    }
}

/// The options that a subcommand was given.
struct Arguments<'a>(Vec<ResolvedOption<'a>>);

impl<'a> Arguments<'a> {
    fn of(command: &'a CommandData) -> Self {
        match command.options().pop().map(|subcommand| subcommand.value) {
            Some(ResolvedValue::SubCommand(options)) => Self(options),
            _ => Self(Vec::new()),
        }
    }

    fn get(&self, name: &str) -> Option<&ResolvedValue<'a>> {
        self.0.iter().find(|option| option.name == name).map(|option| &option.value)
    }

    fn choice<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        let Some(ResolvedValue::String(value)) = self.get(name) else { return Ok(None) };
        Ok(Some(value.parse().map_err(|_| Refusal::UnknownCommand)?))
    }

    fn user(&self, name: &str) -> Option<(&'a User, Member)> {
        let &ResolvedValue::User(user, membership) = self.get(name)? else { return None };
        Some((user, dispatch::member(user, membership.and_then(|member| member.nick.as_deref()))))
    }

    fn game_options(&self, first: First) -> Result<Options> {
        let stones = match self.get("stones") {
            Some(&ResolvedValue::Integer(count)) => count.try_into().ok().and_then(Stones::new),
            _ => Some(Stones::default()),
        };
        Ok(Options {
            stones: stones.ok_or(Refusal::UnknownCommand)?,
            rules: self.choice("rules")?.unwrap_or_default(),
            deal: self.choice("start")?.unwrap_or_default(),
            first: self.choice("first")?.unwrap_or(first),
        })
    }
}
