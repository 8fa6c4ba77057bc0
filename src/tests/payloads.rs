//! Interactions as real Discord may send them: with less, or more, than the examples have.

use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::harness::{ANN, Person};
use super::simulated_bot::SimulatedBot;

/// The fields that Discord's docs mark as optional or nullable, with a value for any that the fake
/// Discord does not send.
fn optional_fields() -> Value {
    let decoration = json!({"asset": "a", "sku_id": "1"});
    let user = json!({
        "global_name": null, "avatar": null, "bot": null, "system": false, "banner": "a",
        "public_flags": 0, "avatar_decoration_data": decoration, "primary_guild": {"tag": "A"},
        "collectibles": {"nameplate": {"sku_id": "1", "asset": "a", "label": "", "palette": "new"}},
    });
    json!({
        "": {"guild": {"id": "100"}, "guild_id": null, "channel": {"id": "101", "type": 0}, "app_permissions": null,
             "locale": null, "guild_locale": "en-US", "context": null},
        "/channel": {"name": "games", "flags": 0, "parent_id": "9", "permissions": "0"},
        "/member": {"nick": "Nick", "avatar": "a", "joined_at": "2026-01-01T00:00:00Z", "premium_since": null,
                    "pending": false, "permissions": "0", "avatar_decoration_data": decoration},
        "/member/user": user,
        "/member/user/avatar_decoration_data": {"sku_id": null},
        "/member/user/collectibles/nameplate": {"sku_id": null},
        "/data": {"resolved": null, "guild_id": "100", "id": null},
        "/data/resolved": {"users": null, "members": {}},
        "/message": {"flags": null, "components": null, "edited_timestamp": null, "nonce": 1, "position": 0},
        "/message/author": user,
    })
}

fn vary_optional_fields(payload: &mut Value, rng: &mut ChaCha12Rng) {
    // At the low rate serenity still parses the payload, so both of the gateway's paths are tested.
    let rate = [0.02, 0.4][rng.random_range(0..2)];
    for (pointer, fields) in optional_fields().as_object().unwrap() {
        let Some(object) = payload.pointer_mut(pointer).and_then(Value::as_object_mut) else {
            continue;
        };
        for (name, example) in fields.as_object().unwrap() {
            match (rng.random_bool(rate), rng.random()) {
                (true, true) => drop(object.remove(name)),
                (true, false) => drop(object.insert(name.clone(), Value::Null)),
                (false, true) if !example.is_null() => {
                    drop(object.insert(name.clone(), example.clone()))
                }
                (false, _) => {}
            }
        }
        object.insert(format!("new_in_{}", rng.random::<u8>()), json!([{"type": 99}]));
    }
    if payload["channel"].is_object() && rng.random_bool(rate) {
        payload.as_object_mut().unwrap().remove("channel_id");
    }
    if let Some(subcommand) = payload.pointer_mut("/data/options/0").and_then(Value::as_object_mut)
        && subcommand["options"] == json!([])
        && rng.random_bool(rate)
    {
        subcommand.remove("options");
    }
}

#[tokio::test(start_paused = true)]
async fn whatever_is_optional_may_be_missing_or_null_and_anything_may_be_new() {
    let t = SimulatedBot::new().await;
    let mut rng = ChaCha12Rng::seed_from_u64(11);
    t.state().rewrite = Some(Box::new(move |payload| vary_optional_fields(payload, &mut rng)));
    for number in 0..60 {
        let [blue, red, green] = [1, 2, 3].map(|seat| Person::new(10 * number + seat, "Player"));
        t.run(&blue, "help").await.assert_says("How to play");
        let board = t.duel(&blue, &red).await;
        assert_eq!(t.press(&blue, &board, "C").await.counts(), [4, 4, 0, 5, 5, 5]);
        assert!(t.shown(t.menu_command(&blue, "Play Mancala", &green)).await.offers("Accept"));
        let menu = t.run(&blue, "resume").await;
        let choice = t.shown(t.use_control(&blue, &menu, menu.controls().next().unwrap())).await;
        assert!(choice.is_settled() || choice.says("That game stays"), "{}", choice.text);
    }
}

#[tokio::test(start_paused = true)]
async fn what_cannot_be_read_is_logged_with_its_cause_and_gets_an_apology() {
    let t = SimulatedBot::new().await;
    t.state().rewrite =
        Some(Box::new(|payload| payload["member"]["user"]["bot"] = json!("Annabel")));
    t.run(ANN, "help").await.assert_whispers("Sorry");
    t.logs("cannot be read: at `member.user.bot`, expected a boolean").await;
    assert!(!t.log().contains("Annabel"));

    t.state().dispatch("INTERACTION_CREATE", json!({"token": "interaction-token-0"}));
    t.logs("missing field `id`").await;
}

#[tokio::test(start_paused = true)]
async fn a_right_to_left_name_is_isolated_wherever_it_stands_and_a_blank_one_replaced() {
    let t = SimulatedBot::new().await;
    let arabic = Person::new(1, "مثال");
    let blank = Person::new(2, "\u{3164}");
    let board = t.press(&arabic, &t.duel(&arabic, &blank).await, "A").await;
    board.assert_says("0 – 0 Someone");
    assert_eq!(board.text.matches("\u{2068}مثال\u{2069}").count(), 2);
    assert_eq!(board.text.matches("مثال").count(), 2);
}
