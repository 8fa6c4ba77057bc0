//! Discord's outages and refusals decide no game, and stop nothing for good.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;

use super::harness::tournament::{players, sign_up};
use super::harness::{ANN, BOB, CAT, Channel, Effect, MANAGER, Message, Person, until};
use super::simulated_bot::SimulatedBot;
use crate::chat::DAY;

const MINUTE: Duration = Duration::from_mins(1);
const HOUR: Duration = Duration::from_hours(1);
const CANNOT_VIEW: Effect = Effect::Refusal(403, 50001);
/// Temporary refusals: the proxy's, a reset token's, and one with an unknown code.
const TEMPORARY_REFUSALS: [Effect; 3] =
    [Effect::Refusal(403, 40333), Effect::Status(401), Effect::Refusal(400, 99999)];

/// A tournament of three, whose first game has had a turn each.
struct SmallTournament {
    card: Message,
    board: Message,
}

impl SmallTournament {
    async fn begin(t: &SimulatedBot, clock: &str) -> Self {
        let options = json!({"rounds": 3, "clock": clock, "start": "even"});
        let card = sign_up(t, Channel::LOUNGE, 3, options).await;
        t.press(ANN, &card, "Start").await;
        let first = t.board_after(&card).await;
        let board = two_turns(t, &first, players(&first)).await;
        t.idle().await;
        Self { card, board }
    }

    async fn end_game(&self, t: &SimulatedBot) {
        t.resign(players(&self.board)[0], &t.current(&self.board)).await;
    }
}

async fn two_turns(t: &SimulatedBot, board: &Message, [blue, red]: [&Person; 2]) -> Message {
    t.sow(red, &t.sow(blue, board, "A").await, "A").await
}

async fn timed_duel(t: &SimulatedBot, channel: Channel) -> Message {
    let options = json!({"opponent": BOB.user(), "first": "me", "clock": "1m"});
    let challenge = t.run_with(&ANN.at(channel), "challenge", options).await;
    two_turns(t, &t.press(BOB, &challenge, "Accept").await, [ANN, BOB]).await
}

fn live_boards(t: &SimulatedBot) -> Vec<Message> {
    t.boards().into_iter().filter(|board| !board.playable().is_empty()).collect()
}

fn games_ended(t: &SimulatedBot) -> u32 {
    t.database.count("SELECT COUNT(*) FROM games WHERE is_open = 0")
}

fn deadline(board: &Message) -> i64 {
    board.text.split_once("<t:").unwrap().1[..10].parse().unwrap()
}

async fn begin_daily_post(t: &SimulatedBot) {
    t.state().set_permissions(Channel::OTHER_CHANNEL);
    t.manage("daily", json!({"channel": Channel::OTHER_CHANNEL.id.to_string(), "hour": 12})).await;
}

fn daily_posts(t: &SimulatedBot) -> usize {
    t.messages_saying("Only one pit wins").len()
}

#[tokio::test(start_paused = true)]
async fn an_outage_forfeits_nobody_and_the_whole_clock_runs_once_the_turn_is_shown() {
    let t = SimulatedBot::new().await;
    let cup = SmallTournament::begin(&t, "1m").await;
    t.inject_lasting("", Effect::Status(503));
    drop(t.tap(players(&cup.board)[0], &cup.board, "F"));
    t.advance(Duration::from_secs(100)).await;
    t.clear_faults();
    let shown = || live_boards(&t).pop().filter(|board| board.state() > cup.board.state());
    let board = until("the next turn", shown).await;
    assert!(deadline(&board).abs_diff(t.now().0 + 60) <= 1, "{}", board.text);
    t.advance(MINUTE).await;
    assert_eq!(games_ended(&t), 0);
    t.advance(Duration::from_secs(25)).await;
    assert_eq!(t.messages_saying("ran out of time").len(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_ban_gives_no_win_on_time() {
    let t = SimulatedBot::new().await;
    let board = timed_duel(&t, Channel::MAIN_CHANNEL).await;
    t.inject_lasting("", Effect::Ban(Duration::from_secs(2)));
    drop(t.tap(ANN, &board, "F"));
    t.advance(Duration::from_secs(100)).await;
    t.clear_faults();
    let claim = json!({"custom_id": format!("1:{}:4:claim-win", board.state().unwrap().0)});
    t.shown(t.use_control(ANN, &board, &claim)).await.assert_whispers("<t:");
    let board = t.once(&board, |board| board.says("Ann sowed F")).await;
    assert!(!board.offers("Claim win"));
    t.press(BOB, &board, "A").await.assert_says("Bob sowed A");
}

#[tokio::test(start_paused = true)]
async fn a_board_that_lands_slowly_is_drawn_again_with_its_true_deadline() {
    let t = SimulatedBot::new().await;
    let card = sign_up(&t, Channel::MAIN_CHANNEL, 3, json!({})).await;
    t.inject("POST channels messages", Effect::Delay(Duration::from_secs(8)));
    t.press(ANN, &card, "Start").await;
    let board = t.board_after(&card).await;
    let due = t.now().0 + 120;
    t.idle().await;
    assert!(deadline(&board) < due - 5 && deadline(&t.current(&board)).abs_diff(due) <= 1);
}

#[tokio::test(start_paused = true)]
async fn where_no_route_is_left_a_duels_clock_starts_anyway() {
    let t = SimulatedBot::new().await;
    let board = timed_duel(&t, Channel::FRIENDS_DM).await;
    t.state().expire_tokens();
    t.inject("callback", Effect::Refusal(404, 10062));
    drop(t.tap(ANN, &board, "F"));
    t.advance(2 * MINUTE).await;
    assert!(t.run(ANN, "resume").await.offers("Claim win"));
}

#[tokio::test(start_paused = true)]
async fn a_passing_refusal_is_logged_and_ends_no_tournament() {
    for refusal in TEMPORARY_REFUSALS.into_iter().chain([Effect::InvalidBody]) {
        let t = SimulatedBot::new().await;
        let cup = SmallTournament::begin(&t, "1d").await;
        t.state().expire_tokens();
        t.inject_lasting(&format!("channels/{}/", Channel::LOUNGE.id), refusal);
        t.press(&Person::new(9, "Late"), &cup.card, "Join").await;
        t.advance(MINUTE).await;
        assert!(t.log().contains("WARN queued{key=card:"), "{refusal:?}");
        t.clear_faults();
        t.advance(MINUTE).await;
        t.current(&cup.card).assert_says("Late");
        assert_eq!((games_ended(&t), live_boards(&t).len()), (0, 1), "{refusal:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_board_that_is_rejected_for_a_while_stays_where_it_is() {
    let t = SimulatedBot::new().await;
    let cup = SmallTournament::begin(&t, "1d").await;
    t.inject_lasting("", Effect::InvalidBody);
    drop(t.tap(players(&cup.board)[0], &cup.board, "F"));
    t.advance(MINUTE).await;
    t.clear_faults();
    assert_eq!(t.once(&cup.board, |board| board.says("sowed F")).await, live_boards(&t)[0]);
    assert_eq!(t.requests("POST channels/108/messages") - t.requests("threads"), 0);
}

#[tokio::test(start_paused = true)]
async fn a_passing_refusal_only_delays_the_daily_post_and_next_weeks_sign_up() {
    for refusal in TEMPORARY_REFUSALS {
        let t = SimulatedBot::new().await;
        begin_daily_post(&t).await;
        t.run_with(MANAGER, "tournament", json!({"weekly": true})).await;
        t.advance(6 * DAY - MINUTE).await;
        t.inject_lasting("channels", refusal);
        t.advance(15 * MINUTE).await;
        assert_eq!((daily_posts(&t), t.messages_saying("Nobody has joined").len()), (6, 0));
        t.clear_faults();
        t.advance(2 * MINUTE).await;
        assert_eq!(daily_posts(&t), 7);
        let card = t.messages_saying("Nobody has joined").pop().unwrap();
        t.press(ANN, &card, "Join").await.assert_whispers("You are in");
    }
}

#[tokio::test(start_paused = true)]
async fn a_passing_refusal_does_not_end_a_start() {
    let mut t = SimulatedBot::unstarted();
    t.inject_lasting("", TEMPORARY_REFUSALS[0]);
    t.launch().await;
    t.advance(MINUTE).await;
    t.clear_faults();
    t.connected().await;
    assert_eq!(t.run(ANN, "play").await.counts(), [4; 6]);
}

#[tokio::test(start_paused = true)]
async fn a_daily_post_pauses_without_permission_and_ends_after_two_weeks_of_that() {
    let t = SimulatedBot::new().await;
    let closed = Channel { lets_bot_post: false, ..Channel::OTHER_CHANNEL };
    begin_daily_post(&t).await;
    t.state().set_permissions(closed);
    t.advance(3 * DAY).await;
    t.manage("show", json!({})).await.assert_whispers("paused. I lack Send Messages");
    assert_eq!(t.requests("POST channels"), 1 + 3);
    t.state().set_permissions(Channel::OTHER_CHANNEL);
    t.advance(DAY).await;
    assert_eq!(daily_posts(&t), 2);
    t.manage("show", json!({})).await.assert_whispers("at 12:00 UTC");

    t.state().set_permissions(closed);
    t.advance(20 * DAY).await;
    t.manage("show", json!({})).await.assert_whispers("stopped. I lack Send Messages");
    assert_eq!((t.requests("POST channels"), t.database.pending()), (5 + 15, 0));
}

#[tokio::test(start_paused = true)]
async fn a_closed_channel_pauses_a_tournament_in_mid_game_or_between_rounds() {
    for is_between_rounds in [false, true] {
        let t = SimulatedBot::new().await;
        let cup = SmallTournament::begin(&t, "1m").await;
        if is_between_rounds {
            cup.end_game(&t).await;
        }
        t.inject_lasting("channels", CANNOT_VIEW);
        t.state().expire_tokens();
        t.advance(HOUR).await;
        t.manage("show", json!({}))
            .await
            .assert_whispers("paused, and its clocks are stopped. I lack View");
        assert_eq!(games_ended(&t), u32::from(is_between_rounds));

        let pings = t.pinged().len();
        t.clear_faults();
        while t.pinged().len() == pings {
            t.advance(Duration::from_secs(5)).await;
        }
        t.advance(Duration::from_secs(50)).await;
        let board = live_boards(&t).pop().unwrap();
        assert_eq!(board.channel.id, cup.card.id, "it has left its thread");
        assert!(t.move_on(&board, players(&board)).await.state() > board.state());
        assert_eq!(games_ended(&t), u32::from(is_between_rounds));
    }
}

#[tokio::test(start_paused = true)]
async fn a_tournament_whose_channel_stays_closed_ends_after_two_weeks_with_no_forfeit() {
    let t = SimulatedBot::new().await;
    SmallTournament::begin(&t, "1m").await;
    t.inject_lasting("channels", CANNOT_VIEW);
    t.state().expire_tokens();
    t.advance(Duration::from_mins(5)).await;
    t.database.execute("UPDATE messages SET paused_at = paused_at - 14 * 86400 + 3600");
    t.advance(HOUR / 2).await;
    assert_eq!(games_ended(&t), 0);
    t.advance(HOUR).await;
    t.manage("show", json!({})).await.assert_whispers("stopped. I lack View Channel");
    assert_eq!(t.database.count("SELECT COUNT(*) FROM games WHERE phase = 'called-off'"), 1);
}

#[tokio::test(start_paused = true)]
async fn an_archived_thread_is_reopened() {
    let t = SimulatedBot::new().await;
    let cup = SmallTournament::begin(&t, "1m").await;
    t.state().archived.insert(cup.card.id);
    t.state().expire_tokens();
    t.advance(Duration::from_secs(80)).await;
    t.current(&cup.board).assert_says("ran out of time");
    assert_eq!(live_boards(&t).pop().unwrap().channel.id, cup.card.id);
}

#[tokio::test(start_paused = true)]
async fn a_game_leaves_a_locked_thread_and_the_next_round_follows_it() {
    let t = SimulatedBot::new().await;
    let cup = SmallTournament::begin(&t, "1m").await;
    t.state().locked.insert(cup.card.id);
    t.advance(Duration::from_secs(70)).await;
    let moved = live_boards(&t).pop().unwrap();
    assert_eq!((moved.channel, moved.state()), (Channel::LOUNGE, cup.board.state()));
    t.resign(players(&moved)[0], &moved).await;
    assert_eq!(t.board_after(&moved).await.channel, Channel::LOUNGE);
}

#[tokio::test(start_paused = true)]
async fn a_duel_in_a_locked_thread_cannot_be_won_on_time() {
    let t = SimulatedBot::new().await;
    timed_duel(&t, Channel::OTHER_CHANNEL).await;
    t.state().locked.insert(Channel::OTHER_CHANNEL.id);
    t.advance(HOUR).await;
    assert!(!t.run(BOB, "resume").await.offers("Claim win"));
}

#[tokio::test(start_paused = true)]
async fn a_tournaments_deleted_board_is_posted_anew_and_a_deleted_sign_up_cancels() {
    let t = SimulatedBot::new().await;
    let cup = SmallTournament::begin(&t, "1m").await;
    t.state().messages.remove(&cup.board.id);
    t.advance(Duration::from_secs(100)).await;
    assert_eq!((live_boards(&t).pop().unwrap().state(), games_ended(&t)), (cup.board.state(), 0));

    let card = sign_up(&t, Channel::MAIN_CHANNEL, 2, json!({})).await;
    t.state().messages.remove(&card.id);
    t.press(CAT, &card, "Join").await;
    t.idle().await;
    t.manage("show", json!({})).await.assert_whispers("It was cancelled");
}

#[tokio::test(start_paused = true)]
async fn a_sign_up_is_refused_where_only_the_permissions_say_that_the_bot_can_post() {
    let t = SimulatedBot::new().await;
    t.inject_lasting("channels", CANNOT_VIEW);
    t.run(ANN, "tournament").await.assert_whispers("I lack View Channel");
    assert_eq!(t.database.count("SELECT COUNT(*) FROM tournaments"), 0);
}

#[tokio::test(start_paused = true)]
async fn a_name_that_automod_blocks_is_replaced_by_a_mention_that_pings_nobody() {
    let t = SimulatedBot::new().await;
    t.state().automod = Some("Rudeword");
    let rude = &Person::new(66, "Rudeword");
    let board = t.run(rude, "play").await;
    board.assert_says("<@66> 0 – 0");
    t.sow(rude, &board, "A").await.assert_says("<@66> sowed A.\nRelaxed sowed");
    assert!(t.pinged().is_empty() && !board.is_private);
}

#[tokio::test(start_paused = true)]
async fn commands_are_registered_only_when_they_differ() {
    let mut t = SimulatedBot::new().await;
    // Discord adds some default values, drops others, and returns commands in any order.
    t.state().commands[0]["nsfw"] = json!(false);
    t.state().commands[0]["name_localizations"] = json!(null);
    t.state().commands[0]["options"][1]["options"][0].as_object_mut().unwrap().remove("required");
    t.state().commands.as_array_mut().unwrap().reverse();
    t.restart().await;
    assert_eq!(t.requests("PUT commands"), 1);

    t.state().commands[2]["options"][1]["options"][0]["description"] = json!("Outdated");
    t.restart().await;
    assert_eq!(t.requests("PUT commands"), 2);
}

#[tokio::test(start_paused = true)]
async fn old_commands_serve_while_new_ones_are_refused() {
    for refusal in [Effect::Refusal(400, 30034), Effect::RateLimit(5 * MINUTE)] {
        let mut t = SimulatedBot::new().await;
        t.state().commands[0]["description"] = json!("Outdated");
        t.inject_lasting("PUT commands", refusal);
        t.restart().await;
        t.run(ANN, "play").await.assert_says("</mancala learn:7000>");
        t.clear_faults();
        t.advance(6 * MINUTE).await;
        assert_ne!(t.state().commands[0]["description"], "Outdated");
    }
}

#[tokio::test(start_paused = true)]
async fn a_ban_quiets_every_background_request() {
    for ban in [Effect::Ban(MINUTE), Effect::BanInJson(MINUTE)] {
        let t = SimulatedBot::new().await;
        let crowd: Vec<_> = (1..=20).map(|id| Person::new(id, "Player")).collect();
        let boards = join_all(crowd.iter().map(|player| t.run(player, "play"))).await;
        t.idle().await;
        t.inject_lasting("", ban);
        for (player, board) in crowd.iter().zip(&boards) {
            drop(t.tap(player, board, "A"));
            t.advance(Duration::from_millis(200)).await;
        }
        t.advance(Duration::from_secs(50)).await;
        assert_eq!(t.requests("PATCH"), 0);
        t.clear_faults();
        join_all(boards.iter().map(|board| t.once(board, |board| board.says("Relaxed sowed"))))
            .await;
    }
}

/// The fake Discord fails the test at the first request that is over a channel's limit.
#[tokio::test(start_paused = true)]
async fn a_round_of_64_players_keeps_to_the_channels_limit_and_each_gets_their_whole_time() {
    let t = SimulatedBot::new().await;
    t.state().limits_channels = true;
    let card = t.run(&ANN.at(Channel::LOUNGE), "tournament").await;
    for id in 1..=64 {
        t.press(&Person::new(id, "Player"), &card, "Join").await;
    }
    t.press(ANN, &card, "Start").await;
    until("every board", || (t.state().pings.len() == 64).then_some(())).await;
    assert_eq!(live_boards(&t).len(), 32);
    let last = live_boards(&t).pop().unwrap();
    assert!(deadline(&last) >= t.now().0 + 115, "{}", last.text);
    assert_eq!((t.pinged().len(), t.requests("POST messages") - t.requests("threads")), (64, 32));
}
