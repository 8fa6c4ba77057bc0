use super::*;

const ID: u64 = 777_000_111_222_333_444;

fn zed() -> Member {
    member(ID, "Zedekiah")
}

#[tokio::test]
async fn deletion_leaves_no_trace_and_opponents_whole() {
    let club = Club::open().await;
    let caller = club.caller(zed());
    let options = GameOptions::default();
    let finished = club.beats(zed(), ann()).await;
    club.beats(ann(), zed()).await;
    club.duel(bob(), zed(), options).await;
    club.start(zed(), Player::from(Level::Classic), options).await.unwrap();
    club.start(zed(), Player::Vacant, options).await.unwrap();
    let received = club.ann_meets(Player::Member(zed())).await.unwrap();
    club.prefer(zed(), |chosen| chosen.mutes_turns = true).await;
    club.ask_for_review(&caller, &finished).await.unwrap();
    let replay = Job::SharedReplay(club.slow_request(&caller, &finished));
    queue::enqueue(&club.context, &caller, &replay).await.unwrap();
    club.another_puzzle(zed()).await;
    club.solve_puzzle(zed()).await;
    club.reviewed(&club.short_game(zed()).await).await.unwrap();
    let user_data = app::records::privacy::export(&club.context, caller.member.id).await.unwrap();
    assert!(
        user_data.puzzles.len() == 1 && user_data.games.iter().any(|kept| kept.review.is_some())
    );
    let before = club.stats_of(ann()).await;
    assert!(store::tests::traces_of(&club.context.store, &ID.to_string()).await.len() >= 6);

    app::records::privacy::delete_data(&club.context, caller.member.id).await.unwrap();
    for trace in [ID.to_string(), zed().name] {
        assert_eq!(store::tests::traces_of(&club.context.store, &trace).await, []);
    }
    let after = club.stats_of(ann()).await;
    assert_eq!((after.record, after.rating), (before.record, before.rating));
    assert_eq!(club.record(bob()).await.total().wins, 1);
    assert_eq!(stats::history(&club.context, &club.caller(ann()), 0).await.unwrap().items.len(), 2);
    assert!(!club.game(received.id).await.unwrap().play.is_open(), "it became an open challenge");
    assert_eq!(
        refusal(club.try_act(ann(), &finished, Action::Rematch).await),
        Refusal::Game(GameRefusal::OpponentIsGone)
    );
}

#[tokio::test]
async fn a_duel_goes_when_both_of_its_players_have() {
    let club = Club::open().await;
    let game = club.short_game(ann()).await;
    club.reviewed(&game).await.unwrap();
    for member in [ann(), bob()] {
        app::records::privacy::delete_data(&club.context, member.id).await.unwrap();
    }
    assert_eq!(refusal(club.game(game.id).await), Refusal::UnknownGame);
    assert_eq!(store::reviews::find(&club.context.store, game.id).await.unwrap(), None);
}

#[tokio::test]
async fn a_reset_starts_the_record_afresh_and_leaves_ratings_alone() {
    let club = Club::open().await;
    club.beats(ann(), bob()).await;
    let rating = club.stats_of(ann()).await.rating;
    app::records::privacy::reset_record(&club.context, &club.caller(ann())).await.unwrap();
    let after = club.stats_of(ann()).await;
    assert_eq!((after.record, after.rating), (Record::default(), rating));

    club.beats(ann(), bob()).await;
    assert_eq!(club.record(ann()).await.longest_streak, 1);
    assert_eq!(club.record(bob()).await.total().losses, 2);
}

#[tokio::test]
async fn a_change_that_was_decided_before_a_deletion_is_not_stored_after_it() {
    for comes_back in [false, true] {
        let club = Club::open().await;
        club.prefer(zed(), |chosen| chosen.mutes_turns = true).await;
        let mut late = change::Change::new(&club.context);
        late.guard(zed().id).await.unwrap();
        app::records::privacy::delete_data(&club.context, zed().id).await.unwrap();
        if comes_back {
            club.prefer(zed(), |chosen| chosen.mutes_turns = true).await;
        }
        assert!(late.commit().await.unwrap_err().is_conflict());
    }
}

#[tokio::test]
async fn a_name_that_waits_for_its_game_to_move_is_deleted_too() {
    let mut club = Club::open().await;
    let game = club.solo().await;
    club.place.guild = Some(GuildId(20));
    club.resume(member(ann().id.0, "Dr Smith"), &game).await;
    assert_ne!(store::tests::traces_of(&club.context.store, "Dr Smith").await, []);
    app::records::privacy::delete_data(&club.context, ann().id).await.unwrap();
    assert_eq!(store::tests::traces_of(&club.context.store, "Dr Smith").await, []);
}
