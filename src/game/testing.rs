//! People and games for the tests of every layer.

use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;

use super::*;
use crate::chat::{Member, Timestamp, UserId};
use crate::engine::Level;
use crate::rules::testing::position;
use crate::rules::{Pit, Rulebook};

pub const NOON: Timestamp = Timestamp(1_800_014_400);

pub fn member(id: u64, name: &str) -> Member {
    Member { id: UserId(id), name: name.to_owned() }
}

pub fn ann() -> Member {
    member(1, "Ann")
}

pub fn bob() -> Member {
    member(2, "Bob")
}

pub fn setup(options: GameOptions) -> Setup {
    Setup::deal(options, &mut ChaCha12Rng::seed_from_u64(0)).unwrap()
}

/// Ann, who is blue and moves first, against the computer.
pub fn solo(level: Level) -> Game {
    Game::new(GameId(1), ann(), Player::from(level), setup(GameOptions::default()), NOON)
}

/// Ann's challenge to Bob. She would move first.
pub fn challenge() -> Game {
    Game::new(GameId(1), ann(), Player::Member(bob()), setup(GameOptions::default()), NOON)
}

pub fn duel() -> Game {
    let mut game = challenge();
    game.act(&bob(), Action::Accept, NOON).unwrap();
    game
}

/// Steps that return the game, so that a test can chain them.
pub trait Steps {
    /// The same players, at Oware's start.
    fn of_oware(self) -> Game;
    /// The same players in Oware, after [`QUIET_MOVES`].
    fn in_quiet_ending(self) -> Game;
    /// The same game, started from `start` instead.
    fn starting_at(self, start: &str) -> Game;
    /// The game after each lettered pit is sown by whoever is to move.
    fn after(self, pits: &str) -> Game;
    fn after_action(self, actor: &Member, action: Action) -> Game;
    fn resigned_by(self, actor: &Member) -> Game;
}

impl Steps for Game {
    fn of_oware(mut self) -> Self {
        let setup = Setup { rulebook: Rulebook::Oware, ..self.play.history.setup() };
        self.play.history = History::new(setup);
        self
    }

    fn in_quiet_ending(self) -> Self {
        self.of_oware().starting_at(QUIET_START).after(QUIET_MOVES)
    }

    fn starting_at(mut self, start: &str) -> Self {
        let setup = Setup { start: position(start), ..self.play.history.setup() };
        self.play.history = History::new(setup);
        self
    }

    fn after(mut self, pits: &str) -> Self {
        for pit in Pit::parse_line(pits).unwrap() {
            self.sow(pit, NOON).unwrap();
        }
        self
    }

    fn after_action(mut self, actor: &Member, action: Action) -> Self {
        self.act(actor, action, NOON).unwrap();
        self
    }

    fn resigned_by(self, actor: &Member) -> Self {
        self.after_action(actor, Action::Resign).after_action(actor, Action::ConfirmResign)
    }
}

/// A position in which sowing F puts the mover 25 to 10 ahead, and the game goes on.
pub const DECIDING: &str = "1,0,3,0,2,1,24/4,0,0,1,0,2,10";
/// A position in which sowing F wins the game 30 to 18.
pub const WINNING: &str = "0,0,0,0,0,1,29/1,0,0,0,0,0,17";
/// An ending of Oware, and twenty moves from it without a capture. Then the mover can sow only D,
/// and would lose a split 23 to 25.
pub const QUIET_START: &str = "0,1,1,0,1,0,22/0,0,0,1,0,0,22";
pub const QUIET_MOVES: &str = "BDEEFACFABDCEDBAFACB";
