//! Reviews and replays.

use std::ops::Range;

use super::answer::Answer;
use crate::app::coach::{queue, review};
use crate::app::records::preferences;
use crate::app::{Caller, Context, Result, languages};
use crate::chat::UserId;
use crate::coach::Review;
use crate::discord::messages::Audience;
use crate::game::{self, Game, GameId};
use crate::pending::{Job, Reply, Sharer, SlowRequest};
use crate::view::coach::{replay, step};
use crate::view::{self, ReviewPage, Screen};

/// A review that has yet to be worked out shows its progress meanwhile.
pub async fn open(context: &Context, caller: &Caller, id: GameId, reply: &Reply) -> Result<Answer> {
    let game = review::reviewable_game(context, caller, id).await?;
    if let Some(found) = review::find(context, &game).await? {
        return Ok(Answer::private(summary(context, &game, &found, caller.member.id).await?));
    }
    let job = Job::Review(slow_request(context, caller, id, Audience::Caller, reply).await?);
    queue::join(context, caller, &job).await?;
    Ok(Answer::Progress(Audience::Caller, view::coach::review::progress(0), job.key()))
}

pub async fn turn(
    context: &Context,
    caller: &Caller,
    id: GameId,
    page: ReviewPage,
) -> Result<Answer> {
    let game = review::reviewable_game(context, caller, id).await?;
    let found = review::find(context, &game).await?.ok_or(game::Refusal::NotNow)?;
    let side = game.play.side_of(caller.member.id);
    let style = preferences::read(context, caller.member.id).await?.style;
    let index = match page {
        ReviewPage::Summary => None,
        ReviewPage::Move { index } | ReviewPage::Jump { index } | ReviewPage::Details { index } => {
            Some(index.into())
        }
        ReviewPage::Mistake { from } => found.next_mistake(&game.play.history, side, from.into()),
        ReviewPage::Explore { index, ref pits } => {
            let explored = review::explore(context, &game, index.into(), pits).await?;
            return Ok(Answer::Update(step::explored(&game, index, &explored, style)));
        }
    };
    let Some(index) = index else {
        return Ok(Answer::Update(summary(context, &game, &found, caller.member.id).await?));
    };
    let examined = review::step(context, &game, &found, index).await?;
    let language = languages::own(context, caller).await?;
    let reader = step::Reader { side, style, language };
    let screen = match page {
        ReviewPage::Details { .. } => step::details(&game, &found, &examined, reader),
        _ => step::played(&game, &found, &examined, reader),
    };
    Ok(Answer::Update(screen.in_language(language)))
}

pub async fn replay(
    context: &Context,
    caller: &Caller,
    id: GameId,
    audience: Audience,
    reply: &Reply,
) -> Result<Answer> {
    review::finished_game(context, caller, id).await?;
    let request = slow_request(context, caller, id, audience, reply).await?;
    let job = match audience {
        Audience::Caller => Job::Replay(request),
        Audience::Everyone => Job::SharedReplay(request),
    };
    queue::join(context, caller, &job).await?;
    Ok(Answer::Progress(audience, replay::progress(), job.key()))
}

pub async fn watch(
    context: &Context,
    caller: &Caller,
    id: GameId,
    moves: Range<usize>,
    reply: &Reply,
) -> Result<Answer> {
    review::visible_game(context, caller, id).await?;
    let request = slow_request(context, caller, id, Audience::Caller, reply).await?;
    let job = Job::Watch(request, moves);
    queue::join(context, caller, &job).await?;
    Ok(Answer::Progress(Audience::Caller, replay::progress(), job.key()))
}

pub async fn summary(
    context: &Context,
    game: &Game,
    found: &Review,
    reader: UserId,
) -> Result<Screen> {
    let style = preferences::read(context, reader).await?.style;
    let turning_points = review::turning_points(context, game, found).await?;
    let side = game.play.side_of(reader);
    Ok(view::coach::review::summary(game, found, &turning_points, side, style))
}

async fn slow_request(
    context: &Context,
    caller: &Caller,
    game: GameId,
    audience: Audience,
    reply: &Reply,
) -> Result<SlowRequest> {
    let language = match audience {
        Audience::Caller => languages::own(context, caller).await?,
        Audience::Everyone => languages::shared(context, caller).await?,
    };
    let user = caller.member.id;
    let sharer = Sharer { server: reply.place.guild, member: caller.member.clone() };
    Ok(SlowRequest {
        interaction: reply.interaction,
        game,
        user,
        sharer: (audience == Audience::Everyone).then_some(sharer),
        token: reply.token.clone(),
        language,
    })
}
