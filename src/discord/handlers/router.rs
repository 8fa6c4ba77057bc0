//! Which handler each command and intent goes to.

use std::sync::Arc;

use super::{coach, games, records, reviews, server, settings, tournaments};
use crate::app::play::names;
use crate::app::play::start::Opponent;
use crate::app::play::tap::Source;
use crate::app::{Caller, Error, Result, SearchPool, languages};
use crate::chat::{MessageRef, UserId};
use crate::discord::delivery::{Answer, Audience, Deferral, Outbox, Response, Sends};
use crate::discord::inbound::{Input, Interaction, Origin};
use crate::discord::metrics::Outcome;
use crate::discord::render::Person;
use crate::discord::render::commands::Command;
use crate::engine::Level;
use crate::game::{Action, Difficulty, Options, Player};
use crate::pending::Reply;
use crate::store::Store;
use crate::view::board::resume;
use crate::view::notice::Notice;
use crate::view::{Intent, Topic, help, notice};

pub struct Router {
    pub store: Arc<Store>,
    pub searches: Arc<SearchPool>,
    pub outbox: Arc<Outbox>,
    pub sends: Arc<Sends>,
    pub bot: UserId,
    pub privacy_policy: Option<String>,
}

/// How to buy time for `input`. Whatever may give a game a new message defers with one, so that
/// the message can be found again from the token alone.
pub fn deferral(input: &Input) -> Deferral {
    let is_private = match input {
        Input::Command(Command::Play { options, .. }) => options.is_private,
        Input::Command(Command::Stats { is_private, .. }) => *is_private,
        Input::Command(
            Command::Challenge { .. }
            | Command::Resume
            | Command::Leaderboard(_)
            | Command::Tournament(_),
        )
        | Input::Control(
            Intent::Show(_) | Intent::PlayRelaxed | Intent::NextLevel(_) | Intent::ShareReplay(_),
            _,
        ) => false,
        Input::Command(_)
        | Input::UnknownCommand
        | Input::Control(
            Intent::SolveDaily | Intent::Review(_) | Intent::Replay(_) | Intent::Practise { .. },
            _,
        ) => true,
        Input::Control(..) | Input::UnknownControl => return Deferral::Silent,
    };
    Deferral::NewMessage(Audience::of(is_private))
}

impl Router {
    pub(super) async fn route(
        &self,
        interaction: &Interaction,
        &Origin { ref member, place, rights }: &Origin,
        input: &Input,
    ) -> Result<(Outcome, Answer)> {
        let caller = &Caller {
            member: member.clone(),
            place: Some(place),
            locale: interaction.locale,
            rights,
            now: interaction.now,
        };
        let reply = Reply { token: interaction.token.clone(), place };
        // A tap on a board finds a new name by itself, at no cost.
        let renamed = match input {
            Input::Control(Intent::Tap(tap), _) if tap.action != Action::Accept => Vec::new(),
            _ => names::refresh(&self.store, caller).await?,
        };
        let answer = match input {
            Input::Command(command) => self.command(caller, command.clone(), &reply).await,
            Input::Control(intent, post) => {
                self.control(caller, intent.clone(), *post, reply).await
            }
            Input::UnknownCommand => Ok(Answer::private(notice::screen(Notice::UnknownCommand))),
            Input::UnknownControl => Ok(Answer::private(notice::screen(Notice::UnknownButton))),
        };
        let (outcome, mut answer) = match answer {
            Err(Error::Refused(refusal)) => {
                (Outcome::Refused, Answer::private(notice::screen(Notice::Refused(refusal))))
            }
            other => (Outcome::Answered, other?),
        };
        if let Some((audience, screen)) = answer.screen_without_language() {
            let chosen = match audience {
                Audience::Caller => languages::own(&self.store, caller).await,
                Audience::Everyone => languages::shared(&self.store, caller).await,
            };
            // What has been stored must be told, even if the database has failed since.
            screen.language = chosen.ok();
        }
        Ok((outcome, answer.owing(renamed)))
    }

    async fn command(&self, caller: &Caller, command: Command, reply: &Reply) -> Result<Answer> {
        let Self { store, searches, outbox, sends, .. } = self;
        Ok(match command {
            Command::Play { level, options } => {
                games::start(store, caller, level.into(), options, reply).await?
            }
            Command::Challenge { opponent, options } => {
                games::start(store, caller, self.opponent(opponent), options, reply).await?
            }
            Command::Resume => games::resume_any(store, outbox, sends, caller, reply).await?,
            Command::Stats { member, is_private } => {
                let screen =
                    records::stats(store, caller, member.map(|person| person.member)).await?;
                Response::Say(Audience::of(is_private), screen).into()
            }
            Command::Leaderboard(query) => Response::Say(
                Audience::Everyone,
                records::leaderboard(store, caller, query, None).await?,
            )
            .into(),
            Command::Tournament(request) => {
                tournaments::open(store, caller, request, &reply.token).await?
            }
            Command::Server(command) => {
                server::command(store, searches, outbox, caller, command).await?
            }
            Command::History => Answer::private(records::history(store, caller, 0).await?),
            Command::Puzzle => coach::todays_puzzle(store, searches, caller).await?,
            Command::Learn => coach::first_lesson(store, caller).await?,
            Command::Settings => Answer::private(settings::open(store, caller).await?),
            Command::Help => {
                Answer::private(help::screen(Topic::Rules, self.privacy_policy.as_deref()))
            }
        })
    }

    async fn control(
        &self,
        caller: &Caller,
        intent: Intent,
        post: MessageRef,
        reply: Reply,
    ) -> Result<Answer> {
        let Self { store, searches, outbox, sends, .. } = self;
        match intent {
            Intent::Tap(tap) => {
                games::tap(store, searches, caller, tap, Source { post, token: reply.token }).await
            }
            Intent::Show(game) => games::resume(store, outbox, sends, caller, game, &reply).await,
            Intent::Leave(game) => Ok(Answer::update(resume::confirm_leaving(game))),
            Intent::ConfirmLeave(game) => games::leave(store, caller, game).await,
            Intent::Claim(game) => games::claim(store, caller, game).await,
            Intent::PlayRelaxed => {
                games::start(
                    store,
                    caller,
                    Opponent::Player(Level::Relaxed.into()),
                    Options::default(),
                    &reply,
                )
                .await
            }
            Intent::NextLevel(game) => games::next_level(store, caller, game, &reply).await,
            Intent::Practise { game, index } => {
                games::practise(store, caller, game, index, &reply).await
            }
            Intent::Help(topic) => {
                Ok(Answer::update(help::screen(topic, self.privacy_policy.as_deref())))
            }
            Intent::Settings(setting) => settings::change(store, caller, setting).await,
            Intent::Leaderboard { query, began_in } => {
                records::leaderboard(store, caller, query, began_in).await.map(Answer::update)
            }
            Intent::Language(language) => {
                settings::choose(store, caller, |chosen| chosen.language = language).await
            }
            Intent::SolveDaily => coach::todays_puzzle(store, searches, caller).await,
            Intent::Tournament(id, action) => tournaments::act(store, caller, id, action).await,
            Intent::OwnGame(id) => tournaments::own_game(store, caller, id).await,
            Intent::Standings { tournament, page } => {
                tournaments::standings(store, caller, tournament, page).await
            }
            Intent::CloseSeason { season } => server::close_season(store, caller, season).await,
            Intent::RemoveFromSeason { season, user } => {
                server::remove(store, caller, season, user).await
            }
            Intent::History { page } => {
                records::history(store, caller, page).await.map(Answer::update)
            }
            Intent::Review(game) => reviews::open(store, searches, caller, game, reply.token).await,
            Intent::TurnReview(game, page) => {
                reviews::turn(store, searches, caller, game, page).await
            }
            Intent::Replay(game) => {
                reviews::replay(store, caller, game, Audience::Caller, reply.token).await
            }
            Intent::ShareReplay(game) => {
                reviews::replay(store, caller, game, Audience::Everyone, reply.token).await
            }
            Intent::Puzzle(id) => coach::puzzle(store, searches, caller, id).await,
            Intent::AnotherPuzzle => coach::another_puzzle(store, searches, caller).await,
            Intent::PuzzleTry(attempt) => coach::try_puzzle(store, searches, caller, attempt).await,
            Intent::SharePuzzle(day) => coach::share_puzzle(store, caller, day).await,
            Intent::Lesson(lesson) => coach::lesson(store, caller, lesson).await,
            Intent::LessonTry { lesson, step, pit } => {
                coach::try_lesson(store, caller, lesson, step, pit).await
            }
        }
    }

    fn opponent(&self, chosen: Option<Person>) -> Opponent {
        match chosen {
            None => Opponent::Player(Player::Vacant),
            Some(person) if person.member.id == self.bot => Difficulty::default().into(),
            Some(Person { is_bot: true, .. }) => Opponent::OtherBot,
            Some(person) => Opponent::Player(Player::Member(person.member)),
        }
    }
}
