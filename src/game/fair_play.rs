//! Which positions a player may not ask the coach about, while their game goes on.

use super::Game;
use crate::rules::{Position, State};

impl Game {
    /// Whether this is a rated or tournament game that has had the `asked` position, or is one sowing from it.
    ///
    /// The best pit does not depend on the stores, and seldom on which captures the rules allow. So
    /// the board of the moment is known under any stores and rules, and from either side.
    pub fn forbids_analysing(&self, asked: &State) -> bool {
        let is_at_stake = self.ratable_in().is_some() || self.play.mode.round().is_some();
        let is_same_game = asked.rulebook().kind() == self.play.kind();
        if !is_at_stake || !is_same_game || self.play.mover().is_none() {
            return false;
        }
        let history = &self.play.history;
        let present = history.state();
        let position = asked.position();
        let has_had_it = asked.rulebook() == present.rulebook()
            && history.boards().any(|board| look_alike(board.position, position));
        has_had_it
            || look_alike(present.position(), position)
            || leads_to(present, position)
            || leads_to(asked, present.position())
    }
}

fn leads_to(from: &State, to: Position) -> bool {
    from.sowings().any(|(sowing, _)| look_alike(sowing.board, to))
}

fn look_alike(one: Position, other: Position) -> bool {
    let other = other.without_stores();
    [other, other.flipped()].contains(&one.without_stores())
}
