//! The faults that can be injected into a request or its response.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use super::routes::{Refusal, Reply};
use super::{Discord, State};

/// Unknown webhook, unknown interaction, and already acknowledged.
const CODES_AFTER_FAULTS: [u32; 3] = [10015, 10062, 40060];
/// A channel takes this many posts, and as many edits, before its limit resets.
const CHANNEL_LIMIT: u32 = 5;
const CHANNEL_LIMIT_RESETS: Duration = Duration::from_secs(5);

pub struct Request {
    pub method: String,
    /// What follows `/api/v10`, with any query.
    pub path: String,
    pub has_token: bool,
    /// The JSON body. An uploaded file is in its entry under `attachments`, in Base64.
    pub body: Value,
}

pub struct Response {
    pub status: u16,
    pub headers: Vec<(&'static str, String)>,
    pub body: String,
}

/// A fault that applies to a request whose method and path contain every word of `on`.
pub struct Fault {
    pub on: String,
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug)]
pub enum Effect {
    /// This status, with no code of Discord's.
    Status(u16),
    /// This status, with this code.
    Refusal(u16, u32),
    RateLimit(Duration),
    GlobalRateLimit(Duration),
    /// The limit on edits of old messages, whose 429 has no `global`.
    OldMessageLimit(Duration),
    /// Discord's proxy bans the host's address, and says so in HTML.
    Ban(Duration),
    /// A ban in JSON, with code 0 and no `global`.
    BanInJson(Duration),
    /// The request is served, and its headers say that the next must wait this long.
    LastOfBucket(Duration),
    /// A 50035 that names a field.
    InvalidBody,
    /// The request takes effect at once, and is answered after this long.
    LateAnswer(Duration),
    /// The request takes effect only after this long, even if the bot has gone by then.
    Delay(Duration),
    /// The request takes effect, and its answer is a 502.
    LostAnswer,
    /// The request is served as usual, so that the next fault applies to a later request.
    NoFault,
}

/// A channel's allowance for one kind of request.
pub(super) struct Bucket {
    left: u32,
    resets_at: Instant,
}

impl Discord {
    pub async fn handle(&self, request: Request) -> Response {
        let effect = self.state().take_fault(&request.line());
        let mut response = self.apply_fault(request, effect).await;
        let date = httpdate::fmt_http_date(self.state().now());
        response.headers.push(("date", date));
        response
    }

    async fn apply_fault(&self, request: Request, effect: Effect) -> Response {
        match effect {
            Effect::NoFault => self.state().serve_request(&request),
            Effect::Status(status) => Response::refusal(status, 0, "refused"),
            Effect::Refusal(status, code) => Response::refusal(status, code, "refused"),
            Effect::RateLimit(wait) => Response::limited(wait, false),
            Effect::GlobalRateLimit(wait) => Response::limited(wait, true),
            Effect::OldMessageLimit(wait) => {
                Response::json(429, &json!({"code": 30046, "retry_after": wait.as_secs_f64()}))
            }
            Effect::Ban(wait) => Response::banned(wait, "error code: 1015"),
            Effect::BanInJson(wait) => Response::banned(wait, r#"{"code":0,"message":"blocked"}"#),
            Effect::InvalidBody => {
                let errors =
                    json!({"data": {"components": {"0": {"_errors": [{"message": "Too wide"}]}}}});
                let body = json!({"code": 50035, "message": "Invalid Form Body", "errors": errors});
                Response::json(400, &body)
            }
            Effect::LastOfBucket(wait) => self.state().serve_request(&request).with_limit(0, wait),
            Effect::Delay(delay) => {
                let discord = self.clone();
                let late = tokio::spawn(async move {
                    sleep(delay).await;
                    discord.state().serve_request(&request)
                });
                late.await.unwrap()
            }
            Effect::LateAnswer(delay) => {
                let response = self.state().serve_request(&request);
                sleep(delay).await;
                response
            }
            Effect::LostAnswer => {
                self.state().serve_request(&request);
                Response::json(502, &Value::Null)
            }
        }
    }
}

impl State {
    fn take_fault(&mut self, line: &str) -> Effect {
        self.requests.push(line.to_owned());
        let matches = |fault: &Fault| has_words(line, &fault.on);
        let effect = if let Some(fault) = self.lasting_faults.iter().find(|fault| matches(fault)) {
            fault.effect
        } else if let Some(index) = self.faults.iter().position(matches) {
            self.faults.remove(index).effect
        } else {
            return Effect::NoFault;
        };
        self.has_had_faults = true;
        effect
    }

    fn serve_request(&mut self, request: &Request) -> Response {
        let channel = request.path.strip_prefix("/channels/").and_then(|rest| rest.split_once('/'));
        let Some((channel, _)) = channel.filter(|_| self.limits_channels) else {
            return self.serve(request);
        };
        let now = Instant::now();
        let fresh = || Bucket { left: CHANNEL_LIMIT, resets_at: now + CHANNEL_LIMIT_RESETS };
        let name = format!("{} {channel}", request.method);
        let bucket = self.buckets.entry(name).or_insert_with(fresh);
        if bucket.resets_at <= now {
            *bucket = fresh();
        }
        let wait = bucket.resets_at - now;
        let Some(left) = bucket.left.checked_sub(1) else {
            self.violations.push(format!("{}: a channel's limit was broken", request.line()));
            return Response::limited(wait, false);
        };
        bucket.left = left;
        self.serve(request).with_limit(left, wait)
    }

    fn serve(&mut self, request: &Request) -> Response {
        let reply: Reply = self.route(request);
        match reply {
            Ok(Value::Null) => Response { status: 204, headers: Vec::new(), body: String::new() },
            Ok(body) => Response::json(200, &body),
            Err(Refusal::Ordinary(status, code)) => Response::refusal(status, code, "refused"),
            Err(Refusal::Violation(status, code, rule)) => {
                let is_excused = self.has_had_faults && CODES_AFTER_FAULTS.contains(&code);
                if !is_excused {
                    self.violations.push(format!("{}: {rule}", request.line()));
                }
                Response::refusal(status, code, &rule)
            }
        }
    }
}

impl Request {
    fn line(&self) -> String {
        format!("{} {}", self.method, self.path)
    }
}

impl Response {
    fn json(status: u16, body: &Value) -> Self {
        let headers = vec![("content-type", "application/json".to_owned())];
        Self { status, headers, body: body.to_string() }
    }

    fn refusal(status: u16, code: u32, message: &str) -> Self {
        Self::json(status, &json!({"code": code, "message": message}))
    }

    fn limited(wait: Duration, is_global: bool) -> Self {
        Self::json(429, &json!({"retry_after": wait.as_secs_f64(), "global": is_global}))
    }

    fn banned(wait: Duration, body: &str) -> Self {
        let headers = vec![("retry-after", wait.as_secs().to_string())];
        Self { status: 429, headers, body: body.to_owned() }
    }

    fn with_limit(mut self, left: u32, wait: Duration) -> Self {
        self.headers.push(("x-ratelimit-remaining", left.to_string()));
        self.headers.push(("x-ratelimit-reset-after", wait.as_secs_f64().to_string()));
        self
    }
}

pub fn has_words(line: &str, words: &str) -> bool {
    words.split(' ').all(|word| line.contains(word))
}
