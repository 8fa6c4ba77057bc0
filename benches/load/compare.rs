//! Compares two builds. They alternate each second, so that a slow moment affects both.

use crate::bot_process::BotProcess;
use crate::crowd::{Crowd, Report};
use crate::{OPEN_GAMES, peak_memory, start};

/// The number of one-second runs. They end before any game's first clock check is due.
const TURNS: u32 = 20;

pub async fn measure(other_binary: String) {
    let mut other = BotProcess::on_file().await;
    other.binary = other_binary.into();
    let mut tables = [BotProcess::on_file().await, other];
    for t in &mut tables {
        start(t).await;
    }
    let mut contenders = Vec::new();
    for t in tables {
        let crowd = Crowd::start_duels(&t, 0, OPEN_GAMES).await;
        contenders.push((t, crowd, Vec::new()));
    }
    for _ in 0..TURNS {
        for (t, crowd, reports) in &mut contenders {
            reports.push(crowd.tap(t, 1000, 1).await);
        }
    }
    for (mut t, _, reports) in contenders {
        println!("{}\n  {}", t.binary.display(), Report::total(reports));
        println!("  peak memory: {}", peak_memory(t.process().id()).unwrap_or_default());
    }
}
