//! What people do on the fake Discord, and what they see there.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::sync::oneshot;
use tokio::time::Instant;

use super::{Answer, Discord, Effect, Fault, Message, Person, TOKEN, has_words};

pub const ANN: &Person = &Person::new(1001, "Ann");
pub const BOB: &Person = &Person::new(1002, "Bob");
pub const CAT: &Person = &Person::new(1003, "Cat");
pub const MANAGER: &Person = &Person { is_manager: true, ..Person::new(1009, "Max") };

/// How long a test waits before it fails. Only a broken bot takes this long.
pub const TEST_TIMEOUT: Duration = Duration::from_mins(1);

/// Polls until `probe` finds something.
pub async fn until<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(started.elapsed() < TEST_TIMEOUT, "gave up waiting for {what}");
        tokio::time::sleep(Duration::from_millis(2)).await;
    }
}

pub async fn answered(pending: oneshot::Receiver<Answer>) -> Answer {
    tokio::time::timeout(TEST_TIMEOUT, pending).await.expect("the bot did not answer").unwrap()
}

/// The player to move, read from the colour of the pit buttons. `players` are blue and red.
pub fn mover<'a>(board: &Message, players: [&'a Person; 2]) -> &'a Person {
    // Discord's style for a red button. A cue may give any one pit another style.
    const RED: u64 = 4;
    let is_red = |pit| board.find(pit).unwrap()["style"] == RED;
    players[usize::from(["A", "B", "C", "D", "E", "F"].into_iter().any(is_red))]
}

impl Discord {
    /// Who has been pinged so far, in order.
    pub fn pinged(&self) -> Vec<u64> {
        self.state().pings.iter().map(|&(user, _)| user).collect()
    }

    /// Every message with a game's own buttons, oldest first.
    pub fn boards(&self) -> Vec<Message> {
        self.state()
            .messages
            .values()
            .filter(|message| message.state().is_some())
            .cloned()
            .collect()
    }

    pub fn messages_saying(&self, words: &str) -> Vec<Message> {
        self.state().messages.values().filter(|message| message.says(words)).cloned().collect()
    }

    /// The first board to be posted after `old`.
    pub async fn board_after(&self, old: &Message) -> Message {
        until("a new board", || self.boards().into_iter().find(|board| board.id > old.id)).await
    }

    pub async fn deleted(&self, message: &Message) {
        until("a deletion", || (!self.state().messages.contains_key(&message.id)).then_some(()))
            .await;
    }

    pub fn inject(&self, on: &str, effect: Effect) {
        self.state().faults.push(Fault { on: on.to_owned(), effect });
    }

    /// How many requests have contained every one of `words`.
    pub fn requests(&self, words: &str) -> usize {
        self.state().requests.iter().filter(|line| has_words(line, words)).count()
    }

    pub async fn faults_were_applied(&self) {
        until("a fault to strike", || self.state().faults.is_empty().then_some(())).await;
    }

    pub async fn run(&self, person: &Person, command: &str) -> Message {
        self.run_with(person, command, json!({})).await
    }

    pub async fn run_with(&self, person: &Person, command: &str, options: Value) -> Message {
        self.shown(self.command(person, command, &options)).await
    }

    /// Runs a subcommand of `/mancala-server` as a manager.
    pub async fn manage(&self, command: &str, options: Value) -> Message {
        self.shown(self.command_of("mancala-server", MANAGER, command, &options)).await
    }

    /// The message that the user sees. In simulated time, a deferred answer fails the test.
    pub async fn shown(&self, pending: oneshot::Receiver<Answer>) -> Message {
        self.after_deferral(&answered(pending).await).await
    }

    async fn after_deferral(&self, answer: &Answer) -> Message {
        let may_defer = self.state().allows_deferrals;
        assert!(may_defer || !answer.is_deferred(), "the answer was deferred");
        until("a deferred answer", || self.state().shown(answer)).await
    }

    /// Sends the tap at once, so that several can be on their way together.
    pub fn tap(
        &self,
        person: &Person,
        message: &Message,
        label: &str,
    ) -> impl Future<Output = Answer> + use<> {
        assert!(message.offers(label), "{label} is not offered under:\n{}", message.text);
        answered(self.use_control(person, message, message.find(label).unwrap()))
    }

    /// Taps, and returns the message that the answer made or changed.
    pub async fn press(&self, person: &Person, message: &Message, label: &str) -> Message {
        self.after_deferral(&self.tap(person, message, label).await).await
    }

    pub async fn follow_up(&self, answer: &Answer) -> Message {
        until("a follow-up", || self.state().follow_ups(answer).pop()).await
    }

    /// The message as it is now.
    pub fn current(&self, message: &Message) -> Message {
        self.state().messages[&message.id].clone()
    }

    pub async fn once(&self, message: &Message, holds: impl Fn(&Message) -> bool) -> Message {
        until("a message to change", || Some(self.current(message)).filter(&holds)).await
    }

    /// Taps a pit, and waits until someone can move again or the game is over.
    pub async fn sow(&self, person: &Person, board: &Message, pit: &str) -> Message {
        let sown = self.press(person, board, pit).await;
        // Wait, since an older board may overwrite this one for a moment.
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

    pub async fn delete_data(&self, person: &Person) {
        let question =
            self.press(person, &self.run(person, "settings").await, "Delete my data").await;
        self.press(person, &question, "Confirm").await.assert_whispers("deleted");
    }

    pub async fn resign(&self, person: &Person, board: &Message) -> Message {
        self.press(person, &self.press(person, board, "Resign").await, "Confirm").await
    }

    /// Applies `effect` to every matching request from now on.
    pub fn inject_lasting(&self, on: &str, effect: Effect) {
        self.state().lasting_faults.push(Fault { on: on.to_owned(), effect });
    }

    pub fn clear_faults(&self) {
        let mut state = self.state();
        state.lasting_faults.clear();
        state.faults.clear();
    }

    /// Fails the test if the bot broke one of Discord's rules or logged a secret.
    pub fn assert_no_violations(&self, log: &str) {
        let violations = self.state().violations.clone();
        if std::thread::panicking() {
            let tail = &log[log.ceil_char_boundary(log.len().saturating_sub(6000))..];
            eprintln!("violations: {violations:#?}\nthe bot's log:\n{tail}");
            return;
        }
        assert_eq!(violations, [""; 0]);
        for secret in [TOKEN, "interaction-token", "servers-password"] {
            assert!(!log.contains(secret), "a secret is in:\n{log}");
        }
    }
}
