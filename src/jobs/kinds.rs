//! What is done for each kind of job.

use std::time::Duration;

use tokio::time::sleep;
use tracing::warn;

use super::slow_answers;
use crate::app::play::computer::{self, Extent};
use crate::app::play::{clocks, games};
use crate::app::server::{daily, seasons};
use crate::app::tournaments::{self, running};
use crate::app::{self, Context, Refusal, invitations, languages, pruning, queues};
use crate::chat::{Audience, Timestamp};
use crate::coach::Day;
use crate::discord::messages::{Error, Outbox, Reconciler, Result};
use crate::discord::rest::{self, routes};
use crate::game::{GameId, TournamentId};
use crate::pending::{Job, QueueKey};
use crate::tournament::ThreadState;
use crate::view::server::tournament::title;

/// Runs a job that this process has leased. After an error it is still leased.
pub async fn run(reconciler: &Reconciler, pace: Duration, key: &QueueKey) -> Result<()> {
    let context = &*reconciler.context;
    let Some(job) = queues::load_job(context, key).await? else { return Ok(()) };
    let again_at = match run_job(reconciler, pace, job).await {
        // The game was deleted with its players' data, so the job is done.
        Err(Error::App(app::Error::Refused(Refusal::UnknownGame))) => None,
        outcome => outcome?,
    };
    Ok(queues::finish_job(context, key, again_at).await?)
}

/// Runs the job, and returns when to run it again, if ever.
async fn run_job(reconciler: &Reconciler, pace: Duration, job: Job) -> Result<Option<Timestamp>> {
    let Reconciler { context, outbox, .. } = reconciler;
    // The token has expired, so the reply that was to show the result can no longer be edited.
    if job.requester().is_some_and(|requester| requester.token.has_expired(context.now())) {
        return Ok(None);
    }
    match job {
        Job::CheckClock(game) => return Ok(clocks::check(context, game).await?),
        Job::AdvanceTournament(id) => return advance_tournament(context, outbox, id).await,
        Job::DailyPost(guild) => return Ok(daily::post_if_due(context, guild).await?),
        Job::EndSeason(guild) => return Ok(seasons::close_if_due(context, guild).await?),
        Job::CountSolvers { guild, midnight } => {
            return Ok(daily::count_solvers(context, guild, Day::of(midnight)).await?);
        }
        Job::Prune => return Ok(Some(pruning::prune(context).await?)),
        Job::PlayTurn(game) => play_turn(context, pace, game).await?,
        Job::Forfeit(game) => clocks::forfeit(context, game).await?,
        Job::OfferRematches(id) => running::offer_rematches(context, id).await?,
        Job::RemindSubscribers(id) => invitations::remind_subscribers(context, id).await?,
        Job::Review(request) => slow_answers::review(context, outbox, &request).await?,
        Job::Analysis(requester, root, readings) => {
            slow_answers::analysis(context, outbox, &requester, root, &readings).await?;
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

async fn advance_tournament(
    context: &Context,
    outbox: &Outbox,
    id: TournamentId,
) -> Result<Option<Timestamp>> {
    let tournament = tournaments::load(context, id).await?;
    let venue = tournament.venue;
    if let Some(card) = venue.card()
        && venue.thread == ThreadState::Wanted
        && tournament.is_due_to_pair(context.now())
    {
        let language = languages::of_tournament(context, &tournament).await?;
        let request = routes::start_thread(card, &title(&tournament).plain(language));
        let thread = match outbox.rest.send(&request.with_retries()).await {
            Ok(_) | Err(rest::Error::AlreadyDone | rest::Error::AlreadyAcknowledged) => {
                ThreadState::Started
            }
            Err(error) => {
                warn!("cannot start a thread for this round: {error}");
                match error {
                    rest::Error::Retry(_) => ThreadState::Wanted,
                    _ => ThreadState::Unavailable,
                }
            }
        };
        running::set_thread(context, id, thread).await?;
    }
    Ok(running::advance(context, id).await?)
}

/// This many of the computer's sowings in a turn get an edit each, and the rest share one. That
/// keeps a long chain to a few seconds, and under Discord's limit of five edits in two seconds.
const SOWINGS_SHOWN_SINGLY: usize = 3;

/// Plays the computer's next sowing or the rest of its turn, or answers an offer to split. The
/// commit schedules any more.
async fn play_turn(context: &Context, pace: Duration, id: GameId) -> app::Result<()> {
    let game = games::load(context, id).await?.game;
    if !game.play.is_computer_due() {
        return Ok(());
    }
    let sown = game.play.history.sowings_this_turn();
    let has_own_frame = sown < SOWINGS_SHOWN_SINGLY && !pace.is_zero();
    let extent = if has_own_frame { Extent::OneSowing } else { Extent::RestOfTurn };
    let (plan, ()) = tokio::join!(computer::plan(context, &game, extent), sleep(pace));
    computer::play(context, &plan?).await?;
    Ok(())
}
