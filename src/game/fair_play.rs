//! Which positions a player may not ask the coach about, while their game goes on.

use super::Game;
use crate::rules::{Position, Rules};

impl Game {
    /// Whether this is a rated or tournament game that has had `position`, or is one sowing from it.
    ///
    /// The best pit does not depend on the stores, and seldom on which captures the rules allow. So
    /// the board of the moment is known under any stores and rules, and from either side.
    pub fn forbids_analysing(&self, position: Position, rules: Rules) -> bool {
        let is_at_stake = self.rated_in().is_some() || self.play.mode.round().is_some();
        if !is_at_stake || self.play.mover().is_none() {
            return false;
        }
        let history = &self.play.history;
        let own_rules = history.setup().rules;
        let present = history.board().position;
        let has_had_it = rules == own_rules
            && history.boards().any(|board| look_alike(board.position, position));
        has_had_it
            || look_alike(present, position)
            || leads_to(present, own_rules, position)
            || leads_to(position, rules, present)
    }
}

fn leads_to(from: Position, rules: Rules, to: Position) -> bool {
    from.moves().any(|pit| look_alike(from.step(pit, rules).board, to))
}

fn look_alike(one: Position, other: Position) -> bool {
    let other = other.without_stores();
    [other, other.flipped()].contains(&one.without_stores())
}
