//! The daily post to many servers at one hour, while taps go on.

use std::time::Duration;

use crate::bot_process::BotProcess;
use crate::crowd::Crowd;
use crate::harness::Channel;

const SERVERS: u64 = 2000;

pub async fn measure(t: &BotProcess, crowd: &mut Crowd) {
    for id in 100_001..=100_000 + SERVERS {
        t.state().set_permissions(Channel { id, guild: Some(id), ..Channel::MAIN_CHANNEL });
    }
    t.state().bot_requests.clear();
    t.database.execute(include_str!("daily.sql"));
    println!("While {SERVERS} servers get their daily post\n  {}", crowd.tap(t, 1000, 100).await);
    t.idle().await;

    let times = t.state().bot_requests.clone();
    let in_second_from = |index: usize| {
        times[index..].partition_point(|&at| at - times[index] < Duration::from_secs(1))
    };
    println!(
        "  {} posts in {:.0?}, and at most {} requests with the bot's token in any second",
        t.messages_saying("Blue to move").len(),
        times[times.len() - 1] - times[0],
        (0..times.len()).map(in_second_from).max().unwrap_or(0)
    );
}
