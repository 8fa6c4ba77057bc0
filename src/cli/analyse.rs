//! `mancala analyse`: the best turn in one position, in the words of the bot.

use std::io::{self, Write};
use std::time::Instant;

use anyhow::anyhow;

use super::paint::Painter;
use super::{GameArgs, chosen_language, engine_on_all_cores, named};
use crate::app::coach::pages::Reader;
use crate::app::search_pool::COACH_TIME;
use crate::chat::{Language, UserId};
use crate::coach::{Analysis, AnalysisPosition, AnalysisStage, Transcript};
use crate::rules::GameKind;
use crate::settings::BoardStyle;
use crate::view::coach::analysis;
use crate::view::terminal;

#[derive(clap::Args)]
pub struct AnalyseArgs {
    #[command(flatten)]
    game: GameArgs,
    /// The language to answer in [default: the system's]
    #[arg(long, value_parser = named::<Language>())]
    language: Option<Language>,
    /// Your pits A to F and store, then the opponent's, each in sowing order, as in
    /// 4 4 0 5 5 5 1 / 4 4 4 4 4 4 0. Or a game's moves, as in CFab
    #[arg(required = true)]
    position: Vec<String>,
}

impl AnalyseArgs {
    pub fn uses_tables(&self) -> bool {
        read(self, Language::default()).is_ok_and(|read| read.history.kind() == GameKind::Kalah)
    }
}

/// Prints the board, and then the words: at once, whenever the best turn improves, and at the end.
pub fn run(args: &AnalyseArgs, megabytes: u32) -> anyhow::Result<()> {
    let language = chosen_language(args.language);
    let Transcript { history, other_readings } = read(args, language)?;
    let reader = Reader { user: UserId::TERMINAL, style: BoardStyle::Emoji, language };
    let painter = Painter::for_output(language);
    if history.board().is_over() {
        let lines = painter.lines(&analysis::finished(&history, reader));
        return Ok(writeln!(io::stdout(), "{}", lines.join("\n"))?);
    }
    let root = AnalysisPosition::of(history.board());
    let engine = engine_on_all_cores(megabytes, root.rulebook.rules());
    let mut best_shown = None;
    for tries in 1.. {
        let started = Instant::now();
        let found = Analysis::of(&engine, root, &mut |_| started.elapsed() < COACH_TIME);
        let stage = found.stage_after(tries);
        let mut screen = analysis::screen(&found, stage, reader);
        if best_shown.is_some() {
            screen.board = None;
        }
        let best = Some((found.turn, found.score));
        if best != best_shown || stage == AnalysisStage::Final {
            let mut lines = painter.lines(&screen);
            lines.extend(painter.lines(&terminal::values(&screen, root.rulebook.kind())));
            if best_shown.is_none() {
                lines.extend(painter.lines(&terminal::readings(root, &other_readings)));
            }
            writeln!(io::stdout(), "{}\n", lines.join("\n"))?;
            best_shown = best;
        }
        if stage == AnalysisStage::Final {
            break;
        }
    }
    Ok(())
}

fn read(args: &AnalyseArgs, language: Language) -> anyhow::Result<Transcript> {
    let GameArgs { game, rules } = args.game;
    Transcript::read(&args.position.join(" "), game, rules).map_err(|cause| {
        let painter = Painter { in_colour: false, language };
        anyhow!(painter.lines(&analysis::unreadable(&cause)).join("\n"))
    })
}
