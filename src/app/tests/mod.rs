//! Tests of the use cases, against a real database and a clock that the test sets.

mod clocks;
mod coaching;
mod games;
mod ladder;
mod pings;
mod privacy;
mod records;
mod servers;
mod tournaments;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI64, AtomicU64};
use std::time::{Duration, SystemTime};

use super::coach::{puzzle, queue, review};
use super::play::computer::{self, Extent};
use super::play::resume;
use super::play::start::{self, Opponent};
use super::play::tap::{self, TapOutcome};
use super::records::{leaderboard, preferences, scoring, stats};
use super::server::{daily, seasons};
use super::*;
use crate::chat::{
    Access, ChannelId, GuildId, InteractionToken, Language, Member, Place, Rights, Timestamp,
};
use crate::engine::Level;
use crate::engine::testing::ENGINE;
use crate::game::testing::{NOON, Steps, ann, bob, member};
use crate::game::{Action, Clock, Game, GameId, GameOptions, GameRefusal, Phase, Player};
use crate::pending::{GameRequest, Job, Queue, QueueKey, Reply};
use crate::records::{Ranking, Record, Tally};
use crate::rules::GameKind::Kalah;
use crate::rules::Pit;
use crate::settings::Preferences;
use crate::tests::harness::Sandbox;
use crate::{app, store};

const MAIN_CHANNEL: Place =
    Place { guild: Some(GuildId(10)), channel: ChannelId(11), access: Access::Post };
const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_mins(1);
const HOUR: Duration = Duration::from_hours(1);

struct TestApp {
    context: Context,
    time: Arc<AtomicI64>,
    interactions: AtomicU64,
    place: Place,
    _sandbox: Sandbox,
}

impl TestApp {
    async fn open() -> Self {
        let (store, _sandbox) = store::tests::temporary().await;
        let time = Arc::new(AtomicI64::new(NOON.0));
        let clock = WallClock::new({
            let time = Arc::clone(&time);
            move || SystemTime::UNIX_EPOCH + Timestamp(time.load(Relaxed)).since(Timestamp(0))
        });
        let searches = SearchPool::new(Arc::clone(&ENGINE));
        let context = Context::new(store, Arc::new(clock), Random::seeded(0), searches);
        Self { context, time, interactions: AtomicU64::new(0), place: MAIN_CHANNEL, _sandbox }
    }

    fn now(&self) -> Timestamp {
        self.context.now()
    }

    fn set_time(&mut self, time: Timestamp) {
        self.time.store(time.0, Relaxed);
    }

    /// Starts the game's clock, as the reconciler would once the board was shown.
    async fn show(&self, game: &Game) {
        let message = QueueKey(String::new());
        let now = self.now();
        let note = |writes: &mut _| store::games::mark_turn_shown(writes, game, &message, now, now);
        self.context.write(note).await.unwrap();
    }

    fn caller(&self, member: Member) -> Caller {
        Caller {
            member,
            place: Some(self.place),
            locale: Language::English,
            rights: Rights::default(),
        }
    }

    async fn leaderboard(
        &self,
        member: Member,
        by: Ranking,
        page: u16,
    ) -> Result<leaderboard::Leaderboard> {
        leaderboard::leaderboard(
            &self.context,
            &self.caller(member),
            leaderboard::LeaderboardQuery { game: Kalah, by, page, season: None },
        )
        .await
    }

    fn manager(&self) -> Caller {
        Caller {
            rights: Rights { is_manager: true, ..Rights::default() },
            ..self.caller(member(99, "Max"))
        }
    }

    fn slow_request(&self, caller: &Caller, game: &Game) -> GameRequest {
        let Reply { interaction, token, .. } = self.reply();
        let user = caller.member.id;
        let requester =
            crate::pending::Requester { interaction, user, token, language: Language::English };
        GameRequest { requester, game: game.id, sharer: None }
    }

    fn reply(&self) -> Reply {
        Reply {
            interaction: self.interactions.fetch_add(1, Relaxed),
            token: InteractionToken::new(String::new(), self.now()),
            place: self.place,
        }
    }

    fn wait(&mut self, time: Duration) {
        self.set_time(self.now() + time);
    }

    async fn start(&self, member: Member, opponent: Player, options: GameOptions) -> Result<Game> {
        let caller = self.caller(member);
        let opponent = Opponent::Player(opponent);
        start::start(&self.context, &caller, opponent, options, Some(&self.reply())).await
    }

    async fn start_ann_against(&self, opponent: Player) -> Result<Game> {
        self.start(ann(), opponent, GameOptions::default()).await
    }

    async fn solo(&self) -> Game {
        self.start_ann_against(Player::from(Level::Relaxed)).await.unwrap()
    }

    /// A duel in which both have moved, and `blue` is to move again.
    async fn duel(&self, blue: Member, red: Member, options: GameOptions) -> Game {
        let game = self.start(blue.clone(), Player::Member(red.clone()), options).await.unwrap();
        let game = self.act(red.clone(), &game, Action::Accept).await;
        let game = self.act(blue, &game, Action::Sow(Pit::A)).await;
        self.act(red, &game, Action::Sow(Pit::F)).await
    }

    /// A duel with this clock, in which Ann is to move against Bob.
    async fn timed_duel(&self, clock: Clock) -> Game {
        self.duel(ann(), bob(), GameOptions { clock, ..GameOptions::default() }).await
    }

    async fn resign(&self, member: Member, game: &Game) -> Game {
        let game = self.act(member.clone(), game, Action::Resign).await;
        self.act(member, &game, Action::ConfirmResign).await
    }

    async fn beats(&self, winner: Member, loser: Member) -> Game {
        self.resign(loser.clone(), &self.duel(winner, loser, GameOptions::default()).await).await
    }

    async fn stats_of(&self, member: Member) -> stats::Stats {
        stats::stats(&self.context, &self.caller(member.clone()), member, Kalah).await.unwrap()
    }

    async fn record(&self, member: Member) -> Record {
        self.stats_of(member).await.record
    }

    async fn try_act(
        &self,
        member: Member,
        game: &Game,
        action: Action,
    ) -> Result<(GameView, TapOutcome)> {
        tap::tap(&self.context, &self.caller(member), Tap::on(game, action), None).await
    }

    async fn act(&self, member: Member, game: &Game, action: Action) -> Game {
        let (view, _) = self.try_act(member, game, action).await.unwrap();
        self.show(&view.game).await;
        self.game(game.id).await.unwrap()
    }

    async fn computer_replies(&self, game: &Game) -> Game {
        let plan = computer::plan(&self.context, game, Extent::RestOfTurn).await.unwrap();
        assert!(computer::play(&self.context, &plan).await.unwrap());
        self.game(game.id).await.unwrap()
    }

    async fn game(&self, id: GameId) -> Result<Game> {
        Ok(app::play::games::load(&self.context, id).await?.game)
    }

    async fn presentation(&self, game: &Game) -> Result<Presentation> {
        Ok(app::play::games::load(&self.context, game.id).await?.presentation)
    }

    async fn open_games(&self, member: Member) -> Vec<Game> {
        resume::open_games(&self.context, &self.caller(member)).await.unwrap()
    }

    async fn try_resume(&self, member: Member, game: &Game) -> Result<(Game, resume::Resumed)> {
        let caller = self.caller(member);
        let channel = resume::ChannelState::Unchecked;
        resume::resume(&self.context, &caller, game.id, &self.reply(), channel).await
    }

    async fn resume(&self, member: Member, game: &Game) {
        self.try_resume(member, game).await.unwrap();
    }

    async fn set_preferences(&self, member: Member, choose: impl Fn(&mut Preferences)) {
        preferences::choose(&self.context, &self.caller(member), choose).await.unwrap();
    }

    /// Stores a game that was played elsewhere, as the use cases would have.
    async fn add_finished(&self, game: Game) -> Game {
        let mut game = Game { id: GameId(self.context.new_id()), ..game };
        let mut change = change::Change::new(&self.context);
        scoring::decide_if_rated(&mut change, &mut game).await.unwrap();
        store::games::insert(&mut change.writes, &game);
        scoring::record_results(&mut change, &game).await.unwrap();
        change.commit().await.unwrap();
        game
    }
}

fn refusal<T: std::fmt::Debug>(result: Result<T>) -> Refusal {
    match result {
        Err(Error::Refused(refusal)) => refusal,
        other => panic!("expected a refusal, got {other:?}"),
    }
}
