//! The JSON of an interaction that has come by the gateway.

use serde_json::{Value, json, to_value};
use serenity::all::{ComponentInteraction, Event, Interaction};
use tracing::warn;

/// serenity hands over the JSON only of what its own strict types refuse. The rest is turned back
/// into JSON, so that one reader serves both.
pub fn interaction_json(event: Event) -> Option<Value> {
    match event {
        Event::InteractionCreate(event) => {
            let json = match &event.interaction {
                Interaction::Component(tap) => tap_json(tap),
                other => to_value(other),
            };
            let mut json =
                json.inspect_err(|cause| warn!("an interaction cannot be read: {cause}")).ok()?;
            json["type"] = u8::from(event.interaction.kind()).into();
            Some(json)
        }
        Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => Some(event.value),
        _ => None,
    }
}

/// Only what [`super::payload`] reads. Most of a tap is the message that was tapped, and to write
/// that out again would be wasted.
fn tap_json(tap: &ComponentInteraction) -> serde_json::Result<Value> {
    let message = &tap.message;
    let mut json = json!({
        "id": tap.id,
        "token": tap.token,
        "guild_id": tap.guild_id,
        "channel_id": tap.channel_id,
        "message": {"id": message.id, "flags": message.flags},
        "app_permissions": tap.app_permissions,
        "locale": tap.locale,
        "guild_locale": tap.guild_locale,
    });
    json["data"] = to_value(&tap.data)?;
    json["channel"] = to_value(&tap.channel)?;
    json["member"] = to_value(&tap.member)?;
    json["user"] = to_value(&tap.user)?;
    json["context"] = to_value(tap.context)?;
    Ok(json)
}
