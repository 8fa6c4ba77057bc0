//! What each command and button does.

pub mod buttons;
pub mod coach;
pub mod commands;
pub mod dispatch;
pub mod settings;
pub mod throttle;
