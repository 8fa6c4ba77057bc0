//! Starting, playing and finding games.

use super::answer::Answer;
use crate::app::coach::hint;
use crate::app::play::names;
use crate::app::play::resume::{self, Channel, Resumed};
use crate::app::play::start::{self, Opponent};
use crate::app::play::tap::{self, Source, TapOutcome};
use crate::app::{Caller, Context, GameView, Refusal, Result, Tap};
use crate::chat::Access;
use crate::discord::messages::TappedBoard;
use crate::discord::rest::routes::Route;
use crate::discord::rest::{Error, Gone, Rest};
use crate::game::{Game, GameId, Options};
use crate::pending::{Reply, Subject};
use crate::view::board;
use crate::view::notice::{self, Notice};

pub async fn start(
    context: &Context,
    caller: &Caller,
    opponent: Opponent,
    options: Options,
    reply: &Reply,
) -> Result<Answer> {
    let game = start::start(context, caller, opponent, options, Some(reply)).await?;
    Ok(new_board(&game, reply))
}

pub async fn other_level(
    context: &Context,
    caller: &Caller,
    finished: GameId,
    reply: &Reply,
) -> Result<Answer> {
    let game = start::other_level(context, caller, finished, reply).await?;
    Ok(new_board(&game, reply))
}

pub async fn practise(
    context: &Context,
    caller: &Caller,
    source: GameId,
    index: u16,
    reply: &Reply,
) -> Result<Answer> {
    let game = start::practise(context, caller, source, index.into(), reply).await?;
    Ok(new_board(&game, reply))
}

pub async fn tap(context: &Context, caller: &Caller, tap: Tap, source: Source) -> Result<Answer> {
    let (mut view, outcome) = tap::tap(context, caller, tap, Some(&source)).await?;
    let mut aside = None;
    match outcome {
        TapOutcome::Done => {}
        TapOutcome::Renamed => names::refresh(context, caller).await?,
        TapOutcome::Hint => view = hint::give(context, view).await?,
        TapOutcome::Refused(refusal) => aside = Some(notice::screen(Notice::Refused(refusal))),
        TapOutcome::Superseded => {
            return Ok(Answer::Update(board::superseded(&view.game, view.presentation.language)));
        }
    }
    Ok(Answer::Board(Box::new(TappedBoard { view, source }), aside))
}

pub async fn resume_any(
    context: &Context,
    rest: &Rest,
    caller: &Caller,
    reply: &Reply,
) -> Result<Answer> {
    match &resume::open_games(context, caller).await?[..] {
        [] => Err(Refusal::NothingToResume.into()),
        [only] => resume(context, rest, caller, only.id, reply).await,
        several => {
            Ok(Answer::private(board::resume::choice(several, caller.member.id, context.now())))
        }
    }
}

pub async fn resume(
    context: &Context,
    rest: &Rest,
    caller: &Caller,
    id: GameId,
    reply: &Reply,
) -> Result<Answer> {
    let (game, resumed) = resume::resume(context, caller, id, reply, Channel::Unchecked).await?;
    if resumed == Resumed::Here {
        return Ok(new_board(&game, reply));
    }
    let user = caller.member.id;
    let screen = match what_is_gone(rest, &game).await {
        Some(Gone::Channel) => {
            match resume::resume(context, caller, id, reply, Channel::Gone).await? {
                (game, Resumed::Here) => return Ok(new_board(&game, reply)),
                (game, Resumed::Elsewhere) => board::resume::channel_gone(&game, user),
            }
        }
        Some(_) => board::resume::elsewhere(&game, user, None),
        None => board::resume::elsewhere(&game, user, game.placement.message),
    };
    Ok(Answer::private(screen))
}

pub async fn leave(context: &Context, caller: &Caller, id: GameId) -> Result<Answer> {
    Ok(ended_from_elsewhere(&resume::leave(context, caller.member.id, id).await?))
}

pub async fn claim(context: &Context, caller: &Caller, id: GameId) -> Result<Answer> {
    Ok(ended_from_elsewhere(&resume::claim(context, caller, id).await?))
}

fn new_board(game: &Game, reply: &Reply) -> Answer {
    Answer::Post(reply.key(Subject::Board(game.id)))
}

/// Asks Discord for the game's message. `None` if it is there, or if that cannot be told.
async fn what_is_gone(rest: &Rest, game: &Game) -> Option<Gone> {
    let message =
        game.placement.message_ref().filter(|message| message.place.access >= Access::Edit)?;
    match rest.send(&Route::Channel(message.place.channel, message.id).get()).await {
        Err(Error::Gone(gone)) => Some(gone),
        _ => None,
    }
}

/// The reconciler redraws the game's own message. This is a copy of it without buttons.
fn ended_from_elsewhere(view: &GameView) -> Answer {
    let mut screen = board::screen(&view.game, &view.presentation);
    screen.buttons.clear();
    screen.language = None;
    Answer::Update(screen)
}
