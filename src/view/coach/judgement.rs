//! What a review says of one move.

use crate::coach::{Assessment, ExplainedMove, Reason};
use crate::engine::Scale;
use crate::rules::BySide;
use crate::view::board::reason;
use crate::view::text::sentences;
use crate::view::{Text, say, scores};

pub fn verdict(explained: &ExplainedMove, names: &BySide<Text>) -> Text {
    let mv = explained.assessment;
    match &explained.reason {
        Some(reason) => mistake(mv, advice(mv, reason, &names[!mv.side])),
        None if mv.is_mistake() => mistake(mv, better_pit(mv)),
        None if mv.is_proved() => say!("judgement-best", pit = mv.played),
        // In a nearly decided game even a poor move costs no chances, so it is not called best.
        None if mv.scale() == Scale::Chance => say!("judgement-harmless", pit = mv.played),
        None => say!("judgement-looks-best", pit = mv.played),
    }
}

fn mistake(mv: Assessment, advice: Text) -> Text {
    let mut said = vec![cost(mv)];
    if mv.is_proved() {
        said.extend(change_of_outcome(mv));
    }
    said.push(advice);
    sentences(said)
}

fn cost(mv: Assessment) -> Text {
    let pit = mv.played;
    match mv.scale() {
        Scale::Margin if mv.is_proved() => say!("judgement-cost", pit, stones = mv.cost()),
        Scale::Margin => say!("judgement-estimated-cost", pit, stones = mv.cost()),
        Scale::Chance if mv.is_proved() => say!("judgement-mistake", pit),
        Scale::Chance => {
            let before = scores::percent(mv.before);
            let after = scores::percent(mv.after);
            say!("judgement-chances", pit, before, after)
        }
    }
}

/// The better pit, and the reason.
pub fn advice(mv: Assessment, reason: &Reason, rival: &Text) -> Text {
    let better = better_pit(mv);
    let why = reason::sentence(reason, rival, mv.game);
    // Order the two sentences so that the reason follows the pit that it is about.
    match reason {
        Reason::Wins(_) | Reason::Guards(_) => sentences([better, why]),
        Reason::Allowed(_) | Reason::Allows(_) | Reason::Slow(_) => sentences([why, better]),
    }
}

fn better_pit(mv: Assessment) -> Text {
    if mv.before.is_proved() {
        say!("judgement-better", pit = mv.best)
    } else {
        say!("judgement-looks-better", pit = mv.best)
    }
}

fn change_of_outcome(mv: Assessment) -> Option<Text> {
    match (mv.before.value(), mv.after.value()) {
        (1.., 0) => Some(say!("judgement-win-to-draw")),
        (1.., ..0) => Some(say!("judgement-win-to-loss")),
        (0, ..0) => Some(say!("judgement-draw-to-loss")),
        _ => None,
    }
}
