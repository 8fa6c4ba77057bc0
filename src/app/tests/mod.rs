//! The use cases against a real database, at times that the tests choose.

mod clocks;
mod coaching;
mod games;
mod privacy;
mod records;

use std::ops::Deref;
use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::engine::Level;
use crate::engine::tests::ENGINE;
use crate::game::testing::{NOON, ann, bob, member};
use crate::game::{Action, ChannelId, GuildId, Options, Phase, Player, Ranking, Record, Tally};
use crate::rules::Pit;

const HALL: Place = Place { guild: Some(GuildId(10)), channel: ChannelId(11), reachable: true };

struct Club {
    app: App,
    now: Timestamp,
    place: Place,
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
        Self { app: App::new(store, Arc::clone(&ENGINE)), now: NOON, place: HALL, _folder }
    }

    fn visit(&self, member: Member) -> Visit {
        Visit { member, place: Some(self.place), now: self.now }
    }

    async fn ann_meets(&self, opponent: Player) -> Result<Game> {
        self.start(&self.visit(ann()), opponent, Options::default()).await
    }

    async fn solo(&self) -> Game {
        self.ann_meets(Player::Computer(Level::Relaxed)).await.unwrap()
    }

    fn wait(&mut self, time: Duration) {
        self.now = self.now + time;
    }

    /// A duel in which both have moved, and `blue` is to move again.
    async fn duel(&self, blue: Member, red: Member, options: Options) -> Game {
        let game = self
            .start(&self.visit(blue.clone()), Player::Member(red.clone()), options)
            .await
            .unwrap();
        let game = self.act(red.clone(), &game, Action::Accept).await;
        let game = self.act(blue, &game, Action::Sow(Pit::A)).await;
        self.act(red, &game, Action::Sow(Pit::F)).await
    }

    async fn resign(&self, member: Member, game: &Game) -> Game {
        let game = self.act(member.clone(), game, Action::Resign).await;
        self.act(member, &game, Action::Confirm).await
    }

    async fn beats(&self, winner: Member, loser: Member) -> Game {
        self.resign(loser.clone(), &self.duel(winner, loser, Options::default()).await).await
    }

    async fn stats_of(&self, member: Member) -> Stats {
        self.stats(&self.visit(member.clone()), member).await.unwrap()
    }

    async fn record(&self, member: Member) -> Record {
        self.stats_of(member).await.record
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
