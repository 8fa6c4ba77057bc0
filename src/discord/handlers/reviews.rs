//! Reviews, analyses and replays.

use std::ops::Range;

use super::answer::Answer;
use crate::app::coach::pages::{self, PageRequest, Reader, Reviewed};
use crate::app::coach::{analysis, gate, queue, review};
use crate::app::{Caller, Context, Result, languages};
use crate::chat::Language;
use crate::coach::Study;
use crate::discord::messages::Audience;
use crate::game::GameId;
use crate::pending::{Asker, Job, Reply, Sharer, SlowRequest};
use crate::rules::Rulebook;
use crate::view;
use crate::view::coach::replay;
use crate::view::coach::review::Progress;

/// A review that has yet to be worked out shows its progress meanwhile.
pub async fn open(context: &Context, caller: &Caller, id: GameId, reply: &Reply) -> Result<Answer> {
    let game = review::reviewable_game(context, caller, id).await?;
    if let Some(review) = review::find(context, &game).await? {
        let user = caller.member.id;
        let reviewed = Reviewed::new(game, review, gate::of(context, user).await?);
        let summary = pages::summary(context.searches.admit(user)?, reviewed, user).await?;
        return Ok(Answer::private(view::coach::page(&summary, reader(context, caller).await?)));
    }
    let job = Job::Review(slow_request(context, caller, id, Audience::Caller, reply).await?);
    let ahead = queue::join(context, caller, &job).await?;
    let screen = view::coach::review::progress(Progress::Waiting { ahead });
    Ok(Answer::Progress(Audience::Caller, screen, job.key()))
}

pub async fn analyse(
    context: &Context,
    caller: &Caller,
    typed: &str,
    rulebook: Rulebook,
    reply: &Reply,
) -> Result<Answer> {
    let study = match typed.parse() {
        Ok(position) => Study { position, rulebook },
        Err(cause) => return Ok(Answer::private(view::coach::analysis::unreadable(&cause))),
    };
    analysis::ensure_allowed(&gate::of(context, caller.member.id).await?, study)?;
    let reader = reader(context, caller).await?;
    let job = Job::Analysis(asker(caller, reader.language, reply), study);
    queue::join(context, caller, &job).await?;
    let screen = view::coach::analysis::progress(study, reader);
    Ok(Answer::Progress(Audience::Caller, screen, job.key()))
}

pub async fn page(context: &Context, caller: &Caller, request: PageRequest) -> Result<Answer> {
    let opens_a_message = request.opens_a_message();
    let content = pages::content(context, caller, request).await?;
    let screen = view::coach::page(&content, reader(context, caller).await?);
    Ok(if opens_a_message { Answer::private(screen) } else { Answer::Update(screen) })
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

async fn reader(context: &Context, caller: &Caller) -> Result<Reader> {
    let language = languages::own(context, caller).await?;
    pages::reader(context, caller.member.id, language).await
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
    let sharer = Sharer { server: reply.place.guild, member: caller.member.clone() };
    Ok(SlowRequest {
        asker: asker(caller, language, reply),
        game,
        sharer: (audience == Audience::Everyone).then_some(sharer),
    })
}

fn asker(caller: &Caller, language: Language, reply: &Reply) -> Asker {
    let token = reply.token.clone();
    Asker { interaction: reply.interaction, user: caller.member.id, token, language }
}
