//! The gateway: hello, identify or resume, heartbeats, and events.

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{APPLICATION, Discord, Person, TOKEN};

const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

pub async fn connect(State(discord): State<Discord>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(async move |socket| {
        converse(&discord, socket).await;
    })
}

/// Runs one gateway connection, and returns `None` when either side closes it.
async fn converse(discord: &Discord, mut socket: WebSocket) -> Option<()> {
    let (sender, mut events) = mpsc::unbounded_channel();
    let mut sender = Some(sender);
    let mut sequence = 0;
    let mut reply = json!({"op": 10, "d": {"heartbeat_interval": 41_250}});
    loop {
        if !reply.is_null() {
            socket.send(Frame::text(reply.to_string())).await.ok()?;
        }
        reply = tokio::select! {
            event = events.recv() => {
                let (name, data) = event?;
                sequence += 1;
                json!({"op": 0, "t": name, "s": sequence, "d": data})
            }
            frame = socket.recv() => {
                let frame: Value = serde_json::from_str(frame?.ok()?.to_text().ok()?).ok()?;
                if frame["op"] == 1 {
                    json!({"op": 11})
                } else if frame["d"]["token"].as_str()?.ends_with(TOKEN) {
                    let mut state = discord.state();
                    state.has_had_two_sessions |= state.is_connected();
                    state.gateway = sender.take();
                    drop(state);
                    greet(discord, &frame);
                    Value::Null
                } else {
                    let refusal = CloseFrame { code: 4004, reason: "Authentication failed".into() };
                    return socket.send(Frame::Close(Some(refusal))).await.ok();
                }
            }
        };
    }
}

fn greet(discord: &Discord, frame: &Value) {
    let mut state = discord.state();
    if frame["op"] == 6 {
        return state.dispatch("RESUMED", json!({}));
    }
    let intents: u64 = frame["d"]["intents"].to_string().trim_matches('"').parse().unwrap();
    if intents & PRIVILEGED_INTENTS != 0 {
        state.violations.push("asked for a privileged intent".to_owned());
    }
    state.identifies += 1;
    state.status_line =
        frame["d"]["presence"]["activities"][0]["state"].as_str().map(str::to_owned);
    let ready = json!({
        "v": 10, "user": Person::THE_BOT.user(), "guilds": [], "session_id": "session",
        "resume_gateway_url": "", "shard": frame["d"]["shard"],
        "application": {"id": APPLICATION.to_string(), "flags": 0},
    });
    state.dispatch("READY", ready);
}
