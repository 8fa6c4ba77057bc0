//! `mancala analyse`: the best turn in one position, in the words of the bot.

use std::io::{self, Write};
use std::sync::Arc;
use std::thread;
use std::time::Instant;

use anyhow::anyhow;

use super::paint::Painter;
use super::{GameArgs, chosen_language, named};
use crate::app::Refusal;
use crate::app::coach::pages::Reader;
use crate::app::search_pool::COACH_TIME;
use crate::chat::{Language, UserId};
use crate::coach::{Analysis, AnalysisPosition, AnalysisStage};
use crate::engine::Engine;
use crate::rules::{Position, Rulebook};
use crate::settings::BoardStyle;
use crate::view::coach::analysis;
use crate::view::{notice, terminal};

#[derive(clap::Args)]
pub struct AnalyseArgs {
    #[command(flatten)]
    game: GameArgs,
    /// The language to answer in [default: the system's]
    #[arg(long, value_parser = named::<Language>())]
    language: Option<Language>,
    /// Your pits A to F and store, then the opponent's, as in 4 4 0 5 5 5 1 / 4 4 4 4 4 4 0
    #[arg(required = true)]
    position: Vec<String>,
}

impl AnalyseArgs {
    pub fn uses_tables(&self) -> bool {
        self.game.has_tables()
    }
}

/// Prints the board, and then the words: at once, whenever the best turn improves, and at the end.
pub fn run(args: &AnalyseArgs, megabytes: u32) -> anyhow::Result<()> {
    let language = chosen_language(args.language);
    let root = read(args, language)?;
    let engine = start_engine(root.rulebook, megabytes)?;
    let reader = Reader { user: UserId::TERMINAL, style: BoardStyle::Emoji, language };
    let painter = Painter::for_output(language);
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
            writeln!(io::stdout(), "{}\n", lines.join("\n"))?;
            best_shown = best;
        }
        if stage == AnalysisStage::Final {
            break;
        }
    }
    Ok(())
}

fn read(args: &AnalyseArgs, language: Language) -> anyhow::Result<AnalysisPosition> {
    let rulebook = args.game.rulebook(language)?;
    let position: Position = args.position.join(" ").parse().map_err(|cause| {
        let painter = Painter { in_colour: false, language };
        anyhow!(painter.lines(&analysis::unreadable(&cause)).join("\n"))
    })?;
    let refuse = |cause| anyhow!(notice::reason(Refusal::Unplayable(cause)).plain(language));
    rulebook.ensure_playable(position).map_err(refuse)?;
    Ok(AnalysisPosition { position, rulebook })
}

fn start_engine(rulebook: Rulebook, megabytes: u32) -> io::Result<Arc<Engine>> {
    let engine = Arc::new(Engine::new(megabytes, rulebook.rules()));
    if let Rulebook::Kalah(rules) = rulebook {
        let building = Arc::clone(&engine);
        // Most positions are proved before the table is ready, and then nothing waits for it.
        thread::Builder::new().spawn(move || building.build_endgames(rules))?;
    }
    Ok(engine)
}
