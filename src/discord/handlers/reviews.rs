//! Reviews and replays.

use crate::app::coach::queue;
use crate::app::records::preferences;
use crate::app::{self, Caller, Refusal, Result, SearchPool, languages};
use crate::chat::InteractionToken;
use crate::discord::delivery::reviews::summary;
use crate::discord::delivery::{Answer, Audience, Response};
use crate::game::{self, GameId};
use crate::pending::{SlowRequest, Task};
use crate::store::Store;
use crate::view::ReviewPage;
use crate::view::coach::{replay, review, step};

/// A review that has yet to be worked out shows its progress meanwhile.
pub async fn open(
    store: &Store,
    searches: &SearchPool,
    caller: &Caller,
    id: GameId,
    token: InteractionToken,
) -> Result<Answer> {
    let game = app::coach::review::finished_game(store, caller, id).await?;
    let user = caller.member.id;
    let Some(found) = app::coach::review::find(store, &game).await? else {
        let request =
            SlowRequest { user, token, language: Some(languages::own(store, caller).await?) };
        let owed =
            queue::join(store, caller, &game, Task::Review(request), Refusal::TooManyReviews)
                .await?;
        return Ok(Answer::private(review::progress(0)).owing(owed));
    };
    Ok(Answer::private(summary(store, searches, &game, &found, user).await?))
}

pub async fn turn(
    store: &Store,
    searches: &SearchPool,
    caller: &Caller,
    id: GameId,
    page: ReviewPage,
) -> Result<Answer> {
    let game = app::coach::review::finished_game(store, caller, id).await?;
    let found = app::coach::review::find(store, &game).await?.ok_or(game::Refusal::NotNow)?;
    let reader = game.play.side_of(caller.member.id);
    let style = preferences::read(store, caller.member.id).await?.style;
    let index = match page {
        ReviewPage::Summary => None,
        ReviewPage::Move { index } | ReviewPage::Jump { index } => Some(index.into()),
        ReviewPage::Mistake { from } => found.next_mistake(&game.play.history, reader, from.into()),
        ReviewPage::Explore { index, pits } => {
            let explored =
                app::coach::review::explore(searches, &game, index.into(), &pits).await?;
            return Ok(Answer::update(step::explored(&game, index, &explored, style)));
        }
    };
    Ok(Answer::update(match index {
        Some(index) => {
            let examined = app::coach::review::step(searches, &game, &found, index).await?;
            step::played(&game, &found, &examined, reader, style)
        }
        None => summary(store, searches, &game, &found, caller.member.id).await?,
    }))
}

pub async fn replay(
    store: &Store,
    caller: &Caller,
    id: GameId,
    audience: Audience,
    token: InteractionToken,
) -> Result<Answer> {
    let game = app::coach::review::finished_game(store, caller, id).await?;
    let user = caller.member.id;
    let request = |language| SlowRequest { user, token, language: Some(language) };
    let task = match audience {
        Audience::Caller => Task::Replay(request(languages::own(store, caller).await?)),
        Audience::Everyone => Task::SharedReplay(request(languages::shared(store, caller).await?)),
    };
    let owed = queue::join(store, caller, &game, task, Refusal::TooManyReplays).await?;
    Ok(Answer { response: Response::Say(audience, replay::progress()), owed })
}
