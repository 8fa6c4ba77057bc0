//! What is done for each kind of job.

use std::time::Duration;

use super::{slow_answers, tournament, turn};
use crate::app::play::clocks;
use crate::app::server::{daily, daily_content, seasons};
use crate::app::tournaments::running;
use crate::app::{self, Refusal, pruning, queues};
use crate::chat::{Audience, Timestamp};
use crate::coach::Day;
use crate::discord::messages::{Error, Reconciler, Result};
use crate::pending::{Job, QueueKey};

/// Runs a job that this process has leased. After an error it is still leased.
pub async fn run(reconciler: &Reconciler, pace: Duration, key: &QueueKey) -> Result<()> {
    let context = &*reconciler.context;
    let Some(job) = queues::load_job(context, key).await? else { return Ok(()) };
    let again_at = match run_job(reconciler, pace, job).await {
        // Its players have deleted their data.
        Err(Error::App(app::Error::Refused(Refusal::UnknownGame))) => None,
        outcome => outcome?,
    };
    Ok(queues::finish_job(context, key, again_at).await?)
}

/// Returns when to run it again, if ever.
async fn run_job(reconciler: &Reconciler, pace: Duration, job: Job) -> Result<Option<Timestamp>> {
    let Reconciler { context, outbox, .. } = reconciler;
    // The message that the answer was to go on can no longer be edited.
    if job.requester().is_some_and(|requester| requester.token.has_expired(context.now())) {
        return Ok(None);
    }
    match job {
        Job::CheckClock(game) => return Ok(clocks::check(context, game).await?),
        Job::AdvanceTournament(id) => return tournament::advance(context, outbox, id).await,
        Job::DailyPost(guild) => return Ok(daily::post_if_due(context, guild).await?),
        Job::EndSeason(guild) => return Ok(seasons::close_if_due(context, guild).await?),
        Job::CountSolvers { guild, midnight } => {
            return Ok(daily_content::count_solvers(context, guild, Day::of(midnight)).await?);
        }
        Job::Prune => return Ok(Some(pruning::prune(context).await?)),
        Job::PlayTurn(game) => turn::play(context, pace, game).await?,
        Job::Forfeit(game) => clocks::forfeit(context, game).await?,
        Job::OfferRematches(id) => running::offer_rematches(context, id).await?,
        Job::Review(request) => slow_answers::review(context, outbox, &request).await?,
        Job::Analysis(requester, root) => {
            slow_answers::analysis(context, outbox, &requester, root).await?;
        }
        Job::Replay(request) => {
            slow_answers::replay(context, outbox, &request, Audience::Caller).await?;
        }
        Job::Watch(request, moves) => slow_answers::watch(context, outbox, &request, moves).await?,
        Job::SharedReplay(request) => {
            slow_answers::replay(context, outbox, &request, Audience::Everyone).await?;
        }
    }
    Ok(None)
}
