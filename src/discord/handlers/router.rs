//! Which handler each command and intent goes to.

use std::sync::Arc;

use super::answer::Answer;
use super::{coach, games, records, reviews, server, settings, tournaments};
use crate::app::play::names;
use crate::app::play::start::Opponent;
use crate::app::play::tap::Source;
use crate::app::server::settings::note_locale;
use crate::app::{Caller, Context, Error, Result, languages};
use crate::chat::{MessageRef, UserId};
use crate::coach::Day;
use crate::discord::account::Account;
use crate::discord::inbound::{Input, Interaction, Origin};
use crate::discord::messages::{Audience, Deferral, Reconciler};
use crate::discord::metrics::Outcome;
use crate::discord::render::Person;
use crate::discord::render::commands::Command;
use crate::engine::Level;
use crate::game::{Action, Options, Player};
use crate::pending::Reply;
use crate::view::board::resume;
use crate::view::notice::{self, Notice};
use crate::view::{Intent, Screen, Topic, help};

pub struct Router {
    reconciler: Arc<Reconciler>,
    bot: UserId,
    privacy_policy: Option<String>,
}

/// How to buy time for `input`. Whatever may give a game a new message defers with one, so that
/// the message can be found again from the token alone.
pub fn deferral(input: &Input) -> Deferral {
    let audience = match input {
        Input::Command(command) => match command {
            Command::Play { options, .. } => Audience::of(options.is_private),
            Command::Stats { is_private, .. } => Audience::of(*is_private),
            Command::Challenge { .. }
            | Command::Resume
            | Command::Leaderboard(_)
            | Command::Tournament(_) => Audience::Everyone,
            _ => Audience::Caller,
        },
        Input::Control(intent, _) => match intent {
            Intent::Show(_)
            | Intent::PlayRelaxed(_)
            | Intent::OtherLevel(_)
            | Intent::ShareReplay(_) => Audience::Everyone,
            Intent::SolveDaily(..)
            | Intent::Review(_)
            | Intent::Replay(_)
            | Intent::Watch(..)
            | Intent::Practise { .. } => Audience::Caller,
            Intent::Page(request) if request.opens_a_message() => Audience::Caller,
            _ => return Deferral::Silent,
        },
        Input::UnknownCommand => Audience::Caller,
        Input::UnknownControl => return Deferral::Silent,
    };
    Deferral::NewMessage(audience)
}

impl Router {
    pub fn new(account: &Account, reconciler: Arc<Reconciler>) -> Self {
        Self {
            reconciler,
            bot: UserId(account.user.id.get()),
            privacy_policy: account.application.privacy_policy_url.clone(),
        }
    }

    pub async fn route(
        &self,
        interaction: &Interaction,
        origin: &Origin,
        input: &Input,
    ) -> Result<(Outcome, Answer)> {
        let caller = &Caller {
            member: origin.member.clone(),
            place: Some(origin.place),
            locale: interaction.locale,
            rights: origin.rights,
        };
        let reply = &Reply {
            interaction: interaction.id.get(),
            token: interaction.token.clone(),
            place: origin.place,
        };
        // A player's tap on their board finds a new name by itself, at no cost.
        if !matches!(input, Input::Control(Intent::Tap(tap), _) if tap.action != Action::Accept) {
            names::refresh(self.context(), caller).await?;
            note_locale(self.context(), caller, origin.server_locale).await?;
        }
        let handled = match input {
            Input::Command(command) => self.command(caller, command.clone(), reply).await,
            Input::Control(intent, message) => {
                self.control(caller, intent.clone(), *message, reply).await
            }
            Input::UnknownCommand => Ok(Answer::private(notice::screen(Notice::UnknownCommand))),
            Input::UnknownControl => Ok(Answer::private(notice::screen(Notice::UnknownButton))),
        };
        let (outcome, mut answer) = match handled {
            Ok(answer) => (Outcome::Answered, answer),
            Err(Error::Refused(refusal)) => {
                (Outcome::Refused, Answer::private(notice::screen(Notice::Refused(refusal))))
            }
            Err(fault) => return Err(fault),
        };
        self.choose_language(caller, &mut answer).await;
        Ok((outcome, answer))
    }

    async fn command(&self, caller: &Caller, command: Command, reply: &Reply) -> Result<Answer> {
        let Reconciler { context, outbox, .. } = &*self.reconciler;
        match command {
            Command::Play { level, options } => {
                games::start(context, caller, Opponent::Computer(level), options, reply).await
            }
            Command::Challenge { opponent, options } => {
                games::start(context, caller, self.opponent(opponent), options, reply).await
            }
            Command::Resume => games::resume_any(context, &outbox.rest, caller, reply).await,
            Command::Stats { member, game, is_private } => {
                let member = member.map(|person| person.member);
                let screen = records::stats(context, caller, member, game).await?;
                Ok(Answer::Say(Audience::of(is_private), screen))
            }
            Command::Leaderboard(query) => {
                let screen = records::leaderboard(context, caller, query, None).await?;
                Ok(Answer::Say(Audience::Everyone, screen))
            }
            Command::Tournament(request) => {
                tournaments::open(context, &outbox.rest, caller, request, reply).await
            }
            Command::Server(command) => {
                server::command(context, outbox, caller, command, reply).await
            }
            Command::History => records::history(context, caller, 0).await.map(Answer::private),
            Command::Puzzle(game) => {
                coach::daily_puzzle(context, caller, game, Day::of(context.now())).await
            }
            Command::Analyse { position, rulebook } => {
                reviews::analyse(context, caller, &position.0, rulebook, reply).await
            }
            Command::Learn(game) => coach::first_lesson(context, caller, game).await,
            Command::Settings => settings::open(context, caller).await.map(Answer::private),
            Command::Help => Ok(Answer::private(self.help(Topic::Rules))),
            Command::Refused(refusal) => Err(refusal.into()),
        }
    }

    async fn control(
        &self,
        caller: &Caller,
        intent: Intent,
        message: MessageRef,
        reply: &Reply,
    ) -> Result<Answer> {
        let Reconciler { context, outbox, .. } = &*self.reconciler;
        match intent {
            Intent::Tap(tap) => {
                let source = Source { message, token: reply.token.clone() };
                games::tap(context, caller, tap, source).await
            }
            Intent::Show(game) => games::resume(context, &outbox.rest, caller, game, reply).await,
            Intent::Leave(game) => Ok(Answer::Update(resume::confirm_leaving(game))),
            Intent::ConfirmLeave(game) => games::leave(context, caller, game).await,
            Intent::Claim(game) => games::claim(context, caller, game).await,
            Intent::PlayRelaxed(game) => {
                let options = Options { rulebook: game.standard(), ..Options::default() };
                let relaxed = Opponent::Player(Level::Relaxed.into());
                games::start(context, caller, relaxed, options, reply).await
            }
            Intent::OtherLevel(game) => games::other_level(context, caller, game, reply).await,
            Intent::Practise { game, index } => {
                games::practise(context, caller, game, index, reply).await
            }

            Intent::Help(topic) => Ok(Answer::Update(self.help(topic))),
            Intent::Settings(setting) => settings::change(context, caller, setting).await,
            Intent::Language(language) => {
                settings::choose(context, caller, |chosen| chosen.language = language).await
            }
            Intent::Leaderboard { query, began_in } => {
                records::leaderboard(context, caller, query, began_in).await.map(Answer::Update)
            }
            Intent::History { page } => {
                records::history(context, caller, page).await.map(Answer::Update)
            }

            Intent::Tournament(id, action) => tournaments::act(context, caller, id, action).await,
            Intent::OwnGame(id) => tournaments::own_game(context, caller, id).await,
            Intent::Standings { tournament, page } => {
                tournaments::standings(context, caller, tournament, page).await
            }
            Intent::Pairings { tournament, page } => {
                tournaments::pairings(context, tournament, page).await
            }
            Intent::RemoveEntrant(id, step) => tournaments::remove(context, caller, id, step).await,
            Intent::CloseSeason { season } => server::close_season(context, caller, season).await,
            Intent::RemoveFromSeason { season, user } => {
                server::remove(context, caller, season, user).await
            }

            Intent::Review(game) => reviews::open(context, caller, game, reply).await,
            Intent::Page(request) => reviews::page(context, caller, request).await,
            Intent::Replay(game) => {
                reviews::replay(context, caller, game, Audience::Caller, reply).await
            }
            Intent::Watch(game, moves) => reviews::watch(context, caller, game, moves, reply).await,
            Intent::ShareReplay(game) => {
                reviews::replay(context, caller, game, Audience::Everyone, reply).await
            }

            Intent::SolveDaily(game, day) => {
                let day = day.unwrap_or(Day::of(message.id.posted_at()));
                coach::daily_puzzle(context, caller, game, day).await
            }
            Intent::Puzzle(id) => coach::puzzle(context, caller, id).await,
            Intent::AnotherPuzzle(game) => coach::another_puzzle(context, caller, game).await,
            Intent::PuzzleTry(attempt) => coach::try_puzzle(context, caller, attempt).await,
            Intent::SharePuzzle(game, day) => coach::share_puzzle(context, caller, game, day).await,
            Intent::Lesson(lesson) => coach::lesson(context, caller, lesson).await,
            Intent::LessonTry { lesson, step, pit } => {
                coach::try_lesson(context, caller, lesson, step, pit).await
            }
        }
    }

    async fn choose_language(&self, caller: &Caller, answer: &mut Answer) {
        let Some((audience, screen)) = answer.screen_without_language() else { return };
        let chosen = match audience {
            Audience::Caller => languages::own(self.context(), caller).await,
            Audience::Everyone => languages::shared(self.context(), caller).await,
        };
        // What has been stored must be told, even if the database has failed since.
        screen.language = chosen.ok();
    }

    fn context(&self) -> &Context {
        &self.reconciler.context
    }

    fn help(&self, topic: Topic) -> Screen {
        help::screen(topic, self.privacy_policy.as_deref())
    }

    fn opponent(&self, chosen: Option<Person>) -> Opponent {
        match chosen {
            None => Opponent::Player(Player::Vacant),
            Some(person) if person.member.id == self.bot => Opponent::Computer(None),
            Some(Person { is_bot: true, .. }) => Opponent::OtherBot,
            Some(person) => Opponent::Player(Player::Member(person.member)),
        }
    }
}
