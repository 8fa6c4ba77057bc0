//! Times the subcommands from cold, each in a process of its own.

use std::io::Write;
use std::process::{Command, Stdio};

use mancala::bench::Variant;
use mancala::rules::Position;

use crate::MEGABYTES;
use crate::bot_process::{BotProcess, isolated};
use crate::times::Times;

/// `solve` has no time limit, and a larger position may take minutes.
const MAX_SOLVED_STONES: u8 = 44;

pub fn measure(t: &BotProcess, variant: Variant, positions: &[Position], times: &mut Times) {
    let game = match variant {
        Variant::Kalah(rules, _) => format!("--rules {rules}"),
        Variant::Oware => "--game oware".to_owned(),
    };
    for position in positions {
        let line = format!("{position}\n");
        times.measure("analyse", || run(t, &format!("analyse {game} {position}"), ""));
        for level in ["sharp", "perfect"] {
            let command = format!("move --level {level}");
            times.measure(&command, || run(t, &format!("{command} {game}"), &line));
        }
        if matches!(variant, Variant::Kalah(..)) && position.in_play() <= MAX_SOLVED_STONES {
            times.measure("solve", || run(t, &format!("solve {game}"), &line));
        }
    }
    if let Variant::Oware = variant {
        times.measure("uci: go movetime 100", || run(t, "uci", "go movetime 100\n"));
    }
}

fn run(t: &BotProcess, arguments: &str, input: &str) {
    let mut command = isolated(Command::new(&t.binary), t.folder.path());
    command.args(arguments.split(' ')).env("MANCALA_MEMORY_MB", MEGABYTES);
    let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    process.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = process.wait_with_output().unwrap();
    assert!(output.status.success() && !output.stdout.is_empty(), "{arguments} failed");
}
