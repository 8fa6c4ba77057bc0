//! Either game, for the layers above. They play through these types, and so need not know which.

use std::str::FromStr;

use super::{IllegalMove, Pit, Position, Row, Rules, Sowing, UnknownName, oware};

/// The games. Each has its own records, ratings and puzzles. The names are stored, and are in button ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
pub enum GameKind {
    #[default]
    Kalah,
    Oware,
}

/// A game, with its rule set if it has several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rulebook {
    Kalah(Rules),
    Oware,
}

/// All that the rest of a game depends on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum State {
    Kalah(Position, Rules),
    Oware(oware::State),
}

/// Why no move can be found for a position that someone has typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    #[error("{}", IllegalMove::GameOver)]
    Over(GameKind),
    /// Holds the number found.
    #[error("Oware has {all} seeds, those in the stores included, but the board has {0}", all = oware::SEEDS)]
    Seeds(u8),
}

impl GameKind {
    /// The rules that it has when nothing else is said.
    pub fn standard(self) -> Rulebook {
        self.with(Rules::Standard)
    }

    /// Only Kalah heeds `rules`.
    pub fn with(self, rules: Rules) -> Rulebook {
        match self {
            Self::Kalah => Rulebook::Kalah(rules),
            Self::Oware => Rulebook::Oware,
        }
    }
}

impl Rulebook {
    pub fn kind(self) -> GameKind {
        match self {
            Self::Kalah(_) => GameKind::Kalah,
            Self::Oware => GameKind::Oware,
        }
    }

    /// A game with one rule set calls it standard.
    pub fn rules(self) -> Rules {
        match self {
            Self::Kalah(rules) => rules,
            Self::Oware => Rules::Standard,
        }
    }

    /// The pits that the mover may sow, A first.
    pub fn moves(self, position: Position) -> impl Iterator<Item = Pit> {
        self.playable(position).occupied_pits()
    }

    pub fn is_over(self, position: Position) -> bool {
        self.playable(position).is_empty()
    }

    pub fn ensure_playable(self, position: Position) -> Result<(), Unplayable> {
        let total = position.counts().iter().sum();
        if self == Self::Oware && total != oware::SEEDS {
            return Err(Unplayable::Seeds(total));
        }
        if self.is_over(position) {
            return Err(Unplayable::Over(self.kind()));
        }
        Ok(())
    }

    fn playable(self, position: Position) -> Row {
        match self {
            Self::Kalah(_) => position.playable(),
            Self::Oware => oware::playable(position),
        }
    }
}

impl Default for Rulebook {
    fn default() -> Self {
        GameKind::default().standard()
    }
}

/// Kalah goes by the name of its rule set.
impl std::fmt::Display for Rulebook {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Kalah(rules) => rules.fmt(f),
            Self::Oware => self.kind().fmt(f),
        }
    }
}

impl FromStr for Rulebook {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        name.parse().map(Self::Kalah).or_else(|_| name.parse().map(GameKind::standard))
    }
}

impl State {
    /// A position that nothing came before.
    pub fn new(rulebook: Rulebook, position: Position) -> Self {
        match rulebook {
            Rulebook::Kalah(rules) => Self::Kalah(position, rules),
            Rulebook::Oware => Self::Oware(oware::State::at(position)),
        }
    }

    pub fn rulebook(&self) -> Rulebook {
        match self {
            Self::Kalah(_, rules) => Rulebook::Kalah(*rules),
            Self::Oware(_) => Rulebook::Oware,
        }
    }

    pub fn position(&self) -> Position {
        match self {
            Self::Kalah(position, _) => *position,
            Self::Oware(state) => state.position,
        }
    }

    /// The pits that the mover may sow, A first.
    pub fn moves(&self) -> impl Iterator<Item = Pit> + use<> {
        self.rulebook().moves(self.position())
    }

    /// Sows `pit`, and tells what happened. The state is then seen from whoever moves next.
    pub fn sow(&mut self, pit: Pit) -> Result<Sowing, IllegalMove> {
        match self {
            Self::Kalah(position, rules) => {
                let sowing = position.sow(pit, *rules)?;
                *position = sowing.next();
                Ok(sowing)
            }
            Self::Oware(state) => state.sow(pit),
        }
    }

    /// Repeats a `sowing` that has been made from this state before, without working it out again.
    pub fn apply(&mut self, sowing: &Sowing) {
        match self {
            Self::Kalah(position, _) => *position = sowing.next(),
            Self::Oware(state) => state.apply(sowing),
        }
    }

    /// What each legal pit would do, and the state that it would lead to.
    pub fn sowings(&self) -> impl Iterator<Item = (Sowing, Self)> {
        self.moves().map(|pit| {
            let mut next = self.clone();
            let sowing = next.sow(pit).expect("the pit is one of the moves");
            (sowing, next)
        })
    }
}
