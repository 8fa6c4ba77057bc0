//! Finds the setting that a misspelt name was meant to be. Left unnoticed, a misspelt
//! `DATABASE_URL` starts an empty database.

pub const PREFIX: &str = "MANCALA_";
/// The share of letters that two names must have in common.
const MIN_SIMILARITY: f64 = 0.75;

/// The `known` name that is most like `name`, if it is similar enough.
pub fn suggestion<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let name = name.to_ascii_uppercase();
    let scored = known.iter().map(|&setting| (similarity(&name, setting), setting));
    let (score, setting) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (score >= MIN_SIMILARITY).then_some(setting)
}

/// Scores similarity from 0 to 1, allowing for a missing or extra prefix and missing last words.
fn similarity(name: &str, setting: &str) -> f64 {
    let as_written = share_of_letters(name, setting);
    let name = name.trim_start_matches(PREFIX);
    let setting = setting.trim_start_matches(PREFIX);
    let is_cut_short = setting.strip_prefix(name).is_some_and(|rest| rest.starts_with('_'));
    if is_cut_short { 1.0 } else { as_written.max(share_of_letters(name, setting)) }
}

fn share_of_letters(a: &str, b: &str) -> f64 {
    let longest = a.len().max(b.len());
    // Names of very different lengths are not worth comparing, and a file may have thousands.
    if a.len().abs_diff(b.len()) * 3 > longest {
        return 0.0;
    }
    1.0 - strsim::osa_distance(a, b) as f64 / longest as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    const KNOWN: [&str; 6] = [
        "DATABASE_URL",
        "DISCORD_API_URL",
        "DISCORD_TOKEN",
        "MANCALA_MEMORY_MB",
        "MANCALA_PACE_MS",
        "PORT",
    ];

    #[test]
    fn a_near_miss_gets_its_setting() {
        for (name, meant) in [
            ("DATABSE_URL", "DATABASE_URL"),
            ("DATABASE_URI", "DATABASE_URL"),
            ("database_url", "DATABASE_URL"),
            ("DATABASE", "DATABASE_URL"),
            ("MANCALA_DATABASE_URL", "DATABASE_URL"),
            ("DISCORD_BOT_TOKEN", "DISCORD_TOKEN"),
            ("MANCALA_MEMORY", "MANCALA_MEMORY_MB"),
            ("MANACLA_MEMORY_MB", "MANCALA_MEMORY_MB"),
            ("MEMORY_MB", "MANCALA_MEMORY_MB"),
            ("PROT", "PORT"),
        ] {
            assert_eq!(suggestion(name, &KNOWN), Some(meant), "{name}");
        }
    }

    #[test]
    fn another_programs_name_gets_none() {
        for name in ["HOST", "PATH", "TZ", "DISCORD_CLIENT_ID", "POSTGRES_USER", "RUSTFLAGS"] {
            assert_eq!(suggestion(name, &KNOWN), None, "{name}");
        }
    }
}
