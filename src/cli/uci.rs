//! `mancala uci`: Oware's Master, for other programs to play by the Universal Chess Interface.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};

use super::lines;
use crate::app::search_pool::MOVE_TIME;
use crate::engine::Master;
use crate::excerpt::excerpt;
use crate::rules::Pit;
use crate::rules::oware::OwareState;

/// The most bytes in a line. A long game has a few hundred moves.
const MAX_LINE_BYTES: usize = 100_000;
/// What `bestmove` names when there is no move.
const NO_MOVE: &str = "0000";

struct UciSession {
    master: Master,
    /// `None` after an unreadable position, so that `go` does not answer for the previous one.
    game: Option<UciGame>,
}

struct UciGame {
    state: OwareState,
    sowings: usize,
}

/// Answers each line of standard input, until `quit` or its end.
pub fn run() -> anyhow::Result<()> {
    let mut session = UciSession::new();
    for line in lines::standard_input(MAX_LINE_BYTES) {
        let line = line.context("cannot read the commands")?;
        if line.trim() == "quit" {
            break;
        }
        write!(io::stdout(), "{}", session.answer(&line)).context("cannot write the answer")?;
    }
    Ok(())
}

impl UciSession {
    fn new() -> Self {
        Self { master: Master::new(), game: Some(UciGame::new()) }
    }

    /// Returns the lines to print in reply, each with its newline.
    fn answer(&mut self, line: &str) -> String {
        let words: Vec<&str> = line.split_whitespace().collect();
        match words[..] {
            ["uci"] => format!("id name Mancala {}\nuciok\n", env!("CARGO_PKG_VERSION")),
            ["isready"] => "readyok\n".to_owned(),
            ["ucinewgame"] => {
                *self = Self::new();
                String::new()
            }
            ["position", ref rest @ ..] => {
                let game = UciGame::read(line, rest);
                let answer = game.as_ref().err().map(error_line).unwrap_or_default();
                self.game = game.ok();
                answer
            }
            ["go", ref limits @ ..] => match self.best_move(limits) {
                Ok(pit) => format!("bestmove {pit}\n"),
                Err(cause) => format!("{}bestmove {NO_MOVE}\n", error_line(&cause)),
            },
            // A search has ended before the next line is read, so there is never one to stop.
            [] | ["stop"] => String::new(),
            _ => format!("info string unknown command {:?}\n", excerpt(line)),
        }
    }

    fn best_move(&mut self, limits: &[&str]) -> anyhow::Result<char> {
        let started = Instant::now();
        // Keep a tenth of the time for delivering the answer.
        let time = move_time(limits)?.mul_f32(0.9);
        let game = self.game.as_ref().context("the last position could not be read")?;
        let pit = self.master.choose(&game.state, &mut |_| started.elapsed() < time);
        Ok(game.letter(pit.context("the game is over")?))
    }
}

impl UciGame {
    fn new() -> Self {
        Self { state: OwareState::start(), sowings: 0 }
    }

    /// `words` are those of the `line` that follow `position`.
    fn read(line: &str, words: &[&str]) -> anyhow::Result<Self> {
        ensure!(line.len() <= MAX_LINE_BYTES, "the line is longer than {MAX_LINE_BYTES} bytes");
        let letters = match words {
            ["startpos"] => String::new(),
            ["startpos", "moves", moves @ ..] => moves.concat(),
            _ => bail!("a position looks like: position startpos moves FfEb"),
        };
        let mut game = Self::new();
        for (number, letter) in (1..).zip(letters.chars()) {
            game.sow(letter).with_context(|| format!("move {number}"))?;
        }
        Ok(game)
    }

    fn sow(&mut self, letter: char) -> anyhow::Result<()> {
        let Some(pit) = Pit::ALL.into_iter().find(|&pit| self.letter(pit) == letter) else {
            bail!("{letter:?} is not one of {} to {}", self.letter(Pit::A), self.letter(Pit::F))
        };
        self.state.sow(pit)?;
        self.sowings += 1;
        Ok(())
    }

    /// The first player's pits are capitals.
    fn letter(&self, pit: Pit) -> char {
        let is_first_player = self.sowings.is_multiple_of(2);
        if is_first_player { pit.letter() } else { pit.letter().to_ascii_lowercase() }
    }
}

fn move_time(limits: &[&str]) -> anyhow::Result<Duration> {
    match limits {
        [] => Ok(MOVE_TIME),
        ["movetime", text] => {
            let unreadable = || format!("{:?} is not a number of milliseconds", excerpt(text));
            let milliseconds: u32 = text.parse().ok().with_context(unreadable)?;
            Ok(Duration::from_millis(milliseconds.into()))
        }
        _ => bail!("the only limit is a time, as in: go movetime 50"),
    }
}

fn error_line(cause: &anyhow::Error) -> String {
    format!("info string {cause:#}\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answers(lines: &[&str]) -> String {
        let mut session = UciSession::new();
        lines.iter().map(|line| session.answer(line)).collect()
    }

    #[test]
    fn a_move_is_in_the_case_of_its_player() {
        // One pit is legal after the first line, and one wins at once after the second.
        let forced = "position startpos moves EfBaFbBcAeAaBdAfE";
        assert_eq!(answers(&[forced, "go movetime 0"]), "bestmove e\n");
        let winning = "position startpos moves EbCeFdBfEe FcAcFfBaCbFa";
        assert_eq!(answers(&["ucinewgame", winning, "go"]), "bestmove E\n");
    }

    #[test]
    fn bad_input_names_its_cause_and_gets_no_move() {
        for (line, cause) in [
            ("position startpos moves FF", "move 2: 'F' is not one of a to f"),
            ("position startpos moves AaA", "move 3: pit A is empty"),
            ("position fen 4-4-4", "a position looks like"),
            ("position startpos moves EbCeFdBfEeFcAcFfBaCbFaE", "the game is over"),
        ] {
            let answer = answers(&[line, "go movetime 1"]);
            assert!(answer.contains(cause) && answer.ends_with("bestmove 0000\n"), "{answer}");
        }
        assert!(answers(&["go movetime soon"]).contains("not a number of milliseconds"));
        assert!(answers(&["go depth 3"]).contains("the only limit is a time"));
    }
}
