//! Stones that are at stake early in a line. All that is said of them is read from the line.

use super::line::{MAX_DESCRIBED_SOWINGS, is_within_horizon};
use crate::game::{Board, History, Move};
use crate::rules::{Pit, Side};

/// A line of play that ends in a prize.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gain {
    pub line: History,
    pub kind: GainKind,
}

/// The names are stored in the database, so they must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum GainKind {
    Capture,
    /// All that one side banks in the line, by several sowings or by an avalanche.
    Chain,
    Sweep,
    /// The stones that a sowing adds to the other player's row.
    Gift,
    /// The capture that the last turn's player will make next, unless it is prevented.
    Threat,
}

impl Gain {
    /// The gains of `side` in `line` that are within sight, in order, and its sweep however far off.
    pub fn all(line: &History, side: Side) -> Vec<Self> {
        let mut gains = vec![Self { line: line.prefix(1), kind: GainKind::Gift }];
        let mut sowings = 0;
        for turn in line.turns() {
            if !is_within_horizon(&line.prefix(sowings)) {
                break;
            }
            sowings += turn.len();
            for prize in [GainKind::Capture, GainKind::Chain, GainKind::Threat] {
                gains.push(Self { line: line.prefix(sowings), kind: prize });
            }
        }
        // A turn may go on for longer than words can follow it.
        for sowings in [MAX_DESCRIBED_SOWINGS, MAX_DESCRIBED_SOWINGS + 1] {
            gains.push(Self { line: line.prefix(sowings), kind: GainKind::Chain });
        }
        gains.push(Self { line: line.clone(), kind: GainKind::Sweep });
        // A threat that is further off has nothing to do with the line's first pit.
        gains.retain(|gain| gain.kind != GainKind::Threat || gain.turns_before() <= 1);
        gains.retain(|gain| gain.side() == side && gain.stones() > 0);
        gains
    }

    /// The largest capture that one more sowing could make, after `line`.
    pub fn largest_capture(line: &History) -> Option<Self> {
        let lines = line.board().moves().filter_map(|pit| line.followed_by(pit).ok());
        let captures = lines.map(|line| Self { line, kind: GainKind::Capture });
        captures.filter(|capture| capture.stones() > 0).max_by_key(Self::stones)
    }

    /// The largest capture that the side who has to wait could make, if it were their move.
    pub fn threatened_on(board: Board) -> Option<Self> {
        Self::largest_capture(&History::from_board(board.with_other_mover()))
    }

    pub fn stones(&self) -> u8 {
        let moves = self.line.moves();
        let Some(last) = moves.last() else { return 0 };
        let side = self.side();
        let sowings = moves.iter().filter(|mv| mv.side() == side).count();
        let in_row = |board: Board| board.rows()[side].in_pits();
        match self.kind {
            GainKind::Capture => last.sowing.capture.map_or(0, |capture| capture.stones),
            GainKind::Chain if sowings == 1 && !last.is_avalanche() => 0,
            GainKind::Chain => {
                last.after().score(side) - moves[0].before.score(side) - self.swept_by(side)
            }
            GainKind::Sweep => self.swept_by(side),
            GainKind::Gift => in_row(last.after()).saturating_sub(in_row(last.before)),
            GainKind::Threat => self.threatened().map_or(0, |capture| capture.stones()),
        }
    }

    /// Whose gain it is.
    pub fn side(&self) -> Side {
        let last_mover = self.line.moves().last().map_or(self.line.setup().first, Move::side);
        match self.kind {
            GainKind::Capture | GainKind::Chain | GainKind::Threat => last_mover,
            GainKind::Gift => !last_mover,
            GainKind::Sweep if self.swept_by(last_mover) > 0 => last_mover,
            GainKind::Sweep => !last_mover,
        }
    }

    /// The pit that would carry a threat out.
    pub fn threatening_pit(&self) -> Option<Pit> {
        self.threatened()?.line.pits().pop()
    }

    /// Whether it is made by the line's first turn, or by the reply to its first sowing.
    pub fn is_immediate(&self) -> bool {
        let sowings_before = self.line.moves().len() - self.line.last_turn().len();
        self.kind != GainKind::Sweep && sowings_before <= 1
    }

    /// The sowings that lead to it. A gain for the opponent starts after the pit that allows it.
    pub fn sowings(&self) -> &[Move] {
        let is_given_away = self.side() != self.line.setup().first;
        &self.line.moves()[usize::from(is_given_away)..]
    }

    /// Whether a few letters are enough to check it by. A long turn is known by its start.
    pub fn is_describable(&self) -> bool {
        match self.kind {
            GainKind::Chain if self.is_immediate() => true,
            GainKind::Threat => self.is_immediate() && self.sowings().len() < MAX_DESCRIBED_SOWINGS,
            _ => self.sowings().len() <= MAX_DESCRIBED_SOWINGS,
        }
    }

    fn threatened(&self) -> Option<Self> {
        let board = self.line.board();
        if self.kind != GainKind::Threat || board.mover == self.side() {
            return None;
        }
        Self::threatened_on(board)
    }

    fn turns_before(&self) -> usize {
        self.line.turns().count() - 1
    }

    fn swept_by(&self, side: Side) -> u8 {
        self.line.moves().last().and_then(Move::swept).map_or(0, |swept| swept[side])
    }
}
