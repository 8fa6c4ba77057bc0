//! What players do away from their boards. Each task takes several taps, and stops if an answer is
//! missing.

use std::time::Duration;

use serde_json::json;
use tokio::sync::oneshot::Receiver;
use tokio::time::{sleep, timeout};

use crate::tests::harness::{Answer, Discord, Message, Person};

/// How long a player looks at a screen before the next tap.
const READING_TIME: Duration = Duration::from_secs(2);
const SMALL_POSITION: &str = "2 2 2 2 2 2 / 2 2 2 2 2 2";

pub fn analyse_and_explore(t: &Discord, person: &Person) {
    let asked = t.command(person, "analyse", &json!({"position": SMALL_POSITION}));
    begin(t, person, asked, vec!["E", "Back", "Show me", "Next"]);
}

pub fn delete_data(t: &Discord, person: &Person) {
    begin(t, person, t.command(person, "settings", &json!({})), vec!["Delete my data", "Confirm"]);
}

pub fn cancel(t: &Discord, person: &Person, card: &Message) {
    let asked = t.use_control(person, card, card.find("Cancel").unwrap());
    begin(t, person, asked, vec!["Confirm"]);
}

pub fn remove(t: &Discord, person: &Person, card: &Message, player: &Person) {
    let asked = t.use_control(person, card, card.find("Remove").unwrap());
    begin(t, person, asked, vec![player.name, "Confirm"]);
}

fn begin(t: &Discord, person: &Person, asked: Receiver<Answer>, labels: Vec<&'static str>) {
    tokio::spawn(tap_through(t.clone(), person.clone(), asked, labels));
}

async fn tap_through(
    t: Discord,
    person: Person,
    mut asked: Receiver<Answer>,
    labels: Vec<&'static str>,
) -> Option<()> {
    for label in labels {
        let answer = timeout(2 * READING_TIME, asked).await.ok()?.ok()?;
        sleep(READING_TIME).await;
        let shown = t.state().shown(&answer)?;
        let page = t.state().messages.get(&shown.id)?.clone();
        asked = t.use_control(&person, &page, page.find(label)?);
    }
    Some(())
}
