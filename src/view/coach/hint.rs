//! A hint and its reason.

use super::ending;
use crate::coach::{Hint, Reason};
use crate::engine::Score;
use crate::view::Screen;
use crate::view::text::{counted, icon, strong, text};

pub fn screen(Hint { pit, reason, score }: &Hint, is_first_help: bool) -> Screen {
    let mut screen =
        Screen::saying(text![icon("💡"), "Try ", strong(pit.to_string()), ". ", why(reason)]);
    screen.line(match *score {
        Score::Proved(margin) => {
            format!("Proved: with best play on both sides, you {}.", ending(margin))
        }
        Score::Estimated(_) => {
            "This is an estimate: the position is too big to solve in time.".to_owned()
        }
    });
    if is_first_help {
        screen.note(
            "This game is now assisted. A win counts, but not for your streak or best margin.",
        );
    }
    screen
}

fn why(reason: &Reason) -> String {
    match reason {
        Reason::OnlyMove => "It is your only move.".to_owned(),
        Reason::Chain { then, banked } => {
            let letters: Vec<String> = then.iter().map(ToString::to_string).collect();
            format!(
                "It earns an extra turn. Follow with {} to bank {}.",
                letters.join(", then "),
                counted(*banked, "stone")
            )
        }
        Reason::Capture { stones } => format!("It captures {}.", counted(*stones, "stone")),
        Reason::Guard { stones } => format!("It stops a threat to capture {stones} stones."),
        Reason::Sweep { stones } => {
            format!("Their row runs out first, and you sweep up {stones} stones.")
        }
        Reason::Quiet => "It leaves you best placed for what follows.".to_owned(),
    }
}
