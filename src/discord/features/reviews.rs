//! Reviews, analyses and replays.

use super::command::Command;
use super::options::{PositionText, options};
use super::{Answer, Request};
use crate::app::coach::pages::{self, Reader};
use crate::app::coach::review::ReviewedGame;
use crate::app::coach::{gate, queue, review};
use crate::app::{Result, languages};
use crate::chat::{Audience, Language};
use crate::coach::{AnalysisPosition, Reading, Transcript};
use crate::game::GameId;
use crate::pending::{GameRequest, Job, Requester, Sharer};
use crate::rules::{GameKind, Rules};
use crate::view::coach::replay;
use crate::view::coach::review::ReviewProgress;
use crate::view::{self, ReviewButton, say};

pub const ANALYSE: Command<AnalyseOptions> = Command {
    name: "analyse",
    description: || say!("command-analyse"),
    audience: |_| Audience::Caller,
    handler: |request, options| Box::pin(analyse(request, options)),
};

options! {
    struct AnalyseOptions {
        position: PositionText = say!("option-position"),
        game: Option<GameKind> = say!("option-game"),
        rules: Option<Rules> = say!("option-rules"),
    }
}

async fn analyse(request: Request<'_>, options: AnalyseOptions) -> Result<Answer> {
    let AnalyseOptions { position: PositionText(typed), game, rules } = options;
    let Transcript { history, other_readings } = match Transcript::read(&typed, game, rules) {
        Ok(transcript) => transcript,
        Err(cause) => return Ok(Answer::private(view::coach::analysis::unreadable(&cause))),
    };
    if history.board().is_over() {
        return Ok(Answer::private(view::coach::analysis::finished(
            &history,
            reader(request).await?,
        )));
    }
    start_analysis(request, AnalysisPosition::of(history.board()), other_readings).await
}

async fn start_analysis(
    request: Request<'_>,
    root: AnalysisPosition,
    readings: Vec<Reading>,
) -> Result<Answer> {
    let Request { context, caller, .. } = request;
    pages::ensure_analysable(&gate::load(context, caller.member.id).await?, root)?;
    let reader = reader(request).await?;
    let job = Job::Analysis(requester(request, reader.language), root, readings);
    queue::enqueue(context, caller, &job).await?;
    let screen = view::coach::analysis::progress(root, reader);
    Ok(Answer::Progress(Audience::Caller, screen, job.key()))
}

pub async fn on_button(request: Request<'_>, button: ReviewButton) -> Result<Answer> {
    let Request { context, caller, .. } = request;
    match button {
        ReviewButton::Open(game) => open_review(request, game).await,
        ReviewButton::Page(page) => {
            let opens_a_message = page.opens_a_message();
            let content = pages::content(context, caller, page).await?;
            let screen = view::coach::page(&content, reader(request).await?);
            Ok(if opens_a_message { Answer::private(screen) } else { Answer::Update(screen) })
        }
        // Someone who listed the stores last may also have reversed a row.
        ReviewButton::Analyse(root) => start_analysis(request, root, vec![Reading::Reversed]).await,
        ReviewButton::Replay(game) => {
            review::finished_game(context, caller, game).await?;
            animate(request, game, Audience::Caller, Job::Replay).await
        }
        ReviewButton::ShareReplay(game) => {
            review::finished_game(context, caller, game).await?;
            animate(request, game, Audience::Everyone, Job::SharedReplay).await
        }
        ReviewButton::Watch(game, moves) => {
            review::visible_game(context, caller, game).await?;
            animate(request, game, Audience::Caller, |slow| Job::Watch(slow, moves)).await
        }
    }
}

/// Shows the review if it is stored. Otherwise queues it, and shows its progress.
async fn open_review(request: Request<'_>, id: GameId) -> Result<Answer> {
    let Request { context, caller, .. } = request;
    let game = review::reviewable_game(context, caller, id).await?;
    if let Some(review) = review::find(context, &game).await? {
        let user = caller.member.id;
        let reviewed = ReviewedGame { game, review, gate: gate::load(context, user).await? };
        let summary = pages::summary(context, reviewed, user).await?;
        return Ok(Answer::private(view::coach::page(&summary, reader(request).await?)));
    }
    let job = Job::Review(slow_request(request, id, Audience::Caller).await?);
    let ahead = queue::enqueue(context, caller, &job).await?;
    let screen = view::coach::review::progress(ReviewProgress::Waiting { ahead });
    Ok(Answer::Progress(Audience::Caller, screen, job.key()))
}

/// Queues a `job` that draws an animation of the game, and shows a placeholder.
async fn animate(
    request: Request<'_>,
    game: GameId,
    audience: Audience,
    job: impl FnOnce(GameRequest) -> Job,
) -> Result<Answer> {
    let job = job(slow_request(request, game, audience).await?);
    queue::enqueue(request.context, request.caller, &job).await?;
    Ok(Answer::Progress(audience, replay::progress(), job.key()))
}

async fn reader(Request { context, caller, .. }: Request<'_>) -> Result<Reader> {
    let language = languages::own(context, caller).await?;
    pages::reader(context, caller.member.id, language).await
}

async fn slow_request(
    request: Request<'_>,
    game: GameId,
    audience: Audience,
) -> Result<GameRequest> {
    let Request { caller, reply, .. } = request;
    let language = request.language_for(audience).await?;
    let sharer = Sharer { server: reply.place.guild, member: caller.member.clone() };
    Ok(GameRequest {
        requester: requester(request, language),
        game,
        sharer: (audience == Audience::Everyone).then_some(sharer),
    })
}

fn requester(Request { caller, reply, .. }: Request<'_>, language: Language) -> Requester {
    let token = reply.token.clone();
    Requester { interaction: reply.interaction, user: caller.member.id, token, language }
}
