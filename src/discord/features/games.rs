//! Starting, playing and finding games.

use super::command::Command;
use super::options::options;
use super::{Answer, Request};
use crate::app::coach::hint;
use crate::app::play::resume::{self, ChannelState, Resumed};
use crate::app::play::start::{self, Opponent};
use crate::app::play::tap::{self, TapOutcome, TapSource};
use crate::app::{GameView, Refusal, Result, Tap};
use crate::chat::{Access, Audience, MessageRef};
use crate::discord::inbound::Person;
use crate::discord::messages::TappedBoard;
use crate::discord::rest::routes::Route;
use crate::discord::rest::{Error, Gone, RestClient};
use crate::engine::Level;
use crate::game::{
    Clock, Deal, Difficulty, FirstMover, Game, GameChoices, GameId, GameOptions, Player, Stakes,
    Stones,
};
use crate::pending::{Reply, Subject};
use crate::rules::{GameKind, Rules};
use crate::view::notice::{self, Notice};
use crate::view::{GameButton, board, say};

pub const PLAY: Command<PlayOptions> = Command {
    name: "play",
    description: || say!("command-play"),
    audience: |options| Audience::of(options.private == Some(true)),
    handler: |request, options| Box::pin(play(request, options)),
};

options! {
    struct PlayOptions {
        level: Option<Difficulty> = say!("option-level"),
        game: Option<GameKind> = say!("option-game"),
        first: Option<FirstMover> = say!("option-first-or-me"),
        stones: Option<Stones> = say!("option-stones"),
        rules: Option<Rules> = say!("option-rules"),
        start: Option<Deal> = say!("option-start"),
        private: Option<bool> = say!("option-private"),
    }
}

async fn play(request: Request<'_>, given: PlayOptions) -> Result<Answer> {
    let PlayOptions { level, game, first, stones, rules, start, private } = given;
    let choices = GameChoices { game: game.unwrap_or_default(), rules, stones, deal: start };
    let options = GameOptions {
        first: first.unwrap_or(FirstMover::Me),
        is_private: private == Some(true),
        ..choices.options()?
    };
    start_game(request, Opponent::Computer(level), options).await
}

pub const CHALLENGE: Command<ChallengeOptions> = Command {
    name: "challenge",
    description: || say!("command-challenge"),
    audience: |_| Audience::Everyone,
    handler: |request, options| Box::pin(challenge(request, options)),
};

options! {
    struct ChallengeOptions {
        opponent: Option<Person> = say!("option-opponent"),
        game: Option<GameKind> = say!("option-game"),
        first: Option<FirstMover> = say!("option-first-or-random"),
        clock: Option<Clock> = say!("option-clock"),
        stones: Option<Stones> = say!("option-stones"),
        rules: Option<Rules> = say!("option-rules"),
        start: Option<Deal> = say!("option-start"),
        rated: Option<bool> = say!("option-rated"),
    }
}

async fn challenge(request: Request<'_>, given: ChallengeOptions) -> Result<Answer> {
    let ChallengeOptions { opponent, game, first, clock, stones, rules, start, rated } = given;
    let choices = GameChoices { game: game.unwrap_or_default(), rules, stones, deal: start };
    let options = GameOptions {
        first: first.unwrap_or(FirstMover::Random),
        clock: clock.unwrap_or_default(),
        stakes: if rated == Some(false) { Stakes::Unrated } else { Stakes::Rated },
        ..choices.options()?
    };
    start_game(request, as_opponent(request, opponent), options).await
}

/// The entry in a member's context menu. Discord shows no description there.
pub const PLAY_MEMBER: Command<PlayMemberOptions> = Command {
    name: "Play Mancala",
    description: CHALLENGE.description,
    audience: |_| Audience::Everyone,
    handler: |request, PlayMemberOptions { target }| {
        let options = GameOptions { first: FirstMover::Random, ..GameOptions::default() };
        Box::pin(start_game(request, as_opponent(request, Some(target)), options))
    },
};

options! {
    struct PlayMemberOptions {
        target: Person = say!("option-opponent"),
    }
}

pub const RESUME: Command<()> = Command {
    name: "resume",
    description: || say!("command-resume", days = Game::DAYS_UNTIL_ABANDONED),
    audience: |()| Audience::Everyone,
    handler: |request, ()| Box::pin(resume_any(request)),
};

async fn resume_any(request: Request<'_>) -> Result<Answer> {
    let Request { context, caller, .. } = request;
    match &resume::open_games(context, caller).await?[..] {
        [] => Err(Refusal::NothingToResume.into()),
        [only] => resume_game(request, only.id).await,
        several => {
            Ok(request.navigate(board::resume::choice(several, caller.member.id, context.now())))
        }
    }
}

pub async fn on_button(
    request: Request<'_>,
    button: GameButton,
    message: MessageRef,
) -> Result<Answer> {
    let Request { context, caller, reply, .. } = request;
    match button {
        GameButton::Tap(tap) => apply_tap(request, tap, message).await,
        GameButton::Show(game) => resume_game(request, game).await,
        GameButton::Continue => resume_any(request).await,
        GameButton::Leave(game) => Ok(Answer::Update(board::resume::confirm_leaving(game))),
        GameButton::ConfirmLeave(game) => {
            Ok(final_board(&resume::leave(context, caller.member.id, game).await?))
        }
        GameButton::Claim(game) => Ok(final_board(&resume::claim(context, caller, game).await?)),
        GameButton::PlayRelaxed(kind) => {
            let options = GameOptions::standard(kind);
            start_game(request, Opponent::Player(Level::Relaxed.into()), options).await
        }
        GameButton::PlayMeanwhile(kind) => {
            let options = GameOptions { is_private: true, ..GameOptions::standard(kind) };
            start_game(request, Opponent::Computer(None), options).await
        }
        GameButton::OtherLevel(finished) => {
            let game = start::other_level(context, caller, finished, reply).await?;
            Ok(new_board(&game, reply))
        }
        GameButton::Practise(source, index) => {
            let game = start::practise(context, caller, source, index.into(), reply).await?;
            Ok(new_board(&game, reply))
        }
    }
}

async fn apply_tap(request: Request<'_>, tap: Tap, message: MessageRef) -> Result<Answer> {
    let Request { context, caller, reply, .. } = request;
    let source = TapSource { message, token: reply.token.clone() };
    let (mut view, outcome) = tap::tap(context, caller, tap, Some(&source)).await?;
    let mut private_notice = None;
    match outcome {
        TapOutcome::Done => {}
        TapOutcome::Renamed => tap::refresh_name(context, caller).await?,
        TapOutcome::Hint => view = hint::give(context, view).await?,
        TapOutcome::Refused(refusal) => {
            private_notice = Some(notice::screen(Notice::Refused(refusal)));
        }
        TapOutcome::Superseded => {
            return Ok(Answer::Update(board::superseded(&view.game, view.presentation.language)));
        }
    }
    Ok(Answer::Board(Box::new(TappedBoard { view, source }), private_notice))
}

pub fn as_opponent(request: Request<'_>, chosen: Option<Person>) -> Opponent {
    match chosen {
        None => Opponent::Player(Player::Vacant),
        Some(person) if person.member.id == request.bot.id => Opponent::Computer(None),
        Some(Person { is_bot: true, .. }) => Opponent::OtherBot,
        Some(person) => Opponent::Player(Player::Member(person.member)),
    }
}

pub async fn start_game(
    request: Request<'_>,
    opponent: Opponent,
    options: GameOptions,
) -> Result<Answer> {
    let Request { context, caller, reply, .. } = request;
    let game = start::start(context, caller, opponent, options, Some(reply)).await?;
    Ok(new_board(&game, reply))
}

async fn resume_game(request: Request<'_>, id: GameId) -> Result<Answer> {
    let Request { context, caller, reply, outbox, .. } = request;
    let (game, resumed) =
        resume::resume(context, caller, id, reply, ChannelState::Unchecked).await?;
    if resumed == Resumed::Here {
        return Ok(new_board(&game, reply));
    }
    let user = caller.member.id;
    let screen = match what_is_gone(&outbox.rest, &game).await {
        Some(Gone::Channel) => {
            match resume::resume(context, caller, id, reply, ChannelState::Gone).await? {
                (game, Resumed::Here) => return Ok(new_board(&game, reply)),
                (game, Resumed::Elsewhere) => board::resume::channel_gone(&game, user),
            }
        }
        Some(_) => board::resume::elsewhere(&game, user, None),
        None => board::resume::elsewhere(&game, user, game.placement.message),
    };
    Ok(Answer::private(screen))
}

/// Asks Discord for the game's message. Returns `None` if it is there, or if that is unknown.
async fn what_is_gone(rest: &RestClient, game: &Game) -> Option<Gone> {
    let message =
        game.placement.message_ref().filter(|message| message.place.access >= Access::Edit)?;
    match rest.send(&Route::Channel(message.place.channel, message.id).get()).await {
        Err(Error::Gone(gone)) => Some(gone),
        _ => None,
    }
}

fn new_board(game: &Game, reply: &Reply) -> Answer {
    Answer::Post(reply.key(Subject::Board(game.id)))
}

/// A copy of the board without buttons, for a game that was ended from another channel.
fn final_board(view: &GameView) -> Answer {
    let mut screen = board::screen(&view.game, &view.presentation);
    screen.buttons.clear();
    screen.language = None;
    Answer::Update(screen)
}
