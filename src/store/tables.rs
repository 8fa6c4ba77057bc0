//! The names of the bot's tables.

/// Each comes after those that it refers to.
pub const DURABLE_TABLES: [&str; 19] = [
    "globals",
    "outages",
    "users",
    "games",
    "results",
    "standings",
    "reviews",
    "hints",
    "puzzles",
    "puzzle_tries",
    "extra_puzzles",
    "servers",
    "daily_posts",
    "tournaments",
    "tournament_entries",
    "jobs",
    "messages",
    "challenge_pings",
    "deletions",
];

/// Their rows matter for only minutes.
pub const TRANSIENT_TABLES: [&str; 1] = ["interactions"];
