//! Types that stand for either Kalah or Oware, so that higher layers need not know which is played.

use std::str::FromStr;

use super::{IllegalMove, Pit, Position, Row, Rules, Sowing, UnknownName, oware};

/// Each kind of game has its own records. The variants' names are stored, and appear in button ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
pub enum GameKind {
    #[default]
    Kalah,
    Oware,
}

/// A kind of game, with its rule set if it has several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rulebook {
    Kalah(Rules),
    Oware,
}

/// All that the rest of a game depends on: the position, the rules and Oware's earlier positions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum State {
    Kalah(Position, Rules),
    Oware(oware::OwareState),
}

/// Why a position that someone has typed cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    #[error("{}", IllegalMove::GameOver)]
    Over(GameKind),
    /// Holds the number of seeds that the board has.
    #[error("Oware has {all} seeds, those in the stores included, but the board has {0}", all = oware::SEEDS)]
    Seeds(u8),
}

impl GameKind {
    /// This game with its standard rules.
    pub fn standard(self) -> Rulebook {
        self.with(Rules::Standard)
    }

    /// This game with `rules`, which only Kalah uses.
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

    /// Kalah's rule set, or `Standard` for Oware.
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

/// Kalah is shown as the name of its rule set, and Oware as `oware`.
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
    /// A state with no earlier positions.
    pub fn new(rulebook: Rulebook, position: Position) -> Self {
        match rulebook {
            Rulebook::Kalah(rules) => Self::Kalah(position, rules),
            Rulebook::Oware => Self::Oware(oware::OwareState::at(position)),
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

    /// Sows `pit`, and returns what happened. The state is then seen from whoever moves next.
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

    /// Applies a `sowing` that was computed from this state earlier, without computing it again.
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
