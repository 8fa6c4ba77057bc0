//! Decides which engine values to hide from a player, since they would help in an open game.
//!
//! The best pit does not depend on the stores, and seldom on the rules for captures. So a board is
//! recognised with any stores and rules, and from either side.

use std::collections::BTreeSet;

use super::Reason;
use crate::game::{Board, History, Mode, Play};
use crate::rules::{GameKind, Position, Rulebook, State};

/// Best play in the first few sowings from an even start is common knowledge, so is never hidden.
const KNOWN_SOWINGS: u8 = 4;

pub struct ValueGate {
    /// The current board of each protected game.
    current: BTreeSet<BoardKey>,
    /// The boards that are one sowing after a current board.
    next: BTreeSet<BoardKey>,
    /// Every board that the protected games have had.
    earlier: Vec<(Rulebook, BoardKey)>,
}

/// A board without its stores or its mover.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct BoardKey(GameKind, [u8; 14]);

impl ValueGate {
    /// Makes a gate for `games`. Practice games and assisted games need no protection.
    pub fn protecting<'a>(games: impl IntoIterator<Item = &'a Play>) -> Self {
        let mut gate =
            Self { current: BTreeSet::new(), next: BTreeSet::new(), earlier: Vec::new() };
        for play in games {
            if play.mover().is_none() || play.mode == Mode::Practice || play.assisted {
                continue;
            }
            let board = play.board();
            gate.current.insert(BoardKey::of(board));
            gate.next.extend(BoardKey::after_one_sowing(board));
            gate.earlier.extend(play.history.boards().map(|had| (had.rulebook, BoardKey::of(had))));
        }
        gate
    }

    /// Whether to hide the values of a board in a review, a hint or a line.
    pub fn hides(&self, board: Board) -> bool {
        self.is_near(board) && !is_common_knowledge(board)
    }

    /// Whether to hide the values of a board that the player typed, or reached from a typed one.
    /// This also hides the open games' earlier boards.
    pub fn hides_typed(&self, board: Board) -> bool {
        self.is_near(board) || self.earlier.contains(&(board.rulebook, BoardKey::of(board)))
    }

    /// Whether to hide a line of best play, each of whose sowings reveals a board's best pit.
    pub fn hides_line(&self, line: &History) -> bool {
        line.moves().iter().any(|mv| self.hides(mv.before))
    }

    /// Whether any board of `game` is hidden, and so its summary must be too.
    pub fn hides_part_of(&self, game: &History) -> bool {
        game.boards().any(|board| self.hides(board))
    }

    /// Whether to hide a reason, because either of its lines is hidden.
    pub fn hides_reason(&self, reason: &Reason) -> bool {
        self.hides_line(&reason.better.line) || self.hides_line(&reason.worse.line)
    }

    fn is_near(&self, board: Board) -> bool {
        if self.current.is_empty() || board.is_over() {
            return false;
        }
        let shape = BoardKey::of(board);
        let mut onward =
            [board, board.with_other_mover()].into_iter().flat_map(BoardKey::after_one_sowing);
        self.current.contains(&shape)
            || self.next.contains(&shape)
            || onward.any(|after| self.current.contains(&after))
    }
}

impl BoardKey {
    fn of(board: Board) -> Self {
        let pits = board.position.without_stores();
        Self(board.kind(), pits.counts().min(pits.flipped().counts()))
    }

    fn after_one_sowing(board: Board) -> Vec<Self> {
        let state = State::new(board.rulebook, board.position);
        state
            .sowings()
            .map(|(sowing, _)| Self::of(Board { position: sowing.board, ..board }))
            .collect()
    }
}

fn is_common_knowledge(board: Board) -> bool {
    let stones_per_pit = board.position.counts().iter().sum::<u8>() / 12;
    let start = State::new(board.rulebook, Position::even_start(stones_per_pit));
    is_reached(board.position, &start, KNOWN_SOWINGS - 1)
}

/// Whether `goal` can be reached `from` a state in at most this many `sowings`.
fn is_reached(goal: Position, from: &State, sowings: u8) -> bool {
    from.position() == goal
        || (sowings > 0 && from.sowings().any(|(_, next)| is_reached(goal, &next, sowings - 1)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Level;
    use crate::game::testing::{Steps, ann, challenge, duel, solo};
    use crate::game::{Action, Game};
    use crate::rules::Rules;

    const LINE: &str = "AACADAEA";

    fn board_after(sowings: usize) -> Board {
        duel().after(&LINE[..sowings]).play.board()
    }

    /// After how many of the line's sowings `hides` is true.
    fn hidden(game: &Game, hides: fn(&ValueGate, Board) -> bool) -> Vec<usize> {
        let gate = ValueGate::protecting([&game.play]);
        (0..=LINE.len()).filter(|&sowings| hides(&gate, board_after(sowings))).collect()
    }

    #[test]
    fn a_board_and_its_neighbours_are_hidden_and_typed_ones_that_came_before_too() {
        let game = duel().after(&LINE[..6]);
        assert_eq!(hidden(&game, ValueGate::hides), [5, 6, 7]);
        assert_eq!(hidden(&game, ValueGate::hides_typed), [0, 1, 2, 3, 4, 5, 6, 7]);
    }

    #[test]
    fn the_first_four_sowings_from_an_even_start_are_hidden_only_if_typed() {
        assert_eq!(hidden(&duel(), ValueGate::hides), [0; 0]);
        assert_eq!(hidden(&duel(), ValueGate::hides_typed), [0, 1]);
        assert_eq!(hidden(&duel().after(&LINE[..3]), ValueGate::hides), [4]);

        let uneven = duel().starting_at("3,5,4,4,4,4,0/4,4,4,4,4,4,0");
        assert!(ValueGate::protecting([&uneven.play]).hides(uneven.play.board()));
    }

    #[test]
    fn other_stores_sides_and_rules_are_no_disguise() {
        let gate = ValueGate::protecting([&duel().after(&LINE[..6]).play]);
        for board in [5, 6, 7].map(board_after) {
            assert!(gate.hides(board.with_other_mover()));
            assert!(gate.hides(Board { position: board.position.without_stores(), ..board }));
            assert!(gate.hides(Board { rulebook: Rulebook::Kalah(Rules::EmptyCapture), ..board }));
            assert!(!gate.hides(Board { rulebook: Rulebook::Oware, ..board }));
        }
    }

    #[test]
    fn a_game_against_the_computer_is_protected_unless_it_is_assisted_or_practice() {
        let game = solo(Level::Perfect).after(&LINE[..6]);
        assert_eq!(hidden(&game, ValueGate::hides), [5, 6, 7]);
        let mut practice = game.clone();
        practice.play.mode = Mode::Practice;
        for unprotected in [practice, game.after_action(&ann(), Action::Undo), challenge()] {
            assert_eq!(hidden(&unprotected, ValueGate::hides_typed), [0; 0]);
        }
    }
}
