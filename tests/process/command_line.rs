//! The subcommands that need no Discord.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::bot_process::mancala;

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

/// Programs rely on these moves, which earlier releases printed.
#[test]
fn a_seed_gives_the_same_moves_in_every_release() {
    let positions = [
        START,
        "0,5,5,5,5,4,0/4,4,3,4,4,4,1\n",
        "1,1,1,1,1,0,0/0,0,0,0,0,9,0\n",
        "3,0,7,1,6,2,5/0,6,6,2,1,5,4\n",
    ];
    for (level, seed, expected) in [
        ("relaxed", 1, "CBEDCBECCBEFCBCFCBEF"),
        ("relaxed", 2027, "CBEFCBEFCBDFCBEFCBEF"),
        ("classic", 1, "DCADDCBDDCADDCAADCBD"),
        ("classic", 2027, "DCADDCAADCBDDCBADCBA"),
        ("sharp", 1, "FDEFFDEFFBEFFBECFBEF"),
        ("sharp", 2027, "FBEFFBECFBEFFDECFDEC"),
    ] {
        let ran = run(&format!("move --level {level} --seed {seed}"), positions.concat().repeat(5));
        assert_eq!(ran.out.replace('\n', ""), expected, "{level} with seed {seed}");
    }
}

#[test]
fn a_rung_is_chosen_by_its_number() {
    let start = "2,2,2,2,2,2,0/2,2,2,2,2,2,0";
    assert_eq!(run("move --level ladder --rung 15", start).out, "E\n");
    assert!(run("move --level ladder --rung 16", start).errors.contains("rungs are 1 to 15"));
    assert!(run("move --level sharp --rung 2", start).errors.contains("only for --level ladder"));
}

#[test]
fn oware_is_chosen_by_a_flag_and_refuses_what_is_kalahs() {
    let winning = "2,0,1,0,3,1,23/1,2,0,0,0,0,15";
    assert_eq!(run("move --game oware --level perfect", winning).out, "F\n");
    let analysis = run(&format!("analyse --game oware --language en {winning}"), "").out;
    assert!(analysis.contains("F · 100%"), "{analysis}");
    let short = run("move --game oware --level sharp", "1,1,1,1,1,1,0/1,1,1,1,1,1,0");
    assert!(short.errors.contains("48 seeds") && !short.succeeded);
    for args in ["move --level sharp --rules standard", "play --language en --stones 4"] {
        assert!(run(&format!("{args} --game oware"), "").errors.contains("only for Kalah"));
    }
}

#[test]
fn uci_answers_a_match_and_leaves_no_file() {
    let folder = TempDir::new().unwrap();
    let input =
        "uci\r\nisready\nposition startpos moves EfBaFbBcAeAaBdAfE\ngo movetime 1\nquit\nuci\n";
    let ran = run_in(&folder, "uci", input);
    assert!(
        ran.succeeded && ran.out.contains("uciok\nreadyok\ninfo depth 1 score cp "),
        "{}",
        ran.out
    );
    assert!(ran.out.ends_with(" pv e\nbestmove e\n"), "{}", ran.out);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn uci_holds_its_move_until_the_signal_and_is_ready_meanwhile() {
    // The win is found at once, so only the wait keeps its answer behind `readyok`.
    let won = "position startpos moves EbCeFdBfEe FcAcFfBaCbFa";
    for (go, signal) in [("go ponder", "ponderhit"), ("go infinite", "stop"), ("go infinite", "")] {
        let out = run("uci", format!("setoption name Hash\n{won}\n{go}\nisready\n{signal}\n")).out;
        assert!(out.starts_with("readyok\n") && out.contains("score cp 1000 "), "{out}");
        assert!(out.ends_with("bestmove E\n"), "{out}");
    }
    assert!(run("uci", "go infinite\nstop\n").out.contains("\nbestmove "));
}

#[test]
fn uci_names_the_cause_when_it_has_no_move() {
    for (lines, cause) in [
        ("position startpos moves FF\ngo", "move 2: 'F' is not one of a to f"),
        ("position startpos moves EbCeFdBfEeFcAcFfBaCbFaE\ngo", "the game is over"),
        ("go movetime soon", "movetime needs a number"),
    ] {
        let out = run("uci", lines).out;
        assert!(out.contains(cause) && out.ends_with("bestmove 0000\n"), "{out}");
    }
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_answered() {
    let input =
        [START.as_bytes(), b"4,4\xff\n\n0,0,0,0,0,0,9/1,0,0,0,0,0,0\n", START.as_bytes()].concat();
    let ran = run("move --level relaxed", input);
    assert_eq!((ran.succeeded, ran.out.as_str()), (false, "C\nC\n"));
    assert!(ran.errors.contains("line 2: \"4\u{fffd}\" is not a count"), "{}", ran.errors);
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
    assert!(run_in(&folder, "play", "n y").out.contains("Relaxed sowed"));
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
fn a_position_is_taken_as_it_is_typed_and_is_written_back() {
    let answer = "2,2,2,2,2,2,0/2,2,2,2,2,2,0\t6\n";
    assert_eq!(run("solve 2 2 2 2 2 2 / 2 2 2 2 2 2", "").out, answer);
    assert_eq!(run("solve", "[2, 2, 2, 2, 2, 2, 0] | [2, 2, 2, 2, 2, 2, 0]").out, answer);
    assert_eq!(run("move --level perfect", "2;2;2;2;2;2;2;2;2;2;2;2").out, "E\n");
    assert!(run("solve", "2 2 2").errors.contains("found 3 counts. A position looks like 4 4 0"));
}

#[test]
fn analyse_shows_the_board_the_best_turn_and_each_pits_value() {
    let ran = run("analyse --language en 2 2 2 2 2 2 / 2 2 2 2 2 2", "");
    for words in ["5 E (  2v)(  2 ) B", "Best turn: E, C.", "wins by 6", "D · -14   E · +6"] {
        assert!(ran.out.contains(words), "{words:?} is not in:\n{}{}", ran.out, ran.errors);
    }
    let ran = run("analyze --language de 2 2 x", "");
    assert!(!ran.succeeded && ran.errors.contains("„x“ ist weder eine Zahl"), "{}", ran.errors);
}

#[test]
fn analyse_takes_moves_and_the_positions_of_other_programs() {
    for (arguments, words) in [
        ("2 2 2 2 2 2 2 2 2 2 2 2 E", "Best turn: C."),
        ("0 0 0 0 0 1 1 0 0 0 0 0 F", "The game is over after these moves"),
        ("0-0-1-2-3-0-1-0-0-0-1-1-24-15-S", "You are Blue · Oware"),
        ("1 0 2 0 0 1 2 1 0 0 1 0 3 4", "Stores last: 1,0,2,0,0,1,3/2,1,0,0,1,0,4"),
    ] {
        let ran = run(&format!("analyse --language en {arguments}"), "");
        assert!(ran.succeeded && ran.out.contains(words), "{}{}", ran.out, ran.errors);
    }
}

#[test]
fn a_finished_game_offers_its_review_with_a_key_for_each_button() {
    let game = "abcdef".repeat(100);
    let out = run("play --stones 3", format!("{game} r 3 q 2 w 2 q 9 1 q q")).out;
    for words in [
        "R review",
        "Blue: accuracy",
        "Capitals are",
        "A cost 16",
        "Find a better pit",
        "Sowing 1 of",
        "[5] E · +2",
    ] {
        assert!(out.contains(words), "{words:?} is not in:\n{out}");
    }
}

#[test]
fn the_book_answers_the_opening() {
    assert_eq!(run("solve", START).out, START.replace('\n', "\t8\n"));
    assert_eq!(run("move --level perfect", START).out, "C\n");
}

fn folder_with_dotenv(text: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(".env"), text).unwrap();
    folder
}

#[test]
fn a_flag_beats_the_environment_which_beats_dotenv() {
    for (args, variable, database) in [
        ("play", None, "file.db"),
        ("play", Some("''"), "file.db"),
        ("play", Some("variable.db"), "variable.db"),
        ("play --database-url flag.db", Some("variable.db"), "flag.db"),
        ("--database-url flag.db play", Some("variable.db"), "flag.db"),
    ] {
        let folder = folder_with_dotenv("DATABASE_URL=file.db");
        let mut command = mancala(folder.path());
        if let Some(url) = variable {
            command.env("DATABASE_URL", url);
        }
        let ran = feed(command.args(args.split(' ')), "q");
        assert!(folder.path().join(database).exists(), "{args}, {variable:?}: {}", ran.errors);
    }
}

#[test]
fn the_help_names_the_variables_and_shows_no_secret_from_dotenv() {
    let folder = folder_with_dotenv("DISCORD_TOKEN=secret\nDATABASE_URL=secret.db");
    for args in ["--help", "-h", "serve --help", "help doctor"] {
        let help = run_in(&folder, args, "").out;
        assert!(help.contains("DISCORD_TOKEN") && help.contains("sqlite://mancala.db"), "{help}");
        assert!(!help.contains("secret"), "{help}");
    }
}

#[test]
fn a_subcommands_help_lists_only_the_settings_that_it_uses() {
    for (args, expected) in [
        ("solve --help", &["MANCALA_MEMORY_MB"][..]),
        ("help restore", &["DATABASE_URL", "MANCALA_BACKUPS"]),
        ("uci -h", &[]),
    ] {
        let help = run(args, "").out;
        let after_each = help.split("[env: ").skip(1);
        let listed = Vec::from_iter(after_each.filter_map(|rest| rest.split(['=', ']']).next()));
        assert!(help.contains("Usage:") && listed == expected, "{help}");
    }
    assert!(run("solve --pace-ms 0 1,1,1,1,1,1,0/1,1,1,1,1,1,0", "").succeeded);
}

#[test]
fn a_bad_dotenv_stops_the_start_and_makes_no_database() {
    for (text, words) in [
        ("\nDATABASE_URL=“secret.db”", "line 2 of .env has curly quotes"),
        ("DATABASE_URL=secret.db // ours", "line 1 of .env has text after its value"),
        ("DATABASE_URL=secret.db\nMANCALA_MONITOR=soon", "give a port"),
    ] {
        let folder = folder_with_dotenv(text);
        let ran = run_in(&folder, "play", "q");
        assert!(!ran.succeeded && ran.errors.contains(words), "{}", ran.errors);
        assert!(!ran.errors.contains("secret"), "{}", ran.errors);
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}

#[test]
fn a_repeated_name_is_reported_and_one_that_only_a_library_reads_is_refused() {
    let folder = folder_with_dotenv("A=1\nA=2\nA=3\nPGSSLMODE=require\nPGPASSWORD=secret");
    let errors = run_in(&folder, "solve", "").errors;
    assert_eq!(
        Vec::from_iter(errors.lines()),
        [
            "mancala: .env sets A twice, and the first counts",
            "mancala: PGSSLMODE has no effect in .env. Move it to the environment",
        ]
    );
}

/// Use a bad filter, since the log's warning about it shows at once that it was read.
#[test]
fn the_log_filter_can_come_from_dotenv() {
    let folder = folder_with_dotenv("RUST_LOG=mancala=loud");
    let errors = run_in(&folder, "solve", "").errors;
    assert!(errors.contains("mancala=loud"), "{errors}");
}

#[test]
fn a_long_dotenv_does_not_hold_up_the_start() {
    let lines: Vec<String> = (0..90_000).map(|number| format!("A{number}=1")).collect();
    let folder = folder_with_dotenv(&lines.join("\n"));
    let started = Instant::now();
    assert!(run_in(&folder, "solve", "").succeeded);
    assert!(started.elapsed() < Duration::from_secs(10));
}

#[test]
fn an_error_quotes_only_the_start_of_a_long_value() {
    let long = "x".repeat(900);
    for args in [
        "LONG",
        "solve --LONG",
        "solve --rules LONG",
        "solve LONG,4,4,4,4,4,0/4,4,4,4,4,4,0",
        "--memory-mb LONG",
        "backup LONG",
    ] {
        let errors = run(&args.replace("LONG", &long), "").errors;
        assert!(errors.contains("xxx…") && !errors.contains(&long[..100]), "{args}: {errors}");
    }
    let errors = run(&format!("play --database-url {long}.db"), "").errors;
    assert_eq!(errors, "mancala: DATABASE_URL is refused: it is longer than 512 bytes\n");
}

#[test]
fn a_placeholder_or_a_foreign_scheme_is_refused_and_makes_no_file() {
    let folder = TempDir::new().unwrap();
    for url in ["${{Postgres.DATABASE_URL}}", "undefined", "jdbc:postgresql:games"] {
        for command in ["play", "doctor", "copy other.db"] {
            let ran = run_in(&folder, &format!("--database-url {url} {command}"), "q");
            let said = ran.out + &ran.errors;
            assert!(!ran.succeeded && said.contains("DATABASE_URL is refused"), "{said}");
        }
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

/// Runs with `MANCALA_MEMORY_MB` unset, and only so much memory for its data.
#[cfg(target_os = "linux")]
fn run_within(megabytes: u32, args: &str) -> Ran {
    let folder = TempDir::new().unwrap();
    let mut limited = crate::bot_process::isolated(Command::new("sh"), folder.path());
    let script = format!("ulimit -d {} && exec $0 {args}", megabytes * 1024);
    limited.env_remove("MANCALA_MEMORY_MB").args(["-c", &script]);
    feed(limited.arg(env!("CARGO_BIN_EXE_mancala")), START)
}

#[cfg(target_os = "linux")]
#[test]
fn memory_that_cannot_be_had_is_refused_by_its_setting() {
    for command in ["serve", "play", "solve", "move --level perfect", "doctor"] {
        let ran = run_within(1000, &format!("--memory-mb 2000 {command}"));
        let said = ran.out + &ran.errors;
        assert!(!ran.succeeded && said.contains("Lower MANCALA_MEMORY_MB"), "{command}: {said}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn tables_shrink_to_fit_and_oware_needs_none() {
    assert_eq!(run_within(100, "move --level perfect").out, "C\n");
    for command in ["play", "move --level perfect", "analyse 2,0,1,0,3,1,23/1,2,0,0,0,0,15"] {
        let ran = run_within(1000, &format!("--memory-mb 2000 {command} --game oware"));
        assert!(ran.succeeded, "{command}: {}", ran.errors);
    }
}

#[test]
fn a_bad_line_of_pgpass_is_not_logged() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("pgpass");
    fs::write(&file, "secret\n").unwrap();
    #[cfg(unix)]
    fs::set_permissions(&file, std::os::unix::fs::PermissionsExt::from_mode(0o600)).unwrap();
    let mut command = mancala(folder.path());
    command.env("PGPASSFILE", file).env("DATABASE_URL", "postgres://bot@127.0.0.1:9/games");
    let errors = feed(command.args(["backup", "copy.db"]), "").errors;
    assert!(errors.contains("pg_dump") && !errors.contains("secret"), "{errors}");
}

#[test]
fn a_url_in_the_wrong_place_is_not_quoted_with_its_password() {
    let errors = run("copy sqlite://new.db postgres://ann:secret@127.0.0.1/db", "").errors;
    assert!(errors.contains("postgres://…") && !errors.contains("secret"), "{errors}");
}

#[test]
fn with_json_logs_every_warning_and_fatal_error_is_json() {
    for (dotenv, args, words) in [
        ("MANCALA_LOG_FORMAT=json", "serve", "no Discord token"),
        ("MANCALA_LOG_FORMAT=json\nMANCALA_MONITOR=soon", "serve", "give a port"),
        ("MANCALA_LOG_FORMAT=json\nA=1\nA=2\nPGHOST=db", "serve", "has no effect in .env"),
        ("RUST_LOG=mancala=loud", "--log-format json backup copy.db", "there is no database"),
        ("RUST_LOG=off", "serve --log-format=json", "no Discord token"),
        ("not a setting", "serve --log-format json", "line 1 of .env"),
    ] {
        let ran = run_in(&folder_with_dotenv(dotenv), args, "");
        let parse = |line| serde_json::from_str::<serde_json::Value>(line).expect(line);
        let events: Vec<_> = ran.errors.lines().map(parse).collect();
        let last = events.last().unwrap();
        assert!(!ran.succeeded && last["level"] == "ERROR", "{}", ran.errors);
        assert!(last["fields"]["message"].as_str().unwrap().contains(words), "{last}");
    }
}

#[test]
fn a_name_that_is_nearly_a_setting_gets_a_warning_without_its_value() {
    let folder = folder_with_dotenv("DATABSE_URL=secret.db\nMANCALA_COLOUR=red\nTZ=UTC\nPORT=80");
    let ran = feed(mancala(folder.path()).env("MANCALA_MEMORY", "96").arg("solve"), "");
    assert!(ran.succeeded);
    assert_eq!(
        Vec::from_iter(ran.errors.lines()),
        [
            "mancala: DATABSE_URL is not a setting, and is ignored. Did you mean DATABASE_URL?",
            "mancala: MANCALA_COLOUR is not a setting, and is ignored",
            "mancala: MANCALA_MEMORY is not a setting, and is ignored. Did you mean MANCALA_MEMORY_MB?",
        ]
    );
}
