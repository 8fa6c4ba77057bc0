//! A user's data as a JSON file. `docs/privacy.md` describes the format, which only ever grows.

use serde_json::{Value, json};

use crate::app::{Dossier, KeptGame};
use crate::coach::{Assessment, Day, Tries};
use crate::game::{Record, UserId};
use crate::store::Entrant;
use crate::view::{File, Screen};

/// What Discord lets a bot attach.
const LARGEST_FILE: usize = 10 << 20;

pub fn screen(dossier: &Dossier) -> Screen {
    let bytes = document(dossier).to_string().into_bytes();
    if bytes.len() > LARGEST_FILE {
        return Screen::saying(
            "Your data is too large for a Discord file. Please ask the bot's host for it.",
        );
    }
    let file =
        File { name: "mancala-data.json", description: "Your Mancala data".to_owned(), bytes };
    Screen { file: Some(file), ..Screen::saying("Here is everything that is kept about you.") }
}

/// Ids are strings, because many JSON readers would round them as numbers.
fn document(
    Dossier { member, preferences, record: totals, standings, games, puzzles }: &Dossier,
) -> Value {
    let puzzle =
        |(day, tries): &(Day, Tries)| json!({"puzzle": day.puzzle_number(), "tries": tries.0});
    json!({
        "user_id": member.id.0.to_string(),
        "settings": {"board": preferences.style.to_string(), "muted": preferences.is_muted},
        "record": record(totals),
        "ratings": standings.iter().map(standing).collect::<Value>(),
        "games": games.iter().filter_map(|kept| game(kept, member.id)).collect::<Value>(),
        "puzzles": puzzles.iter().map(puzzle).collect::<Value>(),
    })
}

fn record(record: &Record) -> Value {
    let total = record.total();
    json!({
        "wins": total.wins, "losses": total.losses, "draws": total.draws,
        "current_streak": record.current_streak, "longest_streak": record.longest_streak,
        "best_margin": record.best_margin,
    })
}

fn standing(Entrant { guild, member, standing }: &Entrant) -> Value {
    let rating = standing.rating.0;
    json!({
        "server_id": guild.0.to_string(), "name": member.name,
        "rating": rating.rating, "deviation": rating.deviation, "volatility": rating.volatility,
        "wins": standing.wins, "current_streak": standing.streak, "longest_streak": standing.longest_streak,
    })
}

fn game(KeptGame { game, rating_change, review }: &KeptGame, user: UserId) -> Option<Value> {
    let (side, setup) = (game.side_of(user)?, game.history.setup());
    let assessments = review.as_ref().map(|review| review.assessments(&game.history));
    Some(json!({
        "id": game.id.0, "state": game.phase.name(), "changed_at": game.changed_at.0,
        "touched_at": game.touched_at[side].0, "nudged_at": game.nudged_at[side].map(|time| time.0),
        "server_id": game.place.and_then(|place| place.guild).map(|guild| guild.0.to_string()),
        "channel_id": game.place.map(|place| place.channel.0.to_string()),
        "message_id": game.message.map(|message| message.0.to_string()),
        "name": game.players[side].member()?.name,
        "opponent": game.players[!side].member().map(|opponent| &opponent.name),
        "level": game.level().map(<&str>::from), "clock": game.is_duel().then(|| <&str>::from(setup.clock)),
        "rules": setup.rules.to_string(), "start": setup.start.to_string(),
        "moved_first": setup.first == side, "sowings": game.history.letters(), "assisted": game.assisted,
        "outcome": game.result(side).map(|result| <&str>::from(result.outcome)),
        "rating": rating_change.map(|change| change.after.value),
        "rating_change": rating_change.map(|change| change.by), "practice": game.is_practice,
        "review": assessments.map(|moves| moves.into_iter().map(assessment).collect::<Value>()),
    }))
}

fn assessment(made: Assessment) -> Value {
    json!({"cost": made.cost, "best": made.best.to_string(), "proved": made.before.is_proved()})
}
