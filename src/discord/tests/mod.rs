//! Whole screens, as Discord receives them.

mod limits;
mod screens;
