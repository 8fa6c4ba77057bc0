//! A board has its message's content to itself, and no channel costs it its words.

use std::time::Duration;

use serde_json::json;

use super::harness::{ANN, BOB, Channel, Message};
use super::world::World;

#[tokio::test(start_paused = true)]
async fn a_ping_is_edited_away_once_it_is_posted() {
    let t = World::new().await;
    let board = t.duel(ANN, BOB).await;
    assert!(board.is_large());
    t.advance(Duration::from_mins(3)).await;
    assert_eq!(t.pinged(), [BOB.id, ANN.id]);
    let (_, as_posted) = t.state().pings.pop().unwrap();
    assert!(!as_posted.is_large() && t.current(&as_posted).is_large());
}

#[tokio::test(start_paused = true)]
async fn where_permissions_say_that_embeds_are_dropped_the_words_are_in_the_content() {
    let t = World::new().await;
    let ann = &ANN.at(Channel::BARE);
    let board = t.sow(ann, &t.run(ann, "play").await, "A").await;
    assert!(board.embed.is_none() && board.says("Relaxed sowed"));

    let board = Message { channel: Channel { lets_bot_embed: true, ..Channel::BARE }, ..board };
    assert!(t.press(ann, &board, "Undo").await.is_large());
}

#[tokio::test(start_paused = true)]
async fn words_that_a_post_or_an_edit_has_lost_are_put_back() {
    let mut t = World::new().await;
    let players = [&ANN.at(Channel::BARE), &BOB.at(Channel::BARE)];
    t.duel(players[0], players[1]).await;
    t.idle().await;
    // Each restart forgets what the channel is like.
    t.restart().await;
    t.advance(Duration::from_mins(3)).await;
    let (_, as_posted) = t.state().pings.pop().unwrap();
    assert!(!as_posted.says("Bob"));
    t.current(&as_posted).assert_says("Bob");

    t.advance(Duration::from_hours(23)).await;
    t.restart().await;
    t.advance(Duration::from_hours(2)).await;
    t.boards()[0].assert_says("The move was due");
}

#[tokio::test(start_paused = true)]
async fn a_daily_post_is_large_or_else_keeps_its_words() {
    for (channel, is_large) in [(Channel::GARDEN, true), (Channel::BARE, false)] {
        let t = World::new().await;
        t.state().set_permissions(channel);
        t.manage("daily", json!({"channel": channel.id.to_string()})).await;
        t.idle().await;
        let posts = t.saying("Only one pit wins");
        assert_eq!(Vec::from_iter(posts.iter().map(Message::is_large)), [is_large]);
    }
}
