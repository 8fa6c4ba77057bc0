//! The computer's levels.

use crate::rules::UnknownName;

/// The computer's strength. Its name, as `Display` and `FromStr` use it, is in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[non_exhaustive]
pub enum Level {
    /// Takes obvious extra turns and captures, and otherwise often plays at random.
    Relaxed,
    /// Looks several sowings ahead.
    #[default]
    Classic,
    /// Searches deep.
    Sharp,
    /// Plays a move that is proved best, or its best estimate when no proof fits in its time.
    //
    // Oware is not solved, so there this level is called Master.
    Perfect,
}
