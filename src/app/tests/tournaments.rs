use futures_util::future::join_all;

use super::*;
use crate::app::play::clocks;
use crate::app::tournaments::requests::{Opening, TournamentAction};
use crate::app::tournaments::{requests, running};
use crate::chat::{MessageId, UserId};
use crate::game::{Ending, TournamentId};
use crate::rules::Side;
use crate::tournament::{
    Attendance, Tournament, TournamentRefusal, TournamentRequest, TournamentStage,
};

fn player(id: u64) -> Member {
    member(id, ["Ann", "Bob", "Cat", "Zedekiah"][id as usize - 1])
}

fn seated(game: &Game, side: Side) -> Member {
    game.play.players[side].member().unwrap().clone()
}

impl TestApp {
    async fn try_open(&self, caller: &Caller, is_weekly: bool) -> Result<Opening> {
        let options = TournamentRequest::with_defaults(GameOptions::default(), None, None);
        requests::open(
            &self.context,
            caller,
            TournamentRequest { options, is_weekly, ..TournamentRequest::default() },
            &self.reply(),
        )
        .await
    }

    async fn ask(
        &self,
        caller: &Caller,
        id: TournamentId,
        action: TournamentAction,
    ) -> Result<Tournament> {
        requests::act(&self.context, caller, id, action).await
    }

    /// A tournament that Ann organises, with four players and its first round paired.
    async fn tournament(&mut self) -> TournamentId {
        let Ok(Opening::Opened(opened)) = self.try_open(&self.caller(ann()), false).await else {
            panic!("it was not opened")
        };
        self.post_card(opened.id).await;
        for id in 1..=4 {
            self.ask(&self.caller(player(id)), opened.id, TournamentAction::Join).await.unwrap();
        }
        self.wait(10 * MINUTE);
        running::advance(&self.context, opened.id).await.unwrap();
        opened.id
    }

    async fn state(&self, id: TournamentId) -> Tournament {
        app::tournaments::load(&self.context, id).await.unwrap()
    }

    /// Attaches a card to the tournament, as the reconciler would.
    async fn post_card(&self, id: TournamentId) {
        let adopt = |tournament: &mut Tournament| {
            tournament.attach_card(MessageId(1), self.now());
        };
        app::tournaments::stored::change(&self.context, id, adopt).await.unwrap();
    }

    /// The tournament's open games, after starting their clocks.
    async fn posted_games(&self, id: TournamentId) -> Vec<Game> {
        let mut games = Vec::new();
        for pairing in self.state(id).await.field.undecided() {
            self.show(&self.game(pairing.game).await.unwrap()).await;
            games.push(self.game(pairing.game).await.unwrap());
        }
        games
    }

    async fn after_clock_check(&self, game: &Game) -> Phase {
        clocks::check(&self.context, game.id).await.unwrap();
        clocks::forfeit(&self.context, game.id).await.unwrap();
        self.game(game.id).await.unwrap().play.phase
    }

    /// Ends the game after one move each, with a win for the player with the lower id.
    async fn decide(&self, mut game: Game) {
        while !game.play.under_way {
            let mover = game.play.board().mover;
            let pit = game.play.board().position.moves().next().unwrap();
            game = self.act(seated(&game, mover), &game, Action::Sow(pit)).await;
        }
        self.resign(player(game.play.users().max().unwrap().0), &game).await;
    }

    /// Ends a round's games at once, and then has several workers take the next step together.
    async fn play_round(&mut self, id: TournamentId) {
        join_all(self.posted_games(id).await.into_iter().map(|game| self.decide(game))).await;
        self.wait(5 * SECOND);
        assert!(
            join_all([(); 3].map(|()| running::advance(&self.context, id)))
                .await
                .iter()
                .all(Result::is_ok)
        );
    }
}

#[tokio::test]
async fn each_round_is_paired_once_and_its_games_count_like_any_duel() {
    let mut app = TestApp::open().await;
    for _ in 0..MAX_OPEN_GAMES - 1 {
        app.solo().await;
    }
    let id = app.tournament().await;
    app.solo().await;
    for round in 1..=3 {
        assert_eq!(app.state(id).await.field.rounds.len(), round);
        app.play_round(id).await;
    }
    assert_eq!(
        (app.state(id).await.stage, app.state(id).await.winners()),
        (TournamentStage::Finished, vec![ann().id])
    );
    let anns = app.stats_of(ann()).await;
    let bobs = app.stats_of(bob()).await;
    assert_eq!((anns.tournaments_won, anns.record.total().wins, bobs.tournaments_won), (1, 3, 0));
    assert!(anns.rating.unwrap().value > bobs.rating.unwrap().value);
    assert_eq!(store::games::all(&app.context.store, bob().id).await.unwrap().len(), 3);
}

#[tokio::test]
async fn a_clock_runs_from_the_board_and_allows_for_downtime_and_then_withdraws_a_no_show() {
    let mut app = TestApp::open().await;
    let id = app.tournament().await;
    let unposted = app.game(app.state(id).await.field.rounds[0].pairings[0].game).await.unwrap();
    app.wait(30 * MINUTE);
    assert_eq!(app.after_clock_check(&unposted).await, Phase::PLAYING);

    let game = app.posted_games(id).await.remove(0);
    uptime::record_alive(&app.context, app.now(), 55 * SECOND).await.unwrap();
    app.wait(HOUR);
    for _ in 0..=4 {
        uptime::record_alive(&app.context, app.now(), 55 * SECOND).await.unwrap();
        assert_eq!(app.after_clock_check(&game).await, Phase::PLAYING);
        app.wait(30 * SECOND);
    }
    assert_eq!(app.after_clock_check(&game).await, Phase::finished(Ending::OutOfTime(Side::Blue)));

    let field = app.state(id).await.field;
    let absent = seated(&game, Side::Blue);
    let seat = field.seat_of(absent.id).unwrap();
    assert_eq!(
        (field.entrants[seat].attendance, field.standings()[3].seat),
        (Attendance::NoShow, seat)
    );
    let rejoined = app.ask(&app.caller(absent), id, TournamentAction::Join).await.unwrap();
    assert_eq!(rejoined.field.entrants[seat].attendance, Attendance::Present);
}

#[tokio::test]
async fn deleting_ones_data_midway_leaves_the_others_standings_whole() {
    let mut app = TestApp::open().await;
    let id = app.tournament().await;
    app.play_round(id).await;
    let before = app.state(id).await.field;
    for leaver in [ann(), player(4)] {
        app::records::privacy::delete_data(&app.context, leaver.id).await.unwrap();
        assert_eq!(store::tests::traces_of(&app.context.store, &leaver.name).await, []);
    }
    let after = app.state(id).await;
    assert_eq!(
        (&after.field.rounds[0], after.organiser, after.field.seat_of(ann().id)),
        (&before.rounds[0], None, None)
    );
    while app.state(id).await.is_open() {
        app.play_round(id).await;
    }
    let winners = app.state(id).await.winners();
    assert!(winners.iter().all(|winner| [UserId(2), UserId(3)].contains(winner)));
}

#[tokio::test]
async fn only_a_manager_runs_it_after_the_start_and_its_games_outlive_a_cancellation() {
    let mut app = TestApp::open().await;
    assert_eq!(refusal(app.try_open(&app.caller(ann()), true).await), Refusal::WeeklyNeedsManager);
    let id = app.tournament().await;
    assert!(matches!(app.try_open(&app.caller(bob()), false).await, Ok(Opening::Taken(_))));
    for action in
        [TournamentAction::Start, TournamentAction::Cancel, TournamentAction::ConfirmCancel]
    {
        assert_eq!(
            refusal(app.ask(&app.caller(ann()), id, action).await),
            Refusal::Tournament(TournamentRefusal::OnlyForManagers)
        );
    }
    assert_eq!(
        refusal(requests::remove(&app.context, &app.caller(ann()), id, bob().id).await),
        Refusal::Tournament(TournamentRefusal::OnlyForManagers)
    );
    let game = app.posted_games(id).await.remove(0);
    assert_eq!(
        app.ask(&app.manager(), id, TournamentAction::Cancel).await.unwrap().stage,
        TournamentStage::Running
    );
    app.ask(&app.manager(), id, TournamentAction::ConfirmCancel).await.unwrap();
    running::advance(&app.context, id).await.unwrap();
    app.decide(game.clone()).await;
    assert!(app.presentation(&game).await.unwrap().ratings.blue.is_some());
    assert_eq!(app.state(id).await.due_at, None);

    let grants =
        join_all([ann(), bob()].map(async |member| app.try_open(&app.caller(member), false).await))
            .await;
    assert_eq!(
        grants.iter().filter(|opening| matches!(opening, Ok(Opening::Opened(..)))).count(),
        1
    );
}

#[tokio::test]
async fn a_weekly_tournament_comes_back_until_it_is_cancelled() {
    let mut app = TestApp::open().await;
    let Ok(Opening::Opened(first)) = app.try_open(&app.manager(), true).await else {
        panic!("it was not opened")
    };
    app.post_card(first.id).await;
    app.wait(10 * MINUTE);
    running::advance(&app.context, first.id).await.unwrap();
    let next = app.state(first.id).await.next_in_series.unwrap().id;
    assert!(matches!(app.try_open(&app.manager(), true).await, Ok(Opening::Taken(_))));
    app.set_time(NOON + 7 * 24 * HOUR);
    running::advance(&app.context, next).await.unwrap();
    assert_eq!(app.state(next).await.stage, TournamentStage::SignUp);
    let former_manager = app.caller(app.manager().member);
    assert_eq!(
        refusal(app.ask(&former_manager, next, TournamentAction::ConfirmCancel).await),
        Refusal::Tournament(TournamentRefusal::OnlyForManagers)
    );
    let cancelled = app.ask(&app.manager(), next, TournamentAction::ConfirmCancel).await.unwrap();
    assert_eq!(
        (cancelled.stage, cancelled.next_in_series, cancelled.due_at),
        (TournamentStage::Cancelled, None, None)
    );
}

#[tokio::test]
async fn looking_for_a_game_does_not_forfeit_it() {
    let mut app = TestApp::open().await;
    let id = app.tournament().await;
    let game = app.posted_games(id).await.remove(0);
    app.wait(3 * MINUTE);
    let caller = app.caller(seated(&game, Side::Red));
    assert_eq!(resume::open_games(&app.context, &caller).await.unwrap().len(), 1);
    let reply = app.reply();
    let resumed =
        resume::resume(&app.context, &caller, game.id, &reply, resume::ChannelState::Unchecked);
    assert!(resumed.await.unwrap().0.play.is_open());
}
