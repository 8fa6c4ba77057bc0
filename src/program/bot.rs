//! Puts the bot together, and runs it until it is stopped.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::num::NonZero;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{sleep, timeout};
use tracing::{info, warn};

use crate::app::{Context, queues, uptime};
use crate::discord::inbound::endpoint::{self, Endpoint};
use crate::discord::inbound::gateway::Gateway;
use crate::discord::inbound::{OnInteraction, liveness};
use crate::discord::messages::Reconciler;
use crate::discord::{Account, Credentials, Dispatcher, Metrics};
use crate::jobs::{DailyBackups, Worker};
use crate::pending::Queue;

/// How long a shutdown waits for answers, jobs and messages in flight.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(3);
const SHUTDOWN_POLL_INTERVAL: Duration = Duration::from_millis(50);

/// How interactions arrive.
pub enum Inbound {
    Gateway(Credentials),
    Endpoint(SocketAddr),
    /// A test receives the handler, and calls it with its own interactions.
    #[cfg(test)]
    Simulated(tokio::sync::oneshot::Sender<OnInteraction>),
}

pub struct Bot {
    pub context: Arc<Context>,
    pub account: Arc<Account>,
    /// Whether no other process is serving the database.
    pub is_exclusive: bool,
    pub backups: Option<DailyBackups>,
    pub metrics: Metrics,
    /// The pause before each move of the computer's, so that a player can follow its turn.
    pub pace: Duration,
    pub taps_per_second: Option<NonZero<u32>>,
}

impl Bot {
    /// Answers interactions until `stop` resolves or Discord rejects the token. Dropping the future
    /// is like a crash: work in flight is left for the next process.
    pub async fn run(self, inbound: Inbound, stop: impl Future) -> anyhow::Result<()> {
        self.log_start(&inbound);
        queues::prepare(&self.context).await?;
        if self.is_exclusive {
            uptime::record_down(&self.context).await?;
            queues::take_over(&self.context).await?;
        }
        let reconciler =
            Arc::new(Reconciler::new(Arc::clone(&self.context), self.account.outbox()));
        let metrics = self.metrics.clone();
        let dispatcher =
            Dispatcher::new(&self.account, Arc::clone(&reconciler), self.taps_per_second, metrics);
        let _cancels_when_dropped = dispatcher.cancel_on_drop();

        let mut background = pin!(self.work_in_background(&reconciler));
        let outcome = tokio::select! {
            biased;
            never = &mut background => match never {},
            outcome = self.take_interactions(inbound, dispatcher.on_interaction(), stop) => outcome,
        };
        info!("Stopping");
        self.metrics.set_connected(false);
        tokio::select! {
            biased;
            never = background => match never {},
            finished = timeout(SHUTDOWN_GRACE, self.finish_short_work(&dispatcher)) => if finished.is_err() {
                info!("Some work is left for the next start, or for another process");
            },
        }
        outcome
    }

    fn log_start(&self, inbound: &Inbound) {
        let account = &self.account;
        if let Err(error) = account.check_application(matches!(inbound, Inbound::Endpoint(_))) {
            warn!("{error}");
        }
        for warning in account.install_warnings() {
            warn!("{warning}");
        }
        info!(
            "Signed in as {}. Invite the bot to a server: {}",
            account.name(),
            account.invite_link()
        );
    }

    async fn work_in_background(&self, reconciler: &Arc<Reconciler>) -> Infallible {
        let markdown = &reconciler.outbox.markdown;
        let peers = (!self.is_exclusive).then_some(&*self.context);
        let work =
            |queue| Worker { queue, reconciler: Arc::clone(reconciler), pace: self.pace }.run();
        let (never, ..) = tokio::join!(
            biased;
            work(Queue::Jobs),
            work(Queue::Messages),
            work(Queue::Bulk),
            self.back_up_daily(),
            self.account.sync_commands(markdown),
            self.account.sync_tiles(&markdown.tiles, peers),
        );
        never
    }

    async fn back_up_daily(&self) {
        if let Some(backups) = &self.backups {
            backups.run(&self.context).await;
        }
    }

    async fn take_interactions(
        &self,
        inbound: Inbound,
        on_interaction: OnInteraction,
        stop: impl Future,
    ) -> anyhow::Result<()> {
        let context = &self.context;
        match inbound {
            Inbound::Gateway(credentials) => {
                let gateway = Gateway {
                    credentials: &credentials,
                    rest: &self.account.rest,
                    context,
                    metrics: &self.metrics,
                    on_interaction,
                };
                tokio::select! {
                    Err(rejection) = gateway.run() => Err(rejection),
                    _ = stop => Ok(()),
                }
            }
            Inbound::Endpoint(address) => {
                let key = self.account.application.verify_key.as_deref().unwrap_or_default();
                let endpoint = Endpoint {
                    verifier: endpoint::verifier(key)?,
                    clock: Arc::clone(&context.clock),
                    metrics: self.metrics.clone(),
                    on_interaction,
                };
                tokio::select! {
                    ended = endpoint.run(address, stop) => ended,
                    never = liveness::run_heartbeat(context) => match never {},
                }
            }
            #[cfg(test)]
            Inbound::Simulated(test) => {
                test.send(on_interaction).ok();
                stop.await;
                Ok(())
            }
        }
    }

    async fn finish_short_work(&self, dispatcher: &Dispatcher) {
        dispatcher.drain().await;
        while queues::has_short_work(&self.context).await.unwrap_or(false) {
            sleep(SHUTDOWN_POLL_INTERVAL).await;
        }
    }
}
