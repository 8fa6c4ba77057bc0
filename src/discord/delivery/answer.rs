//! What a handler answers with, and sending it.

use super::error::Result;
use super::outbox::Outbox;
use super::posts;
use super::posts::Poster;
use super::responder::{Audience, Deferral, Responder};
use super::sends::Sender;
use crate::app::play::tap::Source;
use crate::app::{self, GameView};
use crate::chat::{Access, Timestamp};
use crate::discord::rest;
use crate::pending::{Task, Work};
use crate::store::Store;
use crate::view::{Screen, board};

#[derive(Debug)]
pub struct Answer {
    pub response: Response,
    /// Begun once the response has been sent, or has failed.
    pub owed: Vec<Work>,
}

#[derive(Debug)]
pub enum Response {
    /// The interaction has come before, and was answered then.
    Nothing,
    /// A new message.
    Say(Audience, Screen),
    /// A new private message, whose file could take longer to send than Discord waits for.
    Upload(Screen),
    /// Replaces the tapped message.
    Update(Screen),
    Board(Box<TappedBoard>),
    /// Gives a game a new message. A [`Task::FindReply`] is among what is owed.
    NewBoard(Box<GameView>),
}

/// A tapped board that is to be brought up to date.
#[derive(Debug)]
pub struct TappedBoard {
    pub shown: GameView,
    pub source: Source,
    /// What the player is then told privately.
    pub aside: Option<Screen>,
}

impl Answer {
    pub fn private(screen: Screen) -> Self {
        Response::Say(Audience::Caller, screen).into()
    }

    pub fn update(screen: Screen) -> Self {
        Response::Update(screen).into()
    }

    /// A screen whose language is still to be chosen, and who will see it. A handler that updates a
    /// public message chooses for itself.
    pub fn screen_without_language(&mut self) -> Option<(Audience, &mut Screen)> {
        let (audience, screen) = match &mut self.response {
            Response::Say(audience, screen) => (*audience, screen),
            Response::Upload(screen) | Response::Update(screen) => (Audience::Caller, screen),
            Response::Board(tapped) => (Audience::Caller, tapped.aside.as_mut()?),
            Response::Nothing | Response::NewBoard(_) => return None,
        };
        screen.language.is_none().then_some((audience, screen))
    }

    pub fn owing(mut self, owed: impl IntoIterator<Item = Work>) -> Self {
        self.owed.extend(owed);
        self
    }
}

impl From<Response> for Answer {
    fn from(response: Response) -> Self {
        Self { response, owed: Vec::new() }
    }
}

/// Sends the response, and leaves in `owed` whatever that has not done. `sender` is for a tap on a
/// game, and was made before the game was read.
pub async fn deliver(
    store: &Store,
    outbox: &Outbox,
    responder: &mut Responder<'_>,
    sender: Option<Sender<'_>>,
    Answer { response, owed }: &mut Answer,
    now: Timestamp,
) -> Result<()> {
    let sent = match &*response {
        Response::Nothing => Ok(()),
        Response::Say(audience, screen) => {
            responder.say(*audience, screen).await.map(drop).map_err(Into::into)
        }
        Response::Upload(screen) => {
            responder.defer(Deferral::Silent).await;
            responder.say(Audience::Caller, screen).await.map(drop).map_err(Into::into)
        }
        Response::Update(screen) => responder.update(screen).await.map_err(Into::into),
        Response::Board(tapped) => {
            let sender = sender.as_ref().expect("only a tap on a game is answered with its board");
            update_board(store, responder, sender, tapped, owed, now).await
        }
        Response::NewBoard(shown) => new_board(store, outbox, responder, shown, owed, now).await,
    };
    if let Some(sender) = sender {
        owed.extend(sender.finish(store).await);
    }
    sent
}

async fn update_board(
    store: &Store,
    responder: &mut Responder<'_>,
    sender: &Sender<'_>,
    TappedBoard { shown: GameView { game, presentation }, source, aside }: &TappedBoard,
    owed: &mut Vec<Work>,
    now: Timestamp,
) -> Result<()> {
    let is_owed =
        owed.extract_if(.., |work| work.task == Task::ShowBoard && work.game == game.id).count()
            > 0;
    let screen = board::screen(game, presentation);
    let was_deferred = responder.has_called_back();
    let sent = sender.send(game.version, is_owed, responder.update(&screen)).await;
    match &sent {
        // Where the channel serves, a stale tap's token is not worth a write.
        Ok(()) if !is_owed && owed.is_empty() && source.post.place.access == Access::Post => {}
        Ok(()) => app::play::posts::note_answered(store, game.id, &source.token(true)),
        Err(refusal) if refusal.is_final() => {
            app::play::posts::note_dead(store, game.id, &source.token)
        }
        // Only an edit can land this late. Discord refuses a callback that does.
        Err(rest::Error::Unanswered(_)) if was_deferred => {
            app::owed::recheck_later(store, game, now).await?
        }
        Err(_) => {}
    }
    sent?;
    if let Some(aside) = aside {
        responder.say(Audience::Caller, aside).await?;
    }
    Ok(())
}

async fn new_board(
    store: &Store,
    outbox: &Outbox,
    responder: &mut Responder<'_>,
    GameView { game, presentation }: &GameView,
    owed: &mut Vec<Work>,
    now: Timestamp,
) -> Result<()> {
    let find_reply = owed.iter().enumerate().find_map(|(index, work)| match &work.task {
        Task::FindReply { reply, ping } => Some((index, reply, *ping)),
        _ => None,
    });
    let Some((index, reply, ping)) = find_reply else { return Ok(()) };
    let poster = Poster { store, outbox, work: owed[index].clone(), now };
    let screen = posts::pinging(store, game, board::screen(game, presentation), ping).await?;
    let audience = Audience::of(game.placement.is_private);
    let following = if responder.can_become(audience, &screen) {
        let Some(receipt) = responder.say(audience, &screen).await? else { return Ok(()) };
        poster.adopt_by_token(game, receipt, reply, true).await?
    } else {
        poster.replace_placeholder(&responder.use_up_placeholder().await?, reply, ping).await?
    };
    owed.splice(index..=index, following);
    Ok(())
}
