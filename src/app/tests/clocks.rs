use super::*;
use crate::game::Ending;
use crate::rules::Side;

/// An outage is counted to the end of its last second.
const ROUNDING: Duration = SECOND;

async fn stay_up_for(app: &mut TestApp, time: Duration) {
    const HEARTBEAT: Duration = Duration::from_secs(30);
    for _ in 0..time.as_secs() / HEARTBEAT.as_secs() {
        app.wait(HEARTBEAT);
        uptime::record_alive(&app.context, app.now(), 55 * SECOND).await.unwrap();
    }
}

async fn assert_time_left(app: &TestApp, game: &Game, left: Duration) {
    let claim = app.try_act(bob(), game, Action::ClaimWin).await;
    assert_eq!(refusal(claim), Refusal::Game(GameRefusal::TimeLeft { deadline: app.now() + left }));
}

#[tokio::test]
async fn a_move_just_before_the_deadline_counts_and_a_claim_just_after_it_wins() {
    let mut app = TestApp::open().await;
    let moved_in = app.timed_duel(Clock::FiveMinutes).await;
    let left = app.timed_duel(Clock::FiveMinutes).await;
    app.wait(5 * MINUTE);
    let deadline = app.now();
    assert_eq!(
        refusal(app.try_act(bob(), &left, Action::ClaimWin).await),
        Refusal::Game(GameRefusal::TimeLeft { deadline })
    );
    let moved_in = app.act(ann(), &moved_in, Action::Sow(Pit::F)).await;
    assert_eq!(moved_in.timing.deadline, app.now() + 5 * MINUTE);

    app.wait(SECOND);
    assert_eq!(
        refusal(app.try_act(ann(), &left, Action::ClaimWin).await),
        Refusal::Game(GameRefusal::YourOwnTurn)
    );
    let claimed = app.act(bob(), &left, Action::ClaimWin).await;
    assert_eq!(claimed.play.phase, Phase::finished(Ending::OutOfTime(Side::Blue)));
    assert_eq!(app.record(bob()).await.total().wins, 1);
}

/// Decides two changes from one version of the game. The first to reach the writer wins.
async fn race(app: &TestApp, game: &Game, [first, second]: [(Member, Action); 2]) -> Game {
    let caller = app.caller(second.0);
    let rival = std::sync::Mutex::new(Some(first));
    let late = app::play::games::change(&app.context, game.id, |draft| {
        if let Some((member, action)) = rival.lock().unwrap().take() {
            let tap = app.try_act(member, game, action);
            tokio::task::block_in_place(|| tokio::runtime::Handle::current().block_on(tap))
                .unwrap();
        }
        let is_fresh = draft.game.revision == game.revision;
        let event =
            is_fresh.then(|| draft.game.act(&caller.member, second.1, app.now())).transpose()?;
        draft.record(event);
        Ok(is_fresh)
    });
    assert!(!late.await.unwrap().1, "the second was not decided again");
    app.game(game.id).await.unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn of_a_late_move_and_a_claim_the_first_to_be_stored_stands() {
    let mut app = TestApp::open().await;
    let games =
        [app.timed_duel(Clock::FiveMinutes).await, app.timed_duel(Clock::FiveMinutes).await];
    app.wait(6 * MINUTE);
    let late_move = (ann(), Action::Sow(Pit::F));
    let claim = (bob(), Action::ClaimWin);

    let moved = race(&app, &games[0], [late_move.clone(), claim.clone()]).await.play;
    assert_eq!((moved.history.letters().as_str(), moved.mover()), ("AFF", Some(Side::Red)));
    assert_eq!(app.record(bob()).await.total().played(), 0);

    let claimed = race(&app, &games[1], [claim, late_move]).await.play;
    assert_eq!((claimed.history.letters().as_str(), claimed.winner()), ("AF", Some(Side::Red)));
    assert_eq!(app.record(bob()).await.total(), Tally { wins: 1, losses: 0, draws: 0 });
}

#[tokio::test(flavor = "multi_thread")]
async fn a_takeback_that_races_the_opponents_move_gives_one_outcome() {
    let app = TestApp::open().await;
    let reply = (ann(), Action::Sow(Pit::F));
    for (is_asked, order, letters) in [
        (false, [reply.clone(), (bob(), Action::Takeback)], "AFF"),
        (true, [reply.clone(), (ann(), Action::AllowTakeback)], "AFF"),
        (true, [(ann(), Action::AllowTakeback), reply.clone()], "A"),
    ] {
        let game = app.timed_duel(Clock::OneDay).await;
        if is_asked {
            app.act(bob(), &game, Action::Takeback).await;
        }
        let play = race(&app, &game, order).await.play;
        assert_eq!((play.history.letters().as_str(), play.takeback.is_pending), (letters, false));
    }
}

#[tokio::test]
async fn downtime_forfeits_nobody_and_rewrites_no_game() {
    let mut app = TestApp::open().await;
    let duel = app.timed_duel(Clock::FiveMinutes).await;
    let solo = app.solo().await;
    stay_up_for(&mut app, 4 * MINUTE).await;

    app.wait(24 * 30 * HOUR);
    uptime::record_alive(&app.context, app.now(), 55 * SECOND).await.unwrap();
    assert_time_left(&app, &duel, MINUTE + ROUNDING).await;
    assert_eq!(store::games::load(&app.context.store, duel.id).await.unwrap().unwrap().game, duel);
    assert!(app.act(ann(), &solo, Action::Sow(Pit::C)).await.play.is_open());

    stay_up_for(&mut app, 2 * MINUTE).await;
    assert_eq!(app.act(bob(), &duel, Action::ClaimWin).await.play.winner(), Some(Side::Red));
}

#[tokio::test]
async fn a_silent_socket_gives_its_time_back_once_even_to_a_claim_that_ends_the_silence() {
    let mut app = TestApp::open().await;
    let duel = app.timed_duel(Clock::FiveMinutes).await;
    stay_up_for(&mut app, 4 * MINUTE).await;
    app.wait(85 * SECOND);
    assert_time_left(&app, &duel, MINUTE + ROUNDING).await;
    app.act(ann(), &duel, Action::Resign).await;
    uptime::record_alive(&app.context, app.now(), 55 * SECOND).await.unwrap();
    assert_time_left(&app, &duel, MINUTE + ROUNDING).await;
}

#[tokio::test]
async fn a_reconnection_gives_back_what_it_took_and_no_more() {
    let mut app = TestApp::open().await;
    let duel = app.timed_duel(Clock::FiveMinutes).await;
    stay_up_for(&mut app, MINUTE).await;
    uptime::record_down(&app.context).await.unwrap();
    app.wait(3 * SECOND);
    uptime::record_alive(&app.context, app.now(), 55 * SECOND).await.unwrap();
    assert_time_left(&app, &duel, 4 * MINUTE + ROUNDING).await;
}

#[tokio::test]
async fn a_sign_of_life_from_the_past_makes_no_outage() {
    let mut app = TestApp::open().await;
    let duel = app.timed_duel(Clock::FiveMinutes).await;
    stay_up_for(&mut app, MINUTE).await;
    uptime::record_alive(&app.context, Timestamp(0), 55 * SECOND).await.unwrap();
    stay_up_for(&mut app, MINUTE).await;
    assert_time_left(&app, &duel, 3 * MINUTE).await;
}

#[tokio::test]
async fn a_repost_does_not_run_the_clock_down() {
    let mut app = TestApp::open().await;
    let game = app.timed_duel(Clock::FiveMinutes).await;
    app.wait(5 * MINUTE - SECOND);
    app.resume(bob(), &game).await;
    assert_time_left(&app, &game, MINUTE).await;
}

#[tokio::test]
async fn the_waiting_player_adds_a_minute_once_a_turn_and_then_leaves_the_board_alone() {
    let mut app = TestApp::open().await;
    let mut game = app.timed_duel(Clock::FiveMinutes).await;
    for (mover, waiter) in [(ann(), bob()), (bob(), ann())] {
        app.wait(5 * MINUTE - SECOND);
        app.resume(waiter.clone(), &game).await;
        let last_minute = Refusal::Game(GameRefusal::LastMinute { deadline: app.now() + MINUTE });
        app.wait(40 * SECOND);
        assert_eq!(refusal(app.try_resume(waiter.clone(), &game).await), last_minute);
        assert_eq!(refusal(app.try_act(waiter.clone(), &game, Action::Nudge).await), last_minute);
        app.wait(21 * SECOND);
        app.resume(waiter, &game).await;
        assert!(app.game(game.id).await.unwrap().timing.is_overdue);
        game = app.act(mover, &game, Action::Sow(Pit::D)).await;
    }
}

#[tokio::test]
async fn a_nudge_at_the_last_moment_leaves_time_to_find_the_new_message() {
    let mut app = TestApp::open().await;
    let game = app.timed_duel(Clock::FiveMinutes).await;
    app.wait(5 * MINUTE - SECOND);
    assert_eq!(app.act(bob(), &game, Action::Nudge).await.timing.deadline, app.now() + MINUTE);
}

#[tokio::test]
async fn a_player_who_looks_in_has_not_abandoned_the_computer() {
    let mut app = TestApp::open().await;
    let resumed = app.solo().await;
    let asked = app.solo().await;
    let left = app.solo().await;
    app.wait(Duration::from_hours(24 * 13));
    app.resume(ann(), &resumed).await;
    app.act(ann(), &asked, Action::Resign).await;

    app.wait(Duration::from_hours(24 * 2));
    let open = app.open_games(ann()).await;
    let is_open = |game: Game| open.iter().any(|open| open.id == game.id);
    assert_eq!([resumed, asked, left].map(is_open), [true, true, false]);
}

#[tokio::test]
async fn a_clock_stands_still_until_its_turn_is_shown() {
    let mut app = TestApp::open().await;
    let game = app.act(ann(), &app.timed_duel(Clock::OneMinute).await, Action::Sow(Pit::F)).await;
    let (unshown, _) = app.try_act(bob(), &game, Action::Sow(Pit::A)).await.unwrap();
    app.wait(HOUR);
    assert_time_left(&app, &unshown.game, MINUTE).await;
    app.show(&unshown.game).await;
    app.wait(20 * SECOND);
    app.show(&unshown.game).await;
    assert_time_left(&app, &unshown.game, 40 * SECOND).await;
}
