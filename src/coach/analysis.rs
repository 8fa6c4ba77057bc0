//! What to play in a position that someone has typed.

use serde::{Deserialize, Serialize};

use super::PitValues;
use super::line::{play_on, turns_completed};
use crate::engine::{Engine, Score, Verdict, Watcher};
use crate::game::{Board, History};
use crate::rules::{Position, Rulebook, Side, State};

/// An analysis stops after this many rounds of search.
const MAX_TRIES: u32 = 20;

/// A position that belongs to no game. Blue is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnalysisPosition {
    #[serde(with = "as_text")]
    pub position: Position,
    #[serde(with = "as_text", rename = "rules")]
    pub rulebook: Rulebook,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub root: AnalysisPosition,
    pub values: PitValues,
    /// The best whole turn that has been found.
    pub turn: History,
    /// The value of that turn. It counts as proved only if each of its sowings is proved best.
    pub score: Score,
    /// Whether another round of search could prove more.
    may_improve: bool,
}

/// Whether a better analysis may yet follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnalysisStage {
    Improving,
    Final,
}

impl AnalysisPosition {
    /// The position on `board`, whoever is to move there.
    pub fn of(board: Board) -> Self {
        Self { position: board.position, rulebook: board.rulebook }
    }

    /// An empty history that starts at this position.
    pub fn start(self) -> History {
        let Self { position, rulebook } = self;
        History::from_board(Board { position, mover: Side::Blue, rulebook })
    }
}

impl Analysis {
    /// Analyses until `watcher` stops it. A second call reuses the proofs in the engine's table.
    pub fn of(engine: &Engine, root: AnalysisPosition, watcher: &mut Watcher<'_>) -> Self {
        let start = root.start();
        let verdict = engine.timed_verdict(start.state(), watcher);
        let mut is_proved = true;
        let mut turn = start.clone();
        let judge = |later: &State| {
            let found = if later == start.state() {
                verdict.clone()
            } else {
                engine.timed_verdict(later, watcher)
            };
            is_proved &= found.score.is_proved();
            found
        };
        play_on(&mut turn, |line| turns_completed(line) == 0, judge);

        let saw_whole_turn = verdict.score.is_proved() || turn.moves().len() == 1;
        let verdict =
            if saw_whole_turn { verdict } else { improve_estimate(engine, &turn, verdict) };
        let values = PitValues::agreeing_with(&verdict, engine, start.state(), watcher);
        let score = if is_proved { verdict.score } else { Score::Estimated(verdict.score.value()) };
        Self { root, values, turn, score, may_improve: engine.may_improve(start.state()) }
    }

    /// Whether another round of search is worthwhile, after this many `tries`.
    pub fn stage_after(&self, tries: u32) -> AnalysisStage {
        let is_proved = self.score.is_proved() && self.values.are_proved();
        let may_improve = self.may_improve && tries < MAX_TRIES;
        if is_proved || !may_improve { AnalysisStage::Final } else { AnalysisStage::Improving }
    }

    /// How many stones the best turn adds to the mover's store.
    pub fn banked(&self) -> u8 {
        self.turn.board().score(Side::Blue) - self.root.position.mover().store()
    }
}

/// Re-estimates from the end of `turn`, since the search for `guess` may not have seen that far.
fn improve_estimate(engine: &Engine, turn: &History, guess: Verdict) -> Verdict {
    let score = engine.timed_verdict(turn.state(), &mut |_| false).score;
    let score = if turn.board().mover == Side::Blue { score } else { -score };
    let first = turn.moves().first().map(|mv| mv.sowing.pit);
    let margin = score.value().max(guess.score.value());
    Verdict { score: Score::Estimated(margin), pits: Vec::from_iter(first) }
}

/// Stores values as text, so that the JSON does not depend on their layout in memory.
mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(value: &impl Display, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(value)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
        input: D,
    ) -> Result<T, D::Error> {
        String::deserialize(input)?.parse().map_err(de::Error::custom)
    }
}
