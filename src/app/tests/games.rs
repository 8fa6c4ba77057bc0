use super::*;

#[tokio::test]
async fn a_plan_is_carried_out_once_and_never_after_an_undo() {
    let app = TestApp::open().await;
    let game = app.act(ann(), &app.solo().await, Action::Sow(Pit::A)).await;
    let plan = computer::plan(&app.context, &game, Extent::RestOfTurn).await.unwrap();
    let was_played = async || computer::play(&app.context, &plan).await.unwrap();
    assert_eq!([was_played().await, was_played().await], [true, false]);
    let replied = app.game(game.id).await.unwrap();
    assert_eq!(replied.play.computer_to_move(), None);

    let undone = app.act(ann(), &replied, Action::Undo).await;
    app.act(ann(), &undone, Action::Sow(Pit::A)).await;
    assert!(!was_played().await);
}

#[tokio::test]
async fn only_a_move_schedules_the_computers_turn() {
    let app = TestApp::open().await;
    let due = async || {
        let due = queues::poll(&app.context, Queue::Jobs, 9).await.unwrap().due;
        due.into_iter().map(|row| row.key).collect::<Vec<_>>()
    };
    let asked = app.act(ann(), &app.solo().await, Action::Resign).await;
    assert_eq!(due().await, []);
    let thinking = app.act(ann(), &asked, Action::Sow(Pit::A)).await;
    assert_eq!(due().await, [Job::PlayTurn(asked.id).key()]);
    assert_eq!(app.act(ann(), &asked, Action::Sow(Pit::B)).await, thinking);
}

#[tokio::test]
async fn games_that_are_begun_at_once_stop_at_the_limit() {
    let app = TestApp::open().await;
    futures_util::future::join_all([(); 30].map(|()| app.start_ann_against(Player::Vacant))).await;
    assert_eq!(app.open_games(ann()).await.len(), MAX_OPEN_GAMES);
}

#[tokio::test]
async fn a_new_name_reaches_open_games_and_the_leaderboard_of_its_own_server() {
    let mut app = TestApp::open().await;
    let finished = app.beats(ann(), bob()).await;
    let here = app.solo().await;
    app.place.guild = Some(GuildId(20));
    let elsewhere = app.solo().await;
    app.place = MAIN_CHANNEL;
    let caller = app.caller(member(1, "Annie"));
    tap::refresh_name(&app.context, &caller).await.unwrap();
    for (game, name) in [(here, "Annie"), (elsewhere, "Ann"), (finished, "Ann")] {
        assert_eq!(app.game(game.id).await.unwrap().play.players.blue.member().unwrap().name, name);
    }
    let leaders = app.leaderboard(bob(), Ranking::Wins, 0).await;
    assert_eq!(leaders.unwrap().page.items[0].member.name, "Annie");
}

#[tokio::test]
async fn a_game_left_for_two_weeks_is_lost_by_its_clock_and_not_by_a_look_at_the_record() {
    let mut app = TestApp::open().await;
    let game = app.act(ann(), &app.solo().await, Action::Sow(Pit::A)).await;
    app.computer_replies(&game).await;

    app.wait(Duration::from_hours(14 * 24 + 1));
    assert_eq!(app.record(ann()).await.total().played(), 0);
    assert_eq!(app::play::clocks::check(&app.context, game.id).await.unwrap(), None);
    assert_eq!(app.record(ann()).await.total(), Tally { wins: 0, losses: 1, draws: 0 });
    assert_eq!(app.open_games(ann()).await, []);
}

#[tokio::test]
async fn twenty_games_are_the_limit_and_challenges_received_are_not_among_them() {
    let app = TestApp::open().await;
    let received = app.start(bob(), Player::Member(ann()), GameOptions::default()).await.unwrap();
    for _ in 0..MAX_OPEN_GAMES {
        app.solo().await;
    }
    assert_eq!(refusal(app.start_ann_against(Player::Member(bob())).await), Refusal::TooManyGames);
    assert_eq!(refusal(app.try_act(ann(), &received, Action::Accept).await), Refusal::TooManyGames);
    assert_eq!(app.game(received.id).await.unwrap().play.phase, Phase::Challenge);
}

#[tokio::test]
async fn a_challenge_that_came_to_nothing_is_not_a_first_game() {
    let app = TestApp::open().await;
    app.act(ann(), &app.start_ann_against(Player::Vacant).await.unwrap(), Action::Withdraw).await;
    assert!(app.presentation(&app.solo().await).await.unwrap().newcomers.blue);
    app.beats(ann(), bob()).await;
    assert!(!app.presentation(&app.solo().await).await.unwrap().newcomers.blue);
}
