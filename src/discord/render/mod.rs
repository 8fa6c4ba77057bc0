//! Screens and commands in Discord's own formats.

pub mod custom_id;
pub mod markdown;
pub mod message;
pub mod registry;
#[cfg(test)]
mod screens;
pub mod tiles;
