//! What a review says of one move.

use crate::coach::{Assessment, Explained, Reason};
use crate::engine::Scale;
use crate::rules::BySide;
use crate::view::board::reason;
use crate::view::text::sentences;
use crate::view::{Text, say, scores};

pub fn verdict(explained: &Explained, names: &BySide<Text>) -> Text {
    let made = explained.made;
    match &explained.reason {
        Some(reason) => mistake(made, advice(made, reason, &names[!made.side])),
        None if made.is_mistake() => mistake(made, better_pit(made)),
        None if made.is_proved() => say!("judgement-best", pit = made.played),
        // In a game that is as good as decided, even a poor move costs no chances.
        None if made.scale() == Scale::Chance => say!("judgement-harmless", pit = made.played),
        None => say!("judgement-looks-best", pit = made.played),
    }
}

fn mistake(made: Assessment, advice: Text) -> Text {
    let mut said = vec![cost(made)];
    if made.is_proved() {
        said.extend(change_of_outcome(made));
    }
    said.push(advice);
    sentences(said)
}

fn cost(made: Assessment) -> Text {
    let pit = made.played;
    match made.scale() {
        Scale::Margin if made.is_proved() => say!("judgement-cost", pit, stones = made.cost()),
        Scale::Margin => say!("judgement-estimated-cost", pit, stones = made.cost()),
        Scale::Chance if made.is_proved() => say!("judgement-mistake", pit),
        Scale::Chance => {
            let before = scores::percent(made.before);
            let after = scores::percent(made.after);
            say!("judgement-chances", pit, before, after)
        }
    }
}

/// The better pit, and the reason.
pub fn advice(made: Assessment, reason: &Reason, rival: &Text) -> Text {
    let better = better_pit(made);
    let why = reason::sentence(reason, rival, made.game);
    // The reason follows the sentence about its own pit.
    match reason {
        Reason::Wins(_) | Reason::Guards(_) => sentences([better, why]),
        Reason::Allowed(_) | Reason::Allows(_) | Reason::Slow(_) => sentences([why, better]),
    }
}

fn better_pit(made: Assessment) -> Text {
    if made.before.is_proved() {
        say!("judgement-better", pit = made.best)
    } else {
        say!("judgement-looks-better", pit = made.best)
    }
}

fn change_of_outcome(made: Assessment) -> Option<Text> {
    match (made.before.value(), made.after.value()) {
        (1.., 0) => Some(say!("judgement-win-to-draw")),
        (1.., ..0) => Some(say!("judgement-win-to-loss")),
        (0, ..0) => Some(say!("judgement-draw-to-loss")),
        _ => None,
    }
}
