//! Tests of exactly who is pinged, and when.

use super::*;
use crate::app::messages::sends;
use crate::app::play::clocks;
use crate::game::PingReason::{
    self, Challenge, Claim, End, Nudge, RematchOffer, Reminder, Takeback, Turn,
};
use crate::pending::{MessageGoal, Post, Subject};

/// A ping: its time in seconds from the start of the wait, who got it, and why.
type Heard = (u64, &'static str, PingReason);

/// Lets `time` pass, and stands in for the workers whenever something falls due.
async fn pings_within(club: &mut Club, time: Duration) -> Vec<Heard> {
    let start = club.now();
    let end = start + time;
    let mut heard = Vec::new();
    // Release every lease, since no interaction is being answered in these tests.
    club.context
        .write(|writes| store::queues::expire_leases_and_backoffs(writes, start))
        .await
        .unwrap();
    loop {
        let next_at = check_clocks(club).await;
        for row in queues::poll(&club.context, Queue::Messages, 99).await.unwrap().due {
            if let Some((name, reason)) = send(club, &row.key).await {
                heard.push((club.now().since(start).as_secs(), name, reason));
            }
        }
        match next_at {
            Some(next) if next <= end => club.set_time(next),
            _ => break,
        }
    }
    club.set_time(end);
    heard
}

/// Runs the clock checks that are due, and returns when the next one is.
async fn check_clocks(club: &Club) -> Option<Timestamp> {
    let context = &club.context;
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
async fn send(club: &Club, key: &QueueKey) -> Option<(&'static str, PingReason)> {
    let row = sends::load(&club.context, key).await.unwrap().unwrap();
    sends::delete_row(&club.context, key).await.unwrap();
    let (Subject::Board(id), MessageGoal::Post(Post { ping, .. })) = (row.subject, row.goal) else {
        panic!("{key} is no post of a board");
    };
    let game = club.game(id).await.unwrap();
    club.show(&game).await;
    let user = clocks::ping_recipients(&club.context, &game, ping?).await.unwrap().pop()?;
    Some((if user == ann().id { "Ann" } else { "Bob" }, ping?.reason))
}

async fn sow_any(club: &Club, game: &Game) -> Game {
    let board = game.play.board();
    let players = &game.play.players;
    let pit = board.position.moves().next().unwrap();
    club.act(players[board.mover].member().unwrap().clone(), game, Action::Sow(pit)).await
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
        let mut club = Club::open().await;
        let game = club.act(ann(), &club.timed_duel(clock).await, Action::Sow(Pit::F)).await;
        assert_eq!(pings_within(&mut club, 20 * SECOND).await, []);
        club.act(bob(), &game, Action::Sow(Pit::A)).await;
        assert_eq!(pings_within(&mut club, 200 * HOUR).await, expected, "{clock:?}");
        assert!(club.game(game.id).await.unwrap().timing.is_overdue);
    }
}

#[tokio::test]
async fn quick_play_never_pings() {
    let mut club = Club::open().await;
    let mut game = club.timed_duel(Clock::OneDay).await;
    while game.play.is_open() {
        assert_eq!(pings_within(&mut club, 25 * SECOND).await, []);
        game = sow_any(&club, &game).await;
    }
    club.act(ann(), &game, Action::Rematch).await;
    assert_eq!(pings_within(&mut club, 200 * HOUR).await, []);
}

#[tokio::test]
async fn a_turn_that_passes_to_someone_away_calls_them_at_once_and_a_touch_puts_a_call_off() {
    let mut club = Club::open().await;
    let game = club.timed_duel(Clock::OneDay).await;
    assert_eq!(pings_within(&mut club, 100 * SECOND).await, []);
    club.act(ann(), &game, Action::Resign).await;
    assert_eq!(pings_within(&mut club, HOUR).await, [(120, "Ann", Turn)]);
    club.act(ann(), &game, Action::Sow(Pit::F)).await;
    assert_eq!(pings_within(&mut club, HOUR).await, [(0, "Bob", Turn)]);
}

#[tokio::test]
async fn a_late_end_and_a_rematch_offer_each_call_whoever_is_away() {
    let mut club = Club::open().await;
    let game = club.timed_duel(Clock::OneDay).await;
    assert_eq!(pings_within(&mut club, HOUR).await, [(120, "Ann", Turn)]);
    let game = club.resign(ann(), &game).await;
    assert_eq!(pings_within(&mut club, 200 * HOUR).await, [(0, "Bob", End)]);
    club.act(bob(), &game, Action::Rematch).await;
    assert_eq!(pings_within(&mut club, HOUR).await, [(0, "Ann", RematchOffer)]);
    club.act(ann(), &game, Action::Rematch).await;
    assert_eq!(pings_within(&mut club, HOUR).await, [(0, "Bob", Turn)]);
}

#[tokio::test]
async fn a_takeback_calls_only_an_opponent_who_is_away() {
    for (pause, expected) in [(MINUTE, (60, "Ann", Turn)), (HOUR, (0, "Ann", Takeback))] {
        let mut club = Club::open().await;
        let game = club.timed_duel(Clock::OneDay).await;
        pings_within(&mut club, pause).await;
        club.act(bob(), &game, Action::Takeback).await;
        assert_eq!(pings_within(&mut club, HOUR).await, [expected]);
    }
}

#[tokio::test]
async fn a_nudge_stands_in_for_the_call_and_the_next_must_wait() {
    let mut club = Club::open().await;
    let game = club.timed_duel(Clock::OneDay).await;
    let next = club.now() + 6 * HOUR;
    club.act(bob(), &game, Action::Nudge).await;
    let again = club.try_act(bob(), &game, Action::Nudge).await;
    assert_eq!(refusal(again), Refusal::Game(GameRefusal::NudgedRecently { next }));
    assert_eq!(pings_within(&mut club, 6 * HOUR).await, [(0, "Ann", Nudge)]);
    club.act(bob(), &game, Action::Nudge).await;
    assert_eq!(pings_within(&mut club, HOUR).await, [(0, "Ann", Nudge)]);
}

#[tokio::test]
async fn each_mute_stops_only_its_own_kind() {
    let mute_challenges: fn(&mut Preferences) = |chosen| chosen.mutes_challenges = true;
    let mute_turns: fn(&mut Preferences) = |chosen| chosen.mutes_turns = true;
    for (mute, expected) in
        [(mute_challenges, vec![Turn, Reminder, End]), (mute_turns, vec![Challenge])]
    {
        let mut club = Club::open().await;
        club.prefer(bob(), mute).await;
        let game = club.ann_meets(Player::Member(bob())).await.unwrap();
        let mut pings = pings_within(&mut club, MINUTE).await;
        let game = club.act(bob(), &game, Action::Accept).await;
        let game = club.act(ann(), &game, Action::Sow(Pit::A)).await;
        pings.extend(pings_within(&mut club, 25 * HOUR).await);
        club.act(ann(), &game, Action::ClaimWin).await;
        pings.extend(pings_within(&mut club, HOUR).await);
        pings.retain(|&(_, name, _)| name == "Bob");
        assert_eq!(pings.iter().map(|ping| ping.2).collect::<Vec<_>>(), expected);
    }
}

#[tokio::test]
async fn a_nudge_that_is_refused_still_brings_up_an_overdue_board() {
    let mut club = Club::open().await;
    club.prefer(ann(), |chosen| chosen.mutes_turns = true).await;
    let game = club.timed_duel(Clock::OneMinute).await;
    assert_eq!(refusal(club.try_act(bob(), &game, Action::Nudge).await), Refusal::Muted);
    club.wait(2 * MINUTE);
    let (view, outcome) = club.try_act(bob(), &game, Action::Nudge).await.unwrap();
    assert_eq!(outcome, TapOutcome::Refused(Refusal::Muted));
    assert!(view.game.timing.is_overdue);
}

#[tokio::test]
async fn a_takeback_from_a_board_that_has_become_overdue_asks_nothing() {
    let mut club = Club::open().await;
    let game = club.timed_duel(Clock::FiveMinutes).await;
    pings_within(&mut club, HOUR).await;
    assert!(!club.act(bob(), &game, Action::Takeback).await.play.takeback.is_pending);
    assert_eq!(pings_within(&mut club, HOUR).await, []);
}

#[tokio::test]
async fn challenges_ping_once_an_hour_unless_the_last_was_accepted() {
    let mut club = Club::open().await;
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
        let game = club.ann_meets(Player::Member(bob())).await.unwrap();
        counts.push(pings_within(&mut club, SECOND).await.len());
        club.act(member.clone(), &game, *action).await;
        club.wait(pause);
    }
    assert_eq!(counts, [1, 0, 1, 1, 0]);
}

#[tokio::test]
async fn a_call_that_has_had_to_wait_is_dropped_if_its_player_has_come() {
    let mut club = Club::open().await;
    let game = club.timed_duel(Clock::OneDay).await;
    club.act(bob(), &game, Action::Nudge).await;
    club.wait(5 * SECOND);
    club.act(ann(), &game, Action::Sow(Pit::F)).await;
    assert_eq!(pings_within(&mut club, MINUTE).await, []);
}
