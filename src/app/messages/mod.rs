//! What is stored about the bot's messages as the reconciler sends them, and what that means for
//! their games, tournaments and servers.

pub mod failures;
pub mod posts;
pub mod sends;
