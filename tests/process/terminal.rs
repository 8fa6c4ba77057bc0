//! The terminal game on a pseudo-terminal, and output that cannot be written.

#![cfg(target_os = "linux")]

use std::fs::File;
use std::io::{Read, Write};
use std::process::Child;

use regex::Regex;
use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};
use tempfile::TempDir;

use crate::bot_process::{BotProcess, mancala, send_signal};
use crate::command_line::feed;
use crate::harness::until;

const LEAVE_ALTERNATE_SCREEN: &str = "\u{1b}[?1049l";

/// Starts `mancala play`, and returns it with the other end of its terminal.
fn play(folder: &TempDir) -> (Child, File) {
    // Keep other tests' processes from inheriting the terminal, which would keep it open.
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let far_end = openpt(flags).unwrap();
    unlockpt(&far_end).unwrap();
    let near_end = ioctl_tiocgptpeer(&far_end, flags).unwrap();
    let mut command = mancala(folder.path());
    command.arg("play").stdin(near_end.try_clone().unwrap()).stdout(near_end);
    (command.spawn().unwrap(), far_end.into())
}

fn read_until(terminal: &mut File, words: &str) -> String {
    let mut seen = Vec::new();
    while !seen.ends_with(words.as_bytes()) {
        let mut byte = [0];
        terminal.read_exact(&mut byte).expect(words);
        seen.extend(byte);
    }
    String::from_utf8(seen).unwrap()
}

#[test]
fn the_rules_wrap_between_words() {
    let folder = TempDir::new().unwrap();
    let (mut game, mut terminal) = play(&folder);
    read_until(&mut terminal, "Q quit");
    tcsetwinsize(&terminal, Winsize { ws_col: 40, ws_row: 24, ws_xpixel: 0, ws_ypixel: 0 })
        .unwrap();
    terminal.write_all(b"?").unwrap();
    let painted = read_until(&mut terminal, "Any key");
    terminal.write_all(b" q").unwrap();
    assert!(game.wait().unwrap().success());

    let escapes = Regex::new("\u{1b}\\[[0-9;]*[A-Za-z]").unwrap();
    let rules = escapes.replace_all(&painted, "");
    assert!(rules.lines().all(|line| line.chars().count() < 40), "{rules}");
    assert!(rules.contains("and a store\r\nafter F."), "{rules}");
}

#[tokio::test]
async fn play_shows_the_rules_gives_the_terminal_back_and_ends_when_that_closes() {
    let folder = TempDir::new().unwrap();
    let (mut game, mut terminal) = play(&folder);
    read_until(&mut terminal, "Q quit");
    terminal.write_all(b"?").unwrap();
    read_until(&mut terminal, "How to play");
    let echoes =
        |terminal: &File| tcgetattr(terminal).unwrap().local_modes.contains(LocalModes::ECHO);
    assert!(!echoes(&terminal));
    send_signal(&game, "TERM");
    read_until(&mut terminal, LEAVE_ALTERNATE_SCREEN);
    assert!(game.wait().unwrap().success());
    assert!(echoes(&terminal));

    let (mut game, mut terminal) = play(&folder);
    read_until(&mut terminal, "Q quit");
    drop(terminal);
    until("the game to end", || game.try_wait().unwrap()).await;
}

#[test]
fn a_full_standard_output_is_an_error_and_no_panic() {
    let folder = TempDir::new().unwrap();
    for args in ["play", "doctor", "backup copy.db", "solve 0,0,0,0,0,1,0/1,0,0,0,0,0,0"] {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let ran = mancala(folder.path()).args(args.split(' ')).stdout(full).output().unwrap();
        let errors = String::from_utf8_lossy(&ran.stderr);
        assert!(
            ran.status.code() == Some(1) && errors.contains("No space left"),
            "{args}: {errors}"
        );
    }
}

#[tokio::test]
async fn the_terminal_follows_the_systems_locale_unless_it_is_told_otherwise() {
    let t = BotProcess::unstarted().await;
    let play = |arguments: &[&str]| {
        feed(t.mancala().env("LANG", "fr_FR.UTF-8").arg("play").args(arguments), "?q").out
    };
    assert!(play(&[]).contains("grenier"));
    assert!(play(&["--language", "ru"]).contains("лунк"));
}
