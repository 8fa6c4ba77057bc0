//! What a review says of one move.

use crate::coach::{Assessment, Explained, Reason};
use crate::rules::BySide;
use crate::view::board::reason;
use crate::view::text::joined;
use crate::view::{Screen, Text, say};

/// `lead` opens its line.
pub fn add(
    screen: &mut Screen,
    lead: Option<Text>,
    Explained { made, reason }: &Explained,
    names: &BySide<Text>,
) {
    let sentences = match reason {
        Some(reason) => mistake(*made, reason, &names[!made.side]),
        None if made.before.is_proved() => vec![say!("judgement-best", pit = made.played)],
        None => vec![say!("judgement-looks-best", pit = made.played)],
    };
    screen.line(joined(lead.into_iter().chain(sentences), " "));
    reason.iter().for_each(|reason| reason::add_line(screen, reason));
}

fn mistake(made: Assessment, reason: &Reason, rival: &Text) -> Vec<Text> {
    let Assessment { played, best, cost, .. } = made;
    let is_proved = made.before.is_proved();
    let (cost, better) = match is_proved {
        true => (
            say!("judgement-cost", pit = played, stones = cost),
            say!("judgement-better", pit = best),
        ),
        false => (
            say!("judgement-estimated-cost", pit = played, stones = cost),
            say!("judgement-looks-better", pit = best),
        ),
    };
    let turn = match (made.before.value(), made.after()) {
        (1.., 0) if is_proved => Some(say!("judgement-win-to-draw")),
        (1.., ..0) if is_proved => Some(say!("judgement-win-to-loss")),
        (0, ..0) if is_proved => Some(say!("judgement-draw-to-loss")),
        _ => None,
    };
    let why = reason::sentence(reason, rival);
    let rest = if reason.pit() == played { [why, better] } else { [better, why] };
    [cost].into_iter().chain(turn).chain(rest).collect()
}
