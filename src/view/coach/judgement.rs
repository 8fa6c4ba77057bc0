//! What a review says of one move.

use crate::coach::{Assessment, Explained, Reason};
use crate::rules::BySide;
use crate::view::board::reason;
use crate::view::text::sentences;
use crate::view::{Text, say};

pub fn verdict(explained: &Explained, names: &BySide<Text>) -> Text {
    let made = explained.made;
    match &explained.reason {
        Some(reason) => sentences(mistake(made, reason, &names[!made.side])),
        None if made.is_proved() => say!("judgement-best", pit = made.played),
        None => say!("judgement-looks-best", pit = made.played),
    }
}

fn mistake(made: Assessment, reason: &Reason, rival: &Text) -> Vec<Text> {
    let played = made.played;
    let cost = made.cost();
    let is_proved = made.is_proved();
    let mut said = Vec::new();
    if is_proved {
        said.push(say!("judgement-cost", pit = played, stones = cost));
        if let Some(change) = change_of_outcome(made) {
            said.push(change);
        }
    } else {
        said.push(say!("judgement-estimated-cost", pit = played, stones = cost));
    }
    said.push(advice(made, reason, rival));
    said
}

/// The better pit, and the reason.
pub fn advice(made: Assessment, reason: &Reason, rival: &Text) -> Text {
    let better = if made.before.is_proved() {
        say!("judgement-better", pit = made.best)
    } else {
        say!("judgement-looks-better", pit = made.best)
    };
    let why = reason::sentence(reason, rival);
    // The reason follows the sentence about its own pit.
    match reason {
        Reason::Wins(_) | Reason::Guards(_) => sentences([better, why]),
        Reason::Allowed(_) | Reason::Allows(_) | Reason::Slow(_) => sentences([why, better]),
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
