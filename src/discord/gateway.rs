//! The connection on which interactions arrive.

use std::sync::Arc;

use anyhow::Context as _;
use serenity::all::{
    BotGateway, ClientBuilder, ConnectionStage, Context, Event, GatewayIntents, HttpBuilder,
    RawEventHandler, ShardManager,
};
use tracing::{info, warn};

use super::{Bot, Config, dispatch, routes};
use crate::app;

pub async fn run(bot: Arc<Bot>, config: &Config) -> anyhow::Result<()> {
    let gateway: BotGateway =
        bot.rest.fetch(&routes::gateway()).await.context("cannot find the gateway")?;

    // serenity makes one request of its own, and honours another origin only without its limiter.
    let mut http = HttpBuilder::new(config.token.reveal())
        .client(bot.rest.client())
        .ratelimiter_disabled(true);
    if let Some(origin) = &config.api_url {
        http = http.proxy(origin.as_str());
    }
    let mut client = ClientBuilder::new_with_http(http.build(), GatewayIntents::empty())
        .raw_event_handler(Events(Arc::clone(&bot)))
        .await?;
    // Had that request failed, serenity would have fallen back to Discord's own gateway.
    *client.ws_url.lock().await = gateway.url;

    let shards = Arc::clone(&client.shard_manager);
    tokio::select! {
        ended = client.start_shards(gateway.shards) => ended.context("Discord closed the gateway"),
        never = watch(&bot, &shards, gateway.shards) => never,
    }
}

/// Notes that the bot is alive for as long as every shard is connected.
async fn watch(bot: &Bot, shards: &ShardManager, total: u32) -> anyhow::Result<()> {
    loop {
        tokio::time::sleep(app::HEARTBEAT).await;
        let runners = shards.runners.lock().await;
        let connected =
            runners.values().filter(|shard| shard.stage == ConnectionStage::Connected).count();
        drop(runners);
        if connected == total as usize
            && let Err(fault) = bot.app.note_alive(app::now()).await
        {
            warn!("the heartbeat was not stored: {fault}");
        }
    }
}

struct Events(Arc<Bot>);

#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, context: Context, event: Event) {
        match event {
            Event::Ready(_) => info!(shard = context.shard_id.0, "Connected"),
            Event::InteractionCreate(event) => {
                tokio::spawn(dispatch::dispatch(Arc::clone(&self.0), event.interaction));
            }
            // serenity reports these only at debug level. The payload holds a token, so it stays out.
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                warn!("serenity could not parse an interaction, so it went unanswered");
            }
            _ => {}
        }
    }
}
