//! `mancala uci`: Oware's Master, for other programs to play by the Universal Chess Interface.
//!
//! A search runs on its own thread, so that `stop` and `isready` are answered meanwhile.

mod game;
mod limits;
mod timer;

use std::io::{self, Write};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use anyhow::{Context, anyhow};

use self::game::UciGame;
use self::limits::Limits;
use self::timer::{Signal, Timer};
use super::lines;
use crate::engine::{Master, Progress};
use crate::excerpt::excerpt;

/// The most bytes in a line. A long game has a few hundred moves.
const MAX_LINE_BYTES: usize = 100_000;
/// What `bestmove` names when there is no move.
const NO_MOVE: &str = "0000";
/// A point of the chance of winning is worth this much in `score cp`, so a proved win is 1000.
const CENTIPAWNS_PER_POINT: i32 = 20;

struct UciSession {
    /// `None` before a game's first search, and while a search has it.
    master: Option<Master>,
    search: Option<RunningSearch>,
    /// `None` after an unreadable position, so that `go` does not answer for the previous one.
    game: Option<UciGame>,
}

struct RunningSearch {
    signals: Sender<Signal>,
    thread: JoinHandle<io::Result<Master>>,
}

/// Answers each line of standard input, until `quit` or its end.
pub fn run() -> anyhow::Result<()> {
    let mut session = UciSession { master: None, search: None, game: Some(UciGame::new()) };
    for line in lines::standard_input(MAX_LINE_BYTES) {
        let line = line.context("cannot read the commands")?;
        if line.trim() == "quit" {
            session.signal(Signal::Quit);
            break;
        }
        session.answer(&line).context("cannot answer")?;
    }
    session.finish_search().context("cannot answer")
}

impl UciSession {
    fn answer(&mut self, line: &str) -> io::Result<()> {
        let words: Vec<&str> = line.split_whitespace().collect();
        match words[..] {
            ["uci"] => print(&format!("id name Mancala {}\nuciok", env!("CARGO_PKG_VERSION")))?,
            ["isready"] => print("readyok")?,
            ["ucinewgame"] => {
                self.finish_search()?;
                self.master = None;
                self.game = Some(UciGame::new());
            }
            ["position", ref words @ ..] => {
                self.finish_search()?;
                self.set_position(line, words)?;
            }
            ["go", ref words @ ..] => {
                self.finish_search()?;
                self.go(words)?;
            }
            ["stop"] => self.signal(Signal::Stop),
            ["ponderhit"] => self.signal(Signal::PonderHit),
            [] | ["setoption" | "debug" | "register", ..] => {}
            _ => print(&format!("info string unknown command {:?}", excerpt(line)))?,
        }
        Ok(())
    }

    fn set_position(&mut self, line: &str, words: &[&str]) -> io::Result<()> {
        self.game = None;
        if line.len() > MAX_LINE_BYTES {
            return print_error(&anyhow!("the line is longer than {MAX_LINE_BYTES} bytes"));
        }
        match UciGame::read(words) {
            Ok(game) => self.game = Some(game),
            Err(cause) => print_error(&cause)?,
        }
        Ok(())
    }

    fn go(&mut self, words: &[&str]) -> io::Result<()> {
        let game = self.game.clone().context("the last position could not be read");
        let (limits, game) = match game.and_then(|game| Ok((Limits::read(words, &game)?, game))) {
            Ok(request) => request,
            Err(cause) => return print_no_move(&cause),
        };
        let (signals, receiver) = mpsc::channel();
        let timer = Timer::start(limits, receiver);
        let mut master = self.master.take().unwrap_or_else(Master::new);
        let thread = thread::Builder::new().spawn(move || {
            search(&mut master, &game, limits, timer)?;
            Ok(master)
        })?;
        self.search = Some(RunningSearch { signals, thread });
        Ok(())
    }

    fn signal(&self, signal: Signal) {
        if let Some(search) = &self.search {
            // A search that has already answered needs no signal.
            let _ = search.signals.send(signal);
        }
    }

    /// Waits for the search's answer. A search that was waiting for a signal ends at once.
    fn finish_search(&mut self) -> io::Result<()> {
        let Some(RunningSearch { signals, thread }) = self.search.take() else { return Ok(()) };
        drop(signals);
        self.master = Some(thread.join().expect("the search does not panic")?);
        Ok(())
    }
}

/// Searches within the `limits`, and prints each iteration and then the best move.
fn search(master: &mut Master, game: &UciGame, limits: Limits, mut timer: Timer) -> io::Result<()> {
    let watcher = &mut |nodes| nodes < limits.nodes && timer.has_time();
    // If the output is closed, printing the best move will report it.
    let report = |progress| drop(print_progress(game, &progress));
    let found = master.search_to_depth(&game.state, limits.depth, watcher, report);
    timer.wait_until_answer_is_allowed();
    let Some(found) = found else { return print_no_move(&anyhow!("the game is over")) };
    print_progress(game, &found)?;
    print(&format!("bestmove {}", game.letter(found.pit())))
}

fn print_progress(game: &UciGame, progress: &Progress) -> io::Result<()> {
    let Progress { depth, nodes, line, .. } = progress;
    let score = CENTIPAWNS_PER_POINT * i32::from(progress.score().value());
    let line = game.letters(line).join(" ");
    print(&format!("info depth {depth} score cp {score} nodes {nodes} pv {line}"))
}

fn print_no_move(cause: &anyhow::Error) -> io::Result<()> {
    print_error(cause)?;
    print(&format!("bestmove {NO_MOVE}"))
}

fn print_error(cause: &anyhow::Error) -> io::Result<()> {
    print(&format!("info string {cause:#}"))
}

fn print(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}
