use super::*;

#[tokio::test]
async fn a_plan_is_carried_out_once_and_never_after_an_undo() {
    let club = Club::open().await;
    let game = club.act(ann(), &club.solo().await, Action::Sow(Pit::A)).await;
    let plan = club.plan(&game, Extent::RestOfTurn).await.unwrap();
    let replied = club.carry_out(plan.clone(), NOON).await.unwrap().unwrap();
    assert_eq!(replied.computer_to_move(), None);
    assert_eq!(club.carry_out(plan.clone(), NOON).await.unwrap(), None);

    let undone = club.act(ann(), &replied, Action::Undo).await;
    club.act(ann(), &undone, Action::Sow(Pit::A)).await;
    assert_eq!(club.carry_out(plan, NOON).await.unwrap(), None);
}

#[tokio::test]
async fn a_game_left_for_two_weeks_is_lost_when_its_player_returns() {
    let mut club = Club::open().await;
    let game = club.act(ann(), &club.solo().await, Action::Sow(Pit::A)).await;
    let plan = club.plan(&game, Extent::RestOfTurn).await.unwrap();
    club.carry_out(plan, NOON).await.unwrap();

    club.wait(Duration::from_hours(14 * 24 + 1));
    let record = club.record(ann()).await;
    assert_eq!(record.total(), Tally { wins: 0, losses: 1, draws: 0 });
    assert_eq!(club.open_games(&club.visit(ann())).await.unwrap(), []);
}

#[tokio::test]
async fn twenty_games_are_the_limit_and_challenges_received_are_not_among_them() {
    let club = Club::open().await;
    let received =
        club.start(&club.visit(bob()), Player::Member(ann()), Options::default()).await.unwrap();
    for _ in 0..MAX_OPEN_GAMES {
        club.solo().await;
    }
    assert_eq!(refusal(club.ann_meets(Player::Member(bob())).await), Refusal::TooManyGames);
    assert_eq!(
        refusal(club.try_act(ann(), &received, Action::Accept).await),
        Refusal::TooManyGames
    );
    assert_eq!(club.game(received.id).await.unwrap().phase, Phase::Challenge);
}

#[tokio::test]
async fn a_challenge_that_came_to_nothing_is_not_a_first_game() {
    let club = Club::open().await;
    club.act(ann(), &club.ann_meets(Player::Vacant).await.unwrap(), Action::Withdraw).await;
    assert!(club.presentation(&club.solo().await).await.unwrap().has_newcomer);
    club.beats(ann(), bob()).await;
    assert!(!club.presentation(&club.solo().await).await.unwrap().has_newcomer);
}
