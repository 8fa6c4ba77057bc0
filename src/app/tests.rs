//! The use cases against a real database, at times that the tests choose.

use std::ops::Deref;
use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::engine::Level;
use crate::engine::tests::ENGINE;
use crate::game::testing::{NOON, ann, bob};
use crate::game::{Action, ChannelId, GuildId, Options, Phase, Player, Tally};
use crate::rules::Pit;

const HALL: Place = Place { guild: Some(GuildId(10)), channel: ChannelId(11), reachable: true };

struct Club {
    app: App,
    now: Timestamp,
    _folder: TempDir,
}

impl Deref for Club {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

impl Club {
    async fn open() -> Self {
        let (store, _folder) = Store::temporary().await;
        Self { app: App::new(store, Arc::clone(&ENGINE)), now: NOON, _folder }
    }

    fn visit(&self, member: Member) -> Visit {
        Visit { member, place: Some(HALL), now: self.now }
    }

    async fn ann_meets(&self, opponent: Player) -> Result<Game> {
        self.start(&self.visit(ann()), opponent, Options::default()).await
    }

    async fn solo(&self) -> Game {
        self.ann_meets(Player::Computer(Level::Relaxed)).await.unwrap()
    }

    async fn try_act(&self, member: Member, game: &Game, action: Action) -> Result<Tapped> {
        self.tap(&self.visit(member), Tap::on(game, action), None).await
    }

    async fn act(&self, member: Member, game: &Game, action: Action) -> Game {
        self.try_act(member, game, action).await.unwrap();
        self.game(game.id).await.unwrap()
    }
}

fn refusal<T: std::fmt::Debug>(result: Result<T>) -> Refusal {
    match result {
        Err(Error::Refused(refusal)) => refusal,
        other => panic!("expected a refusal, got {other:?}"),
    }
}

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

    club.now = NOON + Duration::from_hours(14 * 24 + 1);
    let record = club.record(&club.visit(ann()), ann().id).await.unwrap();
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
async fn streaks_are_pooled_over_games() {
    let club = Club::open().await;
    for loser in [bob(), bob(), ann(), bob()] {
        let mut game = club.ann_meets(Player::Member(bob())).await.unwrap();
        let opening =
            [(bob(), Action::Accept), (ann(), Action::Sow(Pit::A)), (bob(), Action::Sow(Pit::A))];
        let ending = [(loser.clone(), Action::Resign), (loser, Action::Confirm)];
        for (member, action) in opening.into_iter().chain(ending) {
            game = club.act(member, &game, action).await;
        }
    }
    let record = club.record(&club.visit(bob()), ann().id).await.unwrap();
    assert_eq!(record.tallies[&None], Tally { wins: 3, losses: 1, draws: 0 });
    assert_eq!((record.current_streak, record.longest_streak, record.best_margin), (1, 2, 0));
}
