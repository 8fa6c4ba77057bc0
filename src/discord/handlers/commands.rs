//! What each slash command does.

use std::str::FromStr;

use serenity::all::{
    CommandData, PartialMember, ResolvedOption, ResolvedTarget, ResolvedValue, User,
};

use crate::coach::Lesson;
use crate::discord::Result;
use crate::discord::boards::Posting;
use crate::discord::dispatch::{self, Exchange};
use crate::discord::registry::PLAY_MEMBER;
use crate::discord::responder::Audience;
use crate::engine::Level;
use crate::game::{First, Member, Options, Player, Ranking, Refusal, Stones};
use crate::view::Topic;
use crate::view::board::resume;
use crate::view::coach::lesson;
use crate::view::records::history;
use crate::view::records::leaderboard;
use crate::view::records::stats;
use crate::view::{Screen, help};

/// The subcommand's name, or the context menu entry's.
pub fn name(command: &CommandData) -> &str {
    command.options.first().map_or(&command.name, |subcommand| &subcommand.name)
}

/// Who normally sees a command's answer.
pub fn audience(name: &str) -> Audience {
    if matches!(name, "help" | "history" | "learn" | "puzzle" | "settings") {
        Audience::Caller
    } else {
        Audience::Everyone
    }
}

impl Exchange {
    pub async fn run_command(&self, command: &CommandData) -> Result<()> {
        let arguments = Arguments::of(command);
        match name(command) {
            "play" => {
                let level = arguments.choice("level")?.unwrap_or_default();
                self.start(Player::Computer(level), arguments.game_options(First::Me)?).await
            }
            "challenge" => {
                self.challenge(arguments.user("opponent"), arguments.game_options(First::Random)?)
                    .await
            }
            PLAY_MEMBER => {
                let Some(ResolvedTarget::User(user, membership)) = command.target() else {
                    return Err(Refusal::UnknownCommand.into());
                };
                self.challenge(
                    Some(person(user, membership)),
                    arguments.game_options(First::Random)?,
                )
                .await
            }
            "resume" => self.resume().await,
            "stats" => self.stats(&arguments).await,
            "leaderboard" => {
                let screen =
                    self.leaderboard(arguments.choice("by")?.unwrap_or_default(), 0).await?;
                Ok(self.responder.say(Audience::Everyone, &screen).await?)
            }
            "history" => self.whisper(&self.history(0).await?).await,
            "settings" => self.whisper(&self.settings().await?).await,
            "puzzle" => self.open_puzzle().await,
            "learn" => self.whisper(&lesson::opening(Lesson::Sowing, self.style().await?)).await,
            "help" => self.whisper(&self.help(Topic::Rules)).await,
            _ => Err(Refusal::UnknownCommand.into()),
        }
    }

    async fn challenge(&self, whom: Option<(&User, Member)>, options: Options) -> Result<()> {
        let opponent = match whom {
            Some((user, _)) if user.id == self.bot.user => Player::Computer(Level::default()),
            Some((user, _)) if user.bot => return Err(Refusal::ChallengedBot.into()),
            _ if self.is_bots_dm => return Err(Refusal::NobodyElseHere.into()),
            Some((_, member)) => Player::Member(member),
            None => Player::Vacant,
        };
        self.start(opponent, options).await
    }

    pub async fn start(&self, opponent: Player, options: Options) -> Result<()> {
        let app = &self.bot.app;
        let game = app.start(&self.visit, opponent, options).await?;
        let _lock = self.bot.locks.lock(game.id).await;
        let mut screen = self.bot.board(&game).await?;
        // Only this first posting notifies, or resuming a challenge would be a way to pester.
        if let Some(invited) = game.players.red.user() {
            screen.ping = (!app.preferences(invited).await?.is_muted).then_some(invited);
        }
        let id = game.id;
        if self.post_board(game, &screen, None).await? == Posting::Hidden {
            app.leave(&self.visit, id).await?;
        }
        Ok(())
    }

    pub fn help(&self, topic: Topic) -> Screen {
        help::screen(topic, self.bot.privacy_policy.as_deref())
    }

    pub async fn leaderboard(&self, by: Ranking, page: u16) -> Result<Screen> {
        Ok(leaderboard::screen(&self.bot.app.leaderboard(&self.visit, by, page).await?))
    }

    pub async fn history(&self, page: u16) -> Result<Screen> {
        Ok(history::screen(&self.bot.app.history(&self.visit, page).await?, self.visit.member.id))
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
        let screen = stats::screen(&self.bot.app.stats(&self.visit, member).await?);
        Ok(self.responder.say(Audience::Everyone, &screen).await?)
    }
}

fn person<'a>(user: &'a User, membership: Option<&PartialMember>) -> (&'a User, Member) {
    (user, dispatch::member(user, membership.and_then(|member| member.nick.as_deref())))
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
        Some(person(user, membership))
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
            clock: self.choice("clock")?.unwrap_or_default(),
        })
    }
}
