//! A game as it is stored, and the questions that it answers.

use std::cmp::Ordering;
use std::time::Duration;

use super::time::DAY;
use super::{Board, History, Member, MessageId, Phase, Place, Player, Setup, Timestamp, UserId};
use crate::engine::Level;
use crate::rules::{BySide, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub i64);

/// Rises with every change that outdates a board's buttons, Undo included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    pub revision: Revision,
    pub players: BySide<Player>,
    pub history: History,
    pub phase: Phase,
    /// A hint or an undo has been used, in a game where that matters.
    pub assisted: bool,
    /// Begun from a position in a review. It is private, and counts in no record.
    pub is_practice: bool,
    /// Both sides have moved. Undo leaves it set, or it would be a way out of a loss.
    pub under_way: bool,
    /// `None` in the terminal.
    pub place: Option<Place>,
    /// The one message that shows the game, once its id is known.
    pub message: Option<MessageId>,
    pub changed_at: Timestamp,
    /// When the wait for the next step runs out.
    pub deadline: Timestamp,
    /// When each player last did anything to the game.
    pub touched_at: BySide<Timestamp>,
    /// When each player last nudged the other.
    pub nudged_at: BySide<Option<Timestamp>>,
}

impl Game {
    pub const DAYS_UNTIL_ABANDONED: u32 = 14;

    /// A game against the computer starts at once. Any other is a challenge.
    pub fn new(id: GameId, blue: Member, red: Player, setup: Setup, now: Timestamp) -> Self {
        let phase = if red.level().is_some() { Phase::PLAYING } else { Phase::Challenge };
        Self::seated(id, BySide { blue: Player::Member(blue), red }, setup, phase, now)
    }

    /// The same players and start, with the other side first. Practice just begins again.
    pub fn rematch(&self, id: GameId, now: Timestamp) -> Self {
        let setup =
            if self.is_practice { self.history.setup() } else { self.history.setup().swapped() };
        let game = Self::seated(id, self.players.clone(), setup, Phase::PLAYING, now);
        Self {
            place: self.place,
            touched_at: self.touched_at,
            is_practice: self.is_practice,
            ..game
        }
    }

    /// A game against the computer from before move `index`, in which `member` keeps their row.
    pub fn practice(
        &self,
        id: GameId,
        member: &Member,
        index: usize,
        now: Timestamp,
    ) -> Option<Self> {
        let board = self.history.moves().get(index)?.before;
        let first = if board.mover == self.side_of(member.id)? { Side::Blue } else { Side::Red };
        let setup = Setup { start: board.position, first, ..self.history.setup() };
        let computer = Player::Computer(self.level().unwrap_or(Level::Sharp));
        Some(Self { is_practice: true, ..Self::new(id, member.clone(), computer, setup, now) })
    }

    fn seated(
        id: GameId,
        players: BySide<Player>,
        setup: Setup,
        phase: Phase,
        now: Timestamp,
    ) -> Self {
        let mut game = Self {
            id,
            revision: Revision::default(),
            players,
            history: History::new(setup),
            phase,
            assisted: false,
            is_practice: false,
            under_way: false,
            place: None,
            message: None,
            changed_at: now,
            deadline: now,
            touched_at: BySide::from_fn(|_| now),
            nudged_at: BySide::default(),
        };
        game.deadline = now + game.patience();
        game
    }

    /// How long the next step may take.
    pub(super) fn patience(&self) -> Duration {
        match self.phase {
            Phase::Challenge => DAY,
            _ if self.is_duel() => self.history.setup().clock.per_move(),
            _ => DAY * Self::DAYS_UNTIL_ABANDONED,
        }
    }

    pub fn board(&self) -> Board {
        self.history.board()
    }

    pub fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Challenge | Phase::Playing { .. })
    }

    /// The computer's level, or `None` in a duel.
    pub fn level(&self) -> Option<Level> {
        self.players.red.level()
    }

    pub fn is_duel(&self) -> bool {
        self.level().is_none()
    }

    pub fn side_of(&self, user: UserId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.players[side].user() == Some(user))
    }

    /// The people who are playing.
    pub fn users(&self) -> impl Iterator<Item = UserId> + use<> {
        Side::BOTH.map(|side| self.players[side].user()).into_iter().flatten()
    }

    /// The side to move, while the game is being played.
    pub fn mover(&self) -> Option<Side> {
        matches!(self.phase, Phase::Playing { .. }).then(|| self.board().mover)
    }

    pub fn computer_to_move(&self) -> Option<Level> {
        self.players[self.mover()?].level()
    }

    /// `None` for a draw, and for a game that has not finished.
    pub fn winner(&self) -> Option<Side> {
        let Phase::Finished { ending, .. } = self.phase else { return None };
        if let Some(loser) = ending.forfeiter() {
            return Some(!loser);
        }
        let board = self.board();
        match board.score(Side::Blue).cmp(&board.score(Side::Red)) {
            Ordering::Greater => Some(Side::Blue),
            Ordering::Less => Some(Side::Red),
            Ordering::Equal => None,
        }
    }

    /// Notes a message that shows this game, and says whether it is the current one.
    ///
    /// The newest always is, which also mends a crash between posting it and storing its id.
    pub fn note_message(&mut self, place: Place, message: MessageId) -> bool {
        if self.message < Some(message) {
            (self.place, self.message) = (Some(place), Some(message));
        }
        self.message == Some(message)
    }
}
