//! Runs the `mancala` binary against the fake Discord.

use std::fs;
use std::fs::File;
use std::net::SocketAddr;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use crate::harness::{Sandbox, State, TEST_TIMEOUT, TOKEN, until};

const BINARY: &str = env!("CARGO_BIN_EXE_mancala");

/// The binary in `folder`. It has none of this shell's settings and no way to real Discord.
pub fn mancala(folder: &Path) -> Command {
    isolated(Command::new(BINARY), folder)
}

pub fn isolated(mut command: Command, folder: &Path) -> Command {
    command.current_dir(folder).env_clear().env("DISCORD_API_URL", "http://127.0.0.1:9");
    command
        .env("MANCALA_PACE_MS", "0")
        .env("MANCALA_MEMORY_MB", "5")
        .env("MANCALA_TAPS_PER_SECOND", "0");
    command
}

/// Fails its test, when dropped, if the bot broke one of Discord's rules or logged a token.
pub struct BotProcess {
    pub sandbox: Sandbox,
    address: SocketAddr,
    pub binary: PathBuf,
    pub settings: Vec<(&'static str, &'static str)>,
    pub process: Option<Child>,
}

impl BotProcess {
    pub async fn new() -> Self {
        Self::with(&[]).await
    }

    pub async fn with(settings: &[(&'static str, &'static str)]) -> Self {
        let mut bot = Self::unstarted().await;
        bot.settings = settings.to_vec();
        bot.start().await;
        bot
    }

    pub async fn unstarted() -> Self {
        Self::in_sandbox(Sandbox::new(SystemTime::now())).await
    }

    /// An unstarted bot, for a test that applies only to SQLite.
    pub async fn on_file() -> Self {
        Self::in_sandbox(Sandbox::on_file(SystemTime::now())).await
    }

    async fn in_sandbox(sandbox: Sandbox) -> Self {
        sandbox.state().allows_deferrals = true;
        let address = sandbox.listen().await;
        Self { sandbox, address, binary: BINARY.into(), settings: Vec::new(), process: None }
    }

    pub async fn started(mut self) -> Self {
        self.start().await;
        self
    }

    /// A command that runs the binary with this test's Discord, database and settings.
    pub fn mancala(&self) -> Command {
        let mut command = isolated(Command::new(&self.binary), self.folder.path());
        command.env("DISCORD_API_URL", format!("http://{}", self.address));
        command.env("DATABASE_URL", &self.database.url);
        command.env("DISCORD_TOKEN", TOKEN).env("RUST_LOG", "trace").envs(self.settings.clone());
        command
    }

    /// Like [`Self::mancala`], but writing to this test's log.
    pub fn logging_mancala(&self) -> Command {
        let log = File::options().create(true).append(true).open(self.folder.path().join("log"));
        let mut command = self.mancala();
        command.stderr(log.unwrap());
        command
    }

    pub fn launch(&mut self) {
        self.process = Some(self.logging_mancala().spawn().unwrap());
    }

    pub async fn start(&mut self) {
        let before = self.state().identifies;
        self.launch();
        let is_ready = |state: &State| state.identifies > before && state.commands.is_array();
        until("the bot to connect", || is_ready(&self.state()).then_some(())).await;
    }

    pub fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }

    /// Asks the bot to stop, and waits until it has.
    #[cfg(unix)]
    pub async fn stop(&mut self, signal: &str) {
        send_signal(self.process(), signal);
        assert!(until("the bot to stop", || self.process().try_wait().unwrap()).await.success());
    }

    pub fn process(&mut self) -> &mut Child {
        self.process.as_mut().unwrap()
    }

    pub async fn restart(&mut self) {
        self.kill();
        self.start().await;
    }

    /// Waits until the bot has recorded that it is up again.
    pub async fn outage_ends(&self) {
        until_zero(|| self.database.count("SELECT is_down FROM globals")).await;
    }

    /// Simulates `time` passing with the bot up, by moving every stored time into the past.
    pub async fn wait(&self, time: Duration) {
        if time >= Duration::from_mins(15) {
            self.state().expire_tokens();
        }
        let shift = "UPDATE games SET version = version + 1, deadline = deadline - $1,
                         blue_touched_at = blue_touched_at - $1, red_touched_at = red_touched_at - $1;
                     UPDATE jobs SET wanted_at = wanted_at - $1, due_at = due_at - $1;
                     UPDATE messages SET wanted_at = wanted_at - $1, due_at = due_at - $1,
                         doubt_until = doubt_until - $1;
                     UPDATE tournaments SET version = version + 1, due_at = due_at - $1;
                     COMMIT";
        let begin = if self.database.is_file() { "BEGIN IMMEDIATE;" } else { "" };
        self.database.execute(&[begin, shift].concat().replace("$1", &time.as_secs().to_string()));
        // Yield, since that query blocked the thread that the fake Discord runs on.
        tokio::time::sleep(Duration::from_millis(20)).await;
    }

    /// Waits until the bot has done all that it could have begun by now.
    pub async fn idle(&self) {
        // The bot's clock may tick while the query is on its way.
        let soon = || UNIX_EPOCH.elapsed().unwrap().as_secs().cast_signed() + 1;
        until_zero(|| self.database.backlog(soon())).await;
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap_or_default()
    }

    pub async fn logs(&self, words: &str) {
        until(words, || self.log().contains(words).then_some(())).await;
    }
}

async fn until_zero(count: impl Fn() -> u32) {
    let started = Instant::now();
    while count() > 0 {
        assert!(started.elapsed() < TEST_TIMEOUT, "gave up waiting for the database");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}

#[cfg(unix)]
pub fn send_signal(process: &Child, signal: &str) {
    let kill = format!("kill -{signal} {}", process.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

impl Deref for BotProcess {
    type Target = Sandbox;

    fn deref(&self) -> &Sandbox {
        &self.sandbox
    }
}

impl Drop for BotProcess {
    fn drop(&mut self) {
        self.kill();
        self.assert_no_violations(&self.log());
    }
}

/// A process's peak memory, which is known only on Linux.
#[allow(dead_code, reason = "only the benchmarks use it")]
pub fn peak_memory(process: u32) -> Option<String> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().to_owned())
}
