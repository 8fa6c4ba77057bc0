//! Starting, playing and finding games.

use crate::app::coach::hint;
use crate::app::play::games::Changed;
use crate::app::play::resume::{Channel, Resumed};
use crate::app::play::start::Opponent;
use crate::app::play::tap::{Source, TapOutcome};
use crate::app::play::{names, resume, start, tap};
use crate::app::{Caller, Refusal, Result, SearchPool, Tap};
use crate::discord::delivery::boards::Reached;
use crate::discord::delivery::{Answer, Outbox, Response, Sends, TappedBoard, boards};
use crate::game::{GameId, Options};
use crate::pending::Reply;
use crate::store::Store;
use crate::view::notice::Notice;
use crate::view::{Screen, board, notice};

pub async fn start(
    store: &Store,
    caller: &Caller,
    opponent: Opponent,
    options: Options,
    reply: &Reply,
) -> Result<Answer> {
    start::start(store, caller, opponent, options, Some(reply)).await.map(new_board)
}

pub async fn next_level(
    store: &Store,
    caller: &Caller,
    won: GameId,
    reply: &Reply,
) -> Result<Answer> {
    start::next_level(store, caller, won, reply).await.map(new_board)
}

pub async fn practise(
    store: &Store,
    caller: &Caller,
    source: GameId,
    index: u16,
    reply: &Reply,
) -> Result<Answer> {
    start::practise(store, caller, source, index.into(), reply).await.map(new_board)
}

pub async fn tap(
    store: &Store,
    searches: &SearchPool,
    caller: &Caller,
    tap: Tap,
    source: Source,
) -> Result<Answer> {
    let Changed { mut shown, outcome, mut owed } =
        tap::tap(store, caller, tap, Some(&source)).await?;
    let aside = match outcome {
        TapOutcome::Superseded => {
            return Ok(Answer::update(board::superseded(&shown.game, shown.presentation.language)));
        }
        TapOutcome::Hint => {
            let hinted = hint::give(store, searches, shown, caller.now).await?;
            shown = hinted.shown;
            owed.extend(hinted.owed);
            None
        }
        TapOutcome::Redraw { is_renamed } => {
            if is_renamed {
                owed.extend(names::refresh(store, caller).await?);
            }
            None
        }
        TapOutcome::RedrawAndRefuse(refusal) => Some(notice::screen(Notice::Refused(refusal))),
    };
    Ok(Answer { response: Response::Board(Box::new(TappedBoard { shown, source, aside })), owed })
}

pub async fn resume_any(
    store: &Store,
    outbox: &Outbox,
    sends: &Sends,
    caller: &Caller,
    reply: &Reply,
) -> Result<Answer> {
    match &resume::open_games(store, caller).await?[..] {
        [] => Err(Refusal::NothingToResume.into()),
        [only] => resume(store, outbox, sends, caller, only.id, reply).await,
        several => {
            Ok(Answer::private(board::resume::choice(several, caller.member.id, caller.now)))
        }
    }
}

pub async fn resume(
    store: &Store,
    outbox: &Outbox,
    sends: &Sends,
    caller: &Caller,
    id: GameId,
    reply: &Reply,
) -> Result<Answer> {
    let mut resumed = resume::resume(store, caller, id, reply, Channel::Unchecked).await?;
    if resumed.outcome == Resumed::Here {
        return Ok(new_board(resumed));
    }
    let (reached, redraw) = boards::probe(store, outbox, sends, id, caller.now).await?;
    let reached = reached.unwrap_or(Reached::NoWay);
    if reached == Reached::ChannelIsGone {
        resumed = resume::resume(store, caller, id, reply, Channel::Gone).await?;
    }
    let game = &resumed.shown.game;
    let user = caller.member.id;
    let answer = match (resumed.outcome, reached) {
        (Resumed::Here, _) => new_board(resumed),
        (_, Reached::ChannelIsGone) => Answer::private(board::resume::channel_gone(game, user)),
        (_, reached) => {
            let message = game.placement.message.filter(|_| reached != Reached::MessageIsGone);
            Answer::private(board::resume::elsewhere(game, user, message))
        }
    };
    Ok(answer.owing(redraw))
}

pub async fn leave(store: &Store, caller: &Caller, id: GameId) -> Result<Answer> {
    resume::leave(store, caller, id).await.map(ended_from_elsewhere)
}

pub async fn claim(store: &Store, caller: &Caller, id: GameId) -> Result<Answer> {
    resume::claim(store, caller, id).await.map(ended_from_elsewhere)
}

fn new_board<T>(Changed { shown, owed, .. }: Changed<T>) -> Answer {
    Answer { response: Response::NewBoard(Box::new(shown)), owed }
}

/// The game's own message is among what is owed. This is a copy of it without buttons.
fn ended_from_elsewhere(Changed { shown, owed, .. }: Changed) -> Answer {
    let screen = Screen {
        buttons: Vec::new(),
        language: None,
        ..board::screen(&shown.game, &shown.presentation)
    };
    Answer::update(screen).owing(owed)
}
