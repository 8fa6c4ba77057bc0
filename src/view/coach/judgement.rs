//! What a review says of one move.

use crate::coach::Assessment;
use crate::engine::{Scale, Score};
use crate::view::board::reason::PitOwners;
use crate::view::text::sentences;
use crate::view::{Text, say, scores, terms};

/// What the move was worth and, if it was a mistake, which pit was best.
pub fn verdict(mv: Assessment, owners: &PitOwners) -> Text {
    let pit = owners.pit(mv.side, mv.played);
    if mv.is_mistake() {
        return sentences([cost(mv, owners), best_pit(mv, owners)]);
    }
    // In a nearly decided game even a poor move costs no chances, so it is not called best.
    if mv.scale() == Scale::Chance && !mv.is_proved() {
        return say!("judgement-harmless", pit);
    }
    say!("judgement-best", pit, is_proved = mv.is_proved())
}

pub fn cost(mv: Assessment, owners: &PitOwners) -> Text {
    let pit = owners.pit(mv.side, mv.played);
    let name = owners.names[mv.side].clone();
    let is_proved = mv.is_proved();
    match mv.scale() {
        Scale::Margin => {
            let before = margin(mv.before);
            let after = margin(mv.after);
            say!("judgement-cost", pit, name, is_proved, stones = mv.cost(), before, after)
        }
        Scale::Chance => {
            let before = scores::percent(mv.before);
            let after = scores::percent(mv.after);
            say!("judgement-chances", pit, name, is_proved, before, after)
        }
    }
}

pub fn best_pit(mv: Assessment, owners: &PitOwners) -> Text {
    say!("judgement-better", pit = owners.pit(mv.side, mv.best), is_proved = mv.before.is_proved())
}

/// Such as "6 ahead".
fn margin(score: Score) -> Text {
    let lead = score.value();
    say!("judgement-margin", outcome = terms::outcome(lead.into()), stones = lead.unsigned_abs())
}
