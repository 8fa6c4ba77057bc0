//! Tests of exactly who is pinged, and when.

use super::*;
use crate::app::messages::sends;
use crate::app::play::clocks;
use crate::game::PingReason::{
    self, Challenge, Claim, End, Nudge, RematchOffer, Reminder, Takeback, Turn,
};
use crate::pending::{MessageGoal, Post, Subject};

/// A ping: its time in seconds from the start of the wait, who got it, and why.
type ReceivedPing = (u64, &'static str, PingReason);

/// Lets `time` pass, and stands in for the workers whenever something falls due.
async fn pings_within(app: &mut TestApp, time: Duration) -> Vec<ReceivedPing> {
    let start = app.now();
    let end = start + time;
    let mut heard = Vec::new();
    // Release every lease, since no interaction is being answered in these tests.
    app.context
        .write(|writes| store::queues::expire_leases_and_backoffs(writes, start))
        .await
        .unwrap();
    loop {
        let next_at = check_clocks(app).await;
        for row in queues::poll(&app.context, Queue::Messages, 99).await.unwrap().due {
            if let Some((name, reason)) = send(app, &row.key).await {
                heard.push((app.now().since(start).as_secs(), name, reason));
            }
        }
        match next_at {
            Some(next) if next <= end => app.set_time(next),
            _ => break,
        }
    }
    app.set_time(end);
    heard
}

/// Runs the clock checks that are due, and returns when the next one is.
async fn check_clocks(app: &TestApp) -> Option<Timestamp> {
    let context = &app.context;
    for row in queues::poll(context, Queue::Jobs, 99).await.unwrap().due {
        assert!(queues::lease(context, Queue::Jobs, &row.key).await.unwrap());
        let Ok(Some(Job::CheckClock(game))) = queues::load_job(context, &row.key).await else {
            panic!("{} is no clock check", row.key);
        };
        let again_at = clocks::check(context, game).await.unwrap();
        queues::finish_job(context, &row.key, again_at).await.unwrap();
    }
    queues::poll(context, Queue::Jobs, 0).await.unwrap().next_at
}

/// Pretends to send a post, and returns whom it pings.
async fn send(app: &TestApp, key: &QueueKey) -> Option<(&'static str, PingReason)> {
    let row = sends::load(&app.context, key).await.unwrap().unwrap();
    sends::delete_row(&app.context, key).await.unwrap();
    let (Subject::Board(id), MessageGoal::Post(Post { ping, .. })) = (row.subject, row.goal) else {
        panic!("{key} is no post of a board");
    };
    let game = app.game(id).await.unwrap();
    app.show(&game).await;
    let user = clocks::ping_recipients(&app.context, &game, ping?).await.unwrap().pop()?;
    Some((if user == ann().id { "Ann" } else { "Bob" }, ping?.reason))
}

async fn sow_any(app: &TestApp, game: &Game) -> Game {
    let board = game.play.board();
    let players = &game.play.players;
    let pit = board.position.moves().next().unwrap();
    app.act(players[board.mover].member().unwrap().clone(), game, Action::Sow(pit)).await
}

#[tokio::test]
async fn whoever_leaves_after_a_quick_reply_is_called_once_and_reminded_once() {
    let turn = (100, "Ann", Turn);
    let reminder = |hours: u64| (hours * 3600, "Ann", Reminder);
    let claim = |seconds: u64| (seconds + 1, "Bob", Claim);
    for (clock, expected) in [
        (Clock::OneMinute, vec![claim(60), turn]),
        (Clock::FiveMinutes, vec![turn, claim(300)]),
        (Clock::OneDay, vec![turn, reminder(18), claim(24 * 3600)]),
        (Clock::ThreeDays, vec![turn, reminder(54), claim(72 * 3600)]),
    ] {
        let mut app = TestApp::open().await;
        let game = app.act(ann(), &app.timed_duel(clock).await, Action::Sow(Pit::F)).await;
        assert_eq!(pings_within(&mut app, 20 * SECOND).await, []);
        app.act(bob(), &game, Action::Sow(Pit::A)).await;
        assert_eq!(pings_within(&mut app, 200 * HOUR).await, expected, "{clock:?}");
        assert!(app.game(game.id).await.unwrap().timing.is_overdue);
    }
}

#[tokio::test]
async fn quick_play_never_pings() {
    let mut app = TestApp::open().await;
    let mut game = app.timed_duel(Clock::OneDay).await;
    while game.play.is_open() {
        assert_eq!(pings_within(&mut app, 25 * SECOND).await, []);
        game = sow_any(&app, &game).await;
    }
    app.act(ann(), &game, Action::Rematch).await;
    assert_eq!(pings_within(&mut app, 200 * HOUR).await, []);
}

#[tokio::test]
async fn a_turn_that_passes_to_someone_away_calls_them_at_once_and_a_touch_puts_a_call_off() {
    let mut app = TestApp::open().await;
    let game = app.timed_duel(Clock::OneDay).await;
    assert_eq!(pings_within(&mut app, 100 * SECOND).await, []);
    app.act(ann(), &game, Action::Resign).await;
    assert_eq!(pings_within(&mut app, HOUR).await, [(120, "Ann", Turn)]);
    app.act(ann(), &game, Action::Sow(Pit::F)).await;
    assert_eq!(pings_within(&mut app, HOUR).await, [(0, "Bob", Turn)]);
}

#[tokio::test]
async fn a_late_end_and_a_rematch_offer_each_call_whoever_is_away() {
    let mut app = TestApp::open().await;
    let game = app.timed_duel(Clock::OneDay).await;
    assert_eq!(pings_within(&mut app, HOUR).await, [(120, "Ann", Turn)]);
    let game = app.resign(ann(), &game).await;
    assert_eq!(pings_within(&mut app, 200 * HOUR).await, [(0, "Bob", End)]);
    app.act(bob(), &game, Action::Rematch).await;
    assert_eq!(pings_within(&mut app, HOUR).await, [(0, "Ann", RematchOffer)]);
    app.act(ann(), &game, Action::Rematch).await;
    assert_eq!(pings_within(&mut app, HOUR).await, [(0, "Bob", Turn)]);
}

#[tokio::test]
async fn a_takeback_calls_only_an_opponent_who_is_away() {
    for (pause, expected) in [(MINUTE, (60, "Ann", Turn)), (HOUR, (0, "Ann", Takeback))] {
        let mut app = TestApp::open().await;
        let game = app.timed_duel(Clock::OneDay).await;
        pings_within(&mut app, pause).await;
        app.act(bob(), &game, Action::Takeback).await;
        assert_eq!(pings_within(&mut app, HOUR).await, [expected]);
    }
}

#[tokio::test]
async fn a_nudge_stands_in_for_the_call_and_the_next_must_wait() {
    let mut app = TestApp::open().await;
    let game = app.timed_duel(Clock::OneDay).await;
    let next = app.now() + 6 * HOUR;
    app.act(bob(), &game, Action::Nudge).await;
    let again = app.try_act(bob(), &game, Action::Nudge).await;
    assert_eq!(refusal(again), Refusal::Game(GameRefusal::NudgedRecently { next }));
    assert_eq!(pings_within(&mut app, 6 * HOUR).await, [(0, "Ann", Nudge)]);
    app.act(bob(), &game, Action::Nudge).await;
    assert_eq!(pings_within(&mut app, HOUR).await, [(0, "Ann", Nudge)]);
}

#[tokio::test]
async fn each_mute_stops_only_its_own_kind() {
    let mute_challenges: fn(&mut Preferences) = |chosen| chosen.mutes_challenges = true;
    let mute_turns: fn(&mut Preferences) = |chosen| chosen.mutes_turns = true;
    for (mute, expected) in
        [(mute_challenges, vec![Turn, Reminder, End]), (mute_turns, vec![Challenge])]
    {
        let mut app = TestApp::open().await;
        app.set_preferences(bob(), mute).await;
        let game = app.start_ann_against(Player::Member(bob())).await.unwrap();
        let mut pings = pings_within(&mut app, MINUTE).await;
        let game = app.act(bob(), &game, Action::Accept).await;
        let game = app.act(ann(), &game, Action::Sow(Pit::A)).await;
        pings.extend(pings_within(&mut app, 25 * HOUR).await);
        app.act(ann(), &game, Action::ClaimWin).await;
        pings.extend(pings_within(&mut app, HOUR).await);
        pings.retain(|&(_, name, _)| name == "Bob");
        assert_eq!(pings.iter().map(|ping| ping.2).collect::<Vec<_>>(), expected);
    }
}

#[tokio::test]
async fn a_nudge_that_is_refused_still_brings_up_an_overdue_board() {
    let mut app = TestApp::open().await;
    app.set_preferences(ann(), |chosen| chosen.mutes_turns = true).await;
    let game = app.timed_duel(Clock::OneMinute).await;
    assert_eq!(refusal(app.try_act(bob(), &game, Action::Nudge).await), Refusal::Muted);
    app.wait(2 * MINUTE);
    let (view, outcome) = app.try_act(bob(), &game, Action::Nudge).await.unwrap();
    assert_eq!(outcome, TapOutcome::Refused(Refusal::Muted));
    assert!(view.game.timing.is_overdue);
}

#[tokio::test]
async fn a_takeback_from_a_board_that_has_become_overdue_asks_nothing() {
    let mut app = TestApp::open().await;
    let game = app.timed_duel(Clock::FiveMinutes).await;
    pings_within(&mut app, HOUR).await;
    assert!(!app.act(bob(), &game, Action::Takeback).await.play.takeback.is_pending);
    assert_eq!(pings_within(&mut app, HOUR).await, []);
}

#[tokio::test]
async fn challenges_ping_once_an_hour_unless_the_last_was_accepted() {
    let mut app = TestApp::open().await;
    let mut counts = Vec::new();
    let withdraw = (ann(), Action::Withdraw);
    let accept = (bob(), Action::Accept);
    let steps = [
        (&withdraw, MINUTE),
        (&withdraw, HOUR),
        (&accept, SECOND),
        (&withdraw, SECOND),
        (&withdraw, SECOND),
    ];
    for ((member, action), pause) in steps {
        let game = app.start_ann_against(Player::Member(bob())).await.unwrap();
        counts.push(pings_within(&mut app, SECOND).await.len());
        app.act(member.clone(), &game, *action).await;
        app.wait(pause);
    }
    assert_eq!(counts, [1, 0, 1, 1, 0]);
}

#[tokio::test]
async fn a_call_that_has_had_to_wait_is_dropped_if_its_player_has_come() {
    let mut app = TestApp::open().await;
    let game = app.timed_duel(Clock::OneDay).await;
    app.act(bob(), &game, Action::Nudge).await;
    app.wait(5 * SECOND);
    app.act(ann(), &game, Action::Sow(Pit::F)).await;
    assert_eq!(pings_within(&mut app, MINUTE).await, []);
}
