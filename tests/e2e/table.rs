//! The `mancala` binary seated at the test Discord, and the ways that people use it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::{Duration, Instant, UNIX_EPOCH};

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::sync::oneshot;

use crate::database::Database;
use crate::sim::{Answer, Discord, Effect, Fault, Message, Person, TOKEN};

pub const ANN: &Person = &Person::new(1001, "Ann");
pub const BOB: &Person = &Person::new(1002, "Bob");
pub const CAT: &Person = &Person::new(1003, "Cat");
pub const MANAGER: &Person = &Person { is_manager: true, ..Person::new(1009, "Max") };

/// Only a broken bot takes this long.
pub const PATIENCE: Duration = Duration::from_mins(1);

/// A pause before the computer's sowing that outlasts any test, however slow the machine.
pub const NEVER_SOWS: (&str, &str) = ("MANCALA_PACE_MS", "3600000");

/// The binary, or the one that `MANCALA_BINARY` names, in `folder`. It has none of this shell's settings and no way to real Discord.
pub fn mancala(folder: &Path) -> Command {
    let other_build = std::env::var_os("MANCALA_BINARY");
    let mut command = Command::new(other_build.unwrap_or(env!("CARGO_BIN_EXE_mancala").into()));
    command.current_dir(folder).env_clear().env("DISCORD_API_URL", "http://127.0.0.1:9");
    command
        .env("MANCALA_PACE_MS", "0")
        .env("MANCALA_MEMORY_MB", "8")
        .env("MANCALA_TAPS_PER_SECOND", "0");
    command
}

/// Polls until `probe` finds something.
pub async fn until<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        tokio::time::sleep(Duration::from_millis(2)).await;
    }
}

pub async fn answered(pending: oneshot::Receiver<Answer>) -> Answer {
    tokio::time::timeout(PATIENCE, pending).await.expect("the bot did not answer").unwrap()
}

/// Fails its test, when dropped, if the bot broke one of Discord's rules or logged a token.
pub struct Table {
    pub discord: Discord,
    pub folder: TempDir,
    pub database: Database,
    pub settings: Vec<(&'static str, &'static str)>,
    pub process: Option<Child>,
}

impl Table {
    pub async fn new() -> Self {
        Self::with(&[]).await
    }

    pub async fn with(settings: &[(&'static str, &'static str)]) -> Self {
        let mut table = Self::unstarted().await;
        table.settings = settings.to_vec();
        table.start().await;
        table
    }

    /// On PostgreSQL, if `MANCALA_TEST_POSTGRES` names a server.
    pub async fn unstarted() -> Self {
        let mut table = Self::on_file().await;
        if let Some(database) = Database::on_server().await {
            table.database = database;
        }
        table
    }

    /// For what holds of SQLite alone. It is not started.
    pub async fn on_file() -> Self {
        let discord = Discord::start().await;
        let folder = TempDir::new().unwrap();
        let database = Database::file(&folder.path().join("mancala.db"));
        Self { discord, folder, database, settings: Vec::new(), process: None }
    }

    pub async fn started(mut self) -> Self {
        self.start().await;
        self
    }

    /// The binary with this table's Discord, database and settings.
    pub fn mancala(&self) -> Command {
        let mut command = mancala(self.folder.path());
        command.env("DISCORD_API_URL", format!("http://{}", self.discord.world().address));
        command.env("DATABASE_URL", &self.database.url);
        command.env("DISCORD_TOKEN", TOKEN).env("RUST_LOG", "trace").envs(self.settings.clone());
        command
    }

    /// The same, writing to this table's log.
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
        let before = self.discord.world().identifies;
        self.launch();
        until("the bot to connect", || (self.discord.world().identifies > before).then_some(()))
            .await;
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
        self.discord.world().expire_tokens();
        self.start().await;
    }

    pub fn file(&self) -> PathBuf {
        self.folder.path().join("mancala.db")
    }

    /// Makes it as if `time` had passed with the bot up, by moving what is stored into the past.
    pub async fn wait(&self, time: Duration) {
        if time >= Duration::from_mins(15) {
            self.discord.world().expire_tokens();
        }
        let shift = "UPDATE games SET version = version + 1, deadline = deadline - $1,
                         blue_touched_at = blue_touched_at - $1, red_touched_at = red_touched_at - $1;
                     UPDATE owed SET owed_at = owed_at - $1, due_at = due_at - $1;
                     UPDATE tournaments SET version = version + 1, due_at = due_at - $1;
                     UPDATE tokens SET expires_at = expires_at - $1 WHERE $1 >= 900;
                     COMMIT";
        let begin = if self.database.is_file() { "BEGIN IMMEDIATE;" } else { "" };
        self.database
            .execute(&[begin, shift].concat().replace("$1", &time.as_secs().to_string()))
            .await;
    }

    pub async fn count(&self, query: &str) -> u32 {
        self.database.integers(query).await[0].try_into().unwrap()
    }

    /// Waits until the bot has done all that is due.
    pub async fn idle(&self) {
        let now = || UNIX_EPOCH.elapsed().unwrap().as_secs();
        self.until_zero(|| format!("SELECT COUNT(*) FROM owed WHERE owed_at <= {}", now())).await;
    }

    /// Waits for the sign of life that ends an outage.
    pub async fn outage_ends(&self) {
        self.until_zero(|| "SELECT is_down FROM globals".to_owned()).await;
    }

    async fn until_zero(&self, query: impl Fn() -> String) {
        let started = Instant::now();
        while self.count(&query()).await > 0 {
            assert!(started.elapsed() < PATIENCE, "gave up waiting for 0 from {}", query());
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    }

    /// Who has been pinged so far, in order.
    pub fn pinged(&self) -> Vec<u64> {
        self.discord.world().pings.iter().map(|&(user, _)| user).collect()
    }

    /// Every message with a game's own buttons, oldest first.
    pub fn boards(&self) -> Vec<Message> {
        self.discord
            .world()
            .messages
            .values()
            .filter(|message| message.state().is_some())
            .cloned()
            .collect()
    }

    pub fn saying(&self, words: &str) -> Vec<Message> {
        self.discord
            .world()
            .messages
            .values()
            .filter(|message| message.says(words))
            .cloned()
            .collect()
    }

    /// The first board to be posted after `old`.
    pub async fn board_after(&self, old: &Message) -> Message {
        until("a new board", || self.boards().into_iter().find(|board| board.id > old.id)).await
    }

    pub async fn deleted(&self, message: &Message) {
        until("a deletion", || {
            (!self.discord.world().messages.contains_key(&message.id)).then_some(())
        })
        .await;
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap_or_default()
    }

    pub fn inject(&self, on: &'static str, effect: Effect) {
        self.discord.world().faults.push(Fault { on, effect });
    }

    /// How many requests have contained every one of `words`.
    pub fn requests(&self, words: &str) -> usize {
        let matches = |request: &&String| words.split(' ').all(|word| request.contains(word));
        self.discord.world().requests.iter().filter(matches).count()
    }

    pub async fn logs(&self, words: &str) {
        until(words, || self.log().contains(words).then_some(())).await;
    }

    pub async fn faults_have_struck(&self) {
        until("a fault to strike", || self.discord.world().faults.is_empty().then_some(())).await;
    }

    pub async fn run(&self, person: &Person, command: &str) -> Message {
        self.run_with(person, command, json!({})).await
    }

    pub async fn run_with(&self, person: &Person, command: &str, options: Value) -> Message {
        self.shown(self.discord.command(person, command, &options)).await
    }

    /// Runs a subcommand of `/mancala-server` as a manager.
    pub async fn manage(&self, command: &str, options: Value) -> Message {
        self.shown(self.discord.command_of("mancala-server", MANAGER, command, &options)).await
    }

    /// What the user gets to see. A busy machine may defer any answer, so that is waited out.
    pub async fn shown(&self, pending: oneshot::Receiver<Answer>) -> Message {
        self.after_deferral(&answered(pending).await).await
    }

    async fn after_deferral(&self, answer: &Answer) -> Message {
        until("a deferred answer", || self.discord.world().shown(answer)).await
    }

    /// Sends the tap at once, so that several can be on their way together.
    pub fn tap(
        &self,
        person: &Person,
        message: &Message,
        label: &str,
    ) -> impl Future<Output = Answer> + use<> {
        assert!(message.offers(label), "{label} is not offered under:\n{}", message.text);
        answered(self.discord.tap(person, message, message.find(label).unwrap()))
    }

    /// Taps, and returns the message that the answer made or changed.
    pub async fn press(&self, person: &Person, message: &Message, label: &str) -> Message {
        self.after_deferral(&self.tap(person, message, label).await).await
    }

    pub async fn follow_up(&self, answer: &Answer) -> Message {
        until("a follow-up", || self.discord.world().follow_ups(answer).pop()).await
    }

    /// The message as it is now.
    pub fn current(&self, message: &Message) -> Message {
        self.discord.world().messages[&message.id].clone()
    }

    pub async fn once(&self, message: &Message, holds: impl Fn(&Message) -> bool) -> Message {
        until("a message to change", || Some(self.current(message)).filter(&holds)).await
    }

    /// Taps a pit, and waits until someone can move again or the game is over.
    pub async fn sow(&self, person: &Person, board: &Message, pit: &str) -> Message {
        let sown = self.press(person, board, pit).await;
        // An older board may land on top for a moment.
        self.once(&sown, |board| board.is_settled() && board.state() >= sown.state()).await
    }

    pub async fn challenge(&self, from: &Person, to: &Person) -> Message {
        self.run_with(from, "challenge", json!({"opponent": to.user(), "first": "me"})).await
    }

    /// An accepted challenge, in which `blue` moves first.
    pub async fn duel(&self, blue: &Person, red: &Person) -> Message {
        self.press(red, &self.challenge(blue, red).await, "Accept").await
    }

    /// Sows the first playable pit for whoever is to move.
    pub async fn move_on(&self, board: &Message, players: [&Person; 2]) -> Message {
        self.sow(mover(board, players), board, board.playable()[0]).await
    }

    pub async fn finish(&self, mut board: Message, players: [&Person; 2]) -> Message {
        while !board.is_over() {
            board = self.move_on(&board, players).await;
        }
        board
    }

    pub async fn export(&self, person: &Person) -> Value {
        let asked = self.tap(person, &self.run(person, "settings").await, "Export my data").await;
        let export = self.follow_up(&asked).await;
        assert!(export.is_private);
        serde_json::from_slice(&export.file.unwrap().bytes).unwrap()
    }

    pub async fn resign(&self, person: &Person, board: &Message) -> Message {
        self.press(person, &self.press(person, board, "Resign").await, "Confirm").await
    }
}

#[cfg(unix)]
pub fn send_signal(process: &Child, signal: &str) {
    let kill = format!("kill -{signal} {}", process.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// Whose colour the pit buttons have. `players` are blue and red.
pub fn mover<'a>(board: &Message, players: [&'a Person; 2]) -> &'a Person {
    const BLUE: u64 = 1;
    players[usize::from(board.find("A").unwrap()["style"] != BLUE)]
}

impl Drop for Table {
    fn drop(&mut self) {
        self.kill();
        let log = self.log();
        let violations = self.discord.world().violations.clone();
        if std::thread::panicking() {
            let log = &log[log.ceil_char_boundary(log.len().saturating_sub(6000))..];
            return eprintln!("violations: {violations:#?}\nthe bot's log:\n{log}");
        }
        assert_eq!(violations, [""; 0]);
        assert!(
            !log.contains(TOKEN)
                && !log.contains("interaction-token")
                && !log.contains("servers-password"),
            "a secret is in:\n{log}"
        );
    }
}
