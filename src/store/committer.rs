//! Owns the writing connection, and lends it to one writer at a time.
//!
//! Writers that queue up share one `BEGIN IMMEDIATE` transaction and so one sync of the disk. Each
//! has a savepoint of its own, and none hears of success before the whole batch is committed.

use std::io;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use sqlx::{Connection, SqliteConnection};
use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::warn;

use super::{Error, Result};

/// Keeps the first of a batch from waiting long for the last.
const LARGEST_BATCH: usize = 32;
const QUEUE: usize = 256;

/// One failure may have to be told to a whole batch.
type Shared<T> = std::result::Result<T, Arc<Error>>;
type Borrower = oneshot::Sender<Shared<Loan>>;
type Receipt = oneshot::Sender<Shared<()>>;

pub struct Committer {
    borrowers: mpsc::Sender<Borrower>,
    stop: CancellationToken,
    task: TaskTracker,
}

/// The connection, inside a savepoint. Dropping it gives it back, and undoes what is not committed.
pub struct Loan {
    /// `None` only while the loan is being dropped.
    lent: Option<(SqliteConnection, oneshot::Sender<Returned>)>,
    receipt: Option<Receipt>,
}

struct Returned {
    connection: SqliteConnection,
    /// Set if the writer wants its changes kept.
    receipt: Option<Receipt>,
}

impl Committer {
    pub fn start(connection: SqliteConnection) -> Self {
        let (borrowers, queue) = mpsc::channel(QUEUE);
        let (stop, task) = (CancellationToken::new(), TaskTracker::new());
        task.spawn(serve(connection, queue, stop.clone()));
        task.close();
        Self { borrowers, stop, task }
    }

    pub async fn borrow(&self) -> Result<Loan> {
        let (borrower, loan) = oneshot::channel();
        self.borrowers.send(borrower).await.map_err(|_| Error::PoolClosed)?;
        heard(loan).await
    }

    /// Finishes the batch in hand, and closes the connection.
    pub async fn close(&self) {
        self.stop.cancel();
        self.task.wait().await;
    }
}

impl Loan {
    pub async fn commit(mut self) -> Result<()> {
        let (receipt, committed) = oneshot::channel();
        self.receipt = Some(receipt);
        drop(self);
        heard(committed).await
    }
}

async fn heard<T>(answer: oneshot::Receiver<Shared<T>>) -> Result<T> {
    answer.await.map_err(|_| Error::PoolClosed)?.map_err(|fault| io::Error::other(fault).into())
}

async fn serve(
    mut connection: SqliteConnection,
    mut queue: mpsc::Receiver<Borrower>,
    stop: CancellationToken,
) {
    while let Some(Some(first)) = stop.run_until_cancelled(queue.recv()).await {
        if let Err(fault) = execute(&mut connection, "BEGIN IMMEDIATE; SAVEPOINT loan").await {
            // The others would each wait out the same lock in turn.
            let waiting = std::iter::from_fn(|| queue.try_recv().ok());
            tell([first].into_iter().chain(waiting), || Err(Arc::clone(&fault)));
            continue;
        }
        connection = run_batch(connection, first, &mut queue).await;
    }
    if let Err(fault) = connection.close().await {
        warn!("the database was not closed cleanly: {fault}");
    }
}

async fn run_batch(
    mut connection: SqliteConnection,
    mut borrower: Borrower,
    queue: &mut mpsc::Receiver<Borrower>,
) -> SqliteConnection {
    let (mut receipts, mut loans) = (Vec::new(), 0);
    let outcome = loop {
        let Returned { connection: returned, receipt } = lend(connection, borrower).await;
        (connection, loans) = (returned, loans + 1);
        let next = if loans < LARGEST_BATCH { queue.try_recv().ok() } else { None };
        let sql = match (receipt.is_some(), next.is_some()) {
            (true, true) => "RELEASE loan; SAVEPOINT loan",
            (true, false) => "COMMIT",
            (false, true) => "ROLLBACK TO loan",
            (false, false) => "ROLLBACK TO loan; COMMIT",
        };
        receipts.extend(receipt);
        match (execute(&mut connection, sql).await, next) {
            (Ok(()), Some(next)) => borrower = next,
            (Ok(()), None) => break Ok(()),
            (Err(fault), next) => {
                // After some faults SQLite has rolled back by itself, and then refuses this.
                execute(&mut connection, "ROLLBACK").await.ok();
                tell(next, || Err(Arc::clone(&fault)));
                break Err(fault);
            }
        }
    };
    tell(receipts, || outcome.clone());
    connection
}

async fn lend(connection: SqliteConnection, borrower: Borrower) -> Returned {
    let (way_back, returned) = oneshot::channel();
    // If the borrower has gone, the loan is dropped here and so comes straight back.
    borrower.send(Ok(Loan { lent: Some((connection, way_back)), receipt: None })).ok();
    returned.await.expect("a loan gives the connection back when it is dropped")
}

async fn execute(connection: &mut SqliteConnection, sql: &'static str) -> Shared<()> {
    sqlx::query(sql).execute(connection).await.map(drop).map_err(Arc::new)
}

/// A listener that has gone needs no answer.
fn tell<T>(listeners: impl IntoIterator<Item = oneshot::Sender<T>>, mut news: impl FnMut() -> T) {
    listeners.into_iter().for_each(|listener| drop(listener.send(news())));
}

impl Deref for Loan {
    type Target = SqliteConnection;

    fn deref(&self) -> &SqliteConnection {
        &self.lent.as_ref().expect("the loan has not been dropped").0
    }
}

impl DerefMut for Loan {
    fn deref_mut(&mut self) -> &mut SqliteConnection {
        &mut self.lent.as_mut().expect("the loan has not been dropped").0
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        if let Some((connection, way_back)) = self.lent.take() {
            way_back.send(Returned { connection, receipt: self.receipt.take() }).ok();
        }
    }
}
