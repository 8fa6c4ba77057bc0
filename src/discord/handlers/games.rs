//! Starting, playing and finding games.

use crate::app::coach::hint;
use crate::app::play::games::Changed;
use crate::app::play::resume::{Channel, Resumed};
use crate::app::play::start::Opponent;
use crate::app::play::tap::{Source, TapOutcome};
use crate::app::play::{names, resume, start, tap};
use crate::app::{Refusal, Result, SearchPool, Tap, Visit};
use crate::discord::delivery::boards::Reached;
use crate::discord::delivery::{Answer, Outbox, Response, Sends, TappedBoard, boards};
use crate::game::{GameId, Options};
use crate::pending::Reply;
use crate::store::Store;
use crate::view::notice::Notice;
use crate::view::{Screen, board, notice};

pub async fn start(
    store: &Store,
    visit: &Visit,
    opponent: Opponent,
    options: Options,
    reply: &Reply,
) -> Result<Answer> {
    start::start(store, visit, opponent, options, Some(reply)).await.map(new_board)
}

pub async fn next_level(
    store: &Store,
    visit: &Visit,
    won: GameId,
    reply: &Reply,
) -> Result<Answer> {
    start::next_level(store, visit, won, reply).await.map(new_board)
}

pub async fn practise(
    store: &Store,
    visit: &Visit,
    source: GameId,
    index: u16,
    reply: &Reply,
) -> Result<Answer> {
    start::practise(store, visit, source, index.into(), reply).await.map(new_board)
}

pub async fn tap(
    store: &Store,
    searches: &SearchPool,
    visit: &Visit,
    tap: Tap,
    source: Source,
) -> Result<Answer> {
    let Changed { mut shown, outcome, mut owed } =
        tap::tap(store, visit, tap, Some(&source)).await?;
    let aside = match outcome {
        TapOutcome::Superseded => {
            return Ok(Answer::update(board::superseded(&shown.game, shown.presentation.language)));
        }
        TapOutcome::Hint => {
            let hinted = hint::give(store, searches, shown, visit.now).await?;
            shown = hinted.shown;
            owed.extend(hinted.owed);
            None
        }
        TapOutcome::Redraw { is_renamed } => {
            if is_renamed {
                owed.extend(names::refresh(store, visit).await?);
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
    visit: &Visit,
    reply: &Reply,
) -> Result<Answer> {
    match &resume::open_games(store, visit).await?[..] {
        [] => Err(Refusal::NothingToResume.into()),
        [only] => resume(store, outbox, sends, visit, only.id, reply).await,
        several => Ok(Answer::private(board::resume::choice(several, visit.member.id, visit.now))),
    }
}

pub async fn resume(
    store: &Store,
    outbox: &Outbox,
    sends: &Sends,
    visit: &Visit,
    id: GameId,
    reply: &Reply,
) -> Result<Answer> {
    let mut resumed = resume::resume(store, visit, id, reply, Channel::Unchecked).await?;
    if resumed.outcome == Resumed::Here {
        return Ok(new_board(resumed));
    }
    let (reached, redraw) = boards::probe(store, outbox, sends, id, visit.now).await?;
    let reached = reached.unwrap_or(Reached::NoWay);
    if reached == Reached::ChannelIsGone {
        resumed = resume::resume(store, visit, id, reply, Channel::Gone).await?;
    }
    let game = &resumed.shown.game;
    let user = visit.member.id;
    let answer = match (resumed.outcome, reached) {
        (Resumed::Here, _) => new_board(resumed),
        (_, Reached::ChannelIsGone) => Answer::private(board::resume::channel_gone(game, user)),
        (_, reached) => {
            let message = game.posting.message.filter(|_| reached != Reached::MessageIsGone);
            Answer::private(board::resume::elsewhere(game, user, message))
        }
    };
    Ok(answer.owing(redraw))
}

pub async fn leave(store: &Store, visit: &Visit, id: GameId) -> Result<Answer> {
    resume::leave(store, visit, id).await.map(ended_from_elsewhere)
}

pub async fn claim(store: &Store, visit: &Visit, id: GameId) -> Result<Answer> {
    resume::claim(store, visit, id).await.map(ended_from_elsewhere)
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
