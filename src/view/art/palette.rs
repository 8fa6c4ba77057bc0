//! The colours that pictures share.

use super::canvas::Rgba;
use crate::rules::Side;

/// A picture has its own background, so that it reads the same on both themes.
pub const PAPER: Rgba = Rgba(0x1e1f_24ff);
pub const WHITE: Rgba = Rgba(0xffff_ffff);
pub const GREY: Rgba = Rgba(0xc8cc_d4ff);
pub const GOLD: Rgba = Rgba(0xffd8_3dff);
/// The darkest brown, for shadows and for the edge of a numeral.
pub const INK: Rgba = Rgba(0x1f11_07ff);

/// Reads on both the light and the dark theme.
pub fn bright(side: Side) -> Rgba {
    match side {
        Side::Blue => Rgba(0x4a9c_ffff),
        Side::Red => Rgba(0xf957_50ff),
    }
}

/// Reads on wood.
pub fn pale(side: Side) -> Rgba {
    match side {
        Side::Blue => Rgba(0xb5db_ffff),
        Side::Red => Rgba(0xffc2_b8ff),
    }
}
