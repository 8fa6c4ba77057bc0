//! An HTTP server with the limits on connections and slow clients that `axum::serve` lacks.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::sleep;
use tracing::warn;

/// The time allowed for a request's headers. A connection that is idle for this long is closed too.
const HEADER_TIMEOUT: Duration = Duration::from_secs(10);
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(100);

/// Serves until `closing` resolves. Returns a handle for draining the open connections.
pub async fn serve(
    listener: TcpListener,
    routes: Router,
    max_connections: usize,
    closing: impl Future<Output = ()>,
) -> GracefulShutdown {
    let connections = GracefulShutdown::new();
    let service = TowerToHyperService::new(routes);
    let permits = Arc::new(Semaphore::new(max_connections));
    let mut closing = pin!(closing);
    loop {
        let accepted = tokio::select! {
            () = &mut closing => return connections,
            accepted = listener.accept() => accepted,
        };
        let stream = match accepted {
            Ok((stream, _)) => stream,
            Err(error) => {
                warn!("cannot take a connection: {error}");
                sleep(ACCEPT_RETRY_DELAY).await;
                continue;
            }
        };
        // A connection over the limit is closed at once, which sends a load balancer elsewhere.
        let Ok(permit) = Arc::clone(&permits).try_acquire_owned() else { continue };
        stream.set_nodelay(true).ok();
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT);
        let connection = http.serve_connection(TokioIo::new(stream), service.clone());
        let served = connections.watch(connection);
        tokio::spawn(async move {
            served.await.ok();
            drop(permit);
        });
    }
}
