//! Several processes that take interactions by HTTP, with or without a balancer before them.

use std::net::{SocketAddr, TcpListener};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::json;
use tokio::net::TcpStream;

use crate::bot_process::BotProcess;
use crate::harness::{Endpoints, TEST_TIMEOUT, of_test_server, until};

pub struct Fleet {
    pub addresses: Vec<SocketAddr>,
    pub processes: Vec<Child>,
    balancer: Option<Child>,
}

pub fn free_address() -> SocketAddr {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap()
}

pub async fn listening(address: SocketAddr) {
    let connect = async {
        while TcpStream::connect(address).await.is_err() {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(TEST_TIMEOUT, connect).await.expect("nothing listens");
}

impl Fleet {
    /// Starts `size` processes together. Discord sends interactions to each in turn.
    pub async fn start(t: &BotProcess, size: usize) -> Self {
        let addresses: Vec<_> = (0..size).map(|_| free_address()).collect();
        let urls: Vec<_> =
            addresses.iter().map(|address| format!("http://{address}/interactions")).collect();
        t.state().application["interactions_endpoint_url"] = json!(urls[0]);
        t.state().endpoints = Some(Endpoints::new(urls, None));
        let processes = addresses.iter().map(|&address| Self::launch(t, address)).collect();
        let fleet = Self { addresses, processes, balancer: None };
        for &address in &fleet.addresses {
            listening(address).await;
        }
        until("the commands", || t.state().commands.is_array().then_some(())).await;
        fleet
    }

    /// Starts three processes behind HAProxy, set up as in the manual.
    pub async fn behind_balancer(t: &BotProcess) -> Self {
        let mut fleet = Self::start(t, 3).await;
        let public = free_address();
        let members = (1..)
            .zip(&fleet.addresses)
            .map(|(number, address)| (format!("MANCALA_{number}"), address.to_string()));
        let mut haproxy = Command::new("haproxy");
        haproxy
            .args(["-f", concat!(env!("CARGO_MANIFEST_DIR"), "/deploy/haproxy.cfg")])
            .envs(members);
        haproxy
            .env("MANCALA_PUBLIC", public.to_string())
            .env("MANCALA_PEM", of_test_server("both.pem"));
        fleet.balancer =
            Some(haproxy.stderr(Stdio::null()).spawn().expect("HAProxy is not installed"));
        listening(public).await;
        let url = format!("https://{public}/interactions");
        t.state().endpoints = Some(Endpoints::new(vec![url], Some(&of_test_server("certificate"))));
        fleet
    }

    /// Starts a member again, killing it first if it is still running.
    pub async fn replace(&mut self, t: &BotProcess, member: usize) {
        end(&mut self.processes[member]);
        self.processes[member] = Self::launch(t, self.addresses[member]);
        listening(self.addresses[member]).await;
    }

    fn launch(t: &BotProcess, address: SocketAddr) -> Child {
        t.logging_mancala().env("MANCALA_LISTEN", address.to_string()).spawn().unwrap()
    }
}

pub fn end(process: &mut Child) {
    process.kill().unwrap();
    process.wait().unwrap();
}

impl Drop for Fleet {
    fn drop(&mut self) {
        for process in self.processes.iter_mut().chain(&mut self.balancer) {
            end(process);
        }
    }
}
