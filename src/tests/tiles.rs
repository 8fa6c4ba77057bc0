//! The bot uploads its tiles by itself, and play never waits for them.

use std::time::Duration;

use super::harness::{ANN, BOB, Channel, Effect};
use super::simulated_bot::SimulatedBot;
use crate::view::art::Sprite;

const UPLOAD: &str = "POST emojis";
const READY: &str = "tiles are ready";
const ALL_TILES: usize = 464;

/// A bot that has the last `missing` tiles to upload, with `effects` applied to its first uploads.
/// Drawing every tile is slow, so most tests start with few missing.
async fn bot(missing: usize, effects: &[Effect]) -> SimulatedBot {
    let mut t = SimulatedBot::unstarted();
    let names = Sprite::all().into_iter().take(ALL_TILES - missing).map(Sprite::name);
    t.state().emoji = Some(names.zip(1..).collect());
    for &effect in effects {
        t.inject(UPLOAD, effect);
    }
    t.start().await;
    t
}

fn uploaded(t: &SimulatedBot) -> usize {
    t.state().emoji.as_ref().unwrap().len()
}

#[tokio::test(start_paused = true)]
async fn refused_uploads_leave_the_unicode_board() {
    let t = SimulatedBot::new().await;
    t.logs("cannot upload tiles").await;
    let board = t.run(ANN, "play").await;
    assert!(board.says("🟫") && board.is_large());
    assert_eq!(t.requests(UPLOAD), 1);
}

#[tokio::test(start_paused = true)]
async fn limits_and_faults_are_waited_out_and_nothing_is_uploaded_twice() {
    let limit = Effect::RateLimit(Duration::from_millis(50));
    let t = bot(10, &[Effect::NoFault, limit, Effect::LostAnswer, Effect::Status(500)]).await;
    t.logs(READY).await;
    assert_eq!((uploaded(&t), t.requests(UPLOAD)), (ALL_TILES, 10 + 2));
    let board = t.run(ANN, "play").await;
    assert_eq!(board.content().matches("<:v2").count(), 24);
    assert!(board.is_large());
}

#[tokio::test(start_paused = true)]
async fn neither_rate_limits_nor_earlier_faults_lengthen_the_wait_after_a_fault() {
    let mut effects = vec![Effect::RateLimit(Duration::from_millis(50)); 15];
    effects.extend([Effect::Status(503), Effect::NoFault].repeat(15));
    bot(20, &effects).await.logs(READY).await;
}

#[tokio::test(start_paused = true)]
async fn an_interrupted_upload_carries_on_and_an_open_game_gains_the_tiles() {
    let limit = Effect::RateLimit(Duration::from_hours(1));
    let mut t = bot(ALL_TILES, &[Effect::NoFault, Effect::NoFault, limit]).await;
    t.logs("2 of 464 tiles are uploaded, retrying in 3600s").await;
    let board = t.run(ANN, "play").await;
    board.assert_says("🟫");
    assert_eq!(uploaded(&t), 2);

    t.idle().await;
    t.restart().await;
    t.logs(READY).await;
    assert_eq!(t.requests(UPLOAD), uploaded(&t) + 1);
    t.press(ANN, &board, "C").await.assert_says("<:v2");
}

#[tokio::test(start_paused = true)]
async fn a_board_is_drawn_as_soon_as_its_own_tiles_are_there() {
    let mut effects = vec![Effect::NoFault; 60];
    effects.push(Effect::RateLimit(Duration::from_hours(1)));
    let t = bot(ALL_TILES, &effects).await;
    t.logs("60 of 464 tiles").await;
    t.run(ANN, "play").await.assert_says("<:v2");
    t.idle().await;

    t.database.execute("UPDATE games SET start = '0,0,0,0,0,40,0/0,0,0,0,0,8,0'");
    let crowded = t.run(ANN, "resume").await;
    assert!(crowded.says("🟫") && !crowded.says("<:v2") && crowded.is_large());
}

#[tokio::test(start_paused = true)]
async fn a_pings_text_has_no_tiles_and_its_board_gets_them_back() {
    let t = bot(0, &[]).await;
    t.logs(READY).await;
    for channel in [Channel::MAIN_CHANNEL, Channel::BARE] {
        let board = t.duel(&ANN.at(channel), BOB).await;
        t.press(BOB, &board, "Nudge").await;
        t.idle().await;
        let (_, ping) = t.state().pings.pop().unwrap();
        assert!(ping.content().contains("it is your move") && !ping.content().contains("<:"));
        assert_eq!(t.current(&ping).content().matches("<:v2").count(), 24);
    }
}
