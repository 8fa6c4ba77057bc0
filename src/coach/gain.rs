//! Gains: the stones that one side wins early in a line of play, which a reason can point to.

use super::line::{MAX_DESCRIBED_SOWINGS, is_within_horizon};
use crate::game::{Board, History, Move};
use crate::rules::{Pit, Side};

/// A line of play whose last move wins stones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gain {
    pub line: History,
    pub kind: GainKind,
}

/// The variants' names are stored in the database, so they must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum GainKind {
    Capture,
    /// All the stones that one side banks in the line, by several sowings or by an avalanche.
    Chain,
    Sweep,
    /// The stones that a sowing adds to the other player's row.
    Gift,
    /// The capture that the line's last mover can make on their next turn, unless it is prevented.
    Threat,
}

impl Gain {
    /// The gains of `side` in the first few turns of `line`, in order, and then its final sweep.
    pub fn all(line: &History, side: Side) -> Vec<Self> {
        let mut gains = vec![Self { line: line.prefix(1), kind: GainKind::Gift }];
        let mut sowings = 0;
        for turn in line.turns() {
            if !is_within_horizon(&line.prefix(sowings)) {
                break;
            }
            sowings += turn.len();
            for kind in [GainKind::Capture, GainKind::Chain, GainKind::Threat] {
                gains.push(Self { line: line.prefix(sowings), kind });
            }
        }
        // Also cut the line short, since a turn may be too long to describe in full.
        for sowings in [MAX_DESCRIBED_SOWINGS, MAX_DESCRIBED_SOWINGS + 1] {
            gains.push(Self { line: line.prefix(sowings), kind: GainKind::Chain });
        }
        gains.push(Self { line: line.clone(), kind: GainKind::Sweep });
        // A later threat has nothing to do with the line's first pit.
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

    /// The largest capture that the waiting side could make if it were their move.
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

    /// The side that makes the gain.
    pub fn side(&self) -> Side {
        let last_mover = self.line.moves().last().map_or(self.line.setup().first, Move::side);
        match self.kind {
            GainKind::Capture | GainKind::Chain | GainKind::Threat => last_mover,
            GainKind::Gift => !last_mover,
            GainKind::Sweep if self.swept_by(last_mover) > 0 => last_mover,
            GainKind::Sweep => !last_mover,
        }
    }

    /// The pit that would make the threatened capture.
    pub fn threatening_pit(&self) -> Option<Pit> {
        self.threatened()?.line.pits().pop()
    }

    /// Whether the gain is made in the line's first turn, or in the reply to its first sowing.
    pub fn is_immediate(&self) -> bool {
        let sowings_before = self.line.moves().len() - self.line.last_turn().len();
        self.kind != GainKind::Sweep && sowings_before <= 1
    }

    /// The sowings that lead to the gain. An opponent's gain omits the pit that allows it.
    pub fn sowings(&self) -> &[Move] {
        let is_given_away = self.side() != self.line.setup().first;
        &self.line.moves()[usize::from(is_given_away)..]
    }

    /// Whether a few sowings describe the gain. For a long first turn, its first few are enough.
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
