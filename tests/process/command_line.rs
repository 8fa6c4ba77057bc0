//! The subcommands that need no Discord.

use std::io::Write;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::table::mancala;

const START: &str = "4,4,4,4,4,4,0/4,4,4,4,4,4,0\n";

pub struct Ran {
    pub succeeded: bool,
    pub out: String,
    pub errors: String,
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    // A command that fails may never read its input.
    child.stdin.take().unwrap().write_all(input.as_ref()).ok();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        succeeded: output.status.success(),
        out: text(output.stdout),
        errors: text(output.stderr),
    }
}

fn run_in(folder: &TempDir, args: &str, input: impl AsRef<[u8]>) -> Ran {
    feed(mancala(folder.path()).args(args.split_whitespace()), input)
}

fn run(args: &str, input: impl AsRef<[u8]>) -> Ran {
    run_in(&TempDir::new().unwrap(), args, input)
}

#[test]
fn without_a_token_it_says_how_to_get_one_and_leaves_no_file() {
    let folder = TempDir::new().unwrap();
    let ran = run_in(&folder, "", "");
    assert!(!ran.succeeded);
    assert!(ran.errors.contains("discord.com/developers") && ran.errors.contains("mancala play"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_seed_repeats_a_run_and_equal_moves_vary_within_it() {
    let input = "0,5,5,5,5,4,0/4,4,3,4,4,4,1\n1,1,1,1,1,0,0/0,0,0,0,0,9,0\n".repeat(20);
    let moves = |seed| run(&format!("move --level relaxed --seed {seed}"), &input).out;
    assert_eq!(moves(1), moves(1));
    assert_ne!(moves(1), moves(2));
}

#[test]
fn a_rung_is_chosen_by_its_number() {
    let start = "2,2,2,2,2,2,0/2,2,2,2,2,2,0";
    assert_eq!(run("move --level ladder --rung 15", start).out, "E\n");
    assert!(run("move --level ladder --rung 16", start).errors.contains("rungs are 1 to 15"));
    assert!(run("move --level sharp --rung 2", start).errors.contains("only for --level ladder"));
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_answered() {
    let input =
        [START.as_bytes(), b"4,4\xff\n\n0,0,0,0,0,0,9/1,0,0,0,0,0,0\n", START.as_bytes()].concat();
    let ran = run("move --level relaxed", input);
    assert_eq!((ran.succeeded, ran.out.as_str()), (false, "C\nC\n"));
    assert!(ran.errors.contains("line 2: expected two rows"), "{}", ran.errors);
    assert!(ran.errors.contains("line 4: the game is over"), "{}", ran.errors);
}

#[test]
fn a_piped_game_ends_with_the_record() {
    let ran = run("play --level relaxed --stones 3", "123456\n".repeat(100));
    assert!(ran.succeeded && ran.out.contains("Played 1 · "), "{}{}", ran.out, ran.errors);
    assert!(!ran.out.contains('\u{1b}'));
}

#[test]
fn an_unfinished_game_is_resumed_with_its_undo() {
    let folder = TempDir::new().unwrap();
    assert!(run_in(&folder, "play", "c q").out.contains("Your game is saved"));
    let out = run_in(&folder, "play", "3 h u u").out;
    for words in
        ["unfinished game", "You sowed C", "Pit C is empty", "Try ", "Assisted", "no move to undo"]
    {
        assert!(out.contains(words), "{words:?} is not in:\n{out}");
    }
}

#[test]
fn a_new_game_resigns_the_old_one_only_when_confirmed() {
    let folder = TempDir::new().unwrap();
    run_in(&folder, "play", "a n x");
    assert!(run_in(&folder, "play", "n y").out.contains("Classic sowed"));
    assert!(run_in(&folder, "play", "123456".repeat(100)).out.contains("Played 2 · "));
}

#[test]
fn solve_prints_each_value_and_on_request_each_pits() {
    let ran = run("solve --pits --rules empty-capture", "\u{feff}2,2,2,2,2,2,0/2,2,2,2,2,2,0\r\n");
    assert_eq!(ran.out, "2,2,2,2,2,2,0/2,2,2,2,2,2,0\t10\t-14,-8,-6,-14,10,-2\n");
    let ran = run("solve --pits 0,0,0,1,0,2,5/1,0,0,0,14,1,24 4,4 0,0,0,0,0,0,9/1,0,0,0,0,0,0", "");
    let values: Vec<_> = ran.out.lines().map(|line| line.split_once('\t').unwrap().1).collect();
    assert_eq!(values, ["-36\t-,-,-,-36,-,-36", "8\t-,-,-,-,-,-"]);
    assert!(!ran.succeeded && ran.errors.contains("line 2: expected two rows"), "{}", ran.errors);
}

#[test]
fn the_book_answers_the_opening() {
    assert_eq!(run("solve", START).out, START.replace('\n', "\t8\n"));
    assert_eq!(run("move --level perfect", START).out, "C\n");
}
