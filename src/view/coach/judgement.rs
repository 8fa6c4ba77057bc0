//! What a review says of one move.

use super::lesson;
use crate::coach::{Assessment, Reason};
use crate::engine::{Scale, Score};
use crate::view::board::reason::{self, PitOwners};
use crate::view::text::sentences;
use crate::view::{Screen, Text, say, scores};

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
    let is_proved = mv.is_proved();
    match mv.scale() {
        Scale::Margin => {
            let signed = |score: Score| scores::signed(score.value());
            let (before, after) = (signed(mv.before), signed(mv.after));
            say!("judgement-cost", pit, is_proved, stones = mv.cost(), before, after)
        }
        Scale::Chance => {
            let (before, after) = (scores::percent(mv.before), scores::percent(mv.after));
            say!("judgement-chances", pit, is_proved, before, after)
        }
    }
}

pub fn best_pit(mv: Assessment, owners: &PitOwners) -> Text {
    say!("judgement-better", pit = owners.pit(mv.side, mv.best), is_proved = mv.before.is_proved())
}

/// Adds the reason in full, and the rule of thumb that it is a case of.
pub fn add_reason(screen: &mut Screen, why: &Reason, owners: &PitOwners) {
    let lesson = why.cause.lesson(why.line().setup().rulebook);
    screen.line(reason::in_full(why, owners));
    screen.note(lesson::text_of(lesson).rule);
}
