use super::*;

const ID: u64 = 777_000_111_222_333_444;

fn departing_user() -> Member {
    member(ID, "Zedekiah")
}

#[tokio::test]
async fn deletion_leaves_no_trace_and_opponents_whole() {
    let app = TestApp::open().await;
    let caller = app.caller(departing_user());
    let options = GameOptions::default();
    let finished = app.beats(departing_user(), ann()).await;
    app.beats(ann(), departing_user()).await;
    app.duel(bob(), departing_user(), options).await;
    app.start(departing_user(), Player::from(Level::Classic), options).await.unwrap();
    app.start(departing_user(), Player::Vacant, options).await.unwrap();
    let received = app.start_ann_against(Player::Member(departing_user())).await.unwrap();
    app.set_preferences(departing_user(), |chosen| chosen.mutes_turns = true).await;
    app.ask_for_review(&caller, &finished).await.unwrap();
    let replay = Job::SharedReplay(app.slow_request(&caller, &finished));
    queue::enqueue(&app.context, &caller, &replay).await.unwrap();
    app.another_puzzle(departing_user()).await;
    app.solve_puzzle(departing_user()).await;
    app.reviewed(&app.short_game(departing_user()).await).await.unwrap();
    let user_data = app::records::privacy::export(&app.context, caller.member.id).await.unwrap();
    assert!(
        user_data.puzzles.len() == 1 && user_data.games.iter().any(|kept| kept.review.is_some())
    );
    let before = app.stats_of(ann()).await;
    assert!(store::tests::traces_of(&app.context.store, &ID.to_string()).await.len() >= 6);

    app::records::privacy::delete_data(&app.context, caller.member.id).await.unwrap();
    for trace in [ID.to_string(), departing_user().name] {
        assert_eq!(store::tests::traces_of(&app.context.store, &trace).await, []);
    }
    let after = app.stats_of(ann()).await;
    assert_eq!((after.record, after.rating), (before.record, before.rating));
    assert_eq!(app.record(bob()).await.total().wins, 1);
    assert_eq!(stats::history(&app.context, &app.caller(ann()), 0).await.unwrap().items.len(), 2);
    assert!(!app.game(received.id).await.unwrap().play.is_open(), "it became an open challenge");
    assert_eq!(
        refusal(app.try_act(ann(), &finished, Action::Rematch).await),
        Refusal::Game(GameRefusal::OpponentIsGone)
    );
}

#[tokio::test]
async fn a_duel_goes_when_both_of_its_players_have() {
    let app = TestApp::open().await;
    let game = app.short_game(ann()).await;
    app.reviewed(&game).await.unwrap();
    for member in [ann(), bob()] {
        app::records::privacy::delete_data(&app.context, member.id).await.unwrap();
    }
    assert_eq!(refusal(app.game(game.id).await), Refusal::UnknownGame);
    assert_eq!(store::reviews::find(&app.context.store, game.id).await.unwrap(), None);
}

#[tokio::test]
async fn a_reset_starts_the_record_afresh_and_leaves_ratings_alone() {
    let app = TestApp::open().await;
    app.beats(ann(), bob()).await;
    let rating = app.stats_of(ann()).await.rating;
    app::records::privacy::reset_record(&app.context, &app.caller(ann())).await.unwrap();
    let after = app.stats_of(ann()).await;
    assert_eq!((after.record, after.rating), (Record::default(), rating));

    app.beats(ann(), bob()).await;
    assert_eq!(app.record(ann()).await.longest_streak, 1);
    assert_eq!(app.record(bob()).await.total().losses, 2);
}

#[tokio::test]
async fn a_change_that_was_decided_before_a_deletion_is_not_stored_after_it() {
    for comes_back in [false, true] {
        let app = TestApp::open().await;
        app.set_preferences(departing_user(), |chosen| chosen.mutes_turns = true).await;
        let mut late = change::Change::new(&app.context);
        late.guard(departing_user().id).await.unwrap();
        app::records::privacy::delete_data(&app.context, departing_user().id).await.unwrap();
        if comes_back {
            app.set_preferences(departing_user(), |chosen| chosen.mutes_turns = true).await;
        }
        assert!(late.commit().await.unwrap_err().is_conflict());
    }
}

#[tokio::test]
async fn a_name_that_waits_for_its_game_to_move_is_deleted_too() {
    let mut app = TestApp::open().await;
    let game = app.solo().await;
    app.place.guild = Some(GuildId(20));
    app.resume(member(ann().id.0, "Dr Smith"), &game).await;
    assert_ne!(store::tests::traces_of(&app.context.store, "Dr Smith").await, []);
    app::records::privacy::delete_data(&app.context, ann().id).await.unwrap();
    assert_eq!(store::tests::traces_of(&app.context.store, "Dr Smith").await, []);
}
