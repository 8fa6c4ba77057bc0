//! A proxy between the bot and its database, which a test can cut.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicUsize};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{ReadHalf, WriteHalf};
use tokio::net::{TcpListener, TcpStream};

pub struct Proxy {
    pub address: SocketAddr,
    state: Arc<State>,
}

#[derive(Default)]
struct State {
    /// The number of connections so far, which also numbers them.
    connections: AtomicUsize,
    /// Connections with a lower number silently drop everything.
    first_alive: AtomicUsize,
    requests: AtomicU32,
}

impl Proxy {
    pub async fn to(server: SocketAddr) -> Self {
        Self::between("127.0.0.1:0".parse().unwrap(), server).await
    }

    pub async fn between(address: SocketAddr, server: SocketAddr) -> Self {
        let listener = TcpListener::bind(address).await.unwrap();
        let proxy = Self { address: listener.local_addr().unwrap(), state: Arc::default() };
        let state = Arc::clone(&proxy.state);
        tokio::spawn(async move {
            loop {
                let (bot, _) = listener.accept().await.unwrap();
                tokio::spawn(join(bot, server, Arc::clone(&state)));
            }
        });
        proxy
    }

    pub fn cut(&self) {
        self.state.first_alive.store(usize::MAX, Relaxed);
    }

    /// New connections work, and the old ones stay silent for ever.
    pub fn forget_connections(&self) {
        self.state.first_alive.store(self.state.connections.load(Relaxed), Relaxed);
    }

    /// How many times the bot has sent data.
    pub fn requests(&self) -> u32 {
        self.state.requests.load(Relaxed)
    }
}

async fn join(mut bot: TcpStream, server: SocketAddr, state: Arc<State>) {
    let number = state.connections.fetch_add(1, Relaxed);
    let is_alive = || number >= state.first_alive.load(Relaxed);
    let mut server = TcpStream::connect(server).await.unwrap();
    bot.set_nodelay(true).unwrap();
    server.set_nodelay(true).unwrap();
    let (from_bot, to_bot) = bot.split();
    let (from_server, to_server) = server.split();
    let count_request = || {
        state.requests.fetch_add(1, Relaxed);
        is_alive()
    };
    tokio::select! {
        () = forward(from_bot, to_server, count_request) => {}
        () = forward(from_server, to_bot, is_alive) => {}
    }
    if !is_alive() {
        std::future::pending().await
    }
}

async fn forward(mut from: ReadHalf<'_>, mut to: WriteHalf<'_>, lets_pass: impl Fn() -> bool) {
    let mut buffer = vec![0; 1 << 16];
    while let Ok(length @ 1..) = from.read(&mut buffer).await {
        if lets_pass() && to.write_all(&buffer[..length]).await.is_err() {
            return;
        }
    }
}
