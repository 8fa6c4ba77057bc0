//! Takes each request in, lets any fault befall it, and sends the reply.

use std::time::SystemTime;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Request, State};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::rest::{Refusal, Reply};
use super::{Discord, Effect, TOKEN, World};

/// Unknown webhook, unknown interaction, and already acknowledged.
const CODES_AFTER_FAULTS: [u32; 3] = [10015, 10062, 40060];

pub async fn serve(
    State(discord): State<Discord>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    request: Request,
) -> Response {
    let body = read_body(request).await;
    let line = format!("{method} {}", uri.path());
    let (effect, lead) = {
        let mut world = discord.world();
        world.user_agent = headers.get("user-agent").cloned();
        (take_fault(&mut world, &line), world.clock_lead)
    };
    let land = move || {
        let mut world = discord.world();
        let reply = match effect {
            Some(Effect::Status(status)) => Err(Refusal::Ordinary(status, 0)),
            _ => {
                let has_token = headers
                    .get("authorization")
                    .is_some_and(|given| *given == format!("Bot {TOKEN}"));
                world.route(&method, &uri, has_token, &body)
            }
        };
        respond(&mut world, &line, reply)
    };
    let refuse = |status, body| (status, Json(body)).into_response();
    let limited = |wait: std::time::Duration, is_global| {
        refuse(
            StatusCode::TOO_MANY_REQUESTS,
            json!({"retry_after": wait.as_secs_f64(), "global": is_global}),
        )
    };
    let mut response = match effect {
        Some(Effect::RateLimit(wait)) => limited(wait, false),
        Some(Effect::GlobalRateLimit(wait)) => limited(wait, true),
        Some(Effect::InvalidBody) => {
            let errors =
                json!({"data": {"components": {"0": {"_errors": [{"message": "Too wide"}]}}}});
            refuse(
                StatusCode::BAD_REQUEST,
                json!({"code": 50035, "message": "Invalid Form Body", "errors": errors}),
            )
        }
        Some(Effect::LastOfBucket(wait)) => {
            let limit =
                [("x-ratelimit-remaining", 0.0), ("x-ratelimit-reset-after", wait.as_secs_f64())];
            (limit.map(|(name, value)| (name, value.to_string())), land()).into_response()
        }
        Some(Effect::Delay(delay)) => {
            let late = tokio::spawn(async move {
                tokio::time::sleep(delay).await;
                land()
            });
            late.await.unwrap()
        }
        Some(Effect::LateAnswer(delay)) => {
            let response = land();
            tokio::time::sleep(delay).await;
            response
        }
        Some(Effect::LostAnswer) => {
            land();
            refuse(StatusCode::BAD_GATEWAY, Value::Null)
        }
        Some(Effect::Status(_) | Effect::Spared) | None => land(),
    };
    if !lead.is_zero() {
        let date = httpdate::fmt_http_date(SystemTime::now() + lead);
        response.headers_mut().insert("date", date.parse().unwrap());
    }
    response
}

fn take_fault(world: &mut World, request: &str) -> Option<Effect> {
    world.requests.push(request.to_owned());
    if world.is_down {
        world.has_had_faults = true;
        return Some(Effect::Status(503));
    }
    let at = world
        .faults
        .iter()
        .position(|fault| fault.on.split(' ').all(|word| request.contains(word)))?;
    world.has_had_faults = true;
    Some(world.faults.remove(at).effect)
}

fn respond(world: &mut World, request: &str, reply: Reply) -> Response {
    let (status, body) = match reply {
        Ok(Value::Null) => return StatusCode::NO_CONTENT.into_response(),
        Ok(body) => (200, body),
        Err(Refusal::Ordinary(status, code)) => {
            (status, json!({"code": code, "message": "refused"}))
        }
        Err(Refusal::Violation(status, code, rule)) => {
            if !(world.has_had_faults && CODES_AFTER_FAULTS.contains(&code)) {
                world.violations.push(format!("{request}: {rule}"));
            }
            (status, json!({"code": code, "message": rule}))
        }
    };
    (StatusCode::from_u16(status).unwrap(), Json(body)).into_response()
}

/// The request's JSON. An uploaded file's bytes join its entry under `attachments`.
async fn read_body(request: Request) -> Value {
    let kind = request.headers().get("content-type");
    if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/")) {
        let bytes = Bytes::from_request(request, &()).await.unwrap_or_default();
        return serde_json::from_slice(&bytes).unwrap_or_default();
    }
    let mut form = Multipart::from_request(request, &()).await.unwrap();
    let mut part = async |name| {
        let field = form.next_field().await.unwrap().unwrap();
        assert_eq!(field.name(), Some(name));
        field.bytes().await.unwrap()
    };
    let mut body: Value = serde_json::from_slice(&part("payload_json").await).unwrap();
    let message = if body["data"].is_object() { &mut body["data"] } else { &mut body };
    message["attachments"][0]["bytes"] = json!(part("files[0]").await.to_vec());
    body
}
